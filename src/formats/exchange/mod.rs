//! The game files that Othello players exchange, told apart by their content.
//!
//! Every reader replays its moves through one `RecordBuilder`, so all formats find
//! the same faults, and a bad record is left out without harm to the others.

mod annotations;
pub mod archive;
mod board_string;
mod continuations;
mod csv_table;
mod date;
pub mod diagram;
mod fragment;
mod ggf;
mod gtp_log;
mod import;
mod notation;
mod omissions;
mod output;
mod pgn;
mod problem;
mod properties;
mod record;
mod record_builder;
mod remarks;
mod sgf;
mod text_value;
mod transcript;
mod tree;
pub mod wthor;

pub use date::Date;
pub use import::{Import, ImportError, import, import_text, read_each};
pub use omissions::{Omission, Omissions};
pub use output::{Collection, Receiver};
pub(super) use problem::excerpt;
pub use problem::{ArchiveError, Fault, Problem, ReadError};
pub use record::{Record, Ruling};
pub(super) use text_value::one_line;

use self::output::Output;
use super::encoding;

/// The largest file that is read.
pub const MAX_BYTES: u64 = 64 << 20;
/// The most records in a file, good or bad. It holds memory to some hundreds of megabytes, and
/// is more than a WTHOR file of [`MAX_BYTES`] has room for.
pub const MAX_RECORDS: usize = 1_000_000;
/// The deepest nesting of variations.
pub const MAX_DEPTH: usize = 1_000;
/// The most moves in the trees of all a file's games. Like [`MAX_RECORDS`], it bounds the memory.
pub const MAX_FILE_NODES: usize = 5_000_000;
/// A record with more variations at fault than this is left out whole.
pub const MAX_FAULTY_VARIATIONS: usize = 100;
/// The deepest nesting of archives.
pub const MAX_ARCHIVE_DEPTH: usize = 4;
/// Names and events are cut to this many characters.
pub const MAX_NAME_CHARS: usize = 1_000;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One line of moves per game
    Transcript,
    /// Generic Game Format, as NBoard and Edax use it
    Ggf,
    /// Smart Game Format, as Quarry and Edax use it
    Sgf,
    /// Portable Game Notation, as PlayOK uses it
    Pgn,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn];

    /// Whether it has variations and comments.
    pub const fn holds_annotations(self) -> bool {
        matches!(self, Format::Sgf | Format::Pgn)
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Transcript => "txt",
            Format::Ggf => "ggf",
            Format::Sgf => "sgf",
            Format::Pgn => "pgn",
        }
    }
}

/// Reads a file of any known format.
///
/// # Errors
/// If it holds no record at all, or is beyond a limit.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    check_size(bytes)?;
    Collection::gather(|games| {
        if archive::is_archive(bytes) {
            import::read_archive(bytes, wthor::Names::default, games)
        } else if wthor::is_wthor(bytes) {
            wthor::read(bytes, &wthor::Names::default(), games)
        } else {
            read_tidy_text(&decode(bytes), games)
        }
    })
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`read`].
pub fn read_text(text: &str) -> Result<Collection, ReadError> {
    check_size(text.as_bytes())?;
    Collection::gather(|games| read_tidy_text(&encoding::tidy(text), games))
}

/// The text of a file that holds these records.
pub fn write(records: &[Record], format: Format) -> String {
    let write_record = match format {
        Format::Transcript => transcript::write,
        Format::Ggf => ggf::write,
        Format::Sgf => sgf::write,
        Format::Pgn => pgn::write,
    };
    records.iter().map(write_record).collect()
}

fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() as u64 > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

fn decode(bytes: &[u8]) -> String {
    encoding::decode_declared(bytes, || sgf::declared_encoding(bytes))
}

fn read_tidy_text(text: &str, games: &mut Output) -> Result<(), ReadError> {
    // A name in one format may look like the start of another, so the earlier start decides.
    let tree = tree::find_start(text);
    if let Some(start) = pgn::find_start(text).filter(|&tag| tree.is_none_or(|tree| tag < tree)) {
        pgn::read(&text[start..], games)
    } else if tree.is_some() {
        properties::read(text, games)
    } else if let Some(table) = csv_table::CsvTable::find(text) {
        table.read(games)
    } else if gtp_log::is_log(text) {
        gtp_log::read(text, games)
    } else {
        transcript::read(&encoding::fold(text), games)
    }
}
