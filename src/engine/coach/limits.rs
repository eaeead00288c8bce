//! How far the coach searches for each of its jobs.
//!
//! Hints, explanations and reviews are limited by depth alone, so they come out the same on every
//! machine, however busy it is.

use crate::engine::Thoroughness;
use crate::engine::pattern::Lookahead;
use crate::rules::Position;

/// A selective search to the end costs about as much as one that stops this many moves short.
const SELECTIVE_END_REACH: u8 = 8;
/// A mistake is confirmed exactly this many moves before values are exact anyway.
const EARLIER_PROOF: u8 = 2;
/// The moves of an explanation's lines are never chosen by a search shallower than this, unless
/// the values were.
const LEAST_LINE_DEPTH: u8 = 8;
/// A glance looks at most this many moves ahead, and solves endings of so many empty squares. A
/// whole game then takes a fraction of a second.
const GLANCE_DEPTH: u8 = 8;
const GLANCE_EMPTIES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachLimits {
    /// The depth of the search for a hint, and for each move of a review.
    pub depth: u8,
    /// The depth of the second search, for a move that seems to lose something at `depth`.
    pub confirming_depth: u8,
    /// A hint, or a move that is judged by itself, is exact from this many empty squares.
    pub exact_empties: u8,
    /// A review of a whole game is exact from this many.
    pub review_empties: u8,
    /// The depth at which thinking without limit stops. With `None` it goes on until every move is
    /// proved.
    pub thinking_depth: Option<u8>,
    /// The depth at which a balanced opening must be near even.
    pub opening_depth: u8,
}

impl Default for CoachLimits {
    fn default() -> CoachLimits {
        CoachLimits {
            depth: 15,
            confirming_depth: 18,
            exact_empties: 20,
            review_empties: 24,
            thinking_depth: None,
            opening_depth: 10,
        }
    }
}

impl CoachLimits {
    /// These limits, for a review that is exact from so many empty squares and no sooner.
    pub fn with_review_empties(self, review_empties: u8) -> CoachLimits {
        let exact_empties = self.exact_empties.min(review_empties.saturating_sub(EARLIER_PROOF));
        CoachLimits { review_empties, exact_empties, ..self }
    }

    pub(super) const fn for_review(self, thoroughness: Thoroughness) -> CoachLimits {
        let further = match thoroughness {
            Thoroughness::Deeper => 2,
            Thoroughness::Deepest => 4,
            _ => 0,
        };
        CoachLimits {
            depth: self.depth + further,
            confirming_depth: self.confirming_depth + further,
            review_empties: self.review_empties + further,
            ..self
        }
    }

    pub(super) fn glance(&self, position: &Position) -> Lookahead {
        if position.board.empties() <= GLANCE_EMPTIES.min(self.exact_empties) {
            Lookahead::Exact
        } else {
            Lookahead::Moves(GLANCE_DEPTH.min(self.depth))
        }
    }

    /// How many positions may be searched for a proof that a side loses every disc. That is about
    /// as many as an estimate takes.
    pub(super) fn wipeout_nodes(&self) -> u64 {
        64 << self.depth.min(32)
    }

    pub(in crate::engine) fn for_thinking(&self, position: &Position) -> Option<u8> {
        let empties = position.board.empties();
        self.thinking_depth.map(|depth| if empties <= self.exact_empties { empties } else { depth })
    }

    pub(super) fn first(&self, position: &Position) -> Lookahead {
        match lookahead(position, self.depth, self.exact_empties) {
            // The confirming search must see more than this one.
            Lookahead::SelectiveEnd if self.confirming(position) != Lookahead::Exact => {
                Lookahead::Moves(self.depth)
            }
            first => first,
        }
    }

    pub(super) fn confirming(&self, position: &Position) -> Lookahead {
        lookahead(position, self.confirming_depth, self.exact_empties.saturating_add(EARLIER_PROOF))
    }

    /// How far to search for a later move of an explanation's line, `plies` after the move that is
    /// explained.
    pub(super) fn in_line(&self, plies: u8) -> Lookahead {
        Lookahead::Moves(self.depth.saturating_sub(plies + 1).max(LEAST_LINE_DEPTH.min(self.depth)))
    }
}

fn lookahead(position: &Position, depth: u8, exact_empties: u8) -> Lookahead {
    match position.board.empties() {
        empties if empties <= exact_empties => Lookahead::Exact,
        empties if empties <= depth.saturating_add(SELECTIVE_END_REACH) => Lookahead::SelectiveEnd,
        _ => Lookahead::Moves(depth),
    }
}
