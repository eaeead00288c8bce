//! The settings and the games on disk.
//!
//! Other copies of the program may use the same folders. So a file is only ever replaced or removed
//! under the folder's lock, and only if it still holds what this run last read or wrote.

pub mod folder;
mod progress;
mod worker;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub(super) use self::worker::Worker;
use super::{entropy, read, write};
use crate::effect::{StoreAnswer, StoreError, StoreOrder, StoreProblem, Stored, Ticket};
use crate::formats::stored;
use crate::game::{Game, GameId, Settings};

const SETTINGS_FILE: &str = "settings.ron";

/// The program's own store.
pub fn home_store(data: &Path) -> PathBuf {
    data.join("games")
}

/// The stored settings, if they can be read. Nothing on the disk is made or set aside.
pub fn peek_at_settings(data: &Path) -> Option<Settings> {
    let bytes = read::read_file(&data.join(SETTINGS_FILE), folder::MAX_FILE_BYTES).ok()?;
    stored::read_settings(&bytes).ok()
}

/// Where a game's file is, and what it held when this run last read or wrote it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct FileStamp {
    store: PathBuf,
    number: u32,
    checksum: u32,
}

impl FileStamp {
    fn path(&self) -> PathBuf {
        folder::game_path(&self.store, self.number)
    }

    fn is_unchanged(&self) -> bool {
        folder::checksum(&self.path()) == Some(self.checksum)
    }
}

pub struct Store {
    data: PathBuf,
    /// The settings file is one that could be neither read nor set aside, so it is never replaced.
    must_keep_settings_file: bool,
    stamps: HashMap<GameId, FileStamp>,
    ids: HashMap<FileStamp, GameId>,
    /// For each store that has needed a free number, the last one given.
    last_free: HashMap<PathBuf, u32>,
    rng: fastrand::Rng,
}

/// A store that is being read.
struct Scan {
    ticket: Ticket,
    store: PathBuf,
    unread: std::vec::IntoIter<u32>,
    games: Vec<Game>,
    problems: Vec<StoreProblem>,
}

impl Store {
    /// Reads the settings and the game to show first. Whatever fails is among the problems.
    pub fn open(data: PathBuf) -> (Store, Stored) {
        let mut stored = Stored { home: home_store(&data), ..Stored::default() };
        // If this fails, so does the first save, which reports it.
        let _ = fs::create_dir_all(&stored.home);
        let (stamps, ids, last_free) = Default::default();
        let rng = fastrand::Rng::with_seed(entropy());
        let mut store = Store { data, must_keep_settings_file: false, stamps, ids, last_free, rng };
        stored.settings = store.read_settings(&mut stored.problems);
        stored.progress = progress::read(&store.data, &mut stored.problems);
        stored.last = store.last_game(&stored);
        (store, stored)
    }

    fn read_settings(&mut self, problems: &mut Vec<StoreProblem>) -> Settings {
        let path = self.data.join(SETTINGS_FILE);
        let read = || Ok(stored::read_settings(&read::read_file(&path, folder::MAX_FILE_BYTES)?)?);
        read().unwrap_or_else(|unread: StoreError| {
            if !unread.is_missing() {
                problems.push(folder::set_aside_or_leave(path.clone(), unread));
                self.must_keep_settings_file = path.exists();
            }
            Settings::default()
        })
    }

    /// A game that cannot be read is passed over here. The scan that follows reports it.
    fn last_game(&mut self, stored: &Stored) -> Option<(PathBuf, Game)> {
        let mut read =
            |store: &PathBuf, number| Some((store.clone(), self.read(store, number).ok()?));
        let bookmark = stored.settings.last_game.as_ref();
        bookmark.and_then(|it| read(it.store.as_ref().unwrap_or(&stored.home), it.number)).or_else(
            || {
                let numbers = folder::numbers(&stored.home).ok()?;
                numbers.into_iter().rev().find_map(|number| read(&stored.home, number))
            },
        )
    }

    fn read(&mut self, store: &Path, number: u32) -> Result<Game, StoreError> {
        let (game, checksum) = folder::read_game(store, number)?;
        let stamp = FileStamp { store: store.to_owned(), number, checksum };
        let id = self.ids.get(&stamp).copied().unwrap_or_else(|| GameId(self.rng.u64(..)));
        self.remember(id, stamp);
        Ok(Game { id, ..game })
    }

    fn remember(&mut self, id: GameId, stamp: FileStamp) {
        self.forget(id);
        self.ids.insert(stamp.clone(), id);
        self.stamps.insert(id, stamp);
    }

    fn forget(&mut self, id: GameId) -> Option<FileStamp> {
        self.stamps.remove(&id).inspect(|stamp| _ = self.ids.remove(stamp))
    }

