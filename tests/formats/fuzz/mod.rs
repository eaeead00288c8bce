//! A seeded mutation fuzzer over every parser.
//!
//! A normal run tries the same few inputs each time. With `OTHELLO_FUZZ_SECONDS` set, each parser's
//! test goes on for that much of its thread's processor time, from input number `OTHELLO_FUZZ_FROM`.
//! An input follows from its number alone, so a finding can be run again by itself.

mod commands;
#[path = "../../support/compiled_help.rs"]
mod compiled_help;
mod database;
mod games;
mod help;
mod mutate;
mod stored;

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use fastrand::Rng;

const USUAL_INPUTS: u64 = 3000;
/// For a parser that needs a file, a thread or an engine for each.
const FEW_INPUTS: u64 = 300;

fn setting(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().unwrap_or_else(|_| panic!("{name} takes a number")))
}

#[cfg(unix)]
fn time_used() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call only writes to `time`.
    assert_eq!(unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) }, 0);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// The clock stands in for the processor's time.
#[cfg(not(unix))]
fn time_used() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

/// `parse` checks whatever it gets from an input, and says whether the input was accepted.
fn fuzz(parser: &str, seeds: &[Vec<u8>], parse: impl Fn(&[u8]) -> bool) {
    fuzz_with(USUAL_INPUTS, parser, seeds, parse);
}

fn fuzz_with(usual_inputs: u64, parser: &str, seeds: &[Vec<u8>], parse: impl Fn(&[u8]) -> bool) {
    for seed in seeds {
        assert!(parse(seed), "{parser} rejects the seed b\"{}\"", seed.escape_ascii());
    }
    let end = setting("OTHELLO_FUZZ_SECONDS").map(|it| time_used() + Duration::from_secs(it));
    let first = setting("OTHELLO_FUZZ_FROM").unwrap_or(0);
    let (mut tried, mut accepted) = (0, 0);
    while end.map_or(tried < usual_inputs, |end| time_used() < end) {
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
