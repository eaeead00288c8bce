//! The subcommands that run the engine.

pub mod gtp;
mod input;
pub mod nboard;
mod player;
pub mod positions;
mod review;
mod solve;

use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

pub(super) use self::player::cores;
use self::player::{LevelFlag, PlayerFlags, ThreadsFlag};
use super::Failure;
use crate::engine::pattern::{Limit, Searcher, perft};
use crate::engine::{Level, opponent_1994};
use crate::rules::Position;

/// Each further move takes ten times as long; this many would take years.
const MOST_PERFT_DEPTH: i64 = 20;

#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
pub enum EngineCommand {
    /// Count the lines of play from the start, to check and time the move generator
    Perft {
        /// How many moves ahead, from 0 to 20. A pass is a move, and a finished game counts once
        #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(0..=MOST_PERFT_DEPTH))]
        depth: u32,
    },
    /// List every legal move of each position with its score, best first
    ///
    /// A score is the expected final margin in discs for the side to move, or at a 1994 level the
    /// original's own points. A position without a move gives "pass" or "over".
    Analyze {
        #[command(flatten)]
        level: LevelFlag,
        #[command(flatten)]
        positions: PositionsArgument,
    },
    /// Find a best move and the exact final margin of each position
    ///
    /// The margin is for the side to move, with empty squares going to the winner. Each further
    /// empty square takes about three times as long, so this is for positions with up to about 30.
    Solve {
        #[command(flatten)]
        threads: ThreadsFlag,
        #[command(flatten)]
        positions: PositionsArgument,
    },
    /// Judge every move of every game in a file
    ///
    /// Each line has, with tabs between: the move's number, its square and its value, the best
    /// square and its value, and "exact" or "estimate". A value is the final margin in discs for
    /// the side that moved. An empty line separates games. The output is the same on every run and
    /// with any number of threads.
    Review(review::ReviewFlags),
    /// Play by the Go Text Protocol on standard input and output, as Quarry expects
    Gtp(PlayerFlags),
    /// Play by the NBoard protocol on standard input and output
    Nboard(PlayerFlags),
}

#[derive(Debug, clap::Args)]
pub struct PositionsArgument {
    /// A position on each line: 64 squares of X, O and - from a1 to h8, then the side to move.
    /// "-" reads standard input
    file: PathBuf,
}

pub fn run(command: EngineCommand, out: &mut dyn Write) -> Result<(), Failure> {
    let input = || BufReader::new(io::stdin());
    match command {
        EngineCommand::Perft { depth } => {
            Ok(writeln!(out, "{}", perft(&Position::start(), depth))?)
        }
        EngineCommand::Analyze { level, positions } => {
            analyze(&positions::read(&positions.file)?, level.level, out)
        }
        EngineCommand::Solve { threads, positions } => {
            solve::run(&positions::read(&positions.file)?, threads.count(), out)
        }
        EngineCommand::Review(flags) => review::run(&flags, out),
        EngineCommand::Gtp(flags) => gtp::serve(flags.into(), input(), out),
        EngineCommand::Nboard(flags) => nboard::serve(flags.into(), input(), out),
    }
}

fn analyze(positions: &[Position], level: Level, out: &mut dyn Write) -> Result<(), Failure> {
    let mut searcher = Searcher::new(cores());
    for position in positions {
        let scores = if level.is_1994() {
            opponent_1994::scores(position, level)
        } else {
            let never = AtomicBool::new(false);
            let values = searcher.values(position, Limit::Level(level), &never, |_, _| ());
            values.iter().map(|each| (each.square, each.value.discs())).collect()
        };
        let items: Vec<_> =
            scores.iter().map(|(square, score)| format!("{square}:{score}")).collect();
        match &items[..] {
            [] if position.is_over() => writeln!(out, "over"),
            [] => writeln!(out, "pass"),
            items => writeln!(out, "{}", items.join(" ")),
        }?;
        out.flush()?;
    }
    Ok(())
}
