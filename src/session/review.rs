//! Looking back through the game. The cursor counts discs placed, so passes are walked across.

use super::{Session, SessionEvent};
use crate::rules::{Move, Position, Square};

impl Session {
    pub const fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    pub fn placed_discs(&self) -> usize {
        self.game().line.squares().count()
    }

    /// How many discs had been placed in the position on show.
    pub fn shown_discs(&self) -> usize {
        self.review.unwrap_or_else(|| self.placed_discs())
    }

    /// The moves that lead to the position on show, with any pass that followed the last disc.
    pub fn shown_moves(&self) -> &[Move] {
        let moves = self.game().line.moves();
        let mut placements = (0..moves.len()).filter(|&ply| moves[ply] != Move::Pass);
        &moves[..self.review.and_then(|discs| placements.nth(discs)).unwrap_or(moves.len())]
    }

    /// The position on show.
    pub fn shown(&self) -> Position {
        self.game().line.position_at(self.shown_moves().len())
    }

    pub fn last_shown_square(&self) -> Option<Square> {
        self.shown_moves().iter().rev().find_map(|played| played.square())
    }

    /// Shows the position after that many discs; any number past the last returns to the game.
    pub fn show(&mut self, discs: usize) {
        let review = (discs < self.placed_discs()).then_some(discs);
        if std::mem::replace(&mut self.review, review) != review {
            self.cues.push(SessionEvent::Moved);
        }
    }

    pub fn walk(&mut self, discs: isize) {
        self.show(self.shown_discs().saturating_add_signed(discs));
    }
}
