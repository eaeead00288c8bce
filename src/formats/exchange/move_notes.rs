//! The values and times that GGF and SGF give to moves, as [`Tags::on_moves`] holds them.
//!
//! Each line names its move, so a note is never written on a move that has since taken its place.

use super::Format;
use crate::game::Tags;
use crate::rules::{Line, Move};

const PASS: &str = "--";

/// Begins the line of the next move, or of a pass. What is added to the text is then its note.
pub fn begin(notes: &mut String, played: Move) {
    if !notes.is_empty() {
        notes.push('\n');
    }
    *notes += &name(played);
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
        notes.next()?.strip_prefix(&name)
    };
    line.moves().iter().map_while(note).collect()
}

fn name(played: Move) -> String {
    played.square().map_or_else(|| PASS.to_owned(), |square| square.to_string())
}
