//! Finding the letters in a message, whatever mail programs have done to it.

use std::cmp::Reverse;
use std::collections::HashMap;

use mail_parser::decoders::quoted_printable::quoted_printable_decode;

use super::{Letter, LetterError, MAX_LETTERS, block};
use crate::formats::encoding::fold_char;

/// The letters of one message: at least one, in the order in which they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mail {
    pub(super) letters: Vec<Letter>,
    /// Why another letter in the message could not be read. It may have been the one that matters.
    pub(super) unreadable: Option<LetterError>,
}

impl Mail {
    /// The latest letter of each game, in the order in which the games first appear. For a game
    /// that is not in the library yet, it is the invitation.
    pub fn games(&self) -> Vec<&Letter> {
        let mut games: Vec<&Letter> = Vec::new();
        let mut places = HashMap::new();
        for letter in &self.letters {
            let place = *places.entry(letter.identity).or_insert(games.len());
            match games.get_mut(place) {
                Some(known) if letter.progress() > known.progress() => *known = letter,
                Some(_) => {}
                None => games.push(letter),
            }
        }
        games
    }

    /// The latest of the letters that pass a test; among equals, the topmost.
    pub(super) fn latest(&self, test: impl Fn(&Letter) -> bool) -> Option<&Letter> {
        self.letters.iter().filter(|it| test(it)).min_by_key(|it| Reverse(it.progress()))
    }
}

/// Every letter in a message, or `None` if it has no trace of one.
///
/// # Errors
/// If there are letters, but not one can be read.
pub fn find(message: &str) -> Result<Option<Mail>, LetterError> {
    // A letter has a semicolon, though quoted-printable may spell it as a number.
    if ![";", "；", "=3"].iter().any(|sign| message.contains(sign)) {
        return Ok(None);
    }
    let text = block_characters(message);
    let mut mail = Mail { letters: Vec::new(), unreadable: None };
    for part in text.split('[') {
        let lacks_its_start = || part.contains(block::CHECK).then_some(Err(LetterError::Damaged));
        match block::read(part).or_else(lacks_its_start) {
            Some(Ok(_)) if mail.letters.len() == MAX_LETTERS => return Err(LetterError::TooMany),
            Some(Ok(letter)) => mail.letters.push(letter),
            Some(Err(error)) => mail.unreadable = mail.unreadable.or(Some(error)),
            None => {}
        }
    }
    if mail.letters.is_empty() { mail.unreadable.map_or(Ok(None), Err) } else { Ok(Some(mail)) }
}

/// Keeps only the characters that a block can hold, so that wrapping, quoting and no-break spaces
/// vanish. A block has no `=` of its own: a line with one was copied from a mail's source.
fn block_characters(message: &str) -> String {
    let belongs = |symbol: &char| {
        symbol.is_ascii_alphanumeric() || matches!(symbol, '[' | ']' | ':' | ';' | '%' | '+')
    };
    let mut text = String::new();
    for line in message.lines() {
        let decoded =
            line.contains('=').then(|| quoted_printable_decode(line.as_bytes())).flatten();
        let line = decoded.as_deref().map_or(line.into(), String::from_utf8_lossy);
        text.extend(line.chars().map(fold_char).filter(belongs));
    }
    text
}
