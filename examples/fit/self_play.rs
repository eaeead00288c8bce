//! Games of the engine against itself, and the value that they put on each position.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use pm_othello::engine::search::evaluation::Weights;
use pm_othello::engine::search::{Limit, Lines, Searcher};
use pm_othello::rules::{Move, Position, Side};

/// A game opens with up to this many random moves.
const RANDOM_OPENING: u8 = 12;
/// Later moves are random this often: most positions in a search come after some bad move.
const BLUNDERS: f32 = 0.04;
const SOLVED_EMPTIES: u8 = 12;

#[derive(Clone, Copy)]
pub struct Round {
    pub games: usize,
    pub depth: u8,
    /// The lambda of temporal-difference learning: the share of a position's value that comes
    /// from how the game went on, rather than from the search made there.
    pub hindsight: f32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub lines: Lines,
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
    pub fn samples(self, weights: Weights, chance: &mut Rng) -> Vec<Sample> {
        let mut searcher = Searcher::with_weights(weights);
        let games = (0..self.games).map(|_| play(&mut searcher, self.depth, chance));
        games.flat_map(|game| with_hindsight(game, self.hindsight)).collect()
    }
}

fn play(searcher: &mut Searcher, depth: u8, chance: &mut Rng) -> Vec<Turn> {
    let opening_ends = 60 - chance.u8(2..=RANDOM_OPENING);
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
        if empties > opening_ends || chance.f32() < BLUNDERS {
            let legal: Vec<_> = position.legal_squares().collect();
            square = legal[chance.u8(..legal.len() as u8) as usize];
        }
        let value = best.value.centidiscs as f32 / 100.0;
        let sample = Sample { lines: Lines::new(&position), empties, value };
        game.push(Turn { sample, side: position.to_move, played_best: square == best.square });
        position = position.play(Move::Place(square)).expect("the move is legal");
    }
}

fn with_hindsight(mut game: Vec<Turn>, share: f32) -> impl Iterator<Item = Sample> {
    for ply in (1..game.len()).rev() {
        let (later, side) = (game[ply].sample.value, game[ply].side);
        let turn = &mut game[ply - 1];
        if turn.played_best {
            let later = if side == turn.side { later } else { -later };
            turn.sample.value += share * (later - turn.sample.value);
        }
    }
    game.into_iter().map(|turn| turn.sample)
}
