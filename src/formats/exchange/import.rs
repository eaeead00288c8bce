//! What the user opened or pasted: games to look at, or a correspondent's move.

use std::io::Cursor;
use std::sync::LazyLock;

use super::archive::{self, Archive};
use super::output::{Output, Receiver};
use super::record_builder::RecordBuilder;
use super::wthor::{self, Names};
use super::{
    ArchiveError, Collection, Fault, MAX_BYTES, ReadError, check_size, decode, pgn, read_tidy_text,
    tree,
};
use crate::formats::encoding;
use crate::formats::letter::{self, LetterError, Mail};
use crate::game::Tree;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    Games(Collection),
    Mail(Mail),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    Games(#[from] ReadError),
    Letter(#[from] LetterError),
}

/// Reads a file, or all the files of an archive. `names` is asked only if there is a WTHOR file.
///
/// # Errors
/// If it holds neither a record nor a whole letter, or is beyond a limit.
pub fn import(bytes: &[u8], names: impl FnOnce() -> Names) -> Result<Import, ImportError> {
    check_size(bytes)?;
    let games = if archive::is_archive(bytes) {
        Collection::gather(|games| read_archive(bytes, names, games))
    } else if wthor::is_wthor(bytes) {
        Collection::gather(|games| wthor::read(bytes, &names(), games))
    } else {
        return import_tidy_text(&decode(bytes));
    };
    Ok(Import::Games(games?))
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`import`].
pub fn import_text(text: &str) -> Result<Import, ImportError> {
    check_size(text.as_bytes())?;
    import_tidy_text(&encoding::tidy(text))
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
    let mut games = Output::new(receiver);
    games.begin_file(name);
    read_member(bytes, names, &mut games)
}

impl ImportError {
    /// Among other files, one such as a read-me or a picture is passed over.
    pub const fn is_no_game_file(&self) -> bool {
        matches!(self, ImportError::Games(ReadError::NoGames | ReadError::WthorNames))
    }
}

pub(super) fn read_archive(
    bytes: &[u8],
    names_beside: impl FnOnce() -> Names,
    games: &mut Output,
) -> Result<(), ReadError> {
    let names_beside = LazyLock::new(names_beside);
    for file in Archive::open(Cursor::new(bytes), MAX_BYTES)? {
        games.begin_file(&file.name);
        let outcome = file.bytes.map_err(|error| ReadError::from(error).into()).and_then(|bytes| {
            let names = wthor::is_wthor(&bytes).then(|| file.names.or(&names_beside));
            read_member(&bytes, &names.unwrap_or_default(), games)
        });
        match outcome {
            Ok(()) => {}
            // These limits are on the whole archive.
            Err(ImportError::Games(
                error @ (ReadError::TooManyGames
                | ReadError::TooManyNodes
                | ReadError::Archive(ArchiveError::TooLarge { .. })),
            )) => return Err(error),
            Err(ImportError::Games(error)) if file.name.is_empty() => return Err(error),
            Err(error) if error.is_no_game_file() => {}
            Err(error) => games.add_fault(Fault::Unreadable(error))?,
        }
    }
    Ok(())
}

fn read_member(bytes: &[u8], names: &Names, games: &mut Output) -> Result<(), ImportError> {
    check_size(bytes)?;
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, names, games)?;
    } else {
        let text = decode(bytes);
        match find_mail(&text)? {
            Some(mail) => mail.games().into_iter().try_for_each(|letter| {
                let mut builder = RecordBuilder::default();
                builder.record = letter.clone().into();
                games.add(builder)
            })?,
            None => read_tidy_text(&text, games)?,
        }
    }
    if games.games() == 0 { Err(ReadError::NoGames.into()) } else { Ok(()) }
}

fn import_tidy_text(text: &str) -> Result<Import, ImportError> {
    Ok(match find_mail(text)? {
        Some(mail) => Import::Mail(mail),
        None => Import::Games(Collection::gather(|games| read_tidy_text(text, games))?),
    })
}

/// What looks like a letter, or a piece of one, may be a name or a comment in a game record.
fn find_mail(text: &str) -> Result<Option<Mail>, LetterError> {
    let has_records = || tree::find_start(text).or_else(|| pgn::find_start(text)).is_some();
    let is_quoted = || {
        let games = Collection::gather(|games| read_tidy_text(text, games));
        games.is_ok_and(|it| it.records.iter().any(|game| quotes_letter(&game.tree)))
    };
    match letter::find(text) {
        Ok(Some(_)) if has_records() && is_quoted() => Ok(None),
        Err(_) if has_records() => Ok(None),
        found => found,
    }
}

fn quotes_letter(tree: &Tree) -> bool {
    matches!(letter::find(&tree.comment), Ok(Some(_)))
        || tree.branches.iter().any(|(_, branch)| quotes_letter(branch))
}
