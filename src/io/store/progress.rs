//! Training progress on the disk. It is only ever added to: under the folder's lock the file is
//! read, merged and replaced, so two copies of the program lose nothing of each other's.

use std::fs;
use std::path::Path;

use super::folder;
use crate::effect::{StoreAnswer, StoreError, StoreProblem};
use crate::formats::stored;
use crate::io::write;
use crate::training::Progress;

const FILE: &str = "training.ron";

pub fn read(data: &Path, problems: &mut Vec<StoreProblem>) -> Progress {
    folder::read_or_report(&data.join(FILE), stored::read_progress, problems).unwrap_or_default()
}

pub fn merge(data: &Path, progress: Progress) -> StoreAnswer {
    let mut problems = Vec::new();
    let stored = try_merge(data, progress, &mut problems).map_err(|cause| {
        problems.push(StoreProblem::ProgressNotSaved { folder: data.to_owned(), cause });
    });
    StoreAnswer::Progress { stored: stored.ok(), problems }
}

fn try_merge(
    data: &Path,
    mut progress: Progress,
    problems: &mut Vec<StoreProblem>,
) -> Result<Progress, StoreError> {
    fs::create_dir_all(data)?;
    let _lock = folder::lock(data)?;
    progress.merge(read(data, problems));
    // A file that could be neither read nor set aside is never replaced.
    if let Some(StoreProblem::NotRead { cause, .. }) =
        problems.pop_if(|problem| matches!(problem, StoreProblem::NotRead { .. }))
    {
        return Err(cause);
    }
    write::replace(&data.join(FILE), stored::write_progress(&progress)?.as_bytes())?;
    Ok(progress)
}
