//! How an effect can fail. `wording` has the words.

use std::io;
use std::path::PathBuf;

use crate::formats::exchange::{ImportError, ReadError};
use crate::formats::stored::StoredError;
use crate::manual::Unreadable;
use crate::system_error::FileError;

/// Why a [`FileOrder`](super::FileOrder) failed. Whoever reports it names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileOrderError {
    File(#[from] FileError),
    Games(#[from] ImportError),
    Help(#[from] Unreadable),
}

impl From<ReadError> for FileOrderError {
    fn from(error: ReadError) -> FileOrderError {
        FileOrderError::Games(error.into())
    }
}

/// Why one of the program's own files, or its folder, was not read or written.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum StoreError {
    File(#[from] FileError),
    Content(#[from] StoredError),
}

impl StoreError {
    pub fn is_missing(&self) -> bool {
        matches!(self, StoreError::File(error) if error.is_missing())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::File(error.into())
    }
}

/// Trouble with a stored file that the user should hear of, though play goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StoreProblem {
    /// It was damaged, and has been renamed.
    SetAside {
        path: PathBuf,
        cause: StoreError,
        new_name: String,
    },
    /// It could not be read, and has been left as it is.
    NotRead {
        path: PathBuf,
        cause: StoreError,
    },
    NotRemoved {
        path: PathBuf,
        cause: StoreError,
    },
    NotWritten {
        path: PathBuf,
        cause: StoreError,
    },
    /// The data folder vanished during play, and is being made again from what is in memory.
    DataFolderRemade(PathBuf),
    /// The same for a store.
    StoreRemade(PathBuf),
    /// A store has vanished, and is not made again, since its disk may just have been taken out.
    StoreGone(PathBuf),
    ProgressNotSaved {
        folder: PathBuf,
        cause: StoreError,
    },
    SettingsNotSaved {
        folder: PathBuf,
        cause: StoreError,
    },
}
