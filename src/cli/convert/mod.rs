//! The subcommand that converts game files.

use std::io::Write;

use super::Failure;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _out: &mut dyn Write) -> Result<(), Failure> {
    match command {}
}
