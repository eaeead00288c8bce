//! Fits the evaluation's weights from nothing, by seeded self-play.
//!
//! `cargo run --release --example fit -- resources/weights.bin` gives the same file every time.
//! Each round plays games with the weights so far, then fits them to the values found.

mod model;
mod self_play;

use std::path::PathBuf;

use clap::Parser;
use pm_othello::engine::search::evaluation::Weights;

use model::Model;
use self_play::Round;

/// Knowledge spreads back from the end of the game by only a few moves a round, so many cheap
/// rounds come first. The later ones are for accuracy.
const STAGES: [(usize, Round); 5] = [
    (4, Round { games: 3_000, depth: 1, lambda: 0.95 }),
    (8, Round { games: 5_000, depth: 2, lambda: 0.93 }),
    (4, Round { games: 15_000, depth: 2, lambda: 0.9 }),
    (4, Round { games: 25_000, depth: 3, lambda: 0.9 }),
    (4, Round { games: 25_000, depth: 4, lambda: 0.87 }),
];
/// A fit draws on this many of the latest rounds, or on the later half if that is fewer.
const ROUNDS_KEPT: usize = 7;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, after every round
    output: PathBuf,
    #[arg(long, default_value_t = 1994)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Arguments { output, seed } = Arguments::parse();
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut model = Model::new();
    let mut kept = Vec::new();
    let rounds = STAGES.into_iter().flat_map(|(times, round)| std::iter::repeat_n(round, times));
    for (number, round) in (1usize..).zip(rounds) {
        let bytes = model.to_bytes();
        let weights = Weights::from_bytes(&bytes).expect("the model writes the current format");
        let fresh = round.samples(weights, &mut rng);
        let errors = model.errors(&fresh);
        println!("round {number}: error in discs on unseen games, by phase: {errors:.2?}");
        kept.push(fresh);
        kept.drain(..kept.len() - number.div_ceil(2).min(ROUNDS_KEPT));
        let mut samples = kept.concat();
        model.fit(&mut samples, &mut rng);
        std::fs::write(&output, model.to_bytes())?;
    }
    Ok(())
}
