//! A seeded mutation fuzzer over every parser.
//!
//! A normal run tries the same few inputs each time. With `OTHELLO_FUZZ_SECONDS` set, each parser's
//! test goes on for so long, from input number `OTHELLO_FUZZ_FROM`. An input follows from its
//! number alone, so a finding can be run again by itself.

#[path = "../../support/compiled_help.rs"]
mod compiled_help;
mod games;
mod help;
mod mutate;

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use fastrand::Rng;

const USUAL_INPUTS: u64 = 3000;

fn setting(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().unwrap_or_else(|_| panic!("{name} takes a number")))
}

/// `parse` checks whatever it gets from an input, and says whether the input was accepted.
fn fuzz(parser: &str, seeds: &[Vec<u8>], parse: impl Fn(&[u8]) -> bool) {
    for seed in seeds {
        assert!(parse(seed), "{parser} rejects the seed b\"{}\"", seed.escape_ascii());
    }
    let time = setting("OTHELLO_FUZZ_SECONDS").map(Duration::from_secs);
    let first = setting("OTHELLO_FUZZ_FROM").unwrap_or(0);
    let started = Instant::now();
    let (mut tried, mut accepted) = (0, 0);
    while time.map_or(tried < USUAL_INPUTS, |time| started.elapsed() < time) {
        let number = first + tried;
        let input = mutate::mutated(seeds, &mut Rng::with_seed(number));
        let Ok(is_accepted) = panic::catch_unwind(AssertUnwindSafe(|| parse(&input))) else {
            panic!("{parser} fails on input {number}: b\"{}\"", input.escape_ascii());
        };
        tried += 1;
        accepted += u64::from(is_accepted);
    }
    println!("{parser}: {tried} inputs, {accepted} accepted");
    assert!(0 < accepted && accepted < tried, "the inputs do not try {parser} both ways");
}

/// Whatever a file holds, a message about it is one line that cannot drive a terminal.
fn check_message(message: impl ToString) {
    let message = message.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}
