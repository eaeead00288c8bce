//! Alpha-beta search to a fixed depth, in its negamax form: a score is always for the side to move.

use super::INFINITY;
use super::budget::{Budget, Stopped};
use super::evaluation::{Weights, evaluate};
use crate::rules::{Position, Square};

/// From this depth, only so many of the best-looking moves are sure of a full search.
const REDUCED_FROM: u8 = 4;
const FULLY_SEARCHED: usize = 2;

/// The score of a position, looking `depth` moves ahead. A score at or below `alpha`, or at or above
/// `beta`, is only a bound: the caller has a better line, and needs to know no more.
pub fn search(
    position: &Position,
    depth: u8,
    mut alpha: i32,
    beta: i32,
    weights: &Weights,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    budget.count_nodes(1)?;
    if depth == 0 {
        return Ok(evaluate(position, weights));
    }
    let mut children: Vec<Position> = Square::all().filter_map(|at| position.after(at)).collect();
    if children.is_empty() {
        // A pass costs no depth. At the end of the game there is nothing more to look at.
        let depth = if position.must_pass() { depth } else { 0 };
        return Ok(-search(&position.passed(), depth, -beta, -alpha, weights, budget)?);
    }
    // The sooner a good move is tried, the more of the others are cut off.
    if depth > 1 {
        budget.count_nodes(children.len())?;
        children.sort_by_cached_key(|child| evaluate(child, weights));
    }
    let mut best = -INFINITY;
    for (rank, child) in children.iter().enumerate() {
        let mut look =
            |depth, beta: i32| Ok(-search(child, depth, -beta, -alpha, weights, budget)?);
        // Most moves after the first are no better than it, which a narrow window shows at little
        // cost. For those that look poor, a search two moves shallower is taken as proof enough.
        let is_poor = depth >= REDUCED_FROM && rank >= FULLY_SEARCHED;
        let mut score = if is_poor { look(depth - 3, alpha + 1)? } else { INFINITY };
        if score > alpha && rank > 0 && depth > 1 {
            score = look(depth - 1, alpha + 1)?;
        }
        if score == INFINITY || alpha < score && score < beta {
            score = look(depth - 1, beta)?;
        }
        best = best.max(score);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    Ok(best)
}
