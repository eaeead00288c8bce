//! Games of the engine against itself, and the value that they put on each position.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use pm_othello::engine::search::evaluation::Weights;
use pm_othello::engine::search::{Limit, SearchBoard, Searcher};
use pm_othello::rules::{Move, Position, Side};

/// A game opens with up to this many random moves.
const RANDOM_OPENING: u8 = 12;
/// Later moves are random this often: most positions in a search come after some bad move.
const RANDOM_MOVE_RATE: f32 = 0.04;
const SOLVED_EMPTIES: u8 = 12;

#[derive(Clone, Copy)]
pub struct Round {
    pub games: usize,
    pub depth: u8,
    /// The lambda of temporal-difference learning: the share of a position's value that comes
    /// from how the game went on, rather than from the search made there.
    pub lambda: f32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: SearchBoard,
    pub empties: u8,
    /// The final margin to expect, in discs for the side to move.
    pub value: f32,
}

struct Turn {
    /// With the value that the search gave it.
    sample: Sample,
    side: Side,
    played_best: bool,
}

impl Round {
    pub fn samples(self, weights: Weights, rng: &mut Rng) -> Vec<Sample> {
        let mut searcher = Searcher::with_weights(weights);
        let games = (0..self.games).map(|_| play(&mut searcher, self.depth, rng));
        games.flat_map(|game| with_lambda_returns(game, self.lambda)).collect()
    }
}

fn play(searcher: &mut Searcher, depth: u8, rng: &mut Rng) -> Vec<Turn> {
    let opening_ends = 60 - rng.u8(2..=RANDOM_OPENING);
    let mut position = Position::start();
    let mut game = Vec::new();
    loop {
        let empties = position.board.empties();
        let limit = Limit::Depth(if empties <= SOLVED_EMPTIES { empties } else { depth });
        let Some(best) = searcher.best(&position, limit, &AtomicBool::new(false)) else {
            match position.play(Move::Pass) {
                Ok(passed) => position = passed,
                Err(_) => return game,
            }
            continue;
        };
        let mut square = best.square;
        if empties > opening_ends || rng.f32() < RANDOM_MOVE_RATE {
            let legal: Vec<_> = position.legal_squares().collect();
            square = legal[rng.u8(..legal.len() as u8) as usize];
        }
        let value = best.value.centidiscs as f32 / 100.0;
        let sample = Sample { board: SearchBoard::new(&position), empties, value };
        game.push(Turn { sample, side: position.to_move, played_best: square == best.square });
        position = position.play(Move::Place(square)).expect("the move is legal");
    }
}

fn with_lambda_returns(mut game: Vec<Turn>, lambda: f32) -> impl Iterator<Item = Sample> {
    for ply in (1..game.len()).rev() {
        let (later, side) = (game[ply].sample.value, game[ply].side);
        let turn = &mut game[ply - 1];
        if turn.played_best {
            let later = if side == turn.side { later } else { -later };
            turn.sample.value += lambda * (later - turn.sample.value);
        }
    }
    game.into_iter().map(|turn| turn.sample)
}
