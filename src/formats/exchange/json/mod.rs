//! Games in JSON: one, a list of them, or one to a line, perhaps inside an object or two.
//!
//! Each object is taken apart only into its fields' text. The module for its layout then reads
//! that, so a fault costs one game, and a large file is never in memory as a tree.

mod egaroucid;
mod plain;
mod quest;

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer as _, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::record_builder::RecordBuilder;
use super::{Collection, Fault, Output, ReadError};
use crate::rules::Move;

/// Games are looked for inside so many objects and lists.
const MOST_LEVELS: usize = 5;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Whether it begins as an object does, or a list of objects.
pub fn is_json(text: &str) -> bool {
    let inside = unfenced(text).trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let key = inside.strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"'));
    key.and_then(|it| it.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Whether a line is JSON with a game in it. Any other is a remark, though it looks like JSON.
pub fn has_game(line: &str) -> bool {
    is_json(line)
        && Collection::gather(|games| read(line, games)).is_ok_and(|it| !it.records.is_empty())
}

/// The length of the JSON that begins `text`, if its first `line` only opens it. Faulty JSON has
/// no end that could be told, so it takes all.
pub fn length_over_lines(line: &str, text: &str) -> Option<usize> {
    (matches!(line.trim(), "{" | "[" | "[{") && is_json(text)).then(|| {
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next().and_then(Result::ok).map_or(text.len(), |_| values.byte_offset())
    })
}

/// JSON that was copied from a chat or a wiki has a line of backticks above and below it.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
    inside.map_or(text, |it| it.trim_start_matches(char::is_alphabetic))
}

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    let text = unfenced(text);
    let mut reader = Reader { text, games, level: 0, stop: None };
    // With a game to each line, a fault ends with its line.
    let lines = || text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    if lines().nth(1).is_some() && lines().all(|(_, line)| line.starts_with('{')) {
        lines().try_for_each(|(before, line)| reader.read(line, before))
    } else {
        reader.read(text, 0)
    }
}

struct Reader<'a, 'b, 'c> {
    text: &'a str,
    games: &'b mut Output<'c>,
    level: usize,
    /// What has broken off the parsing, if it is no fault of the JSON.
    stop: Option<ReadError>,
}

impl Reader<'_, '_, '_> {
    /// Reads one value after another, up to a fault of syntax.
    fn read(&mut self, json: &str, lines_before: usize) -> Result<(), ReadError> {
        self.note_progress(json);
        let mut source = Deserializer::from_str(json);
        while source.end().is_err() {
            let Err(error) = source.deserialize_any(&mut *self) else { continue };
            self.stop.map_or(Ok(()), Err)?;
            let line = lines_before + error.line();
            return self.games.add_fault(if error.is_eof() {
                Fault::CutShort
            } else {
                Fault::Json(line)
            });
        }
        Ok(())
    }

    fn note_progress(&mut self, part: &str) {
        self.games.set_progress(part.as_ptr().addr() - self.text.as_ptr().addr(), self.text.len());
    }

    fn look_into<E: Error>(&mut self, value: &RawValue) -> Result<(), E> {
        let json = value.get();
        if self.level == MOST_LEVELS || !json.starts_with(['{', '[']) {
            return Ok(());
        }
        self.note_progress(json);
        self.level += 1;
        let outcome = value.deserialize_any(&mut *self);
        self.level -= 1;
        outcome.map_err(E::custom)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object or a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.look_into(item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut fields = Fields::new();
        while let Some((name, value)) = entries.next_entry()? {
            fields.insert(name, value);
        }
        let game =
            [quest::read, egaroucid::read, plain::read].iter().find_map(|read| read(&fields));
        let Some(game) = game else {
            let mut values: Vec<_> = fields.into_values().collect();
            values.sort_by_key(|value| value.get().as_ptr());
            return values.into_iter().try_for_each(|value| self.look_into(value));
        };
        self.stop = self.games.add(game.unwrap_or_else(RecordBuilder::failed)).err();
        self.stop.map_or(Ok(()), |_| Err(Error::custom("stopped")))
    }
}

/// A field as its layout's type. One that is missing counts as `null`.
fn field<'a, T: serde::Deserialize<'a>>(fields: &Fields<'a>, name: &str) -> Result<T, Fault> {
    let json = fields.get(name).map_or("null", |value| value.get());
    serde_json::from_str(json).map_err(|_| Fault::JsonField(super::excerpt(name)))
}

/// Plays one item of a list of moves, and returns it unless it is none.
fn play(name: &str, builder: &mut RecordBuilder) -> Option<Move> {
    let is_pass = || ["-", "--", "pa", "ps", "pass"].iter().any(|it| it.eq_ignore_ascii_case(name));
    let played = name.parse().ok().map(Move::Place).or_else(|| is_pass().then_some(Move::Pass));
    match played {
        Some(played) => builder.play(played),
        None => {
            let is_beyond_h8 = name.starts_with(['i', 'j', 'I', 'J']) || name.ends_with(['9', '0']);
            builder.note_off_board(usize::from(is_beyond_h8));
            builder.fail_as_not_a_move(name);
        }
    }
    played
}
