//! Play by mail: the letter that carries a game, and what to make of one that arrives.
//!
//! A letter holds the whole game, so a lost one costs nothing. Its check code finds damage; it
//! does not prove who wrote it.

mod block;
mod judge;
mod search;

use std::fmt;

pub use judge::{Answer, Refusal, StoredGame};
pub use search::{Mail, find};

use super::exchange::{Record, Ruling, one_line};
use crate::rules::{BySide, Line, Side, Square};

/// The most letters in one message. A whole game's thread has fewer than 70.
pub const MAX_LETTERS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Drawn at random when the game begins, and the same in both libraries.
    pub identity: u64,
    pub line: Line,
    pub names: BySide<String>,
    pub sender: Side,
    /// The sender gives up.
    pub resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    Damaged,
    Newer(u32),
    TooMany,
}

/// The text to send: a board and a few words for the person, then a block for the program.
impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = &self.line.end().board;
        writeln!(f, "Othello by mail\n\n  a b c d e f g h")?;
        for square in Square::all() {
            if square.column() == 0 {
                write!(f, "{}", square.row() + 1)?;
            }
            write!(f, " {}", board.get(square).map_or('.', symbol))?;
            if square.column() == 7 {
                writeln!(f)?;
            }
        }
        writeln!(f)?;
        for side in Side::BOTH {
            // Without a bracket, a name cannot pass for a block.
            let name = one_line(self.names[side].chars()).replace('[', "(").replace(']', ")");
            let line = format!("{} {side} {:2}  {name}", symbol(side), board.discs()[side]);
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f, "\n{}", self.summary())?;
        writeln!(f, "Paste this message into Othello, or open it there.\n")?;
        f.write_str(&block::write(self))
    }
}

impl From<Letter> for Record {
    fn from(letter: Letter) -> Record {
        let ruling = letter.resigned.then_some(Ruling::Resignation { winner: !letter.sender });
        Record { line: letter.line, names: letter.names, ruling, ..Record::default() }
    }
}

impl Letter {
    fn summary(&self) -> String {
        let end = self.line.end();
        let last = (self.line.positions().zip(self.line.moves()))
            .filter_map(|(position, played)| Some((position.to_move, played.square()?)))
            .last()
            .map_or(String::new(), |(side, square)| format!("{side} played {square}. "));
        if self.resigned {
            format!("{last}{} resigns.", self.sender)
        } else if end.is_over() {
            format!("{last}The game is over.")
        } else if end.must_pass() {
            format!("{last}{} must pass. {} to move.", end.to_move, !end.to_move)
        } else {
            format!("{last}{} to move.", end.to_move)
        }
    }

    /// Of two letters of one game, the later has the greater progress.
    fn progress(&self) -> (usize, bool) {
        (self.line.squares().count(), self.resigned)
    }
}

const fn symbol(side: Side) -> char {
    match side {
        Side::Black => 'X',
        Side::White => 'O',
    }
}
