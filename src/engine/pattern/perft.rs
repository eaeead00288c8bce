//! Counting lines of play, to check and to time move generation.

use super::board::{MoveTables, SearchBoard};
use super::empties::Empties;
use crate::rules::Position;

/// How many lines of `depth` moves start at the position. A pass is a move, and a game that ends
/// sooner counts once.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let board = SearchBoard::new(position);
    if depth == 0 { 1 } else { count(MoveTables::get(), &board, &Empties::new(&board), depth) }
}

fn count(move_tables: &MoveTables, board: &SearchBoard, empties: &Empties, depth: u32) -> u64 {
    if depth == 1 {
        return move_tables.full_mobility(board).max(1).into();
    }
    let mut total = 0;
    for (index, &cell) in empties.cells().iter().enumerate() {
        let flips = move_tables.flips(board, cell);
        if flips.any() {
            let next = move_tables.play(board, cell, flips);
            total += count(move_tables, &next, &empties.without(index as u8), depth - 1);
        }
    }
    if total == 0 && move_tables.mobility(&board.pass(), empties.cells()) > 0 {
        return count(move_tables, &board.pass(), empties, depth - 1);
    }
    total.max(1)
}
