//! What this run knows of each game's file: where it is, and what it held when it was last read or
//! written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::folder;
use crate::game::GameId;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FileStamp {
    pub store: Arc<Path>,
    pub number: u32,
    pub checksum: u32,
}

impl FileStamp {
    pub fn path(&self) -> PathBuf {
        folder::game_path(&self.store, self.number)
    }

    /// Reads the file to make sure.
    pub fn is_unchanged(&self) -> bool {
        folder::checksum(&self.path()) == Some(self.checksum)
    }
}

/// Tells without reading a file that it has not been written since. That is sure enough for a list
/// of games, but not for replacing one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FileMetadata {
    length: u64,
    modified: SystemTime,
    /// Each write makes a new file, which this shows however coarse the clock is.
    #[cfg(unix)]
    inode: u64,
}

impl FileMetadata {
    pub fn of(path: &Path) -> Option<FileMetadata> {
        let metadata = path.metadata().ok()?;
        Some(FileMetadata {
            length: metadata.len(),
            modified: metadata.modified().ok()?,
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&metadata),
        })
    }
}

#[derive(Default)]
pub struct Stamps {
    by_id: HashMap<GameId, (FileStamp, Option<FileMetadata>)>,
    ids: HashMap<FileStamp, GameId>,
}

impl Stamps {
    pub fn get(&self, id: GameId) -> Option<&FileStamp> {
        self.by_id.get(&id).map(|(stamp, _)| stamp)
    }

    pub fn id_of(&self, stamp: &FileStamp) -> Option<GameId> {
        self.ids.get(stamp).copied()
    }

    pub fn in_store(&self, store: &Path) -> impl Iterator<Item = &FileStamp> {
        self.ids.keys().filter(move |stamp| *stamp.store == *store)
    }

    pub fn remember(&mut self, id: GameId, stamp: FileStamp, metadata: Option<FileMetadata>) {
        self.forget(id);
        self.ids.insert(stamp.clone(), id);
        self.by_id.insert(id, (stamp, metadata));
    }

    pub fn forget(&mut self, id: GameId) {
        if let Some((stamp, _)) = self.by_id.remove(&id) {
            self.ids.remove(&stamp);
        }
    }

    /// Those of the games that are in this store, by their number and their file's metadata.
    pub fn by_metadata(
        &self,
        store: &Path,
        ids: &[GameId],
    ) -> HashMap<(u32, FileMetadata), GameId> {
        let entry = |&id: &GameId| {
            let (stamp, metadata) = self.by_id.get(&id).filter(|it| *it.0.store == *store)?;
            Some(((stamp.number, (*metadata)?), id))
        };
        ids.iter().filter_map(entry).collect()
    }
}
