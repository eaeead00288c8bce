//! The part of an attempt that follows prepared openings. It knows no lines: it asks what is prepared
//! in each position that comes to the board.

use super::{Attempt, Feedback};
use crate::engine::{MoveValue, PlayedMove};
use crate::rules::{Position, Square};
use crate::training::Exercise;

/// What the lines have for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prepared {
    /// None of them reaches it.
    Nothing,
    End,
    /// The person's main move, or the computer's choice.
    Move(Square),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Lookups {
    /// The position that was last answered for.
    answered: Option<Position>,
    /// In the position where the person was last asked.
    pub prepared: Option<Square>,
    /// Its value in discs, once a move off the lines has had it weighed.
    prepared_value: Option<i32>,
    /// Where the person has needed help. The right move there no longer counts as known.
    missed: Vec<Position>,
    /// Positions with whether their move was known, until the session takes them.
    recalls: Vec<(Position, bool)>,
}

impl Lookups {
    pub const fn forget_position(&mut self) {
        self.answered = None;
    }

    fn note(&mut self, position: Position, is_known: bool) {
        if !self.missed.contains(&position) {
            self.recalls.push((position, is_known));
            self.missed.extend((!is_known).then_some(position));
        }
    }
}

impl Attempt {
    pub const fn is_opening(&self) -> bool {
        matches!(self.exercise, Exercise::Opening(_))
    }

    /// The position on the board, if it has yet to be looked up in the lines.
    pub fn wanted_lookup(&self) -> Option<Position> {
        let position = *self.line.end();
        (self.is_opening() && self.lookups.answered != Some(position)).then_some(position)
    }

    pub fn on_lookup(&mut self, position: Position, prepared: Prepared) {
        if self.wanted_lookup() != Some(position) {
            return;
        }
        self.lookups.answered = Some(position);
        let own_move =
            self.tried.filter(|&(_, square)| self.line.squares().next_back() == Some(square));
        if let Some((ply, _)) = own_move {
            self.lookups.note(self.line.position_at(ply), prepared != Prepared::Nothing);
        }
        match (prepared, own_move.and(self.lookups.prepared)) {
            (Prepared::Nothing, Some(prepared)) => {
                self.lookups.prepared_value = None;
                self.conclude(Feedback::OffTheLines { prepared, cost: None });
            }
            (Prepared::Nothing | Prepared::End, _) => self.conclude(Feedback::LineEnded),
            (Prepared::Move(square), _) if position.to_move == self.side() => {
                self.lookups.prepared = Some(square);
            }
            (Prepared::Move(square), _) => self.replies.push_back(square),
        }
    }

    /// Each position whose move has been known or missed since the last call. To see the answer is a miss.
    pub fn take_recalls(&mut self) -> Vec<(Position, bool)> {
        if self.is_opening() && self.shows_answer {
            self.lookups.note(*self.line.end(), false);
        }
        std::mem::take(&mut self.lookups.recalls)
    }

    /// After a move off the lines: first the prepared move, and then that one.
    pub(super) fn move_to_weigh(&self) -> Option<PlayedMove> {
        let Feedback::OffTheLines { prepared, cost: None } = self.feedback? else { return None };
        let (ply, tried) = self.tried?;
        let square = if self.lookups.prepared_value.is_none() { prepared } else { tried };
        Some(PlayedMove { ply, position: self.line.position_at(ply), square })
    }

    pub(super) fn on_weighed(&mut self, weighed: MoveValue) {
        let discs = weighed.value.discs();
        match (self.lookups.prepared_value, &mut self.feedback) {
            (Some(prepared), Some(Feedback::OffTheLines { cost, .. })) => {
                *cost = Some(prepared - discs)
            }
            _ => self.lookups.prepared_value = Some(discs),
        }
    }
}
