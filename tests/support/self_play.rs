//! Positions such as a search meets, and how well its shallow searches predict its deep ones there.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use pm_othello::engine::pattern::probcut::predicting_depth;
use pm_othello::engine::pattern::{Evaluator, Limit, Searcher};
use pm_othello::rules::{Move, Position};

/// The first moves are random, and this share of the others.
const RANDOM_MOVES: (u8, f32) = (6, 0.05);
/// Cuts near the window matter most, so a game with a greater lead is dropped.
const MOST_LEAD: i32 = 2400;

static NEVER: AtomicBool = AtomicBool::new(false);

/// From a game of the engine against itself. The side to move is not blocked.
pub fn self_play_position(empties: u8, rng: &mut Rng) -> Position {
    let (mut position, mut searcher) = (Position::start(), Searcher::new(1));
    while let Some(best) = searcher.best(&position, Limit::Depth(2), &NEVER)
        && best.value.centidiscs.abs() <= MOST_LEAD
    {
        if position.board.empties() == empties {
            return position;
        }
        let is_random =
            position.board.empties() > 60 - RANDOM_MOVES.0 || rng.f32() < RANDOM_MOVES.1;
        let legal: Vec<_> = position.legal_squares().collect();
        let square = rng.choice(legal).filter(|_| is_random).unwrap_or(best.square);
        position = position.play(Move::Place(square)).expect("the move is legal");
    }
    self_play_position(empties, rng)
}

/// For each depth, the value of a search to it less that of the search that predicts it.
pub fn prediction_errors(position: &Position, depths: &[u8]) -> Vec<i32> {
    let mut values = HashMap::from([(0, Evaluator::new().evaluate(position))]);
    let mut value = |depth: u8| {
        let search = || Searcher::new(1).position_value(position, Limit::Depth(depth), &NEVER);
        *values.entry(depth).or_insert_with(|| search().centidiscs)
    };
    depths.iter().map(|&depth| value(depth) - value(predicting_depth(depth))).collect()
}
