//! The game files that Othello players exchange, told apart by their content.
//!
//! Every reader replays its moves through one `RecordBuilder`, so all formats find
//! the same faults, and a bad record is left out without harm to the others.

mod annotations;
pub mod archive;
mod board_string;
mod columns;
mod continuations;
mod date;
mod details;
pub mod diagram;
mod fen;
mod ggf;
mod gtp_log;
mod import;
mod json;
mod lines;
mod marks;
mod move_notes;
mod notation;
mod omissions;
mod output;
mod pgn;
mod plain;
mod problem;
mod properties;
mod record;
mod record_builder;
mod sections;
mod sensei;
mod sgf;
mod table;
mod tag_names;
mod text_value;
mod transcript;
mod tree;
pub mod wthor;

pub use board_string::parse as parse_position;
pub use date::Date;
pub use import::{Import, ImportError, import, import_text, joined, read_each};
pub use notation::bare_moves;
pub use omissions::{Omission, Omissions};
pub use output::{Collection, Receiver};
pub(super) use problem::excerpt;
pub use problem::{ArchiveError, Fault, OtherGame, Problem, ReadError};
pub use record::Record;
pub(super) use text_value::one_line;

use self::output::Output;
pub use crate::game::Ruling;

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
/// Text around a game's moves is kept up to this many characters, which one comment has room for.
pub const MAX_REMARK_CHARS: usize = 40_000;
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
}

/// Reads a file of any known format.
///
/// # Errors
/// If it holds no record at all, or is beyond a limit.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    check_size(bytes)?;
    import::Contents::of(bytes).gather(wthor::Names::default)
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`read`].
pub fn read_text(text: &str) -> Result<Collection, ReadError> {
    read(text.as_bytes())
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
