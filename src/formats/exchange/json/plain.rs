//! A game as a script would write it: an object whose fields have the names of a table's columns.

use serde::Deserialize;

use super::{Fields, field, play};
use crate::formats::encoding::fold;
use crate::formats::exchange::columns::{BLACK, DATE, EVENT, MOVES, RESULT, SIZE, WHITE};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, one_line, pgn, plain};
use crate::rules::Side;

const START: [&str; 4] = ["start", "startposition", "fen", "setup"];

#[derive(Deserialize)]
#[serde(untagged)]
enum Moves {
    Transcript(String),
    Squares(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Player {
    Name(String),
    Described { name: String, color: Option<String> },
}

/// `None` unless the object has a field for moves. A number there would be a count of them, and an
/// object may hold the game itself.
pub fn read(fields: &Fields) -> Option<Result<RecordBuilder, Fault>> {
    let mut named: Vec<(String, &str)> = (fields.keys())
        .map(|key| (key.to_lowercase().replace(|it: char| !it.is_alphanumeric(), ""), key.as_str()))
        .collect();
    named.sort_by_key(|(_, key)| fields[*key].get().as_ptr());
    let holds_moves = |key: &&str| fields[*key].get().starts_with(['"', '[']);
    let moves = MOVES.iter().filter_map(|title| find(&named, &[title])).find(holds_moves)?;
    named.retain(|(_, key)| *key != moves);
    Some(game(fields, moves, named))
}

/// The key of the field that has the first of these titles.
fn find<'a>(named: &[(String, &'a str)], titles: &[&str]) -> Option<&'a str> {
    titles.iter().find_map(|title| named.iter().find(|(name, _)| name == title)).map(|it| it.1)
}

/// The same, taken out of the list. What is left there in the end becomes tags.
fn take<'a>(named: &mut Vec<(String, &'a str)>, titles: &[&str]) -> Option<&'a str> {
    find(named, titles).inspect(|taken| named.retain(|(_, key)| key != taken))
}

fn game(
    fields: &Fields,
    moves: &str,
    mut named: Vec<(String, &str)>,
) -> Result<RecordBuilder, Fault> {
    // A number is text as it stands, and so is anything else that has no place of its own.
    let text = |key: &str| match field::<Option<String>>(fields, key) {
        Ok(text) => text.unwrap_or_default(),
        Err(_) => fields[key].get().to_owned(),
    };
    let start = take(&mut named, &START).map(text).unwrap_or_default();
    let mut builder = match field(fields, moves).map_err(|_| Fault::JsonMoves)? {
        Moves::Transcript(moves) => plain::read_cell(&fold(&format!("{start} {moves}"))),
        Moves::Squares(names) => {
            let mut builder =
                if start.is_empty() { RecordBuilder::default() } else { plain::read_cell(&start) };
            names.iter().for_each(|name| _ = play(name, &mut builder));
            builder
        }
    };
    builder.check_size(&take(&mut named, &SIZE).map(text).unwrap_or_default());
    let mut players = match take(&mut named, &["players"]) {
        Some(key) => Side::BOTH.into_iter().zip(field::<Vec<Player>>(fields, key)?).collect(),
        None => Vec::new(),
    };
    for (side, titles) in [(Side::Black, &BLACK[..]), (Side::White, &WHITE)] {
        // A number there is a count of discs.
        let player = find(&named, titles).and_then(|key| field(fields, key).ok());
        players.extend(player.inspect(|_| _ = take(&mut named, titles)).map(|it| (side, it)));
    }
    let record = &mut builder.record;
    for (side, player) in players {
        let (name, color) = match player {
            Player::Name(name) => (name, None),
            Player::Described { name, color } => (name, color),
        };
        let is_named =
            |it: &Side| color.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(&it.to_string()));
        record.names[Side::BOTH.into_iter().find(is_named).unwrap_or(side)] =
            one_line(name.chars());
    }
    record.event = one_line(take(&mut named, &EVENT).map(text).unwrap_or_default().chars());
    record.set_date(&take(&mut named, &DATE).map(text).unwrap_or_default(), None);
    if let Some(ruling) = find(&named, &RESULT).and_then(|key| pgn::ruling(&text(key))) {
        record.ruling = Some(ruling);
        take(&mut named, &RESULT);
    }
    for (name, key) in named {
        let value = text(key);
        if name == "variant" {
            pgn::check_variant(&mut builder, &value);
        }
        builder.record.tags.add(key, &value);
    }
    Ok(builder)
}
