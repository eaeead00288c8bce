//! The file of progress with lessons, puzzles and retried mistakes.

use serde::{Deserialize, Serialize};

use super::{StoredError, Versioned};
use crate::training::Progress;

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    version: u32,
    exercises: Progress,
}

impl Versioned for ProgressFile {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

/// # Errors
/// If the file is damaged or from a newer version.
pub fn read_progress(bytes: &[u8]) -> Result<Progress, StoredError> {
    ProgressFile::from_bytes(bytes).map(|file| file.exercises)
}

/// # Errors
/// If RON cannot express a value.
pub fn write_progress(progress: &Progress) -> Result<String, StoredError> {
    ProgressFile { version: ProgressFile::VERSION, exercises: progress.clone() }.to_text()
}
