//! `othello review`: a verdict on every move of every game in a file.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::cli::{Failure, convert};
use crate::engine::{CoachLimits, PlayedMove, Verdict, coach};
use crate::rules::Line;

pub fn run(file: &Path, threads: usize, out: &mut dyn Write) -> Result<(), Failure> {
    let (records, problems) = convert::read_games(file)?;
    for (index, record) in records.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        review_game(&record.line, threads, out)?;
    }
    Failure::unless_empty(problems)
}

/// Each line is written as soon as those before it have been.
fn review_game(line: &Line, threads: usize, out: &mut dyn Write) -> io::Result<()> {
    let moves: Vec<_> = PlayedMove::all(line).collect();
    let (mut waiting, mut written, mut outcome) = (BTreeMap::new(), 0, Ok(()));
    let stop = AtomicBool::new(false);
    coach::review(&moves, &CoachLimits::default(), threads, &stop, &mut |verdict| {
        waiting.insert(verdict.ply, verdict);
        while outcome.is_ok()
            && let Some(next) = moves.get(written).and_then(|next| waiting.remove(&next.ply))
        {
            written += 1;
            outcome = write_verdict(written, &next, out);
        }
        stop.store(outcome.is_err(), Ordering::Relaxed);
    });
    outcome
}

fn write_verdict(number: usize, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let Verdict { played, best, .. } = verdict;
    let kind = if verdict.is_exact() { "exact" } else { "estimate" };
    write!(out, "{number}\t{}\t{}\t", played.square, played.value)?;
    writeln!(out, "{}\t{}\t{kind}", best.square, best.value)?;
    out.flush()
}
