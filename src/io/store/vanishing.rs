//! Noticing that a folder has vanished during play, and putting back what is still in memory.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Store, home_store};
use crate::effect::{StoreAnswer, StoreOrder, StoreProblem};
use crate::game::Game;

/// How many games are copied and written at a time.
const GAMES_PER_BATCH: usize = 256;

/// Tells a folder from one that has been made under its name since, by another copy of the program
/// for example.
#[derive(Clone, Copy, PartialEq, Eq)]
struct FolderIdentity {
    number: u64,
    /// Unix soon gives a deleted folder's number to a new one. Windows does not, but lets a new
    /// folder inherit the time of the old.
    created: Option<std::time::SystemTime>,
}

impl FolderIdentity {
    #[cfg(unix)]
    fn of(folder: &Path) -> Option<FolderIdentity> {
        let metadata = folder.metadata().ok()?;
        let number = std::os::unix::fs::MetadataExt::ino(&metadata);
        Some(FolderIdentity { number, created: metadata.created().ok() })
    }

    #[cfg(windows)]
    fn of(folder: &Path) -> Option<FolderIdentity> {
        let handle = winapi_util::Handle::from_path_any(folder).ok()?;
        let number = winapi_util::file::information(handle).ok()?.file_index();
        Some(FolderIdentity { number, created: None })
    }
}

#[derive(Default)]
pub struct KnownFolders {
    /// Each as it was last seen. `None` if it was missing.
    seen: HashMap<PathBuf, Option<FolderIdentity>>,
    /// The stores that may lack games which are in memory.
    emptied: HashSet<PathBuf>,
}

impl KnownFolders {
    /// Returns true if the folder has gone, come or been replaced since the last look.
    pub fn look_at(&mut self, folder: &Path) -> bool {
        let now = FolderIdentity::of(folder);
        self.seen.insert(folder.to_owned(), now).is_some_and(|before| before != now)
    }

    /// Returns true if the folder that was there at the last look is there no longer.
    fn has_lost(&mut self, folder: &Path) -> bool {
        let was_there = self.seen.get(folder).is_some_and(Option::is_some);
        self.look_at(folder) && was_there
    }
}

impl Store {
    /// Looks at the folders that an order needs, and returns what has become of them.
    pub(super) fn notice_vanished(&mut self, order: &StoreOrder) -> Vec<StoreAnswer> {
        let mut answers = self.notice_home_vanished();
        if let StoreOrder::Save { store, .. }
        | StoreOrder::SaveAll { store, .. }
        | StoreOrder::Scan { store, .. }
        | StoreOrder::Refill { store, .. } = order
            && *store != home_store(&self.data)
        {
            answers.extend(self.notice_other_vanished(store));
        }
        answers
    }

    fn notice_home_vanished(&mut self) -> Vec<StoreAnswer> {
        let home = home_store(&self.data);
        let has_lost_data = self.folders.has_lost(&self.data);
        if !self.folders.has_lost(&home) || self.has_game_in(&home) {
            return Vec::new();
        }
        // If this fails, so do the writes that follow, which report it.
        _ = self.make_home();
        self.folders.emptied.insert(home.clone());
        if !has_lost_data {
            let notice = StoreProblem::StoreRemade(home.clone());
            return vec![StoreAnswer::Vanished { store: home, notice }];
        }
        let notice = StoreProblem::DataFolderRemade(self.data.clone());
        let mut answers = vec![StoreAnswer::Vanished { store: home, notice }];
        answers.extend(self.settings.save_again().map(StoreAnswer::Problem));
        answers.extend(self.progress.save_again());
        answers
    }

    /// Such a store is not made again, since it may be on a memory stick that has been pulled.
    fn notice_other_vanished(&mut self, store: &Path) -> Option<StoreAnswer> {
        let has_changed = self.folders.look_at(store);
        if !has_changed || self.stamps.in_store(store).next().is_none() || self.has_game_in(store) {
            return None;
        }
        let notice = if store.is_dir() {
            self.folders.emptied.insert(store.to_owned());
            StoreProblem::StoreRemade(store.to_owned())
        } else {
            StoreProblem::StoreGone(store.to_owned())
        };
        Some(StoreAnswer::Vanished { store: store.to_owned(), notice })
    }

    /// A disk that has been put back can seem to be another, but it still has the games.
    fn has_game_in(&self, store: &Path) -> bool {
        self.stamps.in_store(store).any(|stamp| stamp.is_unchanged())
    }

    pub(super) fn refill(&mut self, store: PathBuf, games: &[Arc<Game>]) -> Option<StoreAnswer> {
        if !self.folders.emptied.contains(&store) {
            return None;
        }
        let is_lost = |game: &&Game| {
            self.stamps.get(game.id).is_some_and(|it| *it.store == store && !it.is_unchanged())
        };
        let mut lost: Vec<&Game> = games.iter().map(Arc::as_ref).filter(is_lost).collect();
        lost.sort_by_key(|game| game.number);
        let (mut numbers, mut outcome) = (Vec::new(), Ok(()));
        while numbers.len() < lost.len() && outcome.is_ok() {
            let batch = lost[numbers.len()..].iter().take(GAMES_PER_BATCH);
            let batch: Vec<Game> = batch.copied().cloned().collect();
            outcome = self.save(&store, &batch, None, &mut numbers);
        }
        if outcome.is_ok() {
            self.folders.emptied.remove(&store);
        }
        let mut ids = lost.iter().map(|game| game.id);
        let numbers = numbers.into_iter().zip(&mut ids).map(|(number, id)| (id, number)).collect();
        let failure = outcome.err().map(|cause| (ids.collect(), cause));
        Some(StoreAnswer::Refilled { store, numbers, failure })
    }
}
