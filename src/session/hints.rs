//! The hint that has been asked for, and the one on show.

use super::Turn;
use crate::engine::Explanation;
use crate::rules::{Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) position: Position,
    pub square: Square,
    /// The 1994 opponent gives none.
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    For(Position),
    AfterReply,
}

#[derive(Default)]
pub struct Hints {
    wanted: Option<Wanted>,
    shown: Option<Hint>,
    /// It was asked for with its reasons.
    is_explained: bool,
}

impl Hints {
    pub const fn is_awaited(&self) -> bool {
        self.wanted.is_some()
    }

    /// The position for which the engine is to find one.
    pub const fn wanted(&self) -> Option<Position> {
        if let Some(Wanted::For(position)) = self.wanted { Some(position) } else { None }
    }

    pub const fn shown(&self) -> Option<&Hint> {
        self.shown.as_ref()
    }

    pub const fn is_explained(&self) -> bool {
        self.is_explained
    }

    /// Returns the hint on show, if that can be given again. The 1994 opponent's may differ each time.
    pub fn ask(&mut self, is_explained: bool, turn: Turn) -> Option<Hint> {
        self.is_explained = is_explained;
        self.wanted = Some(turn.position_to_advise().map_or(Wanted::AfterReply, Wanted::For));
        self.shown.take_if(|it| it.explanation.is_some())
    }

    pub fn show(&mut self, hint: Hint) {
        (self.wanted, self.shown) = (None, Some(hint));
    }

    pub const fn withdraw_request(&mut self) {
        self.wanted = None;
    }

    /// Drops what no longer fits the position on show.
    pub fn follow(&mut self, turn: Turn) {
        // The position comes back after a demonstration.
        if turn.demonstration().is_some() {
            return;
        }
        let to_advise = turn.position_to_advise();
        self.shown.take_if(|hint| Some(hint.position) != to_advise);
        self.wanted = match self.wanted {
            Some(Wanted::AfterReply) if turn.is_computers_turn() => self.wanted,
            Some(Wanted::AfterReply) => to_advise.map(Wanted::For),
            wanted => wanted.filter(|_| wanted == to_advise.map(Wanted::For)),
        };
    }
}
