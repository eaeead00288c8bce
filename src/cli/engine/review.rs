//! `othello review`: a verdict on every move of every game in a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::player::ThreadsFlag;
use crate::app::words::explanation_text::describe;
use crate::cli::{Failure, convert};
use crate::engine::coach::{self, Theme};
use crate::engine::{CoachLimits, ReviewRequest, Verdict};
use crate::rules::BySide;
use crate::text;

#[derive(Debug, clap::Args)]
pub struct ReviewFlags {
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Values are exact from this many empty squares, up to 60. Each one beyond 24 takes about
    /// three times as long
    #[arg(long, value_name = "N", default_value_t = CoachLimits::default().review_empties)]
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(0..=60))]
    exact: u8,
    /// Add two columns for each mistake: its kind as one word, or "none", and its explanation in
    /// English
    #[arg(long)]
    explain: bool,
    /// Games in any format that convert reads; - is standard input
    file: PathBuf,
}

pub fn run(flags: &ReviewFlags, out: &mut dyn Write) -> Result<(), Failure> {
    let (records, problems) = convert::read_games(&flags.file)?;
    let limits = CoachLimits::default().with_review_empties(flags.exact);
    let never = AtomicBool::new(false);
    for (index, record) in records.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let (request, mut verdicts) = (ReviewRequest::of(&record.line), Vec::new());
        coach::review(&request, &limits, flags.threads.count(), &never, &mut |it| {
            verdicts.push(it)
        });
        for (number, verdict) in (1..).zip(verdicts.iter().rev()) {
            write_verdict(number, verdict, out)?;
            if flags.explain {
                let (kind, words) = reason(verdict, &limits).unwrap_or_default();
                write!(out, "\t{kind}\t{words}")?;
            }
            writeln!(out)?;
        }
        out.flush()?;
    }
    Failure::unless_empty(problems)
}

fn write_verdict(number: usize, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let Verdict { played, best, .. } = verdict;
    let kind = if verdict.is_exact() { "exact" } else { "estimate" };
    write!(out, "{number}\t{}\t{}\t", played.square, played.value)?;
    write!(out, "{}\t{}\t{kind}", best.square, best.value)
}

/// The kind and the explanation of a mistake. `None` for any other move.
fn reason(verdict: &Verdict, limits: &CoachLimits) -> Option<(&'static str, String)> {
    let mistake = Some(verdict).filter(|it| it.is_mistake())?;
    let explanation = coach::explain_verdict(mistake, limits, &AtomicBool::new(false))?;
    let names = || BySide::new(text::game::black(), text::game::white());
    let words = text::in_english(|| describe(&explanation, names()));
    Some((explanation.theme().map_or("none", Theme::word), words))
}
