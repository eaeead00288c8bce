//! Reading PGN in the dialects of PlayOK, FlyOrDie, Edax and conversions from WTHOR.

use super::fen;
use super::movetext::{Movetext, Stage};
use crate::formats::encoding::fold;
use crate::formats::exchange::notation::{self, Kind};
use crate::formats::exchange::problem::excerpt;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::text_value::{closings, unescape};
use crate::formats::exchange::{Date, Fault, Output, ReadError, Ruling};
use crate::rules::{BySide, Side};

/// Other kinds of file have lines shaped like tags, but none of these.
const GAME_TAGS: [&str; 7] = ["event", "site", "date", "black", "white", "result", "fen"];

/// Where the first line of tags begins.
pub fn find_start(text: &str) -> Option<usize> {
    let mut at = 0;
    let mut tags = text.split_inclusive('\n').filter_map(|line| {
        at += line.len();
        split_tag(line).map(|(name, ..)| (at - line.len(), name))
    });
    let (start, first) = tags.next()?;
    let mut names = std::iter::once(first).chain(tags.map(|(_, name)| name));
    names.any(|name| GAME_TAGS.contains(&name.as_str())).then_some(start)
}

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    let mut game = PgnGame::default();
    let mut braces = text.match_indices(['{', '}']).peekable();
    let mut line_start = 0;
    for whole_line in text.split('\n') {
        let mut line = whole_line;
        let mut is_before_closing_brace = || {
            while braces.next_if(|&(at, _)| at < line_start).is_some() {}
            braces.peek().is_some_and(|&(_, brace)| brace == "}")
        };
        while let Some((name, value, rest)) = split_tag(line) {
            // A comment may quote a tag, but one that is never closed must not swallow the next game.
            if game.moves.is_in_comment() && (!game.began_with(&name) || is_before_closing_brace())
            {
                break;
            }
            if game.is_ended_by(&name) {
                games.add(std::mem::take(&mut game).finish())?;
            }
            game.take_tag(name, value);
            line = rest;
        }
        if game.moves.stage == Stage::Closed
            && !game.moves.is_in_comment()
            && begins_with_moves(&fold(line))
        {
            games.add(std::mem::take(&mut game).finish())?;
        }
        game.moves.take_line(line, &mut game.builder)?;
        line_start += whole_line.len() + 1;
    }
    games.add(game.finish())
}

/// The name, in lower case, and value of the tag that begins a line, and the rest of the line.
fn split_tag(line: &str) -> Option<(String, &str, &str)> {
    let inside = line.trim_start().strip_prefix('[')?.trim_start();
    let in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (name, quoted) = inside.split_at(inside.find(|it| !in_name(it)).filter(|&end| end > 0)?);
    let (value, rest) = split_value(quoted.trim_start())?;
    Some((fold(name).to_ascii_lowercase(), value, rest))
}

/// What stands between quotes, and what follows the bracket after them.
fn split_value(quoted: &str) -> Option<(&str, &str)> {
    // Word processors curl the quotes.
    if let Some(text) = quoted.strip_prefix('“') {
        return text.split_once("”]");
    }
    // Not every writer escapes the quotes in a name.
    let text = quoted.strip_prefix('"')?;
    closings(text, b'"')
        .find_map(|end| Some((&text[..end], text[end + 1..].trim_start().strip_prefix(']')?)))
}

fn begins_with_moves(line: &str) -> bool {
    let mut words = notation::words(line).filter(|word| !matches!(word.kind, Kind::Ordinal(_)));
    !line.trim_start().starts_with('{') && words.next().is_some_and(|word| word.kind == Kind::Moves)
}

#[derive(Default)]
struct PgnGame {
    builder: RecordBuilder,
    moves: Movetext,
    first_tag: Option<String>,
    termination: String,
}

impl PgnGame {
    fn began_with(&self, tag: &str) -> bool {
        self.first_tag.as_deref().is_none_or(|first| first == tag)
    }

    /// A game without moves ends where its tags start over. Edax writes the date twice.
    fn is_ended_by(&self, tag: &str) -> bool {
        self.moves.stage != Stage::Tags || (self.first_tag.as_deref() == Some(tag) && tag != "date")
    }

    fn take_tag(&mut self, name: String, value: &str) {
        let record = &mut self.builder.record;
        match name.as_str() {
            "black" => record.names.black = unescape(value),
            "white" => record.names.white = unescape(value),
            "event" if !unescape(value).is_empty() => record.event = unescape(value),
            "site" if record.event.is_empty() => record.event = unescape(value),
            "date" | "utcdate" => record.date = record.date.or_else(|| Date::parse(value)),
            "result" => record.ruling = ruling(&fold(value)),
            "termination" => self.termination = fold(value).to_ascii_lowercase(),
            "size" | "boardsize" if !matches!(fold(value).trim(), "8" | "8x8" | "8X8") => {
                self.builder.fail(Fault::BoardSize(excerpt(value)));
            }
            "fen" => {
                let start = fen::read(&fold(value)).or_else(|| fold(value).parse().ok());
                self.builder.set_up(start.ok_or_else(|| Fault::NotASetUp(excerpt(value))));
            }
            _ => {}
        }
        self.first_tag.get_or_insert(name);
    }

    fn finish(mut self) -> RecordBuilder {
        self.moves.finish(&mut self.builder);
        let ruling = &mut self.builder.record.ruling;
        if let Some(winner) = ruling.and_then(Ruling::winner) {
            if self.termination.contains("resign") {
                *ruling = Some(Ruling::Resignation { winner });
            } else if self.termination.contains("time") {
                *ruling = Some(Ruling::Timeout { winner });
            }
        }
        self.builder
    }
}

/// Black's share comes first, in `1-0` as in `33-31`.
pub(super) fn ruling(result: &str) -> Option<Ruling> {
    let (black, white) = result.split_once(['-', ':'])?;
    let discs = |count: &str| count.parse().ok().filter(|&discs: &u8| discs <= 64);
    Some(match (black.trim(), white.trim()) {
        ("1", "0") => Ruling::Win { winner: Side::Black },
        ("0", "1") => Ruling::Win { winner: Side::White },
        ("1/2", "1/2") => Ruling::Margin(0),
        (black, white) => Ruling::stated(BySide::new(discs(black)?, discs(white)?)),
    })
}
