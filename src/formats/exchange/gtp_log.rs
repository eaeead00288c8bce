//! The games in a log of the Go Text Protocol: `play` commands, and the answers to `genmove`.

use super::record_builder::RecordBuilder;
use super::{Output, ReadError, notation};
use crate::formats::encoding::fold;

const CLEAR_BOARD: &str = "clear_board";

pub fn is_log(text: &str) -> bool {
    text.lines().any(|line| split(&fold(line)).0.eq_ignore_ascii_case(CLEAR_BOARD))
}

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    let mut builder = RecordBuilder::default();
    let text = fold(text).to_ascii_lowercase();
    let lines = text.lines().chain([CLEAR_BOARD]).map(split);
    let mut lines = lines.filter(|(verb, _)| !verb.is_empty()).peekable();
    while let Some((verb, arguments)) = lines.next() {
        let played = match (verb, lines.next_if(|(reply, _)| reply.starts_with(['=', '?']))) {
            // What the engine refused did not happen.
            (_, Some((reply, _))) if reply.starts_with('?') => None,
            ("play", _) => arguments.split_whitespace().nth(1),
            ("genmove", Some((_, answer))) if answer != "resign" => Some(answer),
            ("undo", _) => {
                let line = &mut builder.record.line;
                let last = line.moves().iter().rposition(|played| played.square().is_some());
                line.split_off(last.unwrap_or(0));
                None
            }
            (CLEAR_BOARD, _) if builder.has_moves() || builder.position().is_none() => {
                games.add(std::mem::take(&mut builder))?;
                None
            }
            _ => None,
        };
        played
            .into_iter()
            .flat_map(notation::words)
            .for_each(|it| notation::play(&mut builder, it));
    }
    Ok(())
}

/// The first word of a line, after any prompt and the command's number, and the rest.
fn split(line: &str) -> (&str, &str) {
    let leads = |symbol: char| matches!(symbol, '>' | '<' | '0'..='9') || symbol.is_whitespace();
    let line = line.trim_start_matches(leads).trim_end();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (first, rest.trim_start())
}
