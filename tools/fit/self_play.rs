//! Games of the engine against itself, and the value that they put on each position.

use std::sync::atomic::AtomicBool;
use std::thread;

use fastrand::Rng;
use pm_othello::engine::pattern::{Evaluator, Limit, SearchBoard, Searcher};
use pm_othello::rules::{Move, Position, Side};

/// A game opens with up to this many random moves.
const RANDOM_OPENING: u8 = 11;
/// A short opening that leaves a lead of so many discs is played on half the time, since games that
/// matter are close. A longer one may leave more.
const DOUBTFUL_LEAD: f32 = 7.0;
/// This share of the games is begun by two players who err as people do, for up to so many moves.
/// It shows the engine the walls, lost corners and large leads that its own games never have.
const BEGUN_BY_PEOPLE: (f32, u8) = (0.5, 36);
/// Later moves are random this often: most positions in a search come after some bad move.
const RANDOM_MOVE_RATE: f32 = 0.03;
/// A fixed number, so that the games are the same on any machine.
const THREADS: usize = 8;

#[derive(Clone, Copy)]
pub struct Games {
    pub count: usize,
    pub depth: u8,
    /// Play is perfect from this many empty squares.
    pub solved: u8,
    /// The lambda of temporal-difference learning: the share of a position's value that comes
    /// from how the game went on, rather than from the search made there.
    pub lambda: f32,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: SearchBoard,
    empties: u8,
    /// The final margin to expect, in discs for the side to move.
    pub value: f32,
}

impl Sample {
    pub fn empties(&self) -> usize {
        self.empties.into()
    }
}

struct Turn {
    /// With the value that the search gave it.
    sample: Sample,
    side: Side,
    played_best: bool,
}

impl Games {
    pub fn samples(self, evaluator: Evaluator, rng: &mut Rng) -> Vec<Sample> {
        let share = |mut rng: Rng| {
            let games = std::iter::repeat_with(|| self.play(evaluator, &mut rng)).flatten();
            let games = games.take(self.count / THREADS);
            games.flat_map(|game| with_lambda_returns(game, self.lambda)).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let rngs = [(); THREADS].map(|()| rng.fork());
            let threads = rngs.map(|rng| scope.spawn(move || share(rng)));
            threads.into_iter().flat_map(|thread| thread.join().expect("play is legal")).collect()
        })
    }

    /// `None` if the opening is not worth playing on.
    fn play(self, evaluator: Evaluator, rng: &mut Rng) -> Option<Vec<Turn>> {
        let mut searcher = Searcher::with_evaluator(evaluator);
        let mut position = opening(evaluator, rng)?;
        let mut game = Vec::new();
        loop {
            let empties = position.board.empties();
            let limit = Limit::Depth(if empties <= self.solved { empties } else { self.depth });
            let Some(best) = searcher.best(&position, limit, &AtomicBool::new(false)) else {
                match position.play(Move::Pass) {
                    Ok(passed) => position = passed,
                    Err(_) => return Some(game),
                }
                continue;
            };
            let value = best.value.centidiscs as f32 / 100.0;
            let doubtful =
                DOUBTFUL_LEAD + f32::from((60 - RANDOM_OPENING).saturating_sub(empties)) / 3.0;
            if game.is_empty() && rng.f32() * (1.0 + (value / doubtful).powi(2)) > 1.0 {
                return None;
            }
            let best = Move::Place(best.square);
            let is_random = rng.f32() < RANDOM_MOVE_RATE;
            let played = if is_random { random_move(&position, rng)? } else { best };
            let sample = Sample { board: SearchBoard::new(&position), empties, value };
            game.push(Turn { sample, side: position.to_move, played_best: played == best });
            position = position.play(played).ok()?;
        }
    }
}

fn opening(evaluator: Evaluator, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::start();
    for _ in 0..rng.u8(1..=RANDOM_OPENING) {
        position = position.play(random_move(&position, rng)?).ok()?;
    }
    if rng.f32() < BEGUN_BY_PEOPLE.0 {
        // In hundredths of a disc: how far they misjudge a move, and what a turned disc seems worth.
        let blur = rng.i32(200..2000);
        let greed = rng.i32(0..blur / 8);
        for _ in 0..rng.u8(..BEGUN_BY_PEOPLE.1) {
            let moves = position.legal_squares().filter_map(|square| position.after(square));
            position = moves.max_by_key(|after| {
                let discs = -SearchBoard::new(after).lead() / 2;
                greed * discs + rng.i32(0..blur) - evaluator.evaluate(after)
            })?;
        }
    }
    Some(position)
}

fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let legal: Vec<_> = position.legal_squares().collect();
    rng.choice(legal).map(Move::Place)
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
