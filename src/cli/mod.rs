//! The command line: flags for the window, and subcommands that need no display.

mod bench;
pub mod convert;
pub mod engine;
mod failure;
pub mod manual;

use std::io::Write;

pub use failure::Failure;

#[derive(Debug, clap::Parser)]
#[command(name = "othello", version, about)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Convert(convert::Command),
    #[command(flatten)]
    Manual(manual::Command),
    /// Measure the speed figures that the docs quote
    Bench,
}

pub fn run(command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        Command::Engine(command) => engine::run(command, out),
        Command::Convert(command) => convert::run(command, out),
        Command::Manual(command) => manual::run(command, out),
        Command::Bench => bench::run(out),
    }?;
    Ok(out.flush()?)
}
