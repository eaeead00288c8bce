//! The exact endgame: alpha-beta to the last disc, with no evaluation. Scores are final margins.

use super::INFINITY;
use super::budget::{Budget, Stopped};
use crate::rules::{Position, Square};

/// With so few empty squares, sorting the moves costs more than it saves.
const UNSORTED_EMPTIES: usize = 5;

/// The margin of perfect play for the side to move, or a bound if it is outside the window.
pub fn solve(
    position: &Position,
    alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    let mut empty: Vec<Square> =
        Square::all().filter(|&square| position.board.get(square).is_none()).collect();
    search(position, &mut empty, alpha, beta, budget)
}

/// `empty` lists the empty squares, to save looking for them. It is reordered and put back.
fn search(
    position: &Position,
    empty: &mut [Square],
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    budget.count_nodes(1)?;
    let sorted = (empty.len() > UNSORTED_EMPTIES).then(|| fewest_replies_first(position, empty));
    let mut best = -INFINITY;
    for turn in 0..sorted.as_ref().map_or(empty.len(), Vec::len) {
        let index = sorted.as_ref().map_or(turn, |sorted| sorted[turn].1);
        let Some(child) = position.after(empty[index]) else { continue };
        empty.swap(0, index);
        best = best.max(-search(&child, &mut empty[1..], -beta, -alpha, budget)?);
        empty.swap(0, index);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    if best > -INFINITY {
        Ok(best)
    } else if replies(&position.passed(), empty) > 0 {
        Ok(-search(&position.passed(), empty, -beta, -alpha, budget)?)
    } else {
        Ok(position.margin())
    }
}

/// The legal moves as (replies, index in `empty`). A move that leaves few replies is often the
/// best, and is the quickest to search if it is not.
fn fewest_replies_first(position: &Position, empty: &[Square]) -> Vec<(usize, usize)> {
    let mut moves = Vec::with_capacity(empty.len());
    for (index, &square) in empty.iter().enumerate() {
        if let Some(child) = position.after(square) {
            moves.push((replies(&child, empty), index));
        }
    }
    moves.sort_unstable();
    moves
}

/// A corner counts twice.
fn replies(position: &Position, empty: &[Square]) -> usize {
    let legal = empty.iter().filter(|&&square| position.is_legal(square));
    legal.map(|square| 1 + usize::from(Square::CORNERS.contains(square))).sum()
}
