//! Why a help file cannot be shown. `wording` has the words.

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

/// Other systems' files, which share the extension `.HLP` or the purpose.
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
    /// The source came from standard input.
    NoFolder,
    /// The limit is for the source and all that it includes.
    TooLargeTogether {
        limit: u64,
    },
}
