//! A seeded monkey at two copies of the app, which may be joined.
//!
//! `OTHELLO_MONKEY_EVENTS` makes the run longer. Each seed gives 2,500 events, and the seeds count up
//! from `OTHELLO_MONKEY_SEED`, so a run can be split and a finding can be run again by itself.

mod checks;
mod events;
mod mode_entries;
mod reach;
mod screen_reader;

use std::panic::{self, AssertUnwindSafe};

use fastrand::Rng;
use pm_othello::text;

use self::checks::Checker;
use self::reach::Reach;
use self::screen_reader::ScreenReader;
use crate::driver::Driver;
use crate::driver::wire::Pair;

const EVENTS_PER_SEED: u64 = 2_500;
/// Painting costs more than all the rest, and most states last for several events.
const EVENTS_PER_FRAME: u32 = 6;
const USUAL_EVENTS: u64 = 2 * EVENTS_PER_SEED;
/// A run of so many events must reach everything that `reach` knows of.
const LONG_RUN: u64 = 50_000;

fn flags(seed: u64, copy: usize) -> Vec<&'static str> {
    let mut flags = match (seed % 3, copy) {
        (0, 0) => vec!["--host", "1994", "--code", "x"],
        (0, _) => vec!["--join", "1994", "--code", "x"],
        (1, 1) => vec!["--mono"],
        (2, 1) => vec!["--1994"],
        _ => Vec::new(),
    };
    if seed % 2 == 1 {
        flags.push("--full-screen");
    }
    if seed % 5 % 2 == 1 {
        flags.extend(["--language", "de"]);
    }
    flags
}

fn run(seed: u64, reach: &mut Reach) {
    let mut rng = Rng::with_seed(seed);
    let mut pair = Pair::new([0, 1].map(|copy| Driver::scripted(&flags(seed, copy))));
    pair.carry();
    let mut checkers = [Checker::default(), Checker::default()];
    let (heard_copy, mut reader) = (rng.usize(..2), ScreenReader::default());
    let mut clipboard = String::new();
    for event in 1..=EVENTS_PER_SEED {
        let copy = rng.usize(..2);
        let driver = &mut pair.copies[copy];
        // The language belongs to the thread, which the copies share.
        text::choose_code(driver.session().settings().language.as_deref());
        driver.clipboard = clipboard;
        match rng.u32(..100) {
            0..5 => mode_entries::run_one(driver, &mut rng),
            5..15 if copy == heard_copy => reader.do_something(driver, &mut rng),
            _ => events::do_something(driver, &mut rng),
        }
        clipboard = std::mem::take(&mut driver.clipboard);
        if !driver.has_quit {
            checkers[copy].check_game(driver);
            if rng.u32(..EVENTS_PER_FRAME) == 0 {
                checks::check_screen(driver);
            }
            let is_heard = copy == heard_copy && rng.bool();
            let heard = is_heard.then(|| reader.follow(driver));
            reach.note(driver, heard);
        }
        if driver.has_quit || event % 250 == 0 {
            checks::check_library(driver);
        }
        if driver.has_quit || event % 900 == 0 {
            pair.replace(copy, &flags(seed, copy));
            pair.copies[copy].holds_engine = true;
        }
        while rng.u32(..8) > 0 && pair.carry_one(rng.usize(..2)) {}
    }
}

#[test]
fn nothing_that_a_monkey_does_breaks_the_game_or_the_library() {
    let number =
        |name, usual: u64| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let first = number("OTHELLO_MONKEY_SEED", 0);
    let events = number("OTHELLO_MONKEY_EVENTS", USUAL_EVENTS);
    let (mut reach, mut failed) = (Reach::default(), Vec::new());
    for seed in first..first + events.div_ceil(EVENTS_PER_SEED) {
        if panic::catch_unwind(AssertUnwindSafe(|| run(seed, &mut reach))).is_err() {
            println!("seed {seed} fails");
            failed.push(seed);
        }
    }
    print!("{reach}");
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    let missed = reach.missed();
    let allowed = if events >= LONG_RUN { 0 } else { reach::STATES.len() / 3 };
    assert!(missed.len() <= allowed, "the monkey never reached {missed:?}");
}
