//! What RON finds wrong with a file, in terms that mean something to whoever edited it.

use crate::formats::exchange::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SyntaxFault {
    CutShort,
    /// The word found, and those that may stand there.
    UnknownWord(String, &'static [&'static str]),
    MissingEntry(&'static str),
    RepeatedEntry(&'static str),
    OutOfRange,
    NotANumber,
    NotText,
    NotTrueOrFalse,
    /// Of the wrong kind, or one that its own type refuses, such as the 30th of February.
    WrongValue,
    Punctuation,
}

impl SyntaxFault {
    /// `is_at_end` says that nothing follows the place of the error.
    pub(super) fn of(error: ron::Error, is_at_end: bool) -> SyntaxFault {
        use ron::Error as E;
        match error {
            E::MissingStructField { field, .. } => SyntaxFault::MissingEntry(field),
            E::DuplicateStructField { field, .. } => SyntaxFault::RepeatedEntry(field),
            E::TrailingCharacters => SyntaxFault::Punctuation,
            E::Eof | E::UnclosedBlockComment => SyntaxFault::CutShort,
            _ if is_at_end => SyntaxFault::CutShort,
            E::NoSuchEnumVariant { expected, found, .. }
            | E::NoSuchStructField { expected, found, .. } => {
                SyntaxFault::UnknownWord(excerpt(&found), expected)
            }
            E::IntegerOutOfBounds => SyntaxFault::OutOfRange,
            E::InvalidValueForType { expected, .. } if expected.contains("integer") => {
                SyntaxFault::OutOfRange
            }
            E::ExpectedInteger | E::ExpectedFloat | E::InvalidIntegerDigit { .. } => {
                SyntaxFault::NotANumber
            }
            E::ExpectedString | E::ExpectedStringEnd | E::InvalidEscape(_) => SyntaxFault::NotText,
            E::ExpectedBoolean => SyntaxFault::NotTrueOrFalse,
            E::Message(_)
            | E::InvalidValueForType { .. }
            | E::ExpectedDifferentLength { .. }
            | E::ExpectedDifferentStructName { .. }
            | E::ExpectedOption
            | E::ExpectedArray
            | E::ExpectedMap => SyntaxFault::WrongValue,
            _ => SyntaxFault::Punctuation,
        }
    }
}

/// Whether only white space follows a place, whose line and column count from 1.
pub(super) fn is_at_end(text: &str, place: ron::error::Position) -> bool {
    let mut lines = text.lines().skip(place.line.saturating_sub(1));
    let rest = lines.next().unwrap_or_default().chars().skip(place.col.saturating_sub(1));
    rest.chain(lines.flat_map(str::chars)).all(char::is_whitespace)
}
