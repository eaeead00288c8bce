//! The file of progress with lessons, puzzles, retried mistakes and openings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{StoredError, Versioned};
use crate::training::{Achievement, Progress, Recall};

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    version: u32,
    exercises: BTreeMap<String, Achievement>,
    #[serde(default)]
    openings: BTreeMap<String, Recall>,
}

impl Versioned for ProgressFile {
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.version
    }
}

/// # Errors
/// If the file is damaged or from a newer version.
pub fn read_progress(bytes: &[u8]) -> Result<Progress, StoredError> {
    let ProgressFile { exercises, openings, .. } = ProgressFile::from_bytes(bytes)?;
    Ok(Progress { exercises, openings })
}

/// # Errors
/// If RON cannot express a value.
pub fn write_progress(progress: &Progress) -> Result<String, StoredError> {
    let Progress { exercises, openings } = progress.clone();
    ProgressFile { version: ProgressFile::VERSION, exercises, openings }.to_text()
}
