//! The files in a zip, gzip, bzip2 or tar archive, and in the archives inside it, unpacked one at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;
use zip::result::ZipError;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::wthor::{self, Names};
use super::{ArchiveError, MAX_ARCHIVE_DEPTH, MAX_BYTES, joined, one_line};

/// As much of a file as [`is_archive`] looks at.
pub const SIGNATURE_BYTES: usize = TAR_MARK_AT + 5;
const TAR_MARK_AT: usize = 257;
/// Opening a file takes time even if it is empty, so each counts as at least this large.
const LEAST_FILE_BYTES: u64 = 256;
/// The WTHOR name files that are looked at for each file of an archive.
const MAX_NAME_FILES: usize = 256;

pub trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

#[derive(Clone, Copy)]
enum Packing {
    Zip,
    Gzip,
    Bzip2,
    Tar,
    Refused(ArchiveError),
}

impl Packing {
    fn of(start: &[u8]) -> Option<Packing> {
        let packed_by = |program| Packing::Refused(ArchiveError::PackedBy(program));
        Some(match start {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => {
                Packing::Zip
            }
            [0x1f, 0x8b, 8, ..] => Packing::Gzip,
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Packing::Bzip2,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Packing::Refused(ArchiveError::OfficeFile),
            _ if start.starts_with(b"{\\rtf") || start.starts_with(b"%PDF-") => {
                Packing::Refused(ArchiveError::Document)
            }
            [b'7', b'z', 0xbc, 0xaf, ..] => packed_by("7-Zip"),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => packed_by("RAR"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => packed_by("xz"),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => packed_by("Zstandard"),
            [_, _, b'-', b'l', b'h', b'0'..=b'7', b'-', ..] => packed_by("LHA"),
            _ if start.get(TAR_MARK_AT..SIGNATURE_BYTES) == Some(b"ustar")
                && start.contains(&0) =>
            {
                Packing::Tar
            }
            _ => return None,
        })
    }
}

/// Also true of the kinds that [`Archive::open`] refuses by name.
pub fn is_archive(start: &[u8]) -> bool {
    Packing::of(start).is_some()
}

pub struct Unpacked {
    /// Its path in the archive. The one file in a gzip or bzip2 archive has none.
    pub name: String,
    pub bytes: Result<Vec<u8>, ArchiveError>,
    /// From the nearest WTHOR name files in the archive; empty if it has none.
    pub names: Arc<Names>,
}

pub struct Archive<'a> {
    /// The zip and tar archives that are open, the outermost first.
    open: Vec<Directory<'a>>,
    /// What a gzip or bzip2 archive held.
    waiting: Option<Unpacked>,
    allowance: Allowance,
}

impl<'a> Archive<'a> {
    /// `limit` is on the size of all its files together.
    ///
    /// # Errors
    /// If it is damaged, or packed in a way that is not read.
    pub fn open(source: impl Source + 'a, limit: u64) -> Result<Archive<'a>, ArchiveError> {
        let allowance = Allowance { limit, left: Some(limit) };
        let mut archive = Archive { open: Vec::new(), waiting: None, allowance };
        archive.enter(Box::new(source), "", Arc::default())?;
        Ok(archive)
    }

    /// The share of its files that have been unpacked, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let innermost = if self.waiting.is_some() { 0.0 } else { 1.0 };
        self.open.iter().rev().fold(innermost, |inner, it| {
            (it.next as f32 - 1.0 + inner).max(0.0) / it.paths.len().max(1) as f32
        })
    }

    fn enter(
        &mut self,
        mut source: Box<dyn Source + 'a>,
        name: &str,
        names: Arc<Names>,
    ) -> Result<(), ArchiveError> {
        let mut start = Vec::new();
        source.by_ref().take(SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
        source.rewind()?;
        match Packing::of(&start).ok_or(ArchiveError::Damaged)? {
            Packing::Refused(error) => return Err(error),
            Packing::Zip => self.open.push(Directory::new(Entries::of_zip(source)?, name, names)),
            Packing::Tar => self.open.push(Directory::new(Entries::of_tar(source)?, name, names)),
            packing @ (Packing::Gzip | Packing::Bzip2) => {
                let bytes = Ok(self.allowance.unpack_streams(packing, BufReader::new(source))?);
                self.waiting = Some(Unpacked { name: name.to_owned(), bytes, names });
            }
        }
        Ok(())
    }

    fn next_listed(&mut self) -> Option<Unpacked> {
        // Once the limit has been reported, nothing more is unpacked.
        self.allowance.left?;
        loop {
            match self.open.last_mut()?.next(&mut self.allowance) {
                None => self.open.pop(),
                file => return file,
            };
        }
    }
}

impl Iterator for Archive<'_> {
    type Item = Unpacked;

