//! A board drawn in eight rows: of discs, for a position, or of move numbers, for a game.

use std::str::Lines;

use super::record_builder::RecordBuilder;
use super::{Fault, board_string};
use crate::rules::{Move, Position, Side, Square};

/// A row of a diagram, however widely drawn, is shorter than this.
const MAX_ROW_BYTES: usize = 200;

/// If `first` is the top row of a diagram, takes the rest of it from `lines`.
pub fn read<'a>(first: &'a str, lines: &mut Lines<'a>) -> Option<RecordBuilder> {
    let mut cells = row(first, 1)?;
    let mut ahead = lines.clone();
    for number in 2..=8 {
        cells.extend(row(ahead.find(|line| !is_rule(line))?, number)?);
    }
    let builder = numbered_game(&cells).or_else(|| position(&cells, ahead.clone()))?;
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
fn numbered_game(cells: &[&str]) -> Option<RecordBuilder> {
    let mut numbered: Vec<(usize, Square)> = Square::all()
        .filter_map(|square| Some((cells[square.index()].parse().ok()?, square)))
        .filter(|&(number, _)| number > 0)
        .collect();
    numbered.sort_unstable();
    let start = Position::start();
    numbered.first().filter(|&&(number, square)| number == 1 && start.is_legal(square))?;
    let mut builder = RecordBuilder::default();
    for (index, &(number, square)) in numbered.iter().enumerate() {
        if number != index + 1 || numbered.get(index + 1).is_some_and(|next| next.0 == number) {
            builder.fail_at_move(Fault::Unnumbered);
        }
        builder.play(Move::Place(square));
    }
    Some(builder)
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
