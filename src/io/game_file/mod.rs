//! Opening a user's game file, folder or archive, with the WTHOR name files that may lie in it or
//! beside it.

mod members;

use std::path::{Path, PathBuf};

pub use self::members::{Member, Members, members};
use super::read::{self, MEBIBYTE};
use crate::effect::FileOrderError;
use crate::formats::exchange::wthor::{self, Names};
use crate::formats::exchange::{self, Import, MAX_BYTES};

/// Above the 65,536 names that games can refer to.
const MAX_NAME_FILE_BYTES: u64 = 2 * MEBIBYTE;

/// # Errors
/// If the file cannot be read, or holds neither a game nor a letter.
pub fn load(path: &Path) -> Result<Import, FileOrderError> {
    Ok(exchange::import(&read::read_file(path, MAX_BYTES)?, || names_in(folder_of(path)))?)
}

/// Like [`load`], but `-` stands for standard input, with name files in the current folder.
///
/// # Errors
/// As [`load`].
pub fn load_argument(path: &Path) -> Result<Import, FileOrderError> {
    Ok(exchange::import(&read::read_argument(path, MAX_BYTES)?, || names_in(folder_of(path)))?)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Games load without names, so a name file that is missing or unreadable is no fault.
fn names_in(folder: &Path) -> Names {
    let files: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let [players, tournaments] = wthor::NAME_FILES.map(|spellings| {
        let found = spellings.iter().find_map(|name| {
            let is_named =
                |path: &Path| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
            let path = files.iter().filter(|path| is_named(path) && path.is_file()).min()?;
            read::read_file(path, MAX_NAME_FILE_BYTES).ok()
        });
        found.unwrap_or_default()
    });
    Names::new(&players, &tournaments)
}
