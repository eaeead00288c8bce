//! Work on the files and folders that the user names.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::read::describe;
use super::{game_file, help_file, write};
use crate::effect::{FileAnswer, FileOrder, Listing};

/// Where desktops mount removable media, either directly or in a folder named after the user.
const MOUNT_FOLDERS: [&str; 4] = ["/media", "/run/media", "/mnt", "/Volumes"];

/// # Errors
/// The cause, without the path.
pub fn carry_out(order: FileOrder) -> Result<FileAnswer, String> {
    match order {
        FileOrder::List(folder) => list(&resolve(&folder)).map_err(|error| describe(&error)),
        FileOrder::ReadGames(path) => {
            game_file::load(&resolve(&path)).map(FileAnswer::Games).map_err(|it| it.to_string())
        }
        FileOrder::ReadHelp(path) => {
            help_file::load(&resolve(&path)).map(FileAnswer::Help).map_err(|it| it.to_string())
        }
        FileOrder::Write { path, bytes, may_replace } => {
            save(&resolve(&path), &bytes, may_replace).map_err(|error| describe(&error))
        }
    }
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

fn save(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<FileAnswer> {
    // A symbolic link stays one: the file that it leads to is what is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Ok(_) if !may_replace => Ok(FileAnswer::Exists),
        _ => write::replace(&path, bytes).map(|()| FileAnswer::Written),
    }
}

/// Hidden entries are left out, but can be typed.
fn list(folder: &Path) -> io::Result<FileAnswer> {
    let mut listing = Listing { folder: folder.to_owned(), drives: drives(), ..Listing::default() };
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            if entry.path().is_dir() { &mut listing.folders } else { &mut listing.files }
                .push(name);
        }
    }
    for names in [&mut listing.folders, &mut listing.files] {
        names.sort_by_cached_key(|name: &OsString| name.to_string_lossy().to_lowercase());
    }
    Ok(FileAnswer::Listing(listing))
}

fn drives() -> Vec<PathBuf> {
    let roots: Vec<PathBuf> = if cfg!(windows) {
        ('A'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else {
        vec!["/".into()]
    };
    let user = home().and_then(|home| home.file_name().map(OsString::from)).unwrap_or_default();
    let media = MOUNT_FOLDERS.iter().map(Path::new).flat_map(|folder| {
        let entries = fs::read_dir(folder.join(&user)).or_else(|_| fs::read_dir(folder));
        entries.into_iter().flatten().flatten().map(|entry| entry.path())
    });
    let mut drives: Vec<PathBuf> = roots.into_iter().chain(home()).chain(media).collect();
    drives.retain(|drive| drive.is_dir());
    drives.dedup();
    drives
}
