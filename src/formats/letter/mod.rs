//! Play by mail: the letter that carries a game, and what to make of one that arrives.
//!
//! A letter holds the whole game, so a lost one costs nothing. Its check code finds damage; it
//! does not prove who wrote it.

mod block;
mod judge;
mod search;

use std::cmp::Ordering;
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

/// The text of a letter from a window that calls the sides Black and White.
impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&BySide::new("Black", "White")))
    }
}

impl From<Letter> for Record {
    fn from(letter: Letter) -> Record {
        let ruling = letter.resigned.then_some(Ruling::Resignation { winner: !letter.sender });
        Record { line: letter.line, names: letter.names, ruling, ..Record::default() }
    }
}

impl Letter {
    /// The text to send: a board and a few words for the person, then a block for the program.
    /// `colors` are what the sender's window calls the sides, which may be Blue and Red.
    pub fn text(&self, colors: &BySide<&str>) -> String {
        let sides = BySide::from_fn(|side| match colors[side] {
            color if color == side.to_string() => side.to_string(),
            color => format!("{side} ({color})"),
        });
        let board = &self.line.end().board;
        let mut text = String::from("Othello by mail\n\n  a b c d e f g h");
        for square in Square::all() {
            if square.column() == 0 {
                text += &format!("\n{}", square.row() + 1);
            }
            text.extend([' ', board.get(square).map_or('.', symbol)]);
        }
        text += "\n\n";
        let width = sides.black.chars().count().max(sides.white.chars().count());
        for side in Side::BOTH {
            let (symbol, discs, name) = (symbol(side), board.discs()[side], self.name(side));
            text += format!("{symbol} {:width$} {discs:2}  {name}", sides[side]).trim_end();
            text += "\n";
        }
        let (summary, block) = (self.summary(&sides), block::write(self));
        format!("{text}\n{summary}\nPaste this message into Othello, or open it there.\n\n{block}")
    }

    /// A player's name without brackets, so that it cannot pass for a block.
    fn name(&self, side: Side) -> String {
        one_line(self.names[side].chars()).replace('[', "(").replace(']', ")")
    }

    /// The last move, and then who is to move or who has won.
    fn summary(&self, sides: &BySide<String>) -> String {
        let end = self.line.end();
        let last = (self.line.positions().zip(self.line.moves()))
            .filter_map(|(position, played)| Some((&sides[position.to_move], played.square()?)))
            .last()
            .map_or(String::new(), |(side, square)| format!("{side} played {square}. "));
        let wins = |side| match self.name(side) {
            name if name.is_empty() => format!("{} wins", sides[side]),
            name => format!("{name}, playing {}, wins", sides[side]),
        };
        if self.resigned {
            format!("{last}{} resigns.\n{}.", sides[self.sender], wins(!self.sender))
        } else if end.is_over() {
            let BySide { black, white } = end.board.discs();
            let result = match black.cmp(&white) {
                Ordering::Greater => format!("{} {black} to {white}", wins(Side::Black)),
                Ordering::Less => format!("{} {white} to {black}", wins(Side::White)),
                Ordering::Equal => format!("It is a draw, {black} to {white}"),
            };
            format!("{last}The game is over.\n{result}.")
        } else if end.must_pass() {
            format!("{last}{} must pass. {} to move.", sides[end.to_move], sides[!end.to_move])
        } else {
            format!("{last}{} to move.", sides[end.to_move])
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
