//! What people write in brackets between the moves of a transcript. It is kept as a comment or a
//! variation, and does not interrupt the game.

use std::borrow::Cow;

use super::fragment::{MIN_LEGAL_RUN, fragments};
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{self, ASIDE, Kind, Word};
use crate::formats::exchange::pgn;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::Position;

const OPENERS: [char; 3] = ['(', '{', '['];
/// A bracket that is not closed within so many lines is a stray one.
const MOST_LINES: usize = 30;

/// Joins the lines over which a remark runs. `continues` says that the line above ended with a move.
pub fn join_open<'a>(line: &'a str, lines: &mut Lines, continues: bool) -> Cow<'a, str> {
    let mut joined = Cow::from(line);
    let mut from = 0;
    while let Some(at) = joined[from..].find(OPENERS).map(|at| from + at) {
        if let Some(length) = bracketed(&joined[at..]) {
            from = at + length;
            continue;
        }
        let before = joined[..at].trim_end();
        let may_begin_line = before.is_empty() && (continues || joined[at..].starts_with('{'));
        if !follows_move(before) && !before.ends_with([')', '}']) && !may_begin_line {
            break;
        }
        let mut ahead = *lines;
        let more: Vec<&str> =
            ahead.by_ref().take(MOST_LINES).take_while(|it| it.len() < 4096).collect();
        let text = [&joined[at..], &more.join("\n")].join("\n");
        let Some(length) = bracketed(&text) else { break };
        for next in lines.take(text[..length].matches('\n').count()) {
            joined.to_mut().extend(["\n", next]);
        }
        from = at + length;
    }
    joined
}

/// Puts each remark between the signs of an aside.
pub fn mark(line: &str, continues: bool) -> Cow<'_, str> {
    if !line.contains(OPENERS) {
        return line.into();
    }
    let line = line.replace(ASIDE, " ");
    let (mut marked, mut rest) = (String::new(), line.as_str());
    while let Some(at) = rest.find(OPENERS) {
        marked += &rest[..at];
        rest = &rest[at..];
        let Some(length) = bracketed(rest) else { break };
        let (aside, after) = rest.split_at(length);
        if is_aside(&marked, aside, after, continues) {
            marked.extend([ASIDE[0]].into_iter().chain(aside.chars()).chain([ASIDE[1]]));
            rest = after;
        } else if aside.len() < 4096 {
            marked += &aside[..1];
            rest = &rest[1..];
        } else {
            marked += aside;
            rest = after;
        }
    }
    (marked + rest).into()
}

/// The aside that is all of a line below a move.
pub fn alone(line: &str) -> Option<String> {
    let line = line.trim();
    let is_one_bracket = line.starts_with(OPENERS) && bracketed(line) == Some(line.len());
    is_one_bracket.then(|| mark(line, true).into_owned()).filter(|it| it.starts_with(ASIDE[0]))
}

fn is_aside(before: &str, aside: &str, after: &str, continues: bool) -> bool {
    let is_first = before.trim_end().is_empty();
    if !notation::words(aside).any(|word| word.kind == Kind::Moves && word.squares() > 0) {
        let is_pass = notation::words(aside).any(|word| word.kind == Kind::Moves);
        return !is_pass && (!aside.starts_with('[') || follows_move(before));
    }
    let opens_game = fragments(aside).next().is_some_and(|run| {
        run.squares > 1 && run.legal_from(Position::start()) >= run.squares.min(MIN_LEGAL_RUN)
    });
    let is_numbered = |text: &str| {
        matches!(notation::words(text).next(), Some(Word { kind: Kind::Ordinal(_), .. }))
    };
    if is_first {
        return continues && !opens_game || aside.starts_with('{') && is_numbered(after);
    }
    // In `Table B2 (f5d6c3)` the brackets hold the game, and what is before them is no move.
    follows_move(before) && (!opens_game || is_numbered(aside) && is_numbered(before))
}

fn follows_move(before: &str) -> bool {
    let text = before.trim_end();
    let without_number = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let text =
        without_number.strip_suffix('$').unwrap_or(text).trim_end_matches([' ', '!', '?', ',']);
    notation::ends_with_square(text) || text.ends_with(ASIDE[1]) || text.ends_with("--")
}

/// The length of the bracket that begins `text`, with all that is in it.
fn bracketed(text: &str) -> Option<usize> {
    let closer = match text.as_bytes().first()? {
        b'{' => return Some(text.find('}')? + 1),
        b'[' => b']',
        _ => b')',
    };
    let (mut depth, mut in_comment) = (0, false);
    let end = text.bytes().position(|byte| {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            _ if in_comment => {}
            _ if byte == text.as_bytes()[0] => depth += 1,
            _ if byte == closer => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    Some(end? + 1)
}

/// Adds a mark or an aside to the move that was played last.
pub fn add(builder: &mut RecordBuilder, remark: Word) {
    let Some(aside) = remark.text.strip_prefix(ASIDE[0]) else {
        return notation::play(builder, remark);
    };
    let inside = aside.get(1..aside.len().saturating_sub(1)).unwrap_or_default().trim();
    let mut words = notation::words(inside).peekable();
    let is_numbered =
        words.next_if(|it| matches!(it.kind, Kind::Ordinal(_) | Kind::Number)).is_some();
    let first =
        words.next().filter(|it| it.kind == Kind::Moves).and_then(|it| it.moves().next()?.square());
    let is_variation = aside.starts_with('(')
        && !pgn::is_remark(inside)
        && first.is_some_and(|square| is_numbered || builder.could_have_played(square));
    if is_variation && builder.has_moves() {
        pgn::add_variation(builder, aside);
    } else if builder.has_moves() || aside.starts_with('{') {
        builder.comment(inside);
    }
}
