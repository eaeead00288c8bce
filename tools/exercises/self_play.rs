//! Games of the engine against itself that look like people's: sensible, flawed and often close.

use fastrand::Rng;
use pm_othello::engine::pattern::Searcher;
use pm_othello::rules::{Line, Move};

use crate::values;

const DEPTH: u8 = 3;
/// The most that chance adds to a move's value, in hundredths of a disc. A side that is ahead
/// has its lead added to this, which keeps the game close.
const NOISE: i32 = 600;

/// Plays one game, and returns it as it stood before each disc was placed.
pub fn game(searcher: &mut Searcher, seed: u64) -> Vec<Line> {
    let (mut chance, mut line, mut stages) = (Rng::with_seed(seed), Line::default(), Vec::new());
    loop {
        pass_if_blocked(&mut line);
        let moves = values(searcher, line.end(), DEPTH);
        let Some(best) = moves.first() else { return stages };
        let noise = NOISE + best.value.centidiscs.max(0);
        let chosen = moves.iter().max_by_key(|it| it.value.centidiscs + chance.i32(0..=noise));
        stages.push(line.clone());
        line.place(chosen.unwrap_or(best).square).expect("the search gives legal moves");
    }
}

pub fn pass_if_blocked(line: &mut Line) {
    if line.end().must_pass() {
        line.play(Move::Pass).expect("a blocked side may pass");
    }
}
