//! The `othello` program.

use std::process::ExitCode;

use clap::Parser;
use pm_othello::cli::{self, Arguments};

fn main() -> ExitCode {
    let outcome = Arguments::parse()
        .command
        .map_or(Ok(()), |command| cli::run(command, &mut std::io::stdout()));
    match outcome {
        Err(failure) if !failure.is_closed_pipe() => {
            eprintln!("othello: {failure}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
