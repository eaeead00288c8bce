//! Writing the Generic Game Format: one game to a line, with every pass spelled out, and
//! within what NBoard's parser takes.

use super::text_value::UNKNOWN;
use super::{Format, Record, Ruling, move_notes, one_line, tag_names};
use crate::game::Tags;
use crate::rules::Move;

/// With its time zone.
const LONGEST_TIME: usize = 40;

pub fn write(record: &Record) -> String {
    let mut text = format!("(;GM[Othello]PC[{}]", name(record.occasion()));
    let date = record.date_text(|date| {
        let day = date.to_string().replace('-', ".");
        time_of_day(record).map_or(day.clone(), |time| format!("{day}_{time}"))
    });
    if let Some(date) = date {
        text += &format!("DT[{}]", name(&date));
    }
    let names = record.names.clone().map(|it| name(&it));
    text += &format!("PB[{}]PW[{}]", names.black, names.white);
    let properties: Vec<_> = record.tags.iter().filter_map(property).collect();
    for (name, value) in &properties {
        text += &format!("{name}[{value}]");
    }
    let game_type = if properties.iter().any(|(name, _)| *name == "TY") { "" } else { "TY[8]" };
    let board = record.line.start().to_string().replace('X', "*");
    text += &format!("RE[{}]{game_type}BO[8 {board}]", result(record));
    let mut notes = move_notes::along(&record.tags, &record.line, Format::Ggf).into_iter();
    for (position, played) in record.line.positions().zip(record.line.moves()) {
        let (side, note) = (position.to_move.initial(), notes.next().unwrap_or_default());
        text += &match played {
            Move::Place(square) => format!("{side}[{square}{note}]"),
            Move::Pass => format!("{side}[PA{note}]"),
        };
    }
    text + ";)\n"
}

/// Whether one of the record's tags is written.
pub fn holds_tag(record: &Record, tag @ (name, value): (&str, &str)) -> bool {
    match name {
        Tags::SITE => record.occasion() == value,
        Tags::TIME => time_of_day(record) == Some(value),
        _ => property(tag).is_some(),
    }
}

/// It follows the date, so there must be one.
fn time_of_day(record: &Record) -> Option<&str> {
    let has_day =
        record.date.is_some_and(|it| it.day().is_some()) && record.unclear_date.is_empty();
    let is_time = |time: &&str| {
        let hour = time.split_once(':').map(|(hour, _)| hour.parse::<u8>());
        matches!(hour, Some(Ok(_))) && time.len() <= LONGEST_TIME && holds_name(time)
    };
    record.tags.get(Tags::TIME).filter(|_| has_day).filter(is_time)
}

/// NBoard refuses a game whose rating is no number, or whose clock is not in minutes and seconds.
fn property<'a>((tag, value): (&'a str, &str)) -> Option<(&'a str, String)> {
    let property = tag_names::property_of(tag, Format::Ggf)?;
    let is_clock = || value.contains(':') && !value.contains(['+', '-', ' ']);
    let value = match (property, value.parse::<u32>()) {
        ("TI", Ok(seconds)) => clock(seconds),
        ("TI" | "TB" | "TW", _) if !is_clock() => return None,
        ("RB" | "RW" | "KM", _) if value.parse::<f32>().is_err() => return None,
        _ => value.to_owned(),
    };
    (name(&value) == value).then_some((property, value))
}

fn clock(seconds: u32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// A plain clock such as `05:00` in seconds, as PGN and SGF have it. Any other stays as it is.
pub fn time_control(text: &str) -> String {
    let seconds = text.split_once(':').and_then(|(minutes, seconds)| {
        Some(u32::from(minutes.parse::<u16>().ok()?) * 60 + u32::from(seconds.parse::<u8>().ok()?))
    });
    seconds.filter(|&it| clock(it) == text).map_or_else(|| text.to_owned(), |it| it.to_string())
}

/// GGF has no escapes, so what would end a value or a game, or look like an escape, is replaced.
fn name(text: &str) -> String {
    if text.is_empty() {
        return UNKNOWN.to_owned();
    }
    let plain = one_line(text.chars()).replace('[', "(").replace(']', ")").replace('\\', "/");
    plain.replace(";)", ",)").replace("(;", "(,")
}

/// Whether a name or event comes through unchanged.
pub fn holds_name(text: &str) -> bool {
    text.is_empty() || text != UNKNOWN && name(text) == one_line(text.chars())
}

/// GGF knows only margins. An agreed score has no mark, since NBoard refuses the format's `:s`.
fn result(record: &Record) -> String {
    let Some(result) = record.result() else { return "?".to_owned() };
    let reason = match record.ruling {
        Some(Ruling::Resignation { .. }) => ":r",
        Some(Ruling::Timeout { .. }) => ":t",
        _ => "",
    };
    format!("{:+}.000{reason}", result.margin())
}
