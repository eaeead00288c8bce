//! Measures how often a hint gives a reason, on positions from the games of a file.
//!
//! `cargo run --release --example explain -- GAMES --positions 600` prints each hint with its
//! position, and then the figures.

use std::error::Error;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Parser;
use pm_othello::app::words::explanation_text::describe;
use pm_othello::cli::convert::read_games;
use pm_othello::engine::coach::{self, CoachLimits, LEAST_GAP};
use pm_othello::engine::{Explanation, PlayedMove};
use pm_othello::rules::BySide;

#[derive(Parser)]
struct Arguments {
    /// Games in any format that the program reads
    games: PathBuf,
    /// How many positions to draw, each from a random game and move
    #[arg(long, default_value_t = 200)]
    positions: usize,
    #[arg(long, default_value_t = 1994)]
    seed: u64,
    /// Explain the move that was played, in place of the best one
    #[arg(long)]
    played: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, positions, seed, played } = Arguments::parse();
    let (records, _) = read_games(&games)?;
    let mut moves: Vec<_> = records.iter().flat_map(|it| PlayedMove::all(&it.line)).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    let (limits, stop) = (&CoachLimits::default(), &AtomicBool::new(false));
    let explain = |each: PlayedMove| -> Option<Explanation> {
        match played {
            true => coach::explain_verdict(&coach::judge(each, limits, stop)?, limits, stop),
            false => coach::advise(&each.position, limits, stop),
        }
    };
    let (mut clear, mut with_reason) = (0, 0);
    for explanation in moves.into_iter().take(positions).filter_map(explain) {
        let words = describe(&explanation, BySide::new("Black", "White"));
        println!("{}\t{words}", explanation.position);
        clear += usize::from(explanation.gap() >= LEAST_GAP);
        with_reason += usize::from(explanation.reason.is_some());
    }
    println!(
        "{clear} had a gap of {LEAST_GAP} discs or more, and {with_reason} of those a reason."
    );
    Ok(())
}
