//! Work on the files and folders that the user names.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{game_file, help_file, windows_names, write};
use crate::effect::{FileAnswer, FileOrder, FileOrderError, Listing};
use crate::formats::exchange;
use crate::system_error::FileError;

/// Where desktops mount removable media, either directly or in a folder named after the user.
const MOUNT_FOLDERS: [&str; 4] = ["/media", "/run/media", "/mnt", "/Volumes"];

/// # Errors
/// The cause, without the path.
pub fn carry_out(order: FileOrder) -> Result<FileAnswer, FileOrderError> {
    // The check comes first, since resolving turns `NUL` into the path of a device.
    let checked = |path: &Path| windows_names::check_path(path).map(|()| resolve(path));
    Ok(match order {
        FileOrder::List(folder) => list(&checked(&folder)?)?,
        FileOrder::MakeFolder(folder) => make_folder(&checked(&folder)?)?,
        FileOrder::ReadGames(path) => FileAnswer::Games(game_file::load(&checked(&path)?)?),
        FileOrder::ReadText(text) => FileAnswer::Games(exchange::import_text(&text)?),
        FileOrder::ReadHelp(path) => FileAnswer::Help(help_file::load(&checked(&path)?)?),
        FileOrder::Write { path, bytes, may_replace } => {
            save(&checked(&path)?, &bytes, may_replace)?
        }
    })
}

fn home() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.home_dir().to_owned())
}

/// Absolute, and without `~`, `.` or `..`.
pub fn resolve(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(home()?.join(rest)));
    let path = in_home.as_deref().unwrap_or(path);
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            Component::CurDir => {}
            name => resolved.push(name),
        }
    }
    resolved
}

fn save(path: &Path, bytes: &[u8], may_replace: bool) -> Result<FileAnswer, FileError> {
    // A symbolic link stays one: the file that it leads to is what is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => Err(FileError::NotOrdinary),
        Ok(old) if old.permissions().readonly() => Err(FileError::ReadOnly),
        Ok(_) if !may_replace => Ok(FileAnswer::Exists),
        _ => Ok(write::replace(&path, bytes).map(|()| FileAnswer::Written)?),
    }
}

fn make_folder(folder: &Path) -> Result<FileAnswer, FileError> {
    match fs::create_dir_all(folder) {
        // A file has the name, and listing it says so.
        Err(error) if !folder.exists() => Err(error.into()),
        _ => list(folder),
    }
}

/// Hidden entries are left out, but can be typed.
fn list(folder: &Path) -> Result<FileAnswer, FileError> {
    let mut listing = Listing { folder: folder.to_owned(), drives: drives(), ..Listing::default() };
    for entry in fs::read_dir(folder)?.flatten() {
        if !is_hidden(&entry) {
            if entry.path().is_dir() { &mut listing.folders } else { &mut listing.files }
                .push(entry.file_name());
        }
    }
    for names in [&mut listing.folders, &mut listing.files] {
        names.sort_by_cached_key(|name: &OsString| name.to_string_lossy().to_lowercase());
    }
    Ok(FileAnswer::Listing(listing))
}

fn is_hidden(entry: &fs::DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|it| it.file_attributes() & FILE_ATTRIBUTE_HIDDEN != 0) {
            return true;
        }
    }
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn drives() -> Vec<PathBuf> {
    let roots: Vec<PathBuf> = if cfg!(windows) {
        ('A'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else {
        vec!["/".into()]
    };
    let user = home().and_then(|home| home.file_name().map(OsString::from)).unwrap_or_default();
    let media = MOUNT_FOLDERS.iter().filter(|_| cfg!(unix)).map(Path::new).flat_map(|folder| {
        let entries = fs::read_dir(folder.join(&user)).or_else(|_| fs::read_dir(folder));
        entries.into_iter().flatten().flatten().map(|entry| entry.path())
    });
    let mut drives: Vec<PathBuf> = roots.into_iter().chain(home()).chain(media).collect();
    drives.retain(|drive| drive.is_dir());
    drives.dedup();
    drives
}
