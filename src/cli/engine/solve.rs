//! `othello solve`: exact results, and on a terminal a line that shows how the search is going.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::cli::Failure;
use crate::engine::pattern::{Searcher, SolveProgress};
use crate::rules::Position;

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

pub fn run(positions: &[Position], threads: usize, out: &mut dyn Write) -> Result<(), Failure> {
    let mut searcher = Searcher::new(threads);
    let mut status = StatusLine::new();
    for (number, position) in (1..).zip(positions) {
        let solution = searcher.solve(position, &AtomicBool::new(false), |progress| {
            status.show(|| format!("{number} of {}: {}", positions.len(), describe(progress)));
        });
        let solution = solution.expect("nothing stops the search");
        status.clear();
        if position.is_over() {
            writeln!(out, "over {:+}", solution.margin)?;
        } else {
            writeln!(out, "{} {:+}", solution.best, solution.margin)?;
        }
        out.flush()?;
    }
    status.summarize(positions.len(), searcher.nodes());
    Ok(())
}

fn describe(SolveProgress { best, value, depth, nodes }: SolveProgress) -> String {
    format!("{best} about {value} at depth {depth}, {:.1} million nodes", nodes as f64 / 1e6)
}

/// One line of standard error, written over and over. Silent unless that is a terminal.
struct StatusLine {
    on_terminal: bool,
    began: Instant,
    drawn: Instant,
    width: usize,
}

impl StatusLine {
    fn new() -> StatusLine {
        let now = Instant::now();
        StatusLine { on_terminal: io::stderr().is_terminal(), began: now, drawn: now, width: 0 }
    }

    fn show(&mut self, text: impl FnOnce() -> String) {
        if self.drawn.elapsed() >= REDRAW_INTERVAL {
            let text = format!("{}, {} s", text(), self.began.elapsed().as_secs());
            self.width = self.width.max(text.len());
            self.drawn = Instant::now();
            self.write(&format!("\r{text:0$}", self.width));
        }
    }

    fn clear(&mut self) {
        let width = std::mem::take(&mut self.width);
        self.write(&format!("\r{:width$}\r", ""));
    }

    fn summarize(&self, positions: usize, nodes: u64) {
        let seconds = self.began.elapsed().as_secs_f64();
        self.write(&format!("Solved {positions} in {seconds:.2} s, with {nodes} nodes.\n"));
    }

    fn write(&self, text: &str) {
        if self.on_terminal {
            // The results are still wanted if the terminal has gone.
            _ = io::stderr().write_all(text.as_bytes());
        }
    }
}
