//! The edits to the library that can be undone: Duplicate, Delete and Move to store.

use crate::game::{Game, GameId};

/// What it takes to undo one edit.
pub enum UndoEntry {
    Duplicated {
        copy: GameId,
        /// The game that was on the board before.
        previous: GameId,
    },
    /// Deleted, or moved to another store. It has a successor if it was on the board.
    TakenOut { game: Box<Game>, successor: Option<Successor> },
}

/// The game that took a removed game's place on the board.
#[derive(Clone, Copy)]
pub enum Successor {
    Neighbor,
    Created(GameId),
}

impl UndoEntry {
    /// The game that undoing this puts on the board in place of `current`, if any.
    pub fn game_to_show(&self, current: GameId, is_connected: bool) -> Option<GameId> {
        match self {
            UndoEntry::Duplicated { copy, previous } => (*copy == current).then_some(*previous),
            UndoEntry::TakenOut { game, successor } => {
                (successor.is_some() && !is_connected).then_some(game.id)
            }
        }
    }
}

#[derive(Default)]
pub struct UndoHistory {
    stack: Vec<UndoEntry>,
    /// How many on top of the stack came after the last move or change of game.
    recent: usize,
}

impl UndoHistory {
    pub fn is_empty(&self) -> bool {
        self.stack.is_empty()
    }

    /// An edit to the library, and not a move, is what Undo would reverse.
    pub const fn is_latest_change(&self) -> bool {
        self.recent > 0
    }

    pub(in crate::session) const fn note_other_game(&mut self) {
        self.recent = 0;
    }

    /// A duplicate that has been played on is a game of its own, which Undo must not remove.
    pub(super) fn note_change_to(&mut self, id: GameId) {
        self.recent = 0;
        self.stack.retain(|it| !matches!(it, UndoEntry::Duplicated { copy, .. } if *copy == id));
    }

    pub(in crate::session) fn push(&mut self, entry: UndoEntry) {
        self.stack.push(entry);
        self.recent += 1;
    }

    pub(in crate::session) fn pop(&mut self) -> Option<UndoEntry> {
        Some(self.take(self.stack.len().checked_sub(1)?))
    }

    pub(super) fn take_removal_of(&mut self, id: GameId) -> Option<UndoEntry> {
        let removes = |it: &_| matches!(it, UndoEntry::TakenOut { game, .. } if game.id == id);
        Some(self.take(self.stack.iter().position(removes)?))
    }

    fn take(&mut self, index: usize) -> UndoEntry {
        self.recent = self.recent.saturating_sub(1);
        self.stack.remove(index)
    }
}
