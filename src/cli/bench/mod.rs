//! `othello bench`: the speed figures that the docs quote.

mod engine;
mod files;

use std::io::Write;

use super::Failure;

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    files::run(out)?;
    engine::run(out)
}

/// One line of the report, shown as soon as it is known.
fn figure(out: &mut dyn Write, label: &str, figure: &str) -> Result<(), Failure> {
    writeln!(out, "{label:<44}{figure}")?;
    Ok(out.flush()?)
}
