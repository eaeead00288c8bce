//! The game files that Othello players exchange, told apart by their content.
//!
//! Every reader replays its moves through one `RecordBuilder`, so all formats find
//! the same faults, and a bad record is left out without harm to the others.

mod annotations;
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
pub use import::{Import, ImportError, import, import_text};
pub use omissions::{Omission, Omissions};
pub(super) use problem::excerpt;
pub use problem::{Fault, Problem, ReadError};
pub use record::{Record, Ruling};
pub(super) use text_value::one_line;

use self::record_builder::RecordBuilder;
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

/// What a file held, in its order. A reader never returns one with both lists empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub records: Vec<Record>,
    /// One for each record that could not be read, and for each variation cut short.
    pub problems: Vec<Problem>,
}

impl Collection {
    fn count(&self) -> usize {
        self.records.len() + self.problems.len()
    }

    fn add(&mut self, builder: RecordBuilder) -> Result<(), ReadError> {
        self.add_as(self.count() + 1, builder)
    }

    fn add_as(&mut self, game: usize, builder: RecordBuilder) -> Result<(), ReadError> {
        if self.count() >= MAX_RECORDS {
            return Err(ReadError::TooManyGames);
        }
        let (record, problems) = builder.finish(game);
        self.records.extend(record);
        self.problems.extend(problems);
        Ok(())
    }

    fn unless_empty(self) -> Result<Collection, ReadError> {
        if self.count() == 0 { Err(ReadError::NoGames) } else { Ok(self) }
    }
}

/// Collects records that may have variations, where one can be both kept and reported.
#[derive(Default)]
struct AnnotatedGames {
    collection: Collection,
    games: usize,
    nodes: usize,
}

impl AnnotatedGames {
    fn add(&mut self, builder: RecordBuilder) -> Result<(), ReadError> {
        self.games += 1;
        self.nodes += builder.tree_size();
        if self.nodes > MAX_FILE_NODES {
            return Err(ReadError::TooManyNodes);
        }
        self.collection.add_as(self.games, builder)
    }
}

/// Reads a file of any known format.
///
/// # Errors
/// If it holds no record at all, or is beyond a limit.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    check_size(bytes)?;
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, &wthor::Names::default())
    } else {
        read_tidy_text(&decode(bytes))
    }
}

/// Reads text from the clipboard.
///
/// # Errors
/// As [`read`].
pub fn read_text(text: &str) -> Result<Collection, ReadError> {
    check_size(text.as_bytes())?;
    read_tidy_text(&encoding::tidy(text))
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

fn read_tidy_text(text: &str) -> Result<Collection, ReadError> {
    // A name in one format may look like the start of another, so the earlier start decides.
    let tree = tree::find_start(text);
    if let Some(start) = pgn::find_start(text).filter(|&tag| tree.is_none_or(|tree| tag < tree)) {
        pgn::read(&text[start..])
    } else if tree.is_some() {
        properties::read(text)
    } else if let Some(table) = csv_table::CsvTable::find(text) {
        table.read()
    } else if gtp_log::is_log(text) {
        gtp_log::read(text)
    } else {
        transcript::read(&encoding::fold(text))
    }?
    .unless_empty()
}
