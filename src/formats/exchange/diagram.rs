//! A board drawn in eight rows: of discs, for a position, or of move numbers, for a game.

use std::str::Lines;

use super::record_builder::RecordBuilder;
use super::{Fault, board_string};
use crate::rules::{Board, BySide, Line, Move, Position, Side, Square};

/// A row of a diagram, however widely drawn, is shorter than this.
const MAX_ROW_BYTES: usize = 200;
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

/// If `first` is the top row of a diagram, takes the rest of it from `lines`.
pub(super) fn read<'a>(first: &'a str, lines: &mut Lines<'a>) -> Option<RecordBuilder> {
    let mut cells = row(first, 1)?;
    let mut ahead = lines.clone();
    for number in 2..=8 {
        cells.extend(row(ahead.find(|line| !is_rule(line))?, number)?);
    }
    let builder =
        numbered_game(&cells, ahead.clone()).or_else(|| position(&cells, ahead.clone()))?;
    *lines = ahead;
    Some(builder)
}

/// A blank line, or one of the grid such as `+--+--+`.
fn is_rule(line: &str) -> bool {
    line.trim().is_empty() || (line.contains("+-") && !line.contains(char::is_alphanumeric))
}

/// The eight cells of a row, without its label on either side.
fn row(line: &str, number: u8) -> Option<Vec<&str>> {
    let line = line.trim();
    if !(8..MAX_ROW_BYTES).contains(&line.len()) {
        return None;
    }
    let mut cells: Vec<&str> = if line.matches('|').count() >= 7 {
        let line = line.strip_prefix('|').unwrap_or(line);
        line.strip_suffix('|').unwrap_or(line).split('|').map(str::trim).collect()
    } else if line.chars().all(board_string::is_symbol) {
        line.split_inclusive(|_| true).collect()
    } else {
        line.split([' ', '\t', ',', '|']).filter(|cell| !cell.is_empty()).collect()
    };
    let is_label = |cell: &&str| cell.parse() == Ok(number);
    if cells.len() > 8 && cells.first().is_some_and(is_label) {
        cells.remove(0);
    }
    if cells.len() > 8 && cells.last().is_some_and(is_label) {
        cells.pop();
    }
    (cells.len() == 8 && cells.iter().all(|cell| cell.chars().nth(2).is_none())).then_some(cells)
}

/// A game, if a move 1 stands on a square where games begin and the centre is not numbered.
fn numbered_game(cells: &[&str], below: Lines) -> Option<RecordBuilder> {
    let mut numbered: Vec<(usize, Square)> = Square::all()
        .filter_map(|square| Some((cells[square.index()].parse().ok()?, square)))
        .filter(|&(number, _)| number > 0)
        .collect();
    numbered.sort_unstable();
    let start = set_up_start(cells, below).unwrap_or_else(Position::start);
    numbered.first().filter(|&&(number, square)| number == 1 && start.is_legal(square))?;
    let mut builder = RecordBuilder::default();
    builder.set_up(Ok(start));
    for (index, &(number, square)) in numbered.iter().enumerate() {
        if number != index + 1 || numbered.get(index + 1).is_some_and(|next| next.0 == number) {
            builder.fail_at_move(Fault::Unnumbered);
        }
        builder.play(Move::Place(square));
    }
    Some(builder)
}

/// The discs that have no number, if the line below says who moves first.
fn set_up_start(cells: &[&str], mut below: Lines) -> Option<Position> {
    let to_move = side_to_move(below.next()?.trim().strip_suffix(MOVES_FIRST)?)?;
    let disc = |cell| Side::BOTH.into_iter().find(|&side| symbol(Some(side)) == cell);
    Some(Position { board: Board::from_fn(|square| disc(cells[square.index()])), to_move })
}

/// A position, with the side to move named just below the board.
fn position(cells: &[&str], below: Lines) -> Option<RecordBuilder> {
    let symbols: String =
        cells.iter().map(|cell| if cell.is_empty() { "-" } else { cell }).collect();
    let board = format!("{symbols} X").parse::<Position>().ok()?.board;
    if !symbols.contains(char::is_alphabetic) {
        return None;
    }
    let to_move = below.take(4).find_map(side_to_move).ok_or(Fault::NoSideToMove(board.into()));
    let mut builder = RecordBuilder::default();
    builder.set_up(to_move.map(|to_move| Position { board, to_move }));
    Some(builder)
}

/// Reads `O`, or a sentence that ends as `White to move.` does.
fn side_to_move(line: &str) -> Option<Side> {
    let line = line.trim().trim_end_matches(['.', ';']).to_ascii_lowercase();
    let named = [" to move", " to play"].iter().find_map(|ending| line.strip_suffix(ending));
    match named.map_or(Some(line.as_str()), |words| words.rsplit(' ').next())? {
        "x" | "*" | "b" | "black" => Some(Side::Black),
        "o" | "0" | "w" | "white" => Some(Side::White),
        _ => None,
    }
}
