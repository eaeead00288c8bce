//! Training progress on the disk. It is only ever added to: under the folder's lock the file is
//! read, merged and replaced, so two copies of the program lose nothing of each other's.

use std::path::{Path, PathBuf};

use super::folder;
use crate::effect::{StoreAnswer, StoreError, StoreProblem};
use crate::formats::stored;
use crate::io::write;
use crate::training::Progress;

const FILE: &str = "training.ron";

pub struct ProgressFile {
    data: PathBuf,
    /// All that this run has read or earned.
    known: Progress,
}

impl ProgressFile {
    pub fn open(data: &Path, problems: &mut Vec<StoreProblem>) -> (ProgressFile, Progress) {
        let known = folder::read_or_report(&data.join(FILE), stored::read_progress, problems);
        let known = known.unwrap_or_default();
        (ProgressFile { data: data.to_owned(), known: known.clone() }, known)
    }

    pub fn merge(&mut self, earned: Progress) -> StoreAnswer {
        self.known.merge(earned);
        let mut problems = Vec::new();
        let stored = self.write(&mut problems).map_err(|cause| {
            problems.push(StoreProblem::ProgressNotSaved { folder: self.data.clone(), cause });
        });
        StoreAnswer::Progress { stored: stored.ok().map(|()| self.known.clone()), problems }
    }

    /// For when the file has vanished.
    pub fn save_again(&mut self) -> Option<StoreAnswer> {
        (self.known != Progress::default()).then(|| self.merge(Progress::default()))
    }

    fn write(&mut self, problems: &mut Vec<StoreProblem>) -> Result<(), StoreError> {
        write::make_private_folder(&self.data)?;
        let (_lock, path) = (folder::lock(&self.data)?, self.data.join(FILE));
        let on_disk = folder::read_to_replace(&path, stored::read_progress, problems)?;
        self.known.merge(on_disk.unwrap_or_default());
        Ok(write::replace(&path, stored::write_progress(&self.known)?.as_bytes())?)
    }
}
