//! What can be wrong with one record, and with a whole file.

use std::fmt;

use super::{MAX_BYTES, MAX_DEPTH};
use crate::rules::{IllegalMove, Move, ParsePositionError, Side};

/// Why nothing of a file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("no Othello game or position was found")]
    NoGames,
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it holds more games than the limit of {}", super::MAX_RECORDS)]
    TooManyGames,
    #[error("its variations are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("it is a WTHOR file of names; the games are in the .wtb files")]
    WthorNames,
    #[error("it is a WTHOR file of puzzles, not of games")]
    WthorPuzzles,
    #[error("it is a WTHOR file for a {0}x{0} board, not 8x8")]
    WthorBoardSize(u8),
}

/// A record that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Its place among all the file's records, from 1.
    pub game: usize,
    /// The move at fault, counting placed discs from 1.
    pub move_number: Option<usize>,
    pub fault: Fault,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.fault)
    }
}

/// Text from the file is kept short, and shown with its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{side} plays {attempt} out of turn")]
    OutOfTurn { attempt: Move, side: Side },
    #[error("{0} is played after the end of the game")]
    AfterTheEnd(Move),
    #[error("{0:?} is not a move")]
    NotAMove(String),
    #[error("the diagram does not show it on exactly one square")]
    Unnumbered,
    #[error("the board size is {0:?}; only 8x8 games can be read")]
    BoardSize(String),
    #[error("it is not Othello but the game {0:?}")]
    OtherGame(String),
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    #[error("{0:?} does not describe a position")]
    NotASetUp(String),
    #[error("the board is set up anew after play has begun")]
    LateSetUp,
    #[error("a bracket is missing or out of place")]
    Bracket,
    #[error("the record is cut short")]
    CutShort,
}

/// Enough of some text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(16).collect()
}
