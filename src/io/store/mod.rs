//! The settings and the games on disk.
//!
//! Other copies of the program may use the same folders. So a file is only ever replaced or removed
//! under the folder's lock, and only if it still holds what this run last read or wrote.

mod batch;
pub mod folder;
mod markers;
mod progress;
mod scan;
mod settings;
mod stamps;
mod vanishing;
mod worker;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;
use std::{fs, io};

use self::markers::Markers;
use self::progress::ProgressFile;
use self::scan::Scan;
use self::settings::SettingsFile;
pub use self::settings::peek_at_settings;
use self::stamps::{FileMetadata, FileStamp, Stamps};
use self::vanishing::KnownFolders;
pub(super) use self::worker::Worker;
use super::{entropy, write};
use crate::effect::{StoreAnswer, StoreError, StoreOrder, StoreProblem, Stored, deleted_store};
use crate::formats::stored::ImportMarker;
use crate::game::{Game, GameId};

/// The program's own store.
pub fn home_store(data: &Path) -> PathBuf {
    data.join("games")
}

pub struct Store {
    data: PathBuf,
    settings: SettingsFile,
    progress: ProgressFile,
    folders: KnownFolders,
    stamps: Stamps,
    markers: Markers,
    /// For each store that has needed a free number, the last one given.
    last_free: HashMap<PathBuf, u32>,
    rng: fastrand::Rng,
}

impl Store {
    /// Reads the settings and the game to show first. Whatever fails is among the problems.
    pub fn open(data: PathBuf) -> (Store, Stored) {
        let mut stored = Stored { home: home_store(&data), ..Stored::default() };
        let (stamps, markers, last_free, folders) = Default::default();
        let rng = fastrand::Rng::with_seed(entropy());
        let (settings, progress);
        (settings, stored.settings) = SettingsFile::open(&data, &mut stored.problems);
        (progress, stored.progress) = ProgressFile::open(&data, &mut stored.problems);
        let mut store =
            Store { data, settings, progress, folders, stamps, markers, last_free, rng };
        // If this fails, so does the first save, which reports it.
        _ = store.make_home();
        stored.last = store.last_game(&stored);
        (store, stored)
    }

    /// Makes the data folder and the program's own store, unless they are there.
    fn make_home(&mut self) -> io::Result<()> {
        let home = home_store(&self.data);
        let data = write::make_private_folder(&self.data);
        // Where a file is in the way, this error says so more clearly.
        fs::create_dir_all(&home).and(data)?;
        self.folders.look_at(&self.data);
        self.folders.look_at(&home);
        Ok(())
    }

    /// A game that cannot be read is passed over here. The scan that follows reports it.
    fn last_game(&mut self, stored: &Stored) -> Option<(PathBuf, Game)> {
        let mut read = |store: &PathBuf, number| {
            Some((store.clone(), self.read(&store.as_path().into(), number, None).ok()?))
        };
        let bookmark = stored.settings.last_game.as_ref();
        bookmark.and_then(|it| read(it.store.as_ref().unwrap_or(&stored.home), it.number)).or_else(
            || {
                let numbers = folder::numbers(&stored.home).ok()?;
                numbers.into_iter().rev().find_map(|number| read(&stored.home, number))
            },
        )
    }

    /// `metadata` is the file's from before it is read.
    fn read(
        &mut self,
        store: &Arc<Path>,
        number: u32,
        metadata: Option<FileMetadata>,
    ) -> Result<Game, StoreError> {
        let (game, checksum) = folder::read_game(store, number)?;
        let stamp = FileStamp { store: Arc::clone(store), number, checksum };
        let id = self.stamps.id_of(&stamp).unwrap_or_else(|| GameId(self.rng.u64(..)));
        self.stamps.remember(id, stamp, metadata);
        Ok(Game { id, ..game })
    }

    /// Does one order from start to end.
    pub fn carry_out(&mut self, order: StoreOrder) -> Vec<StoreAnswer> {
        let mut answers = self.notice_vanished(&order);
        answers.extend(self.answer(order));
        answers
    }

