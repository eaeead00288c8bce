//! The classic engine: alpha-beta on the mailbox board of `rules`, a handful of terms set by hand,
//! and an exact endgame. It has no tables and learns nothing. It plays levels 1 to 9.
//!
//! `evaluation` judges a position, `midgame` looks ahead, `endgame` plays to the last disc, and
//! `budget` says when to stop. [`choose`] puts them together, for a level's `skill`.

mod budget;
mod endgame;
mod evaluation;
mod midgame;
mod skill;

use std::sync::atomic::AtomicBool;

use budget::{Budget, Stopped};
pub use evaluation::{Terms, Weights, evaluate};
pub use skill::Skill;

use super::MoveRequest;
use super::time_share::share_of_clock;
use crate::rules::{Position, Square};

/// Beyond every score.
const INFINITY: i32 = 1_000_000;
/// The midgame looks no deeper once the positions visited, times the empty squares that make each
/// slow to judge, come to this. Only Master meets the limit.
const MOST_WORK: u64 = 1_750_000;

/// A legal move, and the position that it leads to.
#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    after: Position,
    /// Added to the move's score when moves are compared.
    noise: i32,
}

/// The move of a player of this skill, or `None` if there is no legal move. The same seed gives the
/// same move, unless `stop` or the clock cuts the search short. `progress` is told a rising percentage.
pub fn choose(
    request: &MoveRequest,
    skill: &Skill,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(u8),
) -> Option<Square> {
    let (position, mut chance) = (&request.position, fastrand::Rng::with_seed(request.seed));
    let empties = position.board.empties();
    let noise = skill.noise_at(empties);
    let mut moves: Vec<Candidate> = Square::all()
        .filter_map(|square| Some((square, position.after(square)?)))
        .map(|(square, after)| Candidate { square, after, noise: chance.i32(0..=noise) })
        .collect();
    // Of equal moves the first is kept, and that should not always be the one nearest to a1.
    chance.shuffle(&mut moves);
    if moves.len() > 1 {
        let mut budget = Budget::new(share_of_clock(request), stop);
        // A search that is stopped leaves its best move first, as one that ends does.
        _ = think(&mut moves, empties, skill, &mut budget, progress);
    }
    moves.first().map(|best| best.square)
}

/// Iterative deepening: each search puts its best move first, which speeds up the next.
fn think(
    moves: &mut [Candidate],
    empties: u8,
    skill: &Skill,
    budget: &mut Budget,
    progress: &mut dyn FnMut(u8),
) -> Result<(), Stopped> {
    /// Before solving, a search this deep finds a good move to begin with.
    const DEPTH_BEFORE_SOLVING: u8 = 4;
    let is_exact = empties <= skill.exact_from;
    let deepest = skill.depth.min(if is_exact { DEPTH_BEFORE_SOLVING } else { empties });
    budget.limit_nodes(MOST_WORK / u64::from(empties));
    let mut reported = 0;
    for depth in 1..=deepest {
        move_best_to_front(moves, |each, floor| {
            let (alpha, beta) = (-INFINITY, each.noise - floor);
            let score =
                midgame::search(&each.after, depth - 1, alpha, beta, &skill.weights, budget);
            Ok(each.noise - score?)
        })?;
        if budget.percent_used() > reported {
            reported = budget.percent_used();
            progress(reported);
        }
        // The next search takes several times as long, and would not get far.
        if budget.percent_used() > 60 {
            break;
        }
    }
    if is_exact {
        budget.limit_nodes(u64::MAX);
        move_best_to_front(moves, |each, floor| {
            Ok(-endgame::solve(&each.after, -INFINITY, -floor, budget)?)
        })?;
    }
    Ok(())
}

/// `score` is given the best score so far, and need not be exact about a move that is no better.
fn move_best_to_front(
    moves: &mut [Candidate],
    mut score: impl FnMut(&Candidate, i32) -> Result<i32, Stopped>,
) -> Result<(), Stopped> {
    let mut best = -INFINITY;
    for index in 0..moves.len() {
        let score = score(&moves[index], best)?;
        if score > best {
            best = score;
            moves[..=index].rotate_right(1);
        }
    }
    Ok(())
}
