//! Why a help file cannot be shown. `error_text` has the words.

use crate::ipf::{ParseFailure, TooMuchText};
use crate::system_error::FileError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    Empty,
    Foreign(ForeignFormat),
    /// Neither compiled help, IPF source nor exported text.
    Unknown,
    /// That part of a compiled file runs past the file's end.
    CutShort(Part),
    Damaged(Damage),
    TooMuchText,
    Source(ParseFailure<IncludeError>),
}

impl From<TooMuchText> for Unreadable {
    fn from(_: TooMuchText) -> Unreadable {
        Unreadable::TooMuchText
    }
}

/// A kind of help file from another system, recognized so that the message can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignFormat {
    WindowsHelp,
    HtmlHelp,
    QuickHelp,
    Pdf,
}

/// A part of a compiled file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Header,
    LanguageRecord,
    Dictionary,
    TextTable,
    ResTable,
    Contents,
    Index,
    PanelText,
    PanelWordList,
}

/// What is wrong inside a compiled file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    NoPanels,
    RecordWithoutLength,
    EscapeWithoutCode,
    MissingText,
    UnlistedWord,
    UnknownWord,
    IndexWithoutPanel,
}

/// Why a file that IPF source includes was not handed over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IncludeError {
    File(#[from] FileError),
    OutsideFolder,
    /// The source came from standard input, so there is no folder to look in.
    NoFolder,
    /// The source and the files that it includes are too large when added up.
    TooLargeTogether {
        limit: u64,
    },
}
