//! Writing a file so that it is always whole: the old one or the new one, whatever happens.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// What a temporary file's name begins with.
pub const TEMPORARY_PREFIX: &str = ".othello-writing-";

/// Writes a temporary file beside `path`, syncs it, and renames it over `path`.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |temporary: &Path| fs::File::create_new(temporary);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    if let Ok(old) = fs::metadata(path) {
        // Memory sticks have no permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // This makes the rename outlast a power cut, on the systems that can sync a folder.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
