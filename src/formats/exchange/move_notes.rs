//! The values and times that GGF and SGF give to moves, as [`Tags::on_moves`] holds them.
//!
//! Each line names its move, so a note is never written on a move that has since taken its place.

use std::fmt::Write;

use super::text_value::closings;
use super::{Format, tag_names};
use crate::game::Tags;
use crate::rules::{Line, Move};

const PASS: &str = "--";

/// Begins the line of the next move, or of a pass. What is added to the text is then its note.
pub fn begin(notes: &mut String, played: Move) {
    if !notes.is_empty() {
        notes.push('\n');
    }
    _ = match played {
        Move::Place(square) => write!(notes, "{square}"),
        Move::Pass => notes.write_str(PASS),
    };
}

/// Gives the notes to a game, unless no move has one.
pub fn keep(notes: String, tags: &mut Tags) {
    if format_of(&notes).is_some() {
        tags.on_moves = notes;
    }
}

/// The format whose notes these are, if any move has one.
pub fn format_of(notes: &str) -> Option<Format> {
    let note = notes.lines().find_map(|line| line.get(2..).filter(|note| !note.is_empty()))?;
    Some(if note.starts_with('/') { Format::Ggf } else { Format::Sgf })
}

/// The note on each move of the line, if they are in that format's spelling.
pub fn along<'a>(tags: &'a Tags, line: &Line, format: Format) -> Vec<&'a str> {
    let notes = if format_of(&tags.on_moves) == Some(format) { &tags.on_moves } else { "" };
    let mut notes = notes.lines().peekable();
    let note = |&played: &Move| {
        let (name, next) = (name(played), notes.peek()?);
        // A file need not have written a pass.
        if played == Move::Pass && !next.starts_with(PASS) {
            return Some("");
        }
        notes.next()?.strip_prefix(&name).filter(|note| is_well_formed(note, format))
    };
    line.moves().iter().map_while(note).collect()
}

/// What may follow a move in GGF: numbers and times, with slashes before them.
pub fn is_ggf_sign(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '/' | '.' | ',' | ':' | '+' | '-')
}

/// Notes are written as they are, and a stored game may have been edited.
fn is_well_formed(mut note: &str, format: Format) -> bool {
    if format == Format::Ggf {
        return note.is_empty() || note.starts_with('/') && note.chars().all(is_ggf_sign);
    }
    while let Some((property, rest)) = note.split_once('[') {
        match closings(rest, b']').next() {
            Some(end) if tag_names::is_foreign(property) => note = &rest[end + 1..],
            _ => return false,
        }
    }
    note.is_empty()
}

fn name(played: Move) -> String {
    played.square().map_or_else(|| PASS.to_owned(), |square| square.to_string())
}
