//! Measures how many of the mistakes in a file's games get a reason, and draws some to be graded.
//!
//! `othello review --explain GAMES > REVIEW` judges and explains them. Then
//! `cargo run --example explain -- GAMES REVIEW --sample 40` prints the sample, each as a board
//! with the move and the words, and writes the figures to standard error.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use pm_othello::cli::convert::read_games;
use pm_othello::engine::PlayedMove;
use pm_othello::rules::{Side, Square};

#[derive(Parser)]
struct Arguments {
    /// Games in any format that the program reads
    games: PathBuf,
    /// What `othello review --explain` printed for them
    review: PathBuf,
    /// Count only mistakes of at least this many discs
    #[arg(long, default_value_t = 8)]
    least: i32,
    /// How many of them to draw
    #[arg(long, default_value_t = 0)]
    sample: usize,
    #[arg(long, default_value_t = 1994)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, review, least, sample, seed } = Arguments::parse();
    let (records, _) = read_games(&games)?;
    let review = std::fs::read_to_string(review)?;
    let moves = records.iter().flat_map(|it| PlayedMove::all(&it.line));
    let (mut mistakes, mut kinds) = (Vec::new(), BTreeMap::new());
    for (played, row) in moves.zip(review.lines().filter(|row| !row.is_empty())) {
        let [_, _, value, _, best, _, kind, words] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not a row of `review --explain`: {row}").into());
        };
        if best.parse::<i32>()? - value.parse::<i32>()? >= least {
            *kinds.entry(kind).or_insert(0) += 1;
            mistakes.push((played, words));
        }
    }
    let with_reason = mistakes.len() - kinds.get("none").unwrap_or(&0);
    eprintln!("{with_reason} of {} mistakes have a reason: {kinds:?}", mistakes.len());
    fastrand::Rng::with_seed(seed).shuffle(&mut mistakes);
    for (played, words) in mistakes.into_iter().take(sample) {
        print_move(played, words);
    }
    Ok(())
}

fn print_move(PlayedMove { position, square, .. }: PlayedMove, words: &str) {
    println!("  a b c d e f g h");
    for row in 0..8 {
        let discs =
            Square::all().filter(|it| it.row() == row).map(|it| match position.board.get(it) {
                Some(Side::Black) => " X",
                Some(Side::White) => " O",
                None => " .",
            });
        println!("{}{}", row + 1, discs.collect::<String>());
    }
    let side = if position.to_move == Side::Black { "Black (X)" } else { "White (O)" };
    println!("{side} to move, and plays {square}.\n{words}\n");
}
