//! `othello bench`: the speed figures that the docs quote.

pub mod database;
mod engine;
mod files;
mod headless;
mod window;

use std::io::Write;
use std::time::Duration;

use super::Failure;

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    window::run(out)?;
    files::run(out)?;
    engine::run(out)
}

/// One line of the report, shown as soon as it is known.
fn figure(out: &mut dyn Write, label: &str, figure: &str) -> Result<(), Failure> {
    writeln!(out, "{label:<44}{figure}")?;
    Ok(out.flush()?)
}

fn time(out: &mut dyn Write, label: &str, time: Duration) -> Result<(), Failure> {
    figure(out, label, &format!("{:.1} ms", time.as_secs_f64() * 1000.0))
}

fn scratch_folder() -> Result<tempfile::TempDir, Failure> {
    tempfile::tempdir()
        .map_err(|error| Failure::new(format!("cannot make a temporary folder: {error}")))
}
