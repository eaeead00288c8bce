//! Reading a user's file, or standard input, without ever taking more than a stated limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::windows_names;
use crate::system_error::FileError;

pub const MEBIBYTE: u64 = 1 << 20;

/// # Errors
/// If the file cannot be read or holds more than `limit` bytes.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    windows_names::check_path(path)?;
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(FileError::Folder);
    }
    if metadata.len() > limit {
        return Err(FileError::TooLarge { limit });
    }
    read_all(File::open(path)?, limit)
}

/// Like [`read_file`], but `-` stands for standard input.
///
/// # Errors
/// As [`read_file`].
pub fn read_argument(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    if path == Path::new("-") { read_all(io::stdin(), limit) } else { read_file(path, limit) }
}

/// What to call an argument of [`read_argument`] in a message of one line.
pub fn argument_name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.to_string_lossy().replace(char::is_control, "?")
    }
}

/// Pipes and devices have no length to check beforehand.
pub(super) fn read_all(source: impl Read, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(FileError::TooLarge { limit }) } else { Ok(bytes) }
}
