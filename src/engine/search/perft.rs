//! Counting lines of play, to check and to time move generation.

use super::empties::Empties;
use super::lines::{Lines, Mover};
use crate::rules::Position;

/// How many lines of `depth` moves start at the position. A pass is a move, and a game that ends
/// sooner counts once.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let lines = Lines::new(position);
    if depth == 0 { 1 } else { count(Mover::get(), &lines, &Empties::new(&lines), depth) }
}

fn count(mover: &Mover, lines: &Lines, empties: &Empties, depth: u32) -> u64 {
    if depth == 1 {
        return mover.full_mobility(lines).max(1).into();
    }
    let mut total = 0;
    for (index, &cell) in empties.cells().iter().enumerate() {
        let flips = mover.flips(lines, cell);
        if flips.any() {
            let next = mover.play(lines, cell, flips);
            total += count(mover, &next, &empties.without(index as u8), depth - 1);
        }
    }
    if total == 0 && mover.mobility(&lines.pass(), empties.cells()) > 0 {
        return count(mover, &lines.pass(), empties, depth - 1);
    }
    total.max(1)
}
