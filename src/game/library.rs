//! The games of one store, as far as they have been read, and which of them is on the board.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Game, GameId};

#[derive(Debug)]
pub struct Library {
    store: PathBuf,
    /// Kept apart from the others, so that there always is one.
    current: Game,
    /// Shared, so that another thread can search them without their being copied.
    others: BTreeMap<GameId, Arc<Game>>,
    /// On the board in place of `current`, though it is no game of the library.
    visitor: Option<Game>,
    highest_number: u32,
    revision: u64,
}

impl Library {
    pub fn new(store: PathBuf, mut current: Game) -> Library {
        current.number = current.number.max(1);
        let highest_number = current.number;
        Library {
            store,
            current,
            others: BTreeMap::new(),
            visitor: None,
            highest_number,
            revision: 0,
        }
    }

    /// The folder that holds the games.
    pub fn store(&self) -> &Path {
        &self.store
    }

    /// Changes whenever a game is added, renumbered or taken out.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The game on the board.
    pub const fn current(&self) -> &Game {
        if let Some(visitor) = &self.visitor { visitor } else { &self.current }
    }

    pub const fn current_mut(&mut self) -> &mut Game {
        if let Some(visitor) = &mut self.visitor { visitor } else { &mut self.current }
    }

    /// The library's own game that is on the board, or that was until a visitor came.
    pub const fn own_current(&self) -> &Game {
        &self.current
    }

    pub const fn has_visitor(&self) -> bool {
        self.visitor.is_some()
    }

    /// Returns the one that was there.
    pub const fn set_visitor(&mut self, visitor: Option<Game>) -> Option<Game> {
        std::mem::replace(&mut self.visitor, visitor)
    }

    pub fn get(&self, id: GameId) -> Option<&Game> {
        if id == self.current.id {
            Some(&self.current)
        } else {
            self.others.get(&id).map(Arc::as_ref)
        }
    }

    /// In no particular order.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.current).chain(self.others())
    }

    fn others(&self) -> impl Iterator<Item = &Game> {
        self.others.values().map(Arc::as_ref)
    }

    /// All the games as they are now, in no particular order.
    pub fn snapshot(&self) -> Vec<Arc<Game>> {
        self.others.values().cloned().chain([Arc::new(self.current.clone())]).collect()
    }

    pub fn previous(&self) -> Option<GameId> {
        let earlier = self.others().filter(|game| order(game) < order(&self.current));
        earlier.max_by_key(|game| order(game)).map(|game| game.id)
    }

    pub fn next(&self) -> Option<GameId> {
        let later = self.others().filter(|game| order(game) > order(&self.current));
        later.min_by_key(|game| order(game)).map(|game| game.id)
    }

    /// The nearest game before the one on the board that passes the test, or else after it.
    pub fn nearest(&self, test: impl Fn(GameId) -> bool) -> Option<GameId> {
        let games = || self.others().filter(|game| test(game.id)).map(order);
        let before = games().filter(|&it| it < order(&self.current)).max();
        before.or_else(|| games().min()).map(|(_, id)| id)
    }

    /// Gives a game the next number if it has none.
    pub fn give_number(&mut self, game: &mut Game) {
        if game.number == 0 {
            self.highest_number = self.highest_number.saturating_add(1);
            game.number = self.highest_number;
        }
    }

    /// The next number follows the highest that is in use again, as it does after a new start.
    pub fn free_unused_numbers(&mut self) {
        self.highest_number = self.games().map(|game| game.number).max().unwrap_or(0);
    }

    /// Adds a game, under the next number if it has none.
    pub fn insert(&mut self, mut game: Game) {
        self.give_number(&mut game);
        self.highest_number = self.highest_number.max(game.number);
        self.revision += 1;
        if game.id != self.current.id {
            self.others.insert(game.id, Arc::new(game));
        }
    }

    pub fn renumber(&mut self, id: GameId, number: u32) {
        let current = (id == self.current.id).then_some(&mut self.current);
        if let Some(game) = current.or(self.others.get_mut(&id).map(Arc::make_mut)) {
            self.revision += u64::from(std::mem::replace(&mut game.number, number) != number);
            self.highest_number = self.highest_number.max(number);
        }
    }

    /// Puts a game on the board.
    pub fn select(&mut self, id: GameId) {
        if let Some(game) = self.others.remove(&id) {
            let left = std::mem::replace(&mut self.current, Arc::unwrap_or_clone(game));
            self.others.insert(left.id, Arc::new(left));
        }
    }

    /// Takes out any game but the one on the board.
    pub fn remove(&mut self, id: GameId) -> Option<Game> {
        self.revision += 1;
        self.others.remove(&id).map(Arc::unwrap_or_clone)
    }

    /// Drops the games that fail the test, except the one on the board.
    pub fn retain(&mut self, test: impl Fn(GameId) -> bool) {
        let before = self.others.len();
        self.others.retain(|&id, _| test(id));
        self.revision += u64::from(self.others.len() != before);
    }
}

fn order(game: &Game) -> (u32, GameId) {
    (game.number, game.id)
}
