//! The markers of imports. The copy of the program that is importing keeps its marker locked, so
//! one that can be locked was left by an import that never ended.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::folder;
use crate::effect::{StoreError, StoreProblem};
use crate::formats::stored::{self, ImportMarker};
use crate::io::write;

/// Those of this run's imports, each held open for its lock.
#[derive(Default)]
pub struct Markers(HashMap<PathBuf, File>);

impl Markers {
    /// Does nothing if the marker is there already. The caller has the folder's lock, so that no
    /// other copy sees the marker before it is locked.
    pub fn place(&mut self, store: &Path, marker: &ImportMarker) -> Result<(), StoreError> {
        let path = folder::marker_path(store, marker.first_identity);
        if let Entry::Vacant(entry) = self.0.entry(path.clone()) {
            write::replace(&path, stored::write_import(marker)?.as_bytes())?;
            let file = File::open(&path)?;
            // Some file systems have no locks.
            _ = file.try_lock();
            entry.insert(file);
        }
        Ok(())
    }

    /// A marker that cannot be removed costs no more than a report at the next start.
    pub fn remove(&mut self, store: &Path, marker: &ImportMarker) {
        let path = folder::marker_path(store, marker.first_identity);
        self.0.remove(&path);
        _ = write::retry_while_in_use(|| fs::remove_file(&path));
    }

    /// Reads those of the markers at `paths` whose import nobody is working on.
    pub fn abandoned(
        &self,
        store: &Path,
        mut paths: Vec<PathBuf>,
        problems: &mut Vec<StoreProblem>,
    ) -> Vec<ImportMarker> {
        paths.retain(|path| !self.0.contains_key(path));
        let _lock = (!paths.is_empty()).then(|| folder::lock(store));
        let unlocked = paths.iter().filter(|path| !is_locked(path));
        unlocked
            .filter_map(|path| folder::read_or_report(path, stored::read_import, problems))
            .collect()
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}
