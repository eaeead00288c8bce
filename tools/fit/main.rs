//! Fits the evaluation's weights by seeded self-play. `make engine-data` runs it.
//!
//! Each round plays games with the weights so far, then fits them to the values found. It goes on
//! from the weights in its file, or begins from nothing if that has none of the present format.

mod hidden;
mod model;
mod patterns;
mod row;
mod self_play;
mod vectors;

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Parser;
use pm_othello::engine::pattern::Evaluator;
use pm_othello::engine::pattern::evaluation::Weights;

use model::Model;
use self_play::Games;

struct Stage {
    rounds: usize,
    games: Games,
    /// How many samples each round's fit takes a step on, and how large the first step is.
    steps: usize,
    pace: f32,
}

const fn stage(rounds: usize, games: Games, steps: usize, pace: f32) -> Stage {
    Stage { rounds, games, steps, pace }
}

/// Knowledge spreads back from the end of the game by only a few moves a round, so a fit from
/// nothing begins with many cheap rounds.
const FROM_NOTHING: [Stage; 4] = [
    stage(6, Games { count: 3_200, depth: 1, solved: 6, lambda: 0.97 }, 300_000, 1.0),
    stage(6, Games { count: 8_000, depth: 2, solved: 9, lambda: 0.93 }, 1_200_000, 1.0),
    stage(6, Games { count: 40_000, depth: 2, solved: 10, lambda: 0.88 }, 8_000_000, 0.7),
    stage(8, Games { count: 36_000, depth: 3, solved: 12, lambda: 0.85 }, 12_000_000, 0.4),
];
/// The model has a million numbers, so it needs many games more than it needs deep ones.
const REFINING: [Stage; 3] = [
    stage(2, Games { count: 120_000, depth: 3, solved: 12, lambda: 0.8 }, 16_000_000, 0.2),
    stage(1, Games { count: 48_000, depth: 4, solved: 14, lambda: 0.75 }, 40_000_000, 0.2),
    stage(1, Games { count: 2_400, depth: 6, solved: 18, lambda: 0.7 }, 30_000_000, 0.08),
];
/// A fit draws on this many of the latest rounds. From nothing, it forgets the earlier half.
const ROUNDS_KEPT: usize = 12;

#[derive(Parser)]
struct Arguments {
    /// The weights, which are written after every round
    output: PathBuf,
    #[arg(long, default_value_t = 1994)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Arguments { output, seed } = Arguments::parse();
    let mut rng = fastrand::Rng::with_seed(seed);
    let earlier = std::fs::read(&output).unwrap_or_default();
    let (first_model, first_stages) = match Weights::from_bytes(&earlier) {
        Some(weights) => (Model::from_weights(weights), &[][..]),
        None => (Model::new(&mut rng), &FROM_NOTHING[..]),
    };
    let mut model = first_model.clone();
    let (mut samples, mut round_sizes) = (Vec::new(), VecDeque::new());
    let stages = first_stages.iter().chain(&REFINING);
    let rounds = stages.flat_map(|stage| std::iter::repeat_n(stage, stage.rounds));
    for (number, stage) in (1usize..).zip(rounds) {
        let bytes = model.to_bytes();
        let weights = Weights::from_bytes(&bytes).expect("the model writes the current format");
        let fresh = stage.games.samples(Evaluator::with_weights(weights), &mut rng);
        let (now, before) = (model.errors(&fresh), first_model.errors(&fresh));
        println!("round {number}: error in discs on unseen games, by phase: {now:.2?}");
        println!("         with the weights that it began from: {before:.2?}");
        round_sizes.push_back(fresh.len());
        samples.extend(fresh);
        let kept = if first_stages.is_empty() { number } else { number.div_ceil(2) };
        let outdated = round_sizes.len() - kept.min(ROUNDS_KEPT);
        samples.drain(..round_sizes.drain(..outdated).sum::<usize>());
        model.fit(&samples, stage.steps, stage.pace, &mut rng);
        std::fs::write(&output, model.to_bytes())?;
    }
    Ok(())
}
