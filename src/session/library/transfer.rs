//! Games on their way into or out of the library. They go to the store a batch at a time, and
//! count only once it has answered. So the work can be followed and stopped, and no more than one
//! batch stands between the program and its end.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::edits::RemovedFromBoard;
use super::persistence::Persistence;
use crate::effect::{Effect, StoreError, StoreOrder};
use crate::formats::stored::ImportMarker;
use crate::game::{Game, GameId, Library};
use crate::session::{Outbox, SessionEvent, StoreFailure};

const GAMES_PER_BATCH: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferKind {
    Import,
    Duplicate,
    /// Undoes Delete or Move.
    Restore,
    /// Restores games that were chosen from the list of deleted ones.
    RestoreDeleted,
    /// Moves games to the store of deleted games.
    Delete,
    Move,
    /// Removes the deleted games for good.
    Shred,
    UndoImport,
    UndoDuplicate,
}

impl TransferKind {
    pub const fn adds_games(self) -> bool {
        matches!(self, TransferKind::Import | TransferKind::Duplicate) || self.restores_games()
    }

    const fn restores_games(self) -> bool {
        matches!(self, TransferKind::Restore | TransferKind::RestoreDeleted)
    }

    /// The games leave the library only as they become safe in another store.
    pub(super) const fn moves_games(self) -> bool {
        matches!(self, TransferKind::Delete | TransferKind::Move)
    }
}

/// How far a transfer has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransferProgress {
    pub kind: TransferKind,
    /// What the store has confirmed.
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Running,
    /// The last batch failed, and is being tried once more before the user hears of it.
    Retrying,
    /// The user has to choose between Retry and Cancel. No batch is with the store.
    Stalled,
    Stopping,
}

pub struct Transfer {
    pub(super) kind: TransferKind,
    /// The store that is written to, or removed from.
    pub(super) store: PathBuf,
    /// These are in no library meanwhile.
    pub(super) to_do: VecDeque<Game>,
    /// The games that have left the store.
    pub(super) gone: Vec<Game>,
    /// One more game, which is on the board and so is saved as any game there is.
    pub(super) on_board: Option<GameId>,
    pub(super) marker: Option<ImportMarker>,
    pub(super) from_board: Option<RemovedFromBoard>,
    /// How many games of an import were there already.
    pub(super) skipped: usize,
    /// By which to name the game, if there is only one.
    pub(super) number: u32,
    done: usize,
    state: State,
    awaits_batch: bool,
    is_announced: bool,
}

impl Transfer {
    pub(super) fn new(kind: TransferKind, store: PathBuf, games: Vec<Game>) -> Transfer {
        Transfer {
            kind,
            store,
            number: games.first().map_or(0, |game| game.number),
            to_do: games.into(),
            gone: Vec::new(),
            on_board: None,
            marker: None,
            from_board: None,
            skipped: 0,
            done: 0,
            state: State::Running,
            awaits_batch: false,
            is_announced: false,
        }
    }

    pub(super) fn progress(&self, persistence: &Persistence) -> TransferProgress {
        let is_stored = self.on_board.is_some_and(|id| persistence.is_stored(id));
        let total = self.done + self.to_do.len() + usize::from(self.on_board.is_some());
        TransferProgress { kind: self.kind, done: self.done + usize::from(is_stored), total }
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.state == State::Stalled
    }

    pub(super) fn has_ended(&self, persistence: &Persistence) -> bool {
        !self.awaits_batch
            && (self.to_do.is_empty() || self.state == State::Stopping)
            && !self.on_board.is_some_and(|id| persistence.is_writing(id))
    }

    pub(super) const fn stop(&mut self) {
        self.state = State::Stopping;
    }

    pub(super) fn resume(&mut self) {
        if self.is_stalled() {
            self.state = State::Retrying;
        }
    }

    /// Does nothing while a batch is with the store, or none is wanted.
    pub(super) fn send_batch(&mut self, library: &mut Library, outbox: &mut Outbox) {
        let is_wanted = matches!(self.state, State::Running | State::Retrying);
        if self.awaits_batch || self.to_do.is_empty() || !is_wanted {
            return;
        }
        // Work that one batch finishes is over before its progress could be read.
        if !self.is_announced && (self.done > 0 || self.to_do.len() > GAMES_PER_BATCH) {
            self.is_announced = true;
            outbox.report(SessionEvent::LongTransfer);
        }
        let batch = self.to_do.iter_mut().take(GAMES_PER_BATCH);
        let order = if self.kind.adds_games() || self.kind.moves_games() {
            let numbered = |game: &mut Game| {
                library.give_number(game);
                game.clone()
            };
            let games = batch.map(numbered).collect();
            StoreOrder::SaveAll { store: self.store.clone(), games, import: self.marker.clone() }
        } else {
            StoreOrder::RemoveAll(batch.map(|game| game.id).collect())
        };
        outbox.order(Effect::Store(order));
        self.awaits_batch = true;
    }

    /// Takes the store's answer to a batch. `numbers` has the number of each game that was done, in
    /// order. After a `failure`, the remaining games stay in `to_do` for another try.
    pub(super) fn on_batch(
        &mut self,
        numbers: Vec<u32>,
        failure: Option<StoreError>,
        library: &mut Library,
        persistence: &mut Persistence,
        outbox: &mut Outbox,
    ) {
        self.awaits_batch = false;
        for number in numbers {
            let Some(game) = self.to_do.pop_front() else { break };
            self.done += 1;
            persistence.note_transferred(game.id);
            if self.kind.restores_games() {
                self.number = number;
            }
            if self.kind.adds_games() {
                library.insert(Game { number, ..game });
            } else {
                self.gone.push(game);
            }
        }
        self.state = match (self.state, failure) {
            (State::Stopping, _) => State::Stopping,
            (_, None) => State::Running,
            (State::Running, Some(_)) => State::Retrying,
            (_, Some(cause)) => {
                let (progress, store) = (self.progress(persistence), self.store.clone());
                let failure = StoreFailure::Stalled { progress, store, cause };
                outbox.report(SessionEvent::StoreFailed(failure));
                State::Stalled
            }
        };
    }
}
