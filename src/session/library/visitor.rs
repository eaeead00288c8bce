//! A game on the board that is not in the library. It is never stored, unless it is kept.

use super::{OpenLibrary, Target};
use crate::game::Game;
use crate::session::Outbox;

impl OpenLibrary {
    /// Undo does not take its moves back.
    pub(in crate::session) fn admit_visitor(&mut self, game: Game) {
        self.games.set_visitor(Some(Game { opening_plies: game.line.plies(), ..game }));
    }

    pub(in crate::session) fn dismiss_visitor(&mut self) {
        self.games.set_visitor(None);
    }

    /// It stays on the board, as a game of the library.
    pub(in crate::session) fn keep_visitor(&mut self, outbox: &mut Outbox) {
        if let Some(game) = self.games.set_visitor(None) {
            self.put_on_board(Target::New(Game { opening_plies: 0, ..game }), outbox);
        }
    }
}
