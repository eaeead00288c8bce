//! Choosing the reason why the best move beats its rival.
//!
//! Both moves are played out as the search expects. Whatever differs between the two lines, to the
//! mover's gain, is a candidate, with a rough worth in discs. A candidate must account for two
//! fifths of the gap between the moves. Of those that do, the choice weighs how much of the gap each
//! accounts for against how easily a person can see it.

mod counts;
mod endgame;
mod tactics;

use super::continuation::{Continuation, Forecaster};
use super::explanation::{CornerRemark, Pair, Reason};
use super::facts;
use crate::rules::{Move, Position, Side, Square};

/// Worths are in hundredths of a disc. Less than this explains nothing.
const LEAST_WORTH: i32 = 150;
const LAST_IN_REGION: i32 = 500;
const STABLE_DISC: i32 = 150;

struct Candidate {
    reason: Reason,
    worth: i32,
    /// How easy it is to see: 100 for something that can be counted after the move itself.
    clarity: i32,
}

/// The two moves, and what follows each.
pub struct Comparison {
    position: Position,
    mover: Side,
    squares: Pair<Square>,
    play: Pair<Continuation>,
    /// The lines are perfect play to the end of the game.
    is_exact: bool,
    /// If the best move alone offers a corner: that corner, and the play after it is taken.
    sacrifice: Option<(Square, Continuation)>,
}

impl Comparison {
    /// `None` if stopped.
    pub fn new(forecaster: &Forecaster, squares: Pair<Square>) -> Option<Comparison> {
        let position = forecaster.position;
        let rival = forecaster.follow(&[squares.rival], None)?;
        let best = forecaster.follow(&[squares.best], rival.square_at(1))?;
        let play = Pair { best, rival };
        let after = play.map(|play| play.line.position_at(1));
        let offered = facts::open_corners(&after.best).find(|&it| !after.rival.is_legal(it));
        let sacrifice = match offered {
            Some(corner) => Some((corner, forecaster.follow(&[squares.best, corner], None)?)),
            None => None,
        };
        let (mover, is_exact) = (position.to_move, forecaster.is_exact);
        Some(Comparison { position, mover, squares, play, is_exact, sacrifice })
    }

    /// `gap` is in discs.
    pub fn reason(&self, gap: i32) -> Option<Reason> {
        let gap = 100 * gap;
        let mut candidates = tactics::candidates(self);
        candidates.extend(counts::candidates(self));
        candidates.extend(endgame::candidates(self));
        candidates.retain(|it| it.worth >= LEAST_WORTH.max(2 * gap / 5));
        // Half the credit is for being large enough at all.
        let credit = |it: &Candidate| it.clarity * (gap + it.worth.min(gap));
        let chosen = candidates.into_iter().max_by_key(|it| (credit(it), it.worth));
        chosen.map(|it| it.reason)
    }

    pub fn corner_remark(&self, reason: Option<&Reason>) -> Option<CornerRemark> {
        let Pair { best, rival } = self.squares;
        if matches!(reason, Some(Reason::Sacrifice(..))) {
            None
        } else if facts::is_corner(rival) && !facts::is_corner(best) {
            let can_wait = self.play.best.moves_of(self.mover).any(|it| it.square == rival);
            Some(if can_wait {
                CornerRemark::CanWait(rival)
            } else {
                CornerRemark::Declined(rival)
            })
        } else {
            self.sacrifice.as_ref().map(|&(corner, _)| CornerRemark::Offered(corner))
        }
    }

    /// The positions after so many moves of each line, if both are that long.
    fn after(&self, plies: usize) -> Option<Pair<Position>> {
        let is_long_enough = self.play.best.line.plies().min(self.play.rival.line.plies()) >= plies;
        is_long_enough.then(|| self.play.map(|play| play.line.position_at(plies)))
    }

    fn whole_lines(&self) -> Pair<Vec<Move>> {
        self.play.map(|play| play.line.moves().to_vec())
    }
}
