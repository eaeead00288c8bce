//! Alpha-beta search to a fixed depth, in its negamax form: a score is always for the side to move.

use super::INFINITY;
use super::budget::{Budget, Stopped};
use super::evaluation::{Weights, evaluate};
use crate::rules::{Position, Square};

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
    for child in &children {
        let mut within = |alpha: i32, beta: i32| {
            search(child, depth - 1, -beta, -alpha, weights, budget).map(|score| -score)
        };
        // After the first move, the narrowest window shows at less cost that a move is no better.
        let ceiling = if best == -INFINITY || depth == 1 { beta } else { alpha + 1 };
        let mut score = within(alpha, ceiling)?;
        if ceiling <= score && score < beta {
            score = within(alpha, beta)?;
        }
        best = best.max(score);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    Ok(best)
}
