//! Reading PGN in the dialects of PlayOK, FlyOrDie, Edax and conversions from WTHOR.

use super::fen;
use crate::formats::encoding::fold;
use crate::formats::exchange::notation::{self, Kind};
use crate::formats::exchange::problem::excerpt;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::text_value::{closings, unescape};
use crate::formats::exchange::{Collection, Date, Fault, MAX_DEPTH, ReadError, Ruling};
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

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let mut games = Collection::default();
    let mut game = PgnGame::default();
    for mut line in text.lines() {
        while let Some((name, value, rest)) = split_tag(line).filter(|tag| game.accepts_tag(&tag.0))
        {
            if game.is_ended_by(&name) {
                games.add(std::mem::take(&mut game).finish())?;
            }
            game.take_tag(name, value);
            line = rest;
        }
        let line = fold(line);
        if game.stage == Stage::Closed && begins_with_moves(&line) {
            games.add(std::mem::take(&mut game).finish())?;
        }
        game.take_moves(&line)?;
    }
    games.add(game.finish())?;
    Ok(games)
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
    words.next().is_some_and(|word| word.kind == Kind::Moves)
}

fn has_moves(text: &str) -> bool {
    notation::words(text).any(|word| word.kind == Kind::Moves)
}

#[derive(Default)]
struct PgnGame {
    builder: RecordBuilder,
    stage: Stage,
    first_tag: Option<String>,
    termination: String,
    in_comment: bool,
    /// How many variations are open.
    depth: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Tags,
    Moves,
    /// The result has followed the moves.
    Closed,
}

impl PgnGame {
    /// A comment may quote a tag, but one that is never closed must not swallow the next game.
    fn accepts_tag(&self, tag: &str) -> bool {
        !self.in_comment || self.first_tag.as_deref().is_none_or(|first| first == tag)
    }

    /// A game without moves ends where its tags start over. Edax writes the date twice.
    fn is_ended_by(&self, tag: &str) -> bool {
        self.stage != Stage::Tags || (self.first_tag.as_deref() == Some(tag) && tag != "date")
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

    /// Reads a line of the main variation, leaving out comments and other variations.
    fn take_moves(&mut self, line: &str) -> Result<(), ReadError> {
        let is_prose = || {
            notation::words(line).next().is_some_and(|word| word.kind == Kind::Prose)
                && !line.contains(['{', '}', '(', ')'])
                && !has_moves(line)
        };
        if line.starts_with('%') || self.stage == Stage::Closed || is_prose() {
            return Ok(());
        }
        let mut main_line = String::new();
        for symbol in line.chars() {
            let is_kept = !self.in_comment && self.depth == 0;
            match symbol {
                '{' | '}' => self.in_comment = symbol == '{',
                _ if self.in_comment => {}
                ';' => break,
                '(' if self.depth == MAX_DEPTH => return Err(ReadError::TooDeep),
                '(' => self.depth += 1,
                ')' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            main_line.push(if is_kept { symbol } else { ' ' });
        }
        self.play(&main_line);
        Ok(())
    }

    fn play(&mut self, moves: &str) {
        let mut last = None;
        for word in notation::words(moves) {
            notation::play(&mut self.builder, word);
            self.stage = Stage::Moves;
            last = Some(word.kind);
        }
        let end = moves.trim_end();
        if matches!(last, Some(Kind::Score(_))) || end.ends_with('*') || end.ends_with("1/2") {
            self.stage = Stage::Closed;
            let result = end.rsplit([' ', '\t']).next().and_then(ruling);
            self.builder.record.ruling = self.builder.record.ruling.or(result);
        }
    }

    fn finish(mut self) -> RecordBuilder {
        if self.in_comment || self.depth > 0 {
            self.builder.fail(Fault::Bracket);
        }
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
fn ruling(result: &str) -> Option<Ruling> {
    let (black, white) = result.split_once(['-', ':'])?;
    let discs = |count: &str| count.parse().ok().filter(|&discs: &u8| discs <= 64);
    Some(match (black.trim(), white.trim()) {
        ("1", "0") => Ruling::Win { winner: Side::Black },
        ("0", "1") => Ruling::Win { winner: Side::White },
        ("1/2", "1/2") => Ruling::Margin(0),
        (black, white) => Ruling::scored(BySide::new(discs(black)?, discs(white)?)),
    })
}