    /// Does one order from start to end.
    pub fn carry_out(&mut self, order: StoreOrder) -> Option<StoreAnswer> {
        match order {
            StoreOrder::Save { store, game } => Some(match self.save(&store, &game) {
                Ok(number) => StoreAnswer::Saved { id: game.id, store, number },
                Err(cause) => StoreAnswer::NotSaved { id: game.id, store, cause },
            }),
            StoreOrder::Remove(id) => remove(&self.forget(id)?).err().map(StoreAnswer::Problem),
            StoreOrder::Scan(ticket, store) => Some(match begin_scan(ticket, store) {
                Ok(mut scan) => {
                    while self.scan_one(&mut scan) {}
                    self.end_scan(scan)
                }
                Err(failure) => failure,
            }),
            StoreOrder::MergeProgress(earned) => Some(progress::merge(&self.data, earned)),
            StoreOrder::SaveSettings(settings) => {
                let cause = self.save_settings(&settings).err()?;
                Some(StoreAnswer::Problem(StoreProblem::SettingsNotSaved {
                    folder: self.data.clone(),
                    cause,
                }))
            }
        }
    }

    fn save(&mut self, store: &Path, game: &Game) -> Result<u32, StoreError> {
        let text = stored::write_game(game)?;
        // Only the home store is made anew: any other may be a memory stick that has been pulled.
        if store == home_store(&self.data) {
            fs::create_dir_all(store)?;
        }
        let last = self.stamps.get(&game.id).cloned();
        let lock = folder::lock(store)?;
        let number = match last.as_ref().filter(|last| last.store == store) {
            Some(last) if last.is_unchanged() => last.number,
            _ if is_free(store, game.number) => game.number,
            _ => self.free_number(store)?,
        };
        write::replace(&folder::game_path(store, number), text.as_bytes())?;
        drop(lock);
        let checksum = crc32fast::hash(text.as_bytes());
        self.remember(game.id, FileStamp { store: store.to_owned(), number, checksum });
        if let Some(left) = last.filter(|last| last.store != store) {
            // Should this fail, the game is in both stores, and nothing is lost.
            let _ = remove(&left);
        }
        Ok(number)
    }

    fn free_number(&mut self, store: &Path) -> io::Result<u32> {
        let after = match self.last_free.get(store) {
            Some(&number) => number,
            None => folder::numbers(store)?.last().copied().unwrap_or(0),
        };
        let mut numbers = (after..=u32::MAX).chain(1..after);
        let number = numbers.find(|&it| is_free(store, it)).ok_or(io::ErrorKind::StorageFull)?;
        self.last_free.insert(store.to_owned(), number);
        Ok(number)
    }

    fn save_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        if self.must_keep_settings_file {
            return Ok(());
        }
        let text = stored::write_settings(settings)?;
        fs::create_dir_all(&self.data)?;
        let _lock = folder::lock(&self.data)?;
        Ok(write::replace(&self.data.join(SETTINGS_FILE), text.as_bytes())?)
    }

    /// Returns false when there is none left to read.
    fn scan_one(&mut self, scan: &mut Scan) -> bool {
        let Some(number) = scan.unread.next() else {
            folder::remove_temporary_files(&scan.store);
            folder::remove_temporary_files(&self.data);
            return false;
        };
        match self.read(&scan.store, number) {
            Ok(game) => scan.games.push(game),
            Err(unread) if unread.is_missing() => {}
            Err(unread) => scan
                .problems
                .push(folder::set_aside_or_leave(folder::game_path(&scan.store, number), unread)),
        }
        true
    }

    /// A game that was written during the scan may have had to take another number.
    fn end_scan(&self, Scan { ticket, mut games, problems, .. }: Scan) -> StoreAnswer {
        for game in &mut games {
            game.number = self.stamps.get(&game.id).map_or(game.number, |it| it.number);
        }
        StoreAnswer::Scanned { ticket, games, problems }
    }
}

fn is_free(store: &Path, number: u32) -> bool {
    number > 0 && folder::game_path(store, number).symlink_metadata().is_err()
}

fn remove(stamp: &FileStamp) -> Result<(), StoreProblem> {
    let (path, lock) = (stamp.path(), folder::lock(&stamp.store));
    if !stamp.is_unchanged() {
        return Ok(());
    }
    lock.and_then(|_held| write::retry_while_in_use(|| fs::remove_file(&path)))
        .map_err(|error| StoreProblem::NotRemoved { path, cause: error.into() })
}

fn begin_scan(ticket: Ticket, store: PathBuf) -> Result<Scan, StoreAnswer> {
    let failure = |error| StoreAnswer::NotScanned { ticket, cause: StoreError::from(error) };
    let unread = folder::numbers(&store).map_err(failure)?.into_iter();
    Ok(Scan { ticket, store, unread, games: Vec::new(), problems: Vec::new() })
}
