//! The files of a folder or an archive, one at a time, for sources of any size.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufReader, ErrorKind, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::{folder_of, names_in};
use crate::effect::{FileOrderError, deleted_store};
use crate::formats::exchange::archive::{self, Archive};
use crate::formats::exchange::wthor::{self, MissingNames, Names};
use crate::formats::exchange::{self, MAX_BYTES, ReadError, Receiver, joined};
use crate::io::read::{self, MEBIBYTE};
use crate::io::store::home_store;
use crate::io::windows_names;
use crate::system_error::FileError;

/// For an archive whose files are read one at a time. One that is read whole has [`MAX_BYTES`].
const MAX_UNPACKED_BYTES: u64 = 4096 * MEBIBYTE;

/// The files of a folder and all below it, those of an archive, or else the file itself. Hidden
/// files, and links to folders, are left out.
///
/// # Errors
/// If nothing is there, or it is a folder that cannot be listed.
pub fn members(path: &Path) -> Result<Members, FileOrderError> {
    windows_names::check_path(path)?;
    let metadata = path.metadata().map_err(FileError::from)?;
    let files = if metadata.is_dir() {
        list(path)?
    } else {
        let (path, names) = (Ok(path.to_owned()), Arc::new(names_in(folder_of(path))));
        vec![Listed { name: String::new(), path, size: metadata.len(), names }]
    };
    let total = files.iter().map(|file| file.size).sum::<u64>().max(1);
    Ok(Members { files: files.into_iter(), archive: None, done: 0, total })
}

/// Holds one file in memory at a time.
pub struct Members {
    files: std::vec::IntoIter<Listed>,
    archive: Option<(Archive<'static>, Listed)>,
    /// The sizes on disk of the files that are done, and of all.
    done: u64,
    total: u64,
}

struct Listed {
    name: String,
    /// The error is that of a folder that could not be listed.
    path: Result<PathBuf, FileError>,
    size: u64,
    names: Arc<Names>,
}

pub struct Member {
    /// Its path within the folder or archive; empty for a lone file.
    pub name: String,
    bytes: Result<Vec<u8>, FileOrderError>,
    /// Those in its archive, and those in its folder.
    names: [Arc<Names>; 2],
    /// Its part of the whole, which runs from 0 to 1.
    part: Range<f32>,
}

enum Contents {
    Plain(Vec<u8>),
    Packed(Archive<'static>),
}

impl Member {
    pub fn missing_names(&self) -> MissingNames {
        self.names[0].or(&self.names[1]).missing_for(self.bytes.as_deref().unwrap_or_default())
    }

    /// Hands on each record or problem as it is read, with the share of all members that is done.
    ///
    /// # Errors
    /// If it cannot be read, is beyond a limit, or is a lone file without games; or if `receiver`
    /// breaks off. Some records may have been handed on by then.
    pub fn read_each(self, receiver: Receiver) -> Result<(), FileOrderError> {
        let Range { start, end } = self.part;
        let mut scaled = |found, done: f32| receiver(found, start + done * (end - start));
        let names = self.names[0].or(&self.names[1]);
        let read =
            |bytes: Vec<u8>| Ok(exchange::read_each(&self.name, &bytes, &names, &mut scaled)?);
        match self.bytes.and_then(read) {
            Err(FileOrderError::Games(error))
                if error.is_no_game_file() && !self.name.is_empty() =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }
}

impl Iterator for Members {
    type Item = Member;

    fn next(&mut self) -> Option<Member> {
        loop {
            if let Some(member) = self.next_in_archive() {
                return Some(member);
            }
            let file = self.files.next()?;
            let bytes = match file.path.clone().map_err(Into::into).and_then(|it| open(&it)) {
                Ok(Contents::Packed(archive)) => {
                    self.archive = Some((archive, file));
                    continue;
                }
                Ok(Contents::Plain(bytes)) => Ok(bytes),
                Err(error) => Err(error),
            };
            let part = self.part(file.size, 0.0..1.0);
            self.done += file.size;
            let names = [Arc::default(), file.names];
            return Some(Member { name: file.name, bytes, names, part });
        }
    }
}

impl Members {
    fn next_in_archive(&mut self) -> Option<Member> {
        let (mut archive, file) = self.archive.take()?;
        let before = archive.progress();
        let Some(unpacked) = archive.next() else {
            self.done += file.size;
            return None;
        };
        let after = archive.progress();
        let member = Member {
            name: joined(&file.name, &unpacked.name),
            bytes: unpacked.bytes.map_err(|error| ReadError::from(error).into()),
            names: [unpacked.names, file.names.clone()],
            part: self.part(file.size, before..after),
        };
        self.archive = Some((archive, file));
        Some(member)
    }

    /// A part of the next file, as a part of the whole.
    fn part(&self, size: u64, of_file: Range<f32>) -> Range<f32> {
        let scaled = |share: f32| (self.done as f32 + share * size as f32) / self.total as f32;
        scaled(of_file.start)..scaled(of_file.end).min(1.0)
    }
}

/// An archive on a disk is read in place, so its own size has no limit.
fn open(path: &Path) -> Result<Contents, FileOrderError> {
    let in_place = || -> Result<Option<File>, FileError> {
        let (mut file, mut start) = (File::open(path)?, Vec::new());
        (&file).take(archive::SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
        file.rewind()?;
        Ok(archive::is_archive(&start).then_some(file))
    };
    let archive = if path.is_file()
        && let Some(file) = in_place()?
    {
        Archive::open(BufReader::new(file), MAX_UNPACKED_BYTES)
    } else {
        let bytes = read::read_file(path, MAX_BYTES)?;
        if !archive::is_archive(&bytes) {
            return Ok(Contents::Plain(bytes));
        }
        Archive::open(std::io::Cursor::new(bytes), MAX_UNPACKED_BYTES)
    };
    Ok(Contents::Packed(archive.map_err(ReadError::from)?))
}

/// Whether this is where a data folder keeps the games that were deleted.
fn is_deleted_games(path: &Path) -> bool {
    let home = path.parent().map(home_store);
    home.is_some_and(|home| path == deleted_store(&home) && home.is_dir())
}

/// The files of a folder and of all below it, in the order of their names.
fn list(folder: &Path) -> Result<Vec<Listed>, FileError> {
    // A folder further down that cannot be listed costs only its own files.
    folder.read_dir()?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !name.starts_with('.')
                && !wthor::is_name_file(&name)
                && !is_deleted_games(entry.path())
    };
    // The WTHOR names for each folder on the way down to the present entry.
    let mut names: Vec<Arc<Names>> = vec![Arc::default()];
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let (path, metadata) = match entry {
            Ok(entry) => {
                names.truncate(entry.depth() + 1);
                if entry.depth() == 0 || entry.file_type().is_dir() {
                    names.push(Arc::new(names_in(entry.path()).or(&names[entry.depth()])));
                    continue;
                }
                (entry.path().to_owned(), entry.path().metadata())
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                (path, Err(error.into_io_error().unwrap_or_else(|| ErrorKind::Other.into())))
            }
        };
        let parts: Vec<_> =
            path.strip_prefix(folder).unwrap_or(&path).iter().map(OsStr::to_string_lossy).collect();
        let name = parts.join("/").replace(char::is_control, "?");
        let (path, size) = match metadata {
            Ok(metadata) if metadata.is_file() => (Ok(path), metadata.len()),
            // A pipe would never end, and a link to a folder may lead in a circle.
            Ok(_) => continue,
            Err(error) => (Err(error.into()), 0),
        };
        files.push(Listed { name, path, size, names: names[names.len() - 1].clone() });
    }
    Ok(files)
}