    fn next(&mut self) -> Option<Unpacked> {
        let mut layers = 0;
        loop {
            layers = if self.waiting.is_some() { layers + 1 } else { 0 };
            let Unpacked { name, bytes, names } =
                self.waiting.take().or_else(|| self.next_listed())?;
            let bytes = match bytes {
                Ok(bytes) if !is_archive(&bytes) => Ok(bytes),
                Ok(_) if self.open.len() + layers >= MAX_ARCHIVE_DEPTH => {
                    Err(ArchiveError::TooDeep)
                }
                Ok(bytes) => match self.enter(Box::new(Cursor::new(bytes)), &name, names.clone()) {
                    Ok(()) => continue,
                    Err(error) => Err(error),
                },
                error => error,
            };
            return Some(Unpacked { name, bytes, names });
        }
    }
}

/// The sizes that an archive states are not trusted; bytes are counted as they come out.
struct Allowance {
    limit: u64,
    /// `None` once the limit has been passed.
    left: Option<u64>,
}

impl Allowance {
    /// Such a file may be several that were joined, and may have been padded to a whole block.
    fn unpack_streams(
        &mut self,
        packing: Packing,
        mut source: impl BufRead,
    ) -> Result<Vec<u8>, ArchiveError> {
        let mut bytes = Vec::new();
        while !source.fill_buf()?.iter().all(|byte| b"\0\x1a\r\n ".contains(byte)) {
            bytes.append(&mut match packing {
                Packing::Bzip2 => self.unpack(BzDecoder::new(&mut source))?,
                _ => self.unpack(GzDecoder::new(&mut source))?,
            });
            if bytes.len() as u64 > MAX_BYTES {
                return Err(ArchiveError::TooLarge { limit: MAX_BYTES });
            }
        }
        Ok(bytes)
    }

    fn unpack(&mut self, packed: impl Read) -> Result<Vec<u8>, ArchiveError> {
        let mut bytes = Vec::new();
        let most = self.left.unwrap_or(0).min(MAX_BYTES);
        let outcome = packed.take(most + 1).read_to_end(&mut bytes);
        let size = bytes.len() as u64;
        self.left = self.left.and_then(|left| left.checked_sub(size.max(LEAST_FILE_BYTES)));
        match self.left {
            None => Err(ArchiveError::TooLarge { limit: self.limit }),
            Some(_) if size > MAX_BYTES => Err(ArchiveError::TooLarge { limit: MAX_BYTES }),
            Some(_) => Ok(outcome.map(|_| bytes)?),
        }
    }
}

enum Entries<'a> {
    Zip(ZipArchive<Box<dyn Source + 'a>>),
    /// With the place and size of each file, or `None` where the rest is damaged.
    Tar(Box<dyn Source + 'a>, Vec<Option<(u64, u64)>>),
}

impl<'a> Entries<'a> {
    /// With the path of each.
    fn of_zip(source: Box<dyn Source + 'a>) -> Result<(Entries<'a>, Vec<String>), ArchiveError> {
        let mut archive = ZipArchive::new(source)?;
        if let Some(kind) = office_kind(&mut archive) {
            return Err(kind);
        }
        let paths = archive.file_names().map(|path| path.unwrap_or_default().into()).collect();
        Ok((Entries::Zip(archive), paths))
    }

    fn of_tar(source: Box<dyn Source + 'a>) -> Result<(Entries<'a>, Vec<String>), ArchiveError> {
        let (mut archive, mut places, mut paths) =
            (tar::Archive::new(source), Vec::new(), Vec::new());
        for entry in archive.entries_with_seek()? {
            let Ok(entry) = entry else {
                places.push(None);
                paths.push(String::new());
                break;
            };
            if entry.header().entry_type() == tar::EntryType::Regular {
                places.push(Some((entry.raw_file_position(), entry.size())));
                paths.push(String::from_utf8_lossy(&entry.path_bytes()).into_owned());
            }
        }
        Ok((Entries::Tar(archive.into_inner(), places), paths))
    }

    fn unpack(&mut self, at: usize, allowance: &mut Allowance) -> Result<Vec<u8>, ArchiveError> {
        match self {
            Entries::Zip(archive) => {
                let entry = archive.by_index_raw(at)?;
                if entry.encrypted() {
                    return Err(ArchiveError::Password);
                } else if !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
                    return Err(ArchiveError::Method);
                }
                drop(entry);
                allowance.unpack(archive.by_index(at)?)
            }
            Entries::Tar(source, places) => {
                let (start, size) = places[at].ok_or(ArchiveError::Damaged)?;
                source.seek(SeekFrom::Start(start))?;
                let bytes = allowance.unpack(source.take(size))?;
                if bytes.len() as u64 == size { Ok(bytes) } else { Err(ArchiveError::Damaged) }
            }
        }
    }
}

