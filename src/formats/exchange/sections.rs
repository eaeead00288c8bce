//! Dividing a text among the readers, since one file may hold several formats.
//!
//! The format is chosen where a line begins. Its reader takes as much as its own layout says, so a
//! name or a comment that looks like another format is never seen here. What no other reader claims
//! is plain text.

use super::lines::Lines;
use super::table::{Content, Splitter, Table};
use super::{Output, ReadError, diagram, gtp_log, json, pgn, plain, properties, tree};
use crate::formats::encoding::fold;

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    // Full-width brackets hide a record until they are folded.
    if text.contains(['（', '［']) && !has_trees_or_tags(text) && has_trees_or_tags(&fold(text)) {
        return read(&fold(text), games);
    }
    games.begin_text(text.len());
    let (mut plain, mut splitter) = (plain::Reader::new(text), Splitter::default());
    let mut trees = NextStart::new(text, tree::find_start);
    let mut tags = NextStart::new(text, pgn::find_start);
    let end_of = |rest: &str| text.len() - rest.len();
    let (mut diagrams, mut at) = (diagram::Finder::default(), 0);
    loop {
        let mut lines = Lines::new(&text[at..]);
        lines.skip_blank();
        if end_of(lines.rest) > at {
            plain.take_blank();
        }
        at = end_of(lines.rest);
        games.set_rest(lines.rest);
        let tree = trees.from(at);
        // A file of trees may be one long line, which must not be searched again for each tree.
        let Some(line) = Lines::new(&text[at..tree.max(at + 1).min(text.len())]).peek() else {
            break;
        };
        at = if at == tree {
            plain.end(at, games)?;
            plain.skip_to(end_of(properties::read(lines.rest, games)?))
        } else if tags.from(at) <= at + line.len() {
            plain.end(at, games)?;
            plain.skip_to(end_of(pgn::read(lines.rest, games)?))
        } else if let Some(length) = json::length_over_lines(line, lines.rest) {
            plain.end(at, games)?;
            json::read(&lines.rest[..length], games)?;
            plain.skip_to(at + length)
        } else if at + line.len() == tree || is_only_plain(line) {
            plain.take(at, line, games)?
        } else if let Some(table) = Table::find(lines, &mut splitter) {
            match table.content {
                Content::Games => {
                    plain.end(at, games)?;
                    plain.skip_to(end_of(table.read_games(&mut splitter, games)?))
                }
                Content::Moves => end_of(table.read_moves(&mut splitter, |builder, below| {
                    let start = std::mem::replace(&mut at, end_of(below));
                    plain.begin(builder, start, at, games).map(drop)
                })?),
                // It is left among the notes, and so becomes a comment on the game above it.
                Content::Analysis => end_of(table.skip(&mut splitter)),
            }
        } else if json::has_game(line) {
            plain.end(at, games)?;
            json::read(line, games)?;
            plain.skip_to(at + line.len())
        } else if gtp_log::begins(line) {
            plain.end(at, games)?;
            plain.skip_to(end_of(gtp_log::read(lines, games)?))
        } else if let Some(diagram) = diagrams.read(&text[..at], lines) {
            let end = end_of(diagram.below.rest);
            for builder in diagram.records {
                plain.begin_at_position(builder, at, end, games)?;
            }
            end
        } else {
            plain.take(at, line, games)?
        };
    }
    plain.end(text.len(), games)
}

/// Whether a line is too short to begin anything else. A lone label may be the top row of a board.
fn is_only_plain(line: &str) -> bool {
    line.len() < 6 && !line.trim_start().starts_with(['1', '8'])
}

/// Whether any of it is GGF, SGF or PGN.
pub fn has_trees_or_tags(text: &str) -> bool {
    tree::find_start(text).or_else(|| pgn::find_start(text)).is_some()
}

/// Whether any of it is in a format that has names.
pub fn has_records(text: &str) -> bool {
    let (mut splitter, mut lines) = (Splitter::default(), Lines::new(text));
    let mut starts = std::iter::from_fn(|| Some(lines).zip(lines.next()));
    has_trees_or_tags(text) || starts.any(|(lines, _)| Table::find(lines, &mut splitter).is_some())
}

/// Where a format next begins. The answer is kept until it is overtaken, so that the text is searched once.
struct NextStart<'a> {
    text: &'a str,
    find: fn(&str) -> Option<usize>,
    found: Option<usize>,
}

impl<'a> NextStart<'a> {
    const fn new(text: &'a str, find: fn(&str) -> Option<usize>) -> NextStart<'a> {
        NextStart { text, find, found: None }
    }

    /// `usize::MAX` if it does not.
    fn from(&mut self, at: usize) -> usize {
        let search = || (self.find)(&self.text[at..]).map_or(usize::MAX, |start| at + start);
        *self.found.insert(self.found.filter(|&start| start >= at).unwrap_or_else(search))
    }
}