    fn answer(&mut self, order: StoreOrder) -> Option<StoreAnswer> {
        let mut numbers = Vec::new();
        match order {
            StoreOrder::Save { store, game } => {
                let (id, saved) = (game.id, self.save(&store, &[*game], None, &mut numbers));
                Some(match saved {
                    Ok(()) => StoreAnswer::Saved { id, store, number: numbers[0] },
                    Err(cause) => StoreAnswer::NotSaved { id, store, cause },
                })
            }
            StoreOrder::SaveAll { store, games, import } => {
                let failure = self.save(&store, &games, import.as_ref(), &mut numbers).err();
                Some(StoreAnswer::Batch { numbers, failure })
            }
            StoreOrder::Remove(id) => {
                let path = self.stamps.get(id)?.path();
                let cause = self.remove(&[id], &mut numbers).err()?.into();
                Some(StoreAnswer::Problem(StoreProblem::NotRemoved { path, cause }))
            }
            StoreOrder::RemoveAll(ids) => {
                let failure = self.remove(&ids, &mut numbers).err().map(StoreError::from);
                Some(StoreAnswer::Batch { numbers, failure })
            }
            StoreOrder::EndImport { store, marker } => {
                self.markers.remove(&store, &marker);
                None
            }
            StoreOrder::Scan { ticket, store, known } => {
                Some(match Scan::begin(self, ticket, &store, &known) {
                    Ok(mut scan) => {
                        while scan.read_next(self) {}
                        scan.end(self)
                    }
                    Err(failure) => failure,
                })
            }
            StoreOrder::Refill { store, games } => self.refill(store, &games),
            StoreOrder::MergeProgress(earned) => Some(self.progress.merge(earned)),
            StoreOrder::SaveSettings(settings) => {
                self.settings.save(*settings).map(StoreAnswer::Problem)
            }
        }
    }

    fn holds_deleted(&self, store: &Path) -> bool {
        store == deleted_store(&home_store(&self.data))
    }

    /// Stores the first games, at least one unless it fails, and adds the number of each to `numbers`.
    fn save(
        &mut self,
        store: &Path,
        games: &[Game],
        import: Option<&ImportMarker>,
        numbers: &mut Vec<u32>,
    ) -> Result<(), StoreError> {
        // Only the program's own stores are made anew: any other may be a memory stick that has been pulled.
        if store == home_store(&self.data) || self.holds_deleted(store) {
            self.make_home()?;
            fs::create_dir_all(store)?;
        }
        let lock = folder::lock(store)?;
        if let Some(marker) = import {
            self.markers.place(store, marker)?;
        }
        let (store, mut left_behind) = (Arc::from(store), Vec::new());
        let mut files = batch::write_files(&store, games).into_iter().zip(games);
        let outcome = files.try_for_each(|(written, game)| {
            let last = self.stamps.get(game.id).filter(|last| last.store != store).cloned();
            numbers.push(self.put_in_place(&store, game, written?)?);
            left_behind.extend(last);
            Ok(())
        });
        drop(files);
        write::sync_folder(&store);
        drop(lock);
        for stamp in left_behind {
            // Should this fail, the game is in both stores, and nothing is lost.
            _ = remove_file(&stamp);
        }
        outcome
    }

    /// Gives a game's new file its name, and returns the number in that.
    fn put_in_place(
        &mut self,
        store: &Arc<Path>,
        game: &Game,
        written: batch::Written,
    ) -> io::Result<u32> {
        let number = match self.stamps.get(game.id).filter(|last| last.store == *store) {
            Some(last) if last.is_unchanged() => last.number,
            _ if is_free(store, game.number) => game.number,
            _ => self.free_number(store)?,
        };
        let stamp = FileStamp { store: Arc::clone(store), number, checksum: written.checksum };
        let path = stamp.path();
        write::rename(written.file, &path)?;
        self.stamps.remember(game.id, stamp, FileMetadata::of(&path));
        Ok(number)
    }

    /// Removes the first games, at least one unless it fails, and adds the number that each had to
    /// `numbers`: zero if it had no file.
    fn remove(&mut self, ids: &[GameId], numbers: &mut Vec<u32>) -> io::Result<()> {
        let began = Instant::now();
        for &id in ids {
            let stamp = self.stamps.get(id);
            stamp.map_or(Ok(()), remove_file)?;
            numbers.push(stamp.map_or(0, |stamp| stamp.number));
            self.stamps.forget(id);
            if began.elapsed() > batch::TIME_LIMIT {
                break;
            }
        }
        Ok(())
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
}

fn is_free(store: &Path, number: u32) -> bool {
    number > 0 && folder::game_path(store, number).symlink_metadata().is_err()
}

fn remove_file(stamp: &FileStamp) -> io::Result<()> {
    let lock = folder::lock(&stamp.store);
    if !stamp.is_unchanged() {
        return Ok(());
    }
    lock.and_then(|_held| write::retry_while_in_use(|| fs::remove_file(stamp.path())))
}
