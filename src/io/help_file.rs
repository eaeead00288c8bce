//! Reading a user's help file, and the files that it includes from its own folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::read::{MEBIBYTE, read_all, read_file};
use crate::effect::FileOrderError;
use crate::manual::{self, Book, IncludeError};
use crate::system_error::FileError;

/// For a file and all that it includes, together.
pub const LIMIT: u64 = 16 * MEBIBYTE;

/// # Errors
/// If the file cannot be read, is too large, or is not OS/2 help in any of its three forms.
pub fn load(path: &Path) -> Result<Book, FileOrderError> {
    let bytes = read_file(path, LIMIT)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut folder =
        Folder { help_file: path, bytes_left: LIMIT - bytes.len() as u64, names: None };
    Ok(manual::read(&name, &bytes, |included| folder.include(included))?)
}

/// # Errors
/// As [`load`]; standard input has no folder to include from.
pub fn load_standard_input() -> Result<Book, FileOrderError> {
    let bytes = read_all(std::io::stdin(), LIMIT)?;
    Ok(manual::read("-", &bytes, |_| Err(IncludeError::NoFolder))?)
}

struct Folder<'a> {
    help_file: &'a Path,
    /// How many more bytes may be included.
    bytes_left: u64,
    /// The folder's entries by their names in lower case, listed when first needed.
    names: Option<HashMap<String, PathBuf>>,
}

impl Folder<'_> {
    fn include(&mut self, name: &str) -> Result<Vec<u8>, IncludeError> {
        let name = name.strip_prefix("./").or(name.strip_prefix(".\\")).unwrap_or(name);
        if name.contains(['/', '\\', ':']) {
            return Err(IncludeError::OutsideFolder);
        }
        let resolve = |path: &Path| path.canonicalize().map_err(FileError::from);
        let help_file = resolve(self.help_file)?;
        let folder = help_file.parent().unwrap_or(&help_file);
        // Resolving follows symbolic links, so one that leads elsewhere is caught too.
        let file = resolve(&self.find(folder, name))?;
        if file.parent() != Some(folder) {
            return Err(IncludeError::OutsideFolder);
        }
        if !file.is_file() {
            return Err(FileError::NotOrdinary.into());
        }
        let bytes = read_file(&file, self.bytes_left).map_err(|error| match error {
            FileError::TooLarge { .. } => IncludeError::TooLargeTogether { limit: LIMIT },
            other => other.into(),
        })?;
        self.bytes_left -= bytes.len() as u64;
        Ok(bytes)
    }

    /// OS/2 does not mind the case of a file's name, so sources seldom get it right.
    fn find(&mut self, folder: &Path, name: &str) -> PathBuf {
        let exact = folder.join(name);
        if exact.exists() {
            return exact;
        }
        let names = self.names.get_or_insert_with(|| {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            entries.map(|it| (it.file_name().to_string_lossy().to_lowercase(), it.path())).collect()
        });
        names.get(&name.to_lowercase()).cloned().unwrap_or(exact)
    }
}
