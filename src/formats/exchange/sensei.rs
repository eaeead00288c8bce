//! A game that Othello Sensei has saved: a transcript, a line for each detail, and then notes.

use super::record_builder::RecordBuilder;
use super::{Ruling, one_line};
use crate::game::Tags;
use crate::rules::{BySide, Move};

/// The details are few, so these lines are among the first.
const SIGNS: [&str; 3] = ["Black disks:", "White disks:", "Notes:"];
const MOST_DETAILS: usize = 20;

/// A comment in another format may quote such lines, but then the first line is no bare transcript.
pub fn is_sensei(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    let details = || text.trim_start().lines().skip(1).take(MOST_DETAILS);
    first.chars().all(|it| it.is_alphanumeric() || it.is_whitespace())
        && SIGNS.iter().all(|sign| details().any(|line| line.trim_start().starts_with(sign)))
}

pub fn read(text: &str) -> RecordBuilder {
    let (head, notes) = text.trim_start().split_once("Notes:").unwrap_or((text, ""));
    let (moves, details) = head.split_once('\n').unwrap_or((head, ""));
    let mut builder = RecordBuilder::default();
    builder.comment(notes.trim());
    let mut discs = BySide::new(0, 0);
    for line in details.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (name, value) = line.split_once(':').unwrap_or(("", line));
        let (record, value) = (&mut builder.record, value.trim());
        match (name, value.parse::<u8>().ok().filter(|&count| count <= 64)) {
            ("Black", _) => record.names.black = one_line(value.chars()),
            ("White", _) => record.names.white = one_line(value.chars()),
            ("Tournament", _) => record.event = one_line(value.chars()),
            ("Year" | Tags::ROUND, Some(0)) => {}
            ("Year", _) => record.set_date(value, None),
            ("Black disks", Some(count)) => discs.black = count,
            ("White disks", Some(count)) => discs.white = count,
            ("", _) => builder.comment(line),
            _ => record.tags.add(name, value),
        }
    }
    builder.record.ruling = (discs.black + discs.white > 0).then(|| Ruling::stated(discs));
    let letters: Vec<char> = moves.chars().filter(|it| !it.is_whitespace()).collect();
    for name in letters.chunks(2).map(String::from_iter) {
        match name.parse() {
            Ok(square) => builder.play(Move::Place(square)),
            Err(_) => builder.fail_as_not_a_move(&name),
        }
    }
    builder
}
