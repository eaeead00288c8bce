//! Finds exercises in the engine's own play. The same engine gives the same output on every run.
//!
//! `docs/training.md` says how the output is used.

mod middle_game;
mod pupil;
mod puzzles;
mod self_play;
mod themes;

use std::io;
use std::sync::atomic::AtomicBool;

use clap::Parser;
use pm_othello::engine::MoveValue;
use pm_othello::engine::pattern::{Limit, Searcher};
use pm_othello::rules::{Line, Position, Square};

/// With this many empty squares or fewer, values are exact.
const SOLVED_EMPTIES: u8 = 14;

#[derive(Parser)]
enum Task {
    /// Print the contents of resources/training/puzzles.txt
    Puzzles,
    /// Print the contents of resources/training/middle-game.txt
    MiddleGame,
    /// Print how a pupil scores against levels 1 and up, after each lesson
    Levels,
    /// Print each position of some games with the value of each move, to choose lessons from
    Positions { games: u64, depth: u8 },
    /// The same for the transcripts on standard input, one to a line
    Values { depth: u8 },
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut searcher = Searcher::new(1);
    match Task::parse() {
        Task::Puzzles => puzzles::print(&mut searcher),
        Task::MiddleGame => middle_game::print(&mut searcher),
        Task::Levels => pupil::print(),
        Task::Positions { games, depth } => {
            for seed in 0..games {
                for line in self_play::game(&mut searcher, seed) {
                    print_values(&mut searcher, &line, depth);
                }
            }
        }
        Task::Values { depth } => {
            for transcript in io::stdin().lines() {
                let squares = Square::parse_joined(transcript?.trim())?;
                let mut line = Line::from_squares(Position::start(), squares)?;
                self_play::pass_if_blocked(&mut line);
                print_values(&mut searcher, &line, depth);
            }
        }
    }
    Ok(())
}

fn print_values(searcher: &mut Searcher, line: &Line, depth: u8) {
    let empties = line.end().board.empties();
    let depth = if empties <= SOLVED_EMPTIES { empties } else { depth };
    print!("{}", line.transcript());
    for MoveValue { square, value } in values(searcher, line.end(), depth) {
        print!("\t{square} {:+.1}", f64::from(value.centidiscs) / 100.0);
    }
    println!();
}

/// Best first.
fn values(searcher: &mut Searcher, position: &Position, depth: u8) -> Vec<MoveValue> {
    searcher.values(position, Limit::Depth(depth), &AtomicBool::new(false), |_, _| ())
}
