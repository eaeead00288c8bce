//! What the user opened or pasted: games to look at, or a correspondent's move.

use super::{Collection, ReadError, check_size, decode, pgn, read_tidy_text, tree, wthor};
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

/// Reads a file. `names` is asked only if it turns out to be WTHOR.
///
/// # Errors
/// If it holds neither a record nor a whole letter, or is beyond a limit.
pub fn import(bytes: &[u8], names: impl FnOnce() -> wthor::Names) -> Result<Import, ImportError> {
    check_size(bytes)?;
    if wthor::is_wthor(bytes) {
        Ok(Import::Games(wthor::read(bytes, &names())?))
    } else {
        import_tidy_text(&decode(bytes))
    }
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`import`].
pub fn import_text(text: &str) -> Result<Import, ImportError> {
    check_size(text.as_bytes())?;
    import_tidy_text(&encoding::tidy(text))
}

fn import_tidy_text(text: &str) -> Result<Import, ImportError> {
    // What looks like a piece of a letter may be a name or a comment in a game record.
    let has_records = || tree::find_start(text).or_else(|| pgn::find_start(text)).is_some();
    match letter::find(text) {
        Ok(Some(mail)) => {
            let games = has_records().then(|| read_tidy_text(text).ok()).flatten();
            let quoting =
                games.filter(|it| it.records.iter().any(|game| quotes_letter(&game.tree)));
            Ok(quoting.map_or(Import::Mail(mail), Import::Games))
        }
        Err(damage) if !has_records() => Err(damage.into()),
        _ => Ok(Import::Games(read_tidy_text(text)?)),
    }
}

fn quotes_letter(tree: &Tree) -> bool {
    matches!(letter::find(&tree.comment), Ok(Some(_)))
        || tree.branches.iter().any(|(_, branch)| quotes_letter(branch))
}
