//! FEN: rows parted by slashes, with digits for runs of empty squares, then the side to move.
//!
//! Edax's has `p` for Black and `P` for White, and lists row 8 first as chess does. With any other
//! symbols the rows are taken as a board is drawn, from row 1.

use super::board_string::BoardString;
use super::diagram::{Cell, lone_side};
use super::{Fault, OtherGame};
use crate::rules::{Board, Position, Side, Square};

const EMPTY_BOARD: &str = "8/8/8/8/8/8/8/8";

pub fn write(position: &Position) -> String {
    let row = |row| {
        let discs = (0..8).filter_map(|column| Square::new(column, row));
        let cells = discs.map(|square| match position.board.get(square) {
            Some(Side::Black) => 'p',
            Some(Side::White) => 'P',
            None => '1',
        });
        let join_run = |row: String, run: usize| row.replace(&"1".repeat(run), &run.to_string());
        (2..=8).rev().fold(cells.collect(), join_run)
    };
    let rows: Vec<String> = (0..8).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), position.to_move.initial().to_ascii_lowercase())
}

/// The first FEN in a line.
pub fn find(line: &str) -> Option<BoardString<'_>> {
    line.matches('/').nth(4)?;
    let mut at = 0;
    line.split_inclusive([' ', '\t', ',', ';', ':', '"', '=', '&']).find_map(|piece| {
        let (before, rest) = line.split_at(at);
        at += piece.len();
        let field = piece.trim_end_matches([' ', '\t', ',', ';', ':', '"', '=', '&']);
        let board = board(field)?;
        let after = rest[field.len()..].trim_start();
        let word = after.split([' ', '\t', ',', ';', '"', '&']).next().unwrap_or(after);
        let position = |board: Board| match lone_side(word) {
            Some(to_move) => Ok(Position { board, to_move }),
            None => Err(Fault::NoSideToMove(board.into())),
        };
        // Chess's fields for castling and the counts of moves mean nothing here.
        let after = lone_side(word).map_or(after, |_| {
            after[word.len()..].trim_start_matches(|it: char| matches!(it, ' ' | '-' | '0'..='9'))
        });
        Some(BoardString { before, position: board.and_then(position), after })
    })
}

/// `None` unless it has as many rows as each has squares, but for a slip or two.
fn board(field: &str) -> Option<Result<Board, Fault>> {
    let size = field.split('/').count();
    if !(6..=12).contains(&size) || field.len() > 200 {
        return None;
    }
    let mut rows: Vec<Vec<char>> = field.split('/').map(row).collect();
    let symbols = || rows.iter().flatten();
    let fitting = |width| rows.iter().filter(|row| row.len() == width).count();
    // Other numbers with slashes between them are no board.
    let has_squares = symbols().any(|it| it.is_alphabetic()) || field == EMPTY_BOARD;
    if fitting(size).max(fitting(8)) + 2 < size || !has_squares {
        return None;
    }
    if symbols().any(|&it| "kK".contains(it)) {
        return Some(Err(Fault::OtherGame(OtherGame::Chess)));
    }
    let disc = |symbol| match symbol {
        'p' => Some(Some(Side::Black)),
        'P' => Some(Some(Side::White)),
        _ => Cell::of_symbol(symbol).map(Cell::side),
    };
    symbols().try_for_each(|&symbol| disc(symbol).map(drop))?;
    Some(match (size, fitting(size)) {
        (8, 8) => {
            if field.contains(['p', 'P']) {
                rows.reverse();
            }
            Ok(Board::from_fn(|it| disc(rows[it.index() / 8][it.index() % 8]).flatten()))
        }
        _ if fitting(size) == size => Err(Fault::BoardSize(size.to_string())),
        _ if symbols().count() != 64 => Err(Fault::Squares(symbols().count())),
        _ => Err(Fault::NotASetUp(super::excerpt(field))),
    })
}

/// With a dash for each empty square.
fn row(text: &str) -> Vec<char> {
    let spelled = text.replace("10", "55");
    let squares = |symbol: char| match symbol.to_digit(10).filter(|&run| run > 0) {
        Some(run) => std::iter::repeat_n('-', run as usize),
        None => std::iter::repeat_n(symbol, 1),
    };
    spelled.chars().flat_map(squares).collect()
}
