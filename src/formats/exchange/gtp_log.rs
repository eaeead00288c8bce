//! The games in a log of the Go Text Protocol: `play` commands, and the answers to `genmove`.

use std::ops::Range;

use super::lines::Lines;
use super::record_builder::RecordBuilder;
use super::{Output, ReadError, notation};

const CLEAR_BOARD: &str = "clear_board";
const COMMANDS: [&str; 6] = [CLEAR_BOARD, "boardsize", "play", "genmove", "undo", "showboard"];

/// The part of folded text from its first command to its last answer, if it clears a board.
pub fn find(text: &str) -> Option<Range<usize>> {
    let clears = |(at, _): (usize, &str)| {
        let word = text.get(at.saturating_sub("clear".len())..at + "_board".len());
        word.is_some_and(|word| word.eq_ignore_ascii_case(CLEAR_BOARD))
    };
    text.match_indices('_').any(clears).then_some(())?;
    let (mut lines, mut log, mut has_cleared) = (Lines::new(text), None, false);
    while let Some(line) = lines.next_filled() {
        let (verb, end) = (split(line).0, text.len() - lines.rest.len());
        has_cleared |= verb.eq_ignore_ascii_case(CLEAR_BOARD);
        let is_command = COMMANDS.iter().any(|it| it.eq_ignore_ascii_case(verb));
        // The rows of a board that was shown belong to the answer.
        let is_answer = verb.starts_with(['=', '?']) || line.starts_with(' ');
        if is_command || is_answer && log.is_some() {
            let start = text[..end].trim_end_matches('\n').len() - line.len();
            log.get_or_insert(start..end).end = end;
        }
    }
    log.filter(|_| has_cleared)
}

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    let (mut builder, mut size) = (RecordBuilder::default(), "8");
    let (text, mut has_played) = (text.to_ascii_lowercase(), false);
    let mut lines = Lines::new(&text);
    let lines = std::iter::from_fn(|| lines.next_filled()).chain([CLEAR_BOARD]).map(split);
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
            (CLEAR_BOARD | "boardsize", _) => {
                let mut game = std::mem::take(&mut builder);
                if std::mem::take(&mut has_played)
                    && (game.has_moves() || game.position().is_none())
                {
                    game.check_size(size);
                    games.add(game)?;
                }
                size = if verb == CLEAR_BOARD || arguments.is_empty() { size } else { arguments };
                None
            }
            _ => None,
        };
        for word in played.into_iter().flat_map(notation::words) {
            has_played = true;
            notation::play(&mut builder, word);
        }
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
