//! JSON: one game, a list of them at any depth, or one to a line.

mod game;
mod node;

use serde::de::{DeserializeSeed, IgnoredAny};

use self::node::{Node, Parser};
use super::{Fault, Output, ReadError, notation};
use crate::formats::encoding::tidy;

/// A character for each square.
const SHORTEST_BOARD: usize = 64;

pub struct Json<'a> {
    /// What it holds besides games with a field of moves. It may hold games in other ways.
    pub other_text: String,
    pub rest: &'a str,
}

/// Where the first object or list that begins a line does.
pub fn find_start(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    quotes.find_map(|at| {
        let before =
            text[..at].trim_end_matches(|it: char| it.is_ascii_whitespace() || "[{".contains(it));
        let opening = text[before.len()..at].trim_start();
        let start = at - opening.len();
        let begins_line = before.is_empty() || text[before.len()..start].contains('\n');
        // A key is followed by a colon, which tells an object from a comment that begins with a quotation.
        let key_end = || text[at + 1..].split_once('"').map(|(_, after)| after.trim_start());
        let is_object = || key_end().is_some_and(|after| after.starts_with(':'));
        (!opening.is_empty() && begins_line && (!opening.trim_end().ends_with('{') || is_object()))
            .then_some(start)
            .filter(|&start| !is_comment(&text[start..]))
    })
}

/// PGN and transcripts keep comments in braces, and one may begin like an object, as `{"Tiger": sharp}`
/// does. It is a comment if it is no JSON, or has nothing in it that could be a game or a board.
fn is_comment(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{') else { return false };
    let braced = inside.find(['{', '}']).map_or(text, |at| &text[..at + 2]);
    match serde_json::from_str::<IgnoredAny>(braced) {
        _ if braced.ends_with('{') => false,
        Err(error) => !error.is_eof(),
        Ok(_) => {
            braced.len() < SHORTEST_BOARD
                && !braced.contains('[')
                && notation::words(braced).all(|word| word.squares() == 0)
        }
    }
}

/// Reads the value that begins `text`.
pub fn read<'a>(text: &'a str, games: &mut Output) -> Result<Json<'a>, ReadError> {
    let (value, rest) = text.split_at(length(text));
    let (before, mut outcome) = (games.games(), Ok(()));
    let mut take = |node: &Node| {
        let Some(builder) = game::read(node) else { return Some(false) };
        outcome = games.add(builder);
        outcome.ok().map(|()| true)
    };
    let parsed = (&mut Parser { take: &mut take, nodes: 0 })
        .deserialize(&mut serde_json::Deserializer::from_str(value));
    outcome?;
    let mut other_text = String::new();
    match parsed {
        Ok(node) => take_rest(&node, games, &mut other_text)?,
        Err(error) if error.is_eof() && (games.games() > before || has_squares(value)) => {
            games.add_fault(Fault::CutShort)?;
        }
        // Plain text has no way to read moves as Othello Quest lists them.
        Err(error) if games.games() > before || value.contains("\"m\":") => {
            games.add_fault(Fault::Json(error.line()))?
        }
        // It may be another language's literal, or no JSON at all.
        Err(_) => other_text = value.to_owned(),
    }
    Ok(Json { other_text: tidy(&other_text), rest })
}

fn has_squares(text: &str) -> bool {
    notation::words(text).any(|word| word.kind == notation::Kind::Moves)
}

/// Adds the games that are in no list, and writes out all other text, a field to a line.
fn take_rest(node: &Node, games: &mut Output, text: &mut String) -> Result<(), ReadError> {
    if let Some(builder) = game::read(node) {
        return games.add(builder);
    }
    match node {
        Node::Nothing => {}
        Node::Text(value) => text.extend([value, "\n"]),
        Node::List(items)
            if items.iter().all(|it| it.text().is_some_and(|it| it.len() <= 2 || it == "pass")) =>
        {
            text.extend(items.iter().filter_map(Node::text).flat_map(|item| [item, ","]));
            text.pop();
            text.push('\n');
        }
        Node::List(items) => items.iter().try_for_each(|item| take_rest(item, games, text))?,
        Node::Object(fields) => {
            for (name, value) in fields {
                let is_short = value.text().is_some_and(|it| it.len() < 16);
                text.extend([name.as_str(), if is_short { ": " } else { ":\n" }]);
                take_rest(value, games, text)?;
            }
        }
    }
    Ok(())
}

/// Up to the bracket that closes the first. A value that is cut short ends where the next must begin.
fn length(text: &str) -> usize {
    let is_one_to_a_line = text.starts_with("{\"");
    let (mut depth, mut in_text, mut is_escaped) = (0, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if is_one_to_a_line && begins_like(&text[at + 1..], text) => return at,
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => in_text = !in_text,
            _ if in_text => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return at + 1,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

/// With the same first key.
fn begins_like(line: &str, first: &str) -> bool {
    let key_end = first.bytes().take(64).position(|byte| byte == b':');
    key_end.is_some_and(|end| line.starts_with(&first[..end]))
}
