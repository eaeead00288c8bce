//! Numbers, dates and lists, as the chosen language has them.

use std::fmt::Display;

use jiff::civil::{Date, DateTime};

use super::language;

/// A whole number, with its thousands set apart.
pub fn number(number: impl Display) -> String {
    let mut text = number.to_string();
    let digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
    let first = text.len() - digits;
    for place in (1..digits).rev().filter(|place| (digits - place).is_multiple_of(3)) {
        text.insert_str(first + place, language::thousands());
    }
    text
}

pub fn percent(number: impl Display) -> String {
    language::percent(number)
}

pub fn date(date: Date) -> String {
    language::date(date.strftime("%Y"), date.strftime("%m"), date.strftime("%d"))
}

/// The month and the year.
pub fn month(date: Date) -> String {
    language::month(date.strftime("%Y"), date.strftime("%m"))
}

/// To the minute.
pub fn date_time(time: DateTime) -> String {
    language::date_time(date(time.date()), time.strftime("%H"), time.strftime("%M"))
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(language::list_separator())
}