/// The files of Microsoft Office, OpenDocument and Apple's iWork are zip archives.
fn office_kind(archive: &mut ZipArchive<impl Read + Seek>) -> Option<ArchiveError> {
    let mut kind = String::new();
    _ = archive.by_name("mimetype").map(|file| file.take(100).read_to_string(&mut kind));
    let has = |path| archive.index_for_name(path).is_some();
    if has("xl/workbook.xml") || has("xl/workbook.bin") || kind.contains("opendocument.spreadsheet")
    {
        Some(ArchiveError::Workbook)
    } else if has("word/document.xml") || kind.contains("opendocument.text") {
        Some(ArchiveError::Document)
    } else {
        (has("[Content_Types].xml") || has("Index/Document.iwa"))
            .then_some(ArchiveError::OfficeFile)
    }
}

/// An archive that lists its files.
struct Directory<'a> {
    entries: Entries<'a>,
    /// Its own name in the archive around it.
    name: String,
    /// Of all its entries, in their order.
    paths: Vec<String>,
    next: usize,
    /// The entries that are WTHOR name files.
    name_files: Vec<usize>,
    outer_names: Arc<Names>,
    /// Those that were read last, and the entries that they came from.
    names: ([Option<usize>; 2], Arc<Names>),
}

impl<'a> Directory<'a> {
    fn new(
        (entries, paths): (Entries<'a>, Vec<String>),
        name: &str,
        outer_names: Arc<Names>,
    ) -> Self {
        let plain =
            |path: &String| one_line(path.trim_start_matches("./").replace('\\', "/").chars());
        let paths: Vec<String> = paths.iter().map(plain).collect();
        let is_name_file = |&at: &usize| wthor::is_name_file(split_path(&paths[at]).1);
        let name_files = (0..paths.len()).filter(is_name_file).take(MAX_NAME_FILES).collect();
        let names = ([None, None], outer_names.clone());
        Directory { entries, name: name.to_owned(), paths, next: 0, name_files, outer_names, names }
    }

    fn next(&mut self, allowance: &mut Allowance) -> Option<Unpacked> {
        let at = (self.next..self.paths.len()).find(|&at| may_hold_games(&self.paths[at]))?;
        self.next = at + 1;
        let names = self.names_for(at, allowance);
        let bytes = self.entries.unpack(at, allowance);
        Some(Unpacked { name: joined(&self.name, &self.paths[at]), bytes, names })
    }

    /// From the entry's own folder, else from anywhere in this archive, else from the one around it.
    fn names_for(&mut self, at: usize, allowance: &mut Allowance) -> Arc<Names> {
        let folder = split_path(&self.paths[at]).0;
        let entries = wthor::NAME_FILES.map(|spellings| {
            let ranked = self.name_files.iter().filter_map(|&entry| {
                let (its_folder, name) = split_path(&self.paths[entry]);
                let rank = spellings.iter().position(|it| it.eq_ignore_ascii_case(name))?;
                Some((its_folder != folder, rank, entry))
            });
            ranked.min().map(|(.., entry)| entry)
        });
        if entries != self.names.0 {
            let [players, tournaments] = entries
                .map(|entry| entry.and_then(|it| self.entries.unpack(it, allowance).ok()))
                .map(Option::unwrap_or_default);
            let names = Names::new(&players, &tournaments).or(&self.outer_names);
            self.names = (entries, Arc::new(names));
        }
        self.names.1.clone()
    }
}

/// The folder and the name.
fn split_path(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Not a folder, a file of names, or a hidden file such as macOS adds beside each real one.
fn may_hold_games(path: &str) -> bool {
    let name = split_path(path).1;
    !path.ends_with('/') && !name.starts_with('.') && !wthor::is_name_file(name)
}

impl From<io::Error> for ArchiveError {
    fn from(_: io::Error) -> ArchiveError {
        ArchiveError::Damaged
    }
}

impl From<ZipError> for ArchiveError {
    fn from(error: ZipError) -> ArchiveError {
        match error {
            ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
                ArchiveError::Method
            }
            _ => ArchiveError::Damaged,
        }
    }
}
