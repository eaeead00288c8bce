//! A board drawn in eight rows: of discs, for a position, or of move numbers, for a game.

mod blank_squares;
mod caption;
mod cells;
mod grid;
mod read;

pub(super) use caption::{lone_side, side_named, sides_to_move};
pub(super) use cells::Cell;
pub(super) use read::{Finder, is_caption, position, side_below};

use crate::rules::{BySide, Line, Position, Side, Square};

/// Ends the line below a numbered diagram whose start is not the usual one.
const MOVES_FIRST: &str = " moves first";

/// A position in eight rows, with the side to move below.
pub fn write_position(position: &Position) -> String {
    let board = write_rows(2, |square| symbol(position.board.get(square)).to_owned());
    format!("{board}{} to move\n", position.to_move)
}

/// Each move's number on its square, round the discs of the start.
pub fn write_numbered(line: &Line) -> String {
    let start = line.start();
    let board = write_rows(3, |square| match line.squares().position(|played| played == square) {
        Some(index) => (index + 1).to_string(),
        None => symbol(start.board.get(square)).to_owned(),
    });
    match line.squares().next() {
        None => write_position(start),
        Some(_) if *start == Position::start() => board,
        Some(_) => format!("{board}{}{MOVES_FIRST}\n", start.to_move),
    }
}

fn symbol(disc: Option<Side>) -> &'static str {
    disc.map_or("-", |side| BySide::new("X", "O")[side])
}

fn write_rows(width: usize, cell: impl Fn(Square) -> String) -> String {
    let mut text = " ".to_owned();
    text.extend(('a'..='h').map(|letter| format!("{letter:>width$}")));
    for square in Square::all() {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text += &format!("{:>width$}", cell(square));
    }
    text + "\n"
}
