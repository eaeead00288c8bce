//! What the user opened or pasted: games to look at, or a correspondent's move.

use std::io::Cursor;

use encoding_rs::Encoding;
use once_cell::sync::Lazy;

use super::archive::{self, Archive};
use super::output::{Output, Receiver};
use super::wthor::{self, Names};
use super::{
    ArchiveError, Collection, Fault, MAX_ARCHIVE_DEPTH, MAX_BYTES, ReadError, Record, check_size,
    json, sections, sensei, sgf,
};
use crate::formats::encoding;
use crate::formats::letter::{self, LetterError, Mail};
use crate::formats::stored::{self, StoredError};
use crate::formats::wrapping::{self, Part};
use crate::game::{GameId, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    Games(Collection),
    Mail(Mail),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    Games(#[from] ReadError),
    Letter(#[from] LetterError),
    Stored(#[from] StoredError),
}

impl ImportError {
    /// Among other files, one such as a read-me, a manual or a picture is passed over.
    pub const fn is_no_game_file(&self) -> bool {
        matches!(
            self,
            ImportError::Games(
                ReadError::NoGames
                    | ReadError::NotText
                    | ReadError::WthorNames
                    | ReadError::Archive(ArchiveError::Document)
            )
        )
    }
}

/// Reads a file, or all the files of an archive or a mail. `names` is asked only if there is a
/// WTHOR file.
///
/// # Errors
/// If it holds neither a record nor a whole letter, or is beyond a limit.
pub fn import(bytes: &[u8], names: impl FnOnce() -> Names) -> Result<Import, ImportError> {
    check_size(bytes)?;
    let contents = Contents::of(bytes);
    match contents.mail()? {
        Some(mail) => Ok(Import::Mail(mail)),
        None => Ok(Import::Games(contents.gather(names)?)),
    }
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`import`].
pub fn import_text(text: &str) -> Result<Import, ImportError> {
    import(text.as_bytes(), Names::default)
}

/// Reads one file of a folder or archive, and hands each record on as it is read. A letter counts as
/// its game. Problems bear the `name`, unless that is empty.
///
/// # Errors
/// As [`import`], perhaps after some records; or if `receiver` breaks off.
pub fn read_each(
    name: &str,
    bytes: &[u8],
    names: &Names,
    receiver: Receiver,
) -> Result<(), ImportError> {
    check_size(bytes)?;
    let mut games = Output::new(receiver);
    Walk { games: &mut games, names_beside: &|| names.clone(), unpacked: 0 }
        .read_file(name, bytes, names, 0)
}

/// A file, as far as it can be taken apart without reading any game.
pub(super) enum Contents<'a> {
    Archive(&'a [u8]),
    Wthor(&'a [u8]),
    Mail(Vec<Part>),
    StoredGame(&'a [u8]),
    /// One of the program's other files, such as its settings.
    OtherStored,
    Json(String),
    Sensei(String),
    /// Any other text, or what a web page says.
    Text(String),
    Binary,
}

impl Contents<'_> {
    pub fn of(bytes: &[u8]) -> Contents<'_> {
        if archive::is_archive(bytes) {
            return Contents::Archive(bytes);
        } else if wthor::is_wthor(bytes) {
            return Contents::Wthor(bytes);
        }
        // A mail names the encoding of each part, unless an editor has saved it anew.
        let resaved =
            Encoding::for_bom(bytes).map(|(marked, _)| encoding::decode_as(bytes, marked));
        if let Some(parts) = wrapping::mail_parts(resaved.as_ref().map_or(bytes, String::as_bytes))
        {
            return Contents::Mail(parts);
        }
        let text = resaved.unwrap_or_else(|| match sgf::declared_encoding(bytes) {
            Some(declared) => encoding::decode_as(bytes, declared),
            None => encoding::decode(bytes),
        });
        if !encoding::is_text(&text) {
            Contents::Binary
        } else if stored::is_stored(&text) {
            if stored::is_game(&text) { Contents::StoredGame(bytes) } else { Contents::OtherStored }
        } else if json::is_json(&text) {
            Contents::Json(text)
        } else if sensei::is_sensei(&text) {
            Contents::Sensei(text)
        } else if wrapping::is_page(&text) {
            Contents::Text(wrapping::text_of_page(&text))
        } else {
            Contents::Text(text)
        }
    }

    pub fn gather(&self, names: impl FnOnce() -> Names) -> Result<Collection, ReadError> {
        let names = Lazy::new(names);
        Collection::gather(|games| {
            let names_beside = &|| Names::clone(&names);
            Walk { games, names_beside, unpacked: 0 }.read("", self, &Names::default(), 0)
        })
    }

    /// What looks like a letter, or a piece of one, may be a name or a comment in a game record.
    fn mail(&self) -> Result<Option<Mail>, LetterError> {
        let text = match self {
            Contents::Text(text) => text,
            Contents::Mail(parts) => {
                &parts.iter().map(|it| encoding::decode(&it.bytes) + "\n").collect()
            }
            _ => return Ok(None),
        };
        let is_quoted = || {
            let games = Collection::gather(|games| sections::read(text, games));
            games.is_ok_and(|it| it.records.iter().any(|game| quotes_letter(&game.tree)))
        };
        match letter::find(text) {
            Ok(Some(_)) if sections::has_trees_or_tags(text) && is_quoted() => Ok(None),
            Err(_) if sections::has_records(text) => Ok(None),
            found => found,
        }
    }
}

fn quotes_letter(tree: &Tree) -> bool {
    matches!(letter::find(&tree.comment), Ok(Some(_)))
        || tree.branches.iter().any(|(_, branch)| quotes_letter(branch))
}

/// Reads a file and the files inside it.
struct Walk<'a, 'b> {
    games: &'a mut Output<'b>,
    names_beside: &'a dyn Fn() -> Names,
    /// What all archives so far have unpacked to.
    unpacked: u64,
}

impl Walk<'_, '_> {
    /// `depth` counts the mails and archives around it.
    fn read_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        names: &Names,
        depth: usize,
    ) -> Result<(), ImportError> {
        let (contents, before) = (Contents::of(bytes), self.games.given());
        self.games.begin_file(name);
        match contents.mail()? {
            Some(mail) => mail
                .games()
                .into_iter()
                .try_for_each(|it| self.games.add_record(it.clone().into()))?,
            None => self.read(name, &contents, names, depth)?,
        }
        if self.games.given() == before { Err(ReadError::NoGames.into()) } else { Ok(()) }
    }

    fn read(
        &mut self,
        name: &str,
        contents: &Contents,
        names: &Names,
        depth: usize,
    ) -> Result<(), ReadError> {
        let outcome = self.read_records(name, contents, names, depth);
        self.games.end_file().and(outcome)
    }

    fn read_records(
        &mut self,
        name: &str,
        contents: &Contents,
        names: &Names,
        depth: usize,
    ) -> Result<(), ReadError> {
        match contents {
            Contents::Wthor(bytes) => {
                wthor::read(bytes, &names.or(&(self.names_beside)()), self.games)
            }
            Contents::StoredGame(bytes) => match stored::read_game(bytes, GameId(0), 0) {
                Ok(game) => self.games.add_record(Record::from(&game)),
                Err(error) => self.games.add_fault(Fault::Unreadable(error.into())),
            },
            Contents::OtherStored => Err(ReadError::NoGames),
            Contents::Json(text) => json::read(text, self.games),
            Contents::Sensei(text) => self.games.add(sensei::read(text)),
            Contents::Text(text) => sections::read(text, self.games),
            Contents::Binary => Err(ReadError::NotText),
            _ if depth >= MAX_ARCHIVE_DEPTH => Err(ArchiveError::TooDeep.into()),
            Contents::Mail(parts) => parts.iter().try_for_each(|part| {
                self.read_inner(&joined(name, &part.name), Ok(&part.bytes), names, depth)
            }),
            Contents::Archive(bytes) => Archive::open(Cursor::new(*bytes), MAX_BYTES)?
                .try_for_each(|file| {
                    self.unpacked += file.bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
                    if self.unpacked > MAX_BYTES {
                        return Err(ArchiveError::TooLarge { limit: MAX_BYTES }.into());
                    }
                    let bytes = file.bytes.as_deref().map_err(|error| *error);
                    self.read_inner(&joined(name, &file.name), bytes, &file.names.or(names), depth)
                }),
        }
    }

    /// A fault costs only this file, unless it is a limit on the whole.
    fn read_inner(
        &mut self,
        name: &str,
        bytes: Result<&[u8], ArchiveError>,
        names: &Names,
        depth: usize,
    ) -> Result<(), ReadError> {
        let bytes = bytes.map_err(|error| ImportError::Games(error.into()));
        match bytes.and_then(|bytes| self.read_file(name, bytes, names, depth + 1)) {
            Ok(()) => Ok(()),
            Err(error) if error.is_no_game_file() => Ok(()),
            Err(ImportError::Games(
                error @ (ReadError::TooManyGames
                | ReadError::TooManyNodes
                | ReadError::Canceled
                | ReadError::Archive(ArchiveError::TooLarge { .. })),
            )) => Err(error),
            Err(ImportError::Games(error)) if name.is_empty() => Err(error),
            Err(error) => {
                self.games.begin_file(name);
                self.games.add_fault(Fault::Unreadable(error))
            }
        }
    }
}

/// The path of a file inside another. Either may have no name.
pub fn joined(outer: &str, inner: &str) -> String {
    let separator = if outer.is_empty() || inner.is_empty() { "" } else { "/" };
    [outer, separator, inner].concat()
}
