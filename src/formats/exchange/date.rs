//! The date of a game, of which a file may know only the year or the month.

use std::fmt;

use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, civil};

use crate::formats::encoding::fold;

/// In English and German. Three letters of a name are enough.
const MONTHS: [&[&str]; 12] = [
    &["january", "jänner", "jaenner"],
    &["february", "feber"],
    &["march", "märz", "maerz", "marz", "mrz"],
    &["april"],
    &["may", "mai"],
    &["june", "juni"],
    &["july", "juli"],
    &["august"],
    &["september"],
    &["october", "oktober"],
    &["november"],
    &["december", "dezember"],
];
/// A date and a time of day.
const MOST_GROUPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    first_day: civil::Date,
    known: Precision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Precision {
    Year,
    Month,
    Day,
}

impl From<civil::Date> for Date {
    fn from(day: civil::Date) -> Date {
        Date { first_day: day, known: Precision::Day }
    }
}

impl Date {
    /// Keeps as much, from the year down, as is on the calendar. `None` unless the year has
    /// four digits.
    pub fn new(year: i16, month: Option<i8>, day: Option<i8>) -> Option<Date> {
        let known = |month: Option<i8>, day: Option<i8>, known| {
            Some(Date { first_day: civil::Date::new(year, month?, day?).ok()?, known })
        };
        known(month, day, Precision::Day)
            .or_else(|| known(month, Some(1), Precision::Month))
            .or_else(|| known(Some(1), Some(1), Precision::Year))
            .filter(|_| year >= 1000)
    }

    pub fn year(self) -> i16 {
        self.first_day.year()
    }

    pub fn month(self) -> Option<i8> {
        (self.known >= Precision::Month).then(|| self.first_day.month())
    }

    pub fn day(self) -> Option<i8> {
        (self.known == Precision::Day).then(|| self.first_day.day())
    }

    /// The earliest day that it may stand for.
    pub fn first_day(self) -> civil::Date {
        self.first_day
    }

    /// Reads a date however it is spelled. Of `01/02/2024` only the year is sure.
    pub(in crate::formats) fn parse(text: &str) -> Option<Date> {
        Date::parse_in(text, None)
    }

    /// Reads a date that a person has typed, unless some part of it would be lost or guessed.
    pub fn parse_whole(text: &str) -> Option<Date> {
        let (date, text) = (Date::parse(text)?, fold(text));
        // A word that is not known may be a month, unless the date has one.
        let names_month =
            named_month(&text).is_some() || (date.month().is_none() && has_word(&text));
        let typed = groups(&text).len() + usize::from(names_month);
        let kept = 1 + date.month().iter().chain(&date.day()).count();
        (kept >= typed && text.contains(&date.year().to_string())).then_some(date)
    }

    /// Like [`Date::parse`], where other dates of the file may have shown their order.
    pub(super) fn parse_in(text: &str, usual: Option<Order>) -> Option<Date> {
        let text = fold(text);
        let groups = groups(first_of_list(&text));
        let number = |at: usize| groups.get(at)?.parse::<i8>().ok();
        let first = *groups.first()?;
        match first.len() {
            // A spreadsheet counts days from the end of 1899.
            5 => civil::date(1899, 12, 30).checked_add(days(first)?).ok().map(Date::from),
            8 => Date::new(
                first[..4].parse().ok()?,
                first[4..6].parse().ok(),
                first[6..].parse().ok(),
            ),
            // Seconds since 1970, or milliseconds.
            length @ (9 | 10 | 13) => {
                let instant = Timestamp::from_second(first[..length.min(10)].parse().ok()?).ok()?;
                Some(TimeZone::UTC.to_datetime(instant).date().into())
            }
            _ => {
                let year_at = groups.iter().position(|group| group.len() == 4)?;
                let (before, after) = text.split_once(groups[year_at])?;
                let gap = after.split(|symbol: char| symbol.is_ascii_digit()).next()?;
                let (month, day) = match (named_month(&text), year_at, Order::of(&text).or(usual)) {
                    (Some(month), ..) => (Some(month), number(usize::from(year_at == 0))),
                    // Beside an unknown word a number may be a day or a round: `3 maggio 1994`.
                    (_, 0, _) if has_word(gap) => (None, None),
                    (_, 1, _) if has_word(before) => (None, None),
                    (_, 0, _) => (number(1), number(2)),
                    (_, 1, _) => (number(0), None),
                    (_, 2, Some(Order::DayFirst)) => (number(1), number(0)),
                    (_, 2, Some(Order::MonthFirst)) => (number(0), number(1)),
                    (_, 2, None) if number(0) == number(1) => (number(0), number(1)),
                    _ => (None, None),
                };
                Date::new(groups[year_at].parse().ok()?, month, day)
            }
        }
    }
}

/// Of the two numbers before a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

impl Order {
    /// What a date gives away: no month is above 12, and nobody writes month.day.year.
    pub fn of(text: &str) -> Option<Order> {
        let [first, second, year, ..] = groups(text)[..] else { return None };
        let is_day = |group: &str| group.parse().is_ok_and(|number: u8| number > 12);
        if year.len() != 4 || named_month(text).is_some() {
            None
        } else if is_day(second) {
            Some(Order::MonthFirst)
        } else {
            (is_day(first) || text.contains(&format!("{first}."))).then_some(Order::DayFirst)
        }
    }
}

/// SGF lists the dates of a long game, and leaves out what they share: `1996-05,06` is May and June.
fn first_of_list(text: &str) -> &str {
    let is_iso =
        |first: &&str| first.trim_start().split('-').next().is_some_and(|it| it.len() == 4);
    text.split_once(',').map(|it| it.0).filter(|it| it.contains('-')).filter(is_iso).unwrap_or(text)
}

/// The first few runs of digits, or of PGN's question marks.
fn groups(text: &str) -> Vec<&str> {
    let is_separator = |symbol: char| !symbol.is_ascii_digit() && symbol != '?';
    text.split(is_separator).filter(|group| !group.is_empty()).take(MOST_GROUPS).collect()
}

fn named_month(text: &str) -> Option<i8> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.filter(|word| word.chars().count() >= 3).map(str::to_lowercase).find_map(|word| {
        let begins = |names: &[&str]| names.iter().any(|name| name.starts_with(&word));
        (1..).zip(MONTHS).find(|(_, names)| begins(names)).map(|it| it.0)
    })
}

/// The signs of `2024年3月` are none: they have no case.
fn has_word(text: &str) -> bool {
    text.chars().any(|symbol| symbol.is_lowercase() || symbol.is_uppercase())
}

fn days(count: &str) -> Option<Span> {
    Span::new().try_days(count.parse::<i32>().ok()?).ok()
}

/// `1994`, `1994-05` or `1994-05-03`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year())?;
        self.month().into_iter().chain(self.day()).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
