//! Everything that is read or written as bytes: game files, letters, stored files and messages.

#[path = "../support/binary.rs"]
mod binary;
#[path = "../support/catalogue.rs"]
mod catalogue;
#[path = "../support/resaved.rs"]
mod resaved;
#[path = "../support/samples.rs"]
mod samples;

mod addresses;
mod annotations;
mod archives;
mod cases;
mod convert;
mod database;
mod details;
mod diagrams;
mod disk;
mod drawn_boards;
mod fuzz;
mod json;
mod layouts;
mod letters;
mod limits;
mod mixed;
mod openings;
mod other_programs;
mod random;
mod real_files;
mod records;
mod resaving;
mod round_trips;
mod stored;
mod tables;
mod transcripts;
mod wire;
mod wording;
mod wrapped;

use pm_othello::formats::exchange::{self, Record};
use pm_othello::rules::{Line, Position, Square};

const START: &str = "---------------------------OX------XO---------------------------";
const TIGER: &str = "f5d6c3d3c4";
/// Black must pass after it.
const BLOCKED: &str = "d3c3b3b2b1a1f5d6d7c1";
/// Over at 13-0.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn line(transcript: &str) -> Line {
    Line::from_squares(Position::start(), Square::parse_joined(transcript).unwrap()).unwrap()
}

/// The records of a file that has no fault.
#[track_caller]
fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    let shown = String::from_utf8_lossy(file.as_ref());
    let games = exchange::read(file.as_ref()).unwrap_or_else(|error| panic!("{error}:\n{shown}"));
    assert_eq!(games.problems, [], "{shown}");
    games.records
}

/// Compares the transcripts of a file, followed by its problems, or else its refusal.
#[track_caller]
fn check(file: impl AsRef<[u8]>, expected: &[&str]) {
    let found: Vec<String> = match exchange::read(file.as_ref()) {
        Ok(games) => (games.records.iter().map(|record| record.line.transcript()))
            .chain(games.problems.iter().map(ToString::to_string))
            .collect(),
        Err(error) => vec![error.to_string()],
    };
    let shown: String = String::from_utf8_lossy(file.as_ref()).chars().take(2000).collect();
    assert_eq!(found, expected, "{shown}");
}
