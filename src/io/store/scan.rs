//! Reading a whole store, a file at a time, so that other work can come between.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::stamps::FileMetadata;
use super::{Store, folder};
use crate::effect::{ScannedStore, StoreAnswer, Ticket};
use crate::game::GameId;

pub struct Scan {
    ticket: Ticket,
    folder: Arc<Path>,
    unread: std::vec::IntoIter<u32>,
    /// The games that need not be read again if their files are still like this.
    known: HashMap<(u32, FileMetadata), GameId>,
    found: ScannedStore,
}

impl Scan {
    /// The error is the answer for a folder that cannot be listed.
    pub fn begin(
        store: &Store,
        ticket: Ticket,
        folder: &Path,
        known: &[GameId],
    ) -> Result<Scan, StoreAnswer> {
        let contents = folder::contents(folder)
            .map_err(|error| StoreAnswer::NotScanned { ticket, cause: error.into() })?;
        folder::remove_temporary_files(folder, contents.temporary);
        if let Ok(beside_settings) = folder::contents(&store.data) {
            folder::remove_temporary_files(&store.data, beside_settings.temporary);
        }
        let mut found = ScannedStore::default();
        found.interrupted = store.markers.abandoned(folder, contents.markers, &mut found.problems);
        let (unread, known) =
            (contents.numbers.into_iter(), store.stamps.by_metadata(folder, known));
        Ok(Scan { ticket, folder: folder.into(), unread, known, found })
    }

    /// Returns false when there is none left to read.
    pub fn read_next(&mut self, store: &mut Store) -> bool {
        let Some(number) = self.unread.next() else { return false };
        let path = folder::game_path(&self.folder, number);
        let metadata = FileMetadata::of(&path);
        if let Some(&id) = metadata.and_then(|it| self.known.get(&(number, it))) {
            self.found.unchanged.push(id);
            return true;
        }
        match store.read(&self.folder, number, metadata) {
            Ok(game) => self.found.games.push(game),
            Err(unread) if unread.is_missing() => {}
            Err(unread) => self.found.problems.push(folder::set_aside_or_leave(path, unread)),
        }
        true
    }

    /// A game that was written during the scan may have had to take another number.
    pub fn end(mut self, store: &Store) -> StoreAnswer {
        for game in &mut self.found.games {
            game.number = store.stamps.get(game.id).map_or(game.number, |it| it.number);
        }
        StoreAnswer::Scanned { ticket: self.ticket, found: self.found }
    }
}
