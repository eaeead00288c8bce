//! What can be wrong with one record, and with a whole file. `wording` has the words.

use super::{ImportError, Record};
use crate::game::TreeLimit;
use crate::rules::{Board, IllegalMove, Move, ParsePositionError, Side, Square};

/// Why nothing of a file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    NoGames,
    /// It is a picture, a program or the like, or text in an encoding that cannot be told.
    NotText,
    TooLarge,
    TooManyGames,
    /// Variations are nested too deep.
    TooDeep,
    /// All its games together have too many moves in variations.
    TooManyNodes,
    WthorNames,
    WthorPuzzles,
    WthorBoardSize(u8),
    Archive(#[from] ArchiveError),
    /// Whoever was taking the records broke off.
    Canceled,
}

/// Why an archive, or a file in it, was not unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    Damaged,
    Password,
    /// A zip archive that uses something other than Deflate or bzip2.
    Method,
    /// The program whose kind of archive it is.
    PackedBy(&'static str),
    /// A spreadsheet's own file, which is mostly a zip archive.
    Workbook,
    /// A word processor's own file, or a PDF.
    Document,
    /// One of those two, in a container that does not show which.
    OfficeFile,
    TooLarge {
        limit: u64,
    },
    TooDeep,
}

/// A record that was left out or is in doubt, or a variation that was cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The path of its file within a folder or an archive.
    pub file: Option<String>,
    /// Its place among all the file's records, from 1.
    pub game: usize,
    /// The move at fault, counting placed discs from 1.
    pub move_number: Option<usize>,
    pub fault: Fault,
    /// The record up to the move at fault. Only a file's first record has it, to spare memory.
    pub sound_part: Option<Box<Record>>,
}

impl Problem {
    /// Nothing has been lost, but the user should look at how something was read.
    pub const fn is_warning(&self) -> bool {
        matches!(
            self.fault,
            Fault::UnclearDate(_) | Fault::InRemark(_) | Fault::LongRemarks | Fault::NoMoves
        )
    }
}

/// Text from the file is kept short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    Illegal(#[from] IllegalMove),
    OutOfTurn {
        attempt: Move,
        side: Side,
    },
    AfterTheEnd(Move),
    NotAMove(String),
    /// A diagram of move numbers does not show the move on exactly one square.
    Unnumbered,
    BoardSize(String),
    /// Several moves are on squares that only a larger board has.
    LargerBoard,
    OtherGame(OtherGame),
    /// A position has this many squares.
    Squares(usize),
    /// It looks like a board, but is not eight rows of eight squares.
    Diagram,
    /// A game is told in sentences. These are its first moves.
    Scattered(String),
    /// A warning: this square could have been meant as a move, and is kept in a comment.
    InRemark(Square),
    /// A warning: there is more text around the moves than is kept.
    LongRemarks,
    /// A warning: a row of a table has players and no game.
    NoMoves,
    /// A row of a table opens a quote and does not close it.
    Quote,
    /// JSON with a fault of syntax in this line of it.
    Json(usize),
    /// This field of a game in JSON is not of the type that its layout has.
    JsonField(String),
    /// Moves in JSON are numbers or coordinates, which can be counted in several ways.
    JsonMoves,
    Position(#[from] ParsePositionError),
    /// The board is whole, so the user can be asked.
    NoSideToMove(Box<Board>),
    NotASetUp(String),
    /// The board is set up after play has begun.
    LateSetUp,
    /// One is missing or out of place.
    Bracket,
    CutShort,
    /// The record is kept: its game may as well have stopped there.
    PerhapsCutShort,
    /// The record is kept, and so is the variation as far as the transcript `after`.
    InVariation {
        after: String,
        fault: Box<Fault>,
    },
    TooManyFaults,
    /// A warning: the date is kept as it was typed.
    UnclearDate(String),
    BeyondLimit(TreeLimit),
    /// Not one record, but a whole file in an archive, or the rest of it.
    Unreadable(ImportError),
}

/// A game that shares a format with Othello.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherGame {
    Go,
    Chess,
    Gomoku,
    Backgammon,
    Shogi,
    /// Othello in which the side with fewer discs wins.
    Anti,
    Unknown,
}

impl OtherGame {
    /// From its number in SGF, or its name. `None` for Othello.
    pub(super) fn named(name: &str) -> Option<OtherGame> {
        let name = name.trim().to_lowercase();
        Some(match name.trim_end_matches(|it: char| name.len() > 2 && it.is_ascii_digit()) {
            "2" | "othello" | "reversi" => return None,
            "1" | "go" => OtherGame::Go,
            "3" | "chess" => OtherGame::Chess,
            "4" | "gomoku" | "renju" => OtherGame::Gomoku,
            "6" | "backgammon" => OtherGame::Backgammon,
            "8" | "shogi" => OtherGame::Shogi,
            name if name.starts_with("anti") => OtherGame::Anti,
            _ => OtherGame::Unknown,
        })
    }
}

/// Enough of some text to find it by.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(16).collect()
}
