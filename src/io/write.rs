//! Writing a file so that it is always whole: the old one or the new one, whatever happens.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempPath;

use crate::system_error::SystemError;

/// What a temporary file's name begins with.
pub const TEMPORARY_PREFIX: &str = ".othello-writing-";
/// The waits between attempts on a file that is in use. They come to about a second.
const RETRY_MILLISECONDS: [u64; 7] = [5, 10, 25, 60, 150, 250, 500];

/// Makes the data folder, unless it is there. A new one is for its owner alone. On Windows it takes
/// the rights of the user's profile, which are that already.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    rename(temporary(folder, bytes, path)?, path)?;
    sync_folder(folder);
    Ok(())
}

/// A new file in that folder, whose bytes are on the disk. It has the permissions of the file
/// that it is to replace, if there is one.
pub fn temporary(folder: &Path, bytes: &[u8], replaced: &Path) -> io::Result<TempPath> {
    let create = |temporary: &Path| fs::File::create_new(temporary);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    if let Ok(old) = fs::metadata(replaced) {
        // Memory sticks have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

pub fn rename(mut temporary: TempPath, path: &Path) -> io::Result<()> {
    // On Windows, tempfile's own `persist` fails if the old file is open at all, even in another
    // copy of this program. `fs::rename` fails only if the reader has asked to keep it.
    retry_while_in_use(|| fs::rename(&temporary, path))?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Makes the renames in a folder outlast a power cut, on the systems that can sync a folder.
pub fn sync_folder(folder: &Path) {
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}

/// On Windows, virus scanners and indexers open each new file for a moment, and until they close it
/// it can be neither replaced nor removed. Elsewhere there is one attempt.
pub fn retry_while_in_use(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let may_be_in_use = |error: &io::Error| {
        cfg!(windows)
            && matches!(error.into(), SystemError::FileInUse | SystemError::PermissionDenied)
    };
    for wait in RETRY_MILLISECONDS {
        match attempt() {
            Err(error) if may_be_in_use(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    attempt()
}
