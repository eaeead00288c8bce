//! The deleted games. They have a store of their own, which is read only when they are to be shown.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::effect::{Effect, StoreAnswer, StoreOrder, Ticket};
use crate::game::{Game, GameId};
use crate::session::{Outbox, SessionEvent, StoreFailure};

pub struct DeletedGames {
    pub(super) store: PathBuf,
    games: BTreeMap<GameId, Game>,
    scan: Option<Ticket>,
    revision: u64,
}

impl DeletedGames {
    pub(super) const fn new(store: PathBuf) -> DeletedGames {
        DeletedGames { store, games: BTreeMap::new(), scan: None, revision: 0 }
    }

    /// As they were when the store was last read.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.games.values()
    }

    pub fn get(&self, id: GameId) -> Option<&Game> {
        self.games.get(&id)
    }

    pub const fn is_reading(&self) -> bool {
        self.scan.is_some()
    }

    /// Changes whenever the list does.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn read(&mut self, outbox: &mut Outbox) {
        let (ticket, store) = (outbox.ticket(), self.store.clone());
        let known = self.games.keys().copied().collect();
        outbox.order(Effect::Store(StoreOrder::Scan { ticket, store, known }));
        self.scan = Some(ticket);
    }

    /// Takes these games off the list, in the order of their numbers.
    pub(super) fn take(&mut self, ids: &[GameId]) -> Vec<Game> {
        self.revision += 1;
        let mut games: Vec<_> = ids.iter().filter_map(|id| self.games.remove(id)).collect();
        games.sort_by_key(|game| game.number);
        games
    }

    /// Takes the store's answer if it belongs to this list's scan. Any other answer is returned, so
    /// that the caller can deal with it.
    pub(super) fn on_answer(
        &mut self,
        answer: StoreAnswer,
        outbox: &mut Outbox,
    ) -> Option<StoreAnswer> {
        let mut fail = |failure| outbox.report(SessionEvent::StoreFailed(failure));
        match answer {
            StoreAnswer::Scanned { ticket, found } if self.scan == Some(ticket) => {
                let games = self.take(&found.unchanged).into_iter().chain(found.games);
                self.games = games.map(|game| (game.id, game)).collect();
                if !found.problems.is_empty() {
                    fail(StoreFailure::Files(found.problems));
                }
            }
            StoreAnswer::NotScanned { ticket, cause } if self.scan == Some(ticket) => {
                self.games.clear();
                // The store is made when the first game is deleted.
                if !cause.is_missing() {
                    fail(StoreFailure::NotScanned { store: self.store.clone(), cause });
                }
            }
            other => return Some(other),
        }
        (self.scan, self.revision) = (None, self.revision + 1);
        None
    }
}
