//! The edits to the library that can be undone: imports, Duplicate, Delete and Move to store.

use std::collections::BTreeSet;

use super::TransferKind;
use crate::game::{Game, GameId};

/// What it takes to undo one edit.
pub enum UndoEntry {
    /// Imported or duplicated.
    Added {
        /// The transfer that removes them again.
        undo: TransferKind,
        /// Some may never have been stored, or have left the library since.
        ids: BTreeSet<GameId>,
        /// The game that was on the board before. It is among `ids` if it was untouched, and so
        /// gave its place to the first of them.
        previous: GameId,
    },
    /// Deleted, or moved to another store.
    TakenOut { games: Vec<Game>, from_board: Option<RemovedFromBoard> },
}

/// A game that was taken out while it was on the board.
#[derive(Clone, Copy)]
pub struct RemovedFromBoard {
    pub left_by: GameId,
    /// The new game that took its place, for want of a neighbour.
    pub filler: Option<GameId>,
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
    pub(super) const fn is_latest_change(&self) -> bool {
        self.recent > 0
    }

    /// Undo is about the game on the board again.
    pub(in crate::session) const fn note_other_game(&mut self) {
        self.recent = 0;
    }

    /// A game that has been played on is the person's own, which Undo must not remove.
    pub(super) fn note_change_to(&mut self, id: GameId) {
        self.recent = 0;
        self.stack.retain_mut(|entry| match entry {
            UndoEntry::Added { ids, .. } => {
                ids.remove(&id);
                !ids.is_empty()
            }
            UndoEntry::TakenOut { .. } => true,
        });
    }

    /// These games have been restored or shredded, so Undo has nothing more to do for them.
    pub(super) fn forget_taken_out(&mut self, ids: &[GameId]) {
        let ids: BTreeSet<_> = ids.iter().collect();
        self.recent = 0;
        self.stack.retain_mut(|entry| match entry {
            UndoEntry::TakenOut { games, from_board } => {
                games.retain(|game| !ids.contains(&game.id));
                from_board.take_if(|it| ids.contains(&it.left_by));
                !games.is_empty()
            }
            UndoEntry::Added { .. } => true,
        });
    }

    pub(super) fn push(&mut self, entry: UndoEntry) {
        self.stack.push(entry);
        self.recent += 1;
    }

    pub(super) fn pop(&mut self) -> Option<UndoEntry> {
        self.recent = self.recent.saturating_sub(1);
        self.stack.pop()
    }
}
