//! One store on the disk: a folder with a file for each game, named by its number.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::effect::{StoreError, StoreProblem};
use crate::formats::stored::{self, StoredError};
use crate::game::{Game, GameId};
use crate::io::read::{self, MEBIBYTE};
use crate::io::write::TEMPORARY_PREFIX;

/// Hundreds of times the largest game or settings file that the program writes.
const MAX_FILE_BYTES: u64 = 64 * MEBIBYTE;
const LOCK_FILE: &str = ".othello-lock";

pub(super) fn read_own_file<T>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, StoredError>,
) -> Result<T, StoreError> {
    Ok(parse(&read::read_file(path, MAX_FILE_BYTES)?)?)
}

/// Unless the file is missing, a failure is among the problems, as [`set_aside_or_leave`] has it.
pub(super) fn read_or_report<T>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, StoredError>,
    problems: &mut Vec<StoreProblem>,
) -> Option<T> {
    match read_own_file(path, parse) {
        Ok(content) => return Some(content),
        Err(cause) if cause.is_missing() => {}
        Err(cause) => problems.push(set_aside_or_leave(path.to_owned(), cause)),
    }
    None
}

/// Like [`read_or_report`], but fails for a file that could be neither read nor set aside, since
/// such a file must never be replaced.
pub(super) fn read_to_replace<T>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, StoredError>,
    problems: &mut Vec<StoreProblem>,
) -> Result<Option<T>, StoreError> {
    let content = read_or_report(path, parse, problems);
    match problems.pop_if(|problem| matches!(problem, StoreProblem::NotRead { .. })) {
        Some(StoreProblem::NotRead { cause, .. }) => Err(cause),
        _ => Ok(content),
    }
}

/// Sets a damaged file aside, and leaves one that could not be read for another cause as it is.
pub fn set_aside_or_leave(path: PathBuf, cause: StoreError) -> StoreProblem {
    let is_damaged = matches!(cause, StoreError::Content(StoredError::Damaged(_)));
    match is_damaged.then(|| set_aside(&path)).flatten() {
        Some(new_name) => StoreProblem::SetAside { path, cause, new_name },
        None => StoreProblem::NotRead { path, cause },
    }
}

/// Returns the new name.
fn set_aside(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let numbered = (2..).map(|count| format!("{name}.damaged-{count}"));
    let mut names = std::iter::once(format!("{name}.damaged")).chain(numbered);
    let free = names.find(|name| path.with_file_name(name).symlink_metadata().is_err())?;
    fs::rename(path, path.with_file_name(&free)).ok().map(|()| free)
}

pub fn game_path(store: &Path, number: u32) -> PathBuf {
    store.join(format!("game-{number:06}.ron"))
}

pub fn marker_path(store: &Path, first_identity: u64) -> PathBuf {
    store.join(format!("import-{first_identity:016x}.ron"))
}

/// The files of a folder that are ours.
#[derive(Default)]
pub struct Contents {
    /// Of the games, rising.
    pub numbers: Vec<u32>,
    pub markers: Vec<PathBuf>,
    pub temporary: Vec<PathBuf>,
}

/// # Errors
/// If the folder cannot be listed.
pub fn contents(folder: &Path) -> io::Result<Contents> {
    let (mut contents, here) = (Contents::default(), Path::new(""));
    for entry in fs::read_dir(folder)?.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let digits = |prefix| name.strip_prefix(prefix)?.strip_suffix(".ron");
        let number = digits("game-").and_then(|it| it.parse().ok());
        let identity = digits("import-").and_then(|it| u64::from_str_radix(it, 16).ok());
        if let Some(number) = number.filter(|&it| it > 0 && game_path(here, it) == Path::new(&name))
        {
            contents.numbers.push(number);
        } else if identity.is_some_and(|it| marker_path(here, it) == Path::new(&name)) {
            contents.markers.push(entry.path());
        } else if name.starts_with(TEMPORARY_PREFIX) {
            contents.temporary.push(entry.path());
        }
    }
    contents.numbers.sort_unstable();
    Ok(contents)
}

/// The numbers of the store's games, rising.
///
/// # Errors
/// If the folder cannot be listed.
pub fn numbers(store: &Path) -> io::Result<Vec<u32>> {
    contents(store).map(|contents| contents.numbers)
}

/// The game, which has no id yet, and the checksum of its file.
///
/// # Errors
/// If the file cannot be read, is damaged, or is from a newer version.
pub fn read_game(store: &Path, number: u32) -> Result<(Game, u32), StoreError> {
    let bytes = read::read_file(&game_path(store, number), MAX_FILE_BYTES)?;
    Ok((stored::read_game(&bytes, GameId(0), number)?, crc32fast::hash(&bytes)))
}

pub fn checksum(path: &Path) -> Option<u32> {
    read::read_file(path, MAX_FILE_BYTES).ok().map(|bytes| crc32fast::hash(&bytes))
}

/// Keeps other copies of the program from changing the folder, until it is dropped. Where the file
/// system has no locks, work goes on without one.
///
/// # Errors
/// If the lock file cannot be opened, or the system forbids locking it.
pub fn lock(folder: &Path) -> io::Result<File> {
    let path = folder.join(LOCK_FILE);
    // Windows refuses to lock a file that is open only for appending. In a shared folder the file
    // may be another user's, and then reading is enough.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
    let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
    loop {
        match file.lock() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Err(error),
            _ => return Ok(file),
        }
    }
}

/// Removes what a copy of the program left half written when it was killed.
pub fn remove_temporary_files(folder: &Path, left: Vec<PathBuf>) {
    // With the lock, none of them is still being written.
    if !left.is_empty()
        && let Ok(_lock) = lock(folder)
    {
        for path in left {
            _ = fs::remove_file(path);
        }
    }
}
