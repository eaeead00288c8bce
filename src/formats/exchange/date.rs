//! The date of a game, of which a file may know only the year or the month.

use std::fmt;

use jiff::fmt::strtime;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, civil};

use crate::formats::encoding::fold;

/// The spellings that can mean only one thing, once a space stands between their parts.
const SURE_LAYOUTS: [&str; 13] = [
    "%Y %m %d",
    "%Y %m",
    "%Y",
    "%m %Y",
    "%d %b %Y",
    "%b %d %Y",
    "%Y %b %d",
    "%b %Y",
    "%Y %b",
    "%a %d %b %Y",
    "%a %b %d %Y",
    "%d %b %y",
    "%Y%m%d",
];
/// The names of the months in English and German, and the short name that the layouts know.
const MONTHS: [(&str, &str); 12] = [
    ("january jänner jaenner", "jan"),
    ("february feber", "feb"),
    ("march märz maerz marz mrz", "mar"),
    ("april", "apr"),
    ("may mai", "may"),
    ("june juni", "jun"),
    ("july juli", "jul"),
    ("august", "aug"),
    ("september", "sep"),
    ("october oktober", "oct"),
    ("november", "nov"),
    ("december dezember", "dec"),
];
/// Longer text is no date.
const MOST_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    first_day: civil::Date,
    known: Precision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    /// Reads text that is a date and nothing more, unless some part of it would have to be guessed.
    pub fn parse_whole(text: &str) -> Option<Date> {
        Date::parse(&fold(text), None)
    }

    /// `usual` is the order of day and month that other dates of the same file have shown.
    fn parse(text: &str, usual: Option<Order>) -> Option<Date> {
        let spaced = parts(text).collect::<Vec<_>>().join(" ");
        let ordered = Order::of(text).or(usual).map(|order| match order {
            Order::DayFirst => "%d %m %Y",
            Order::MonthFirst => "%m %d %Y",
        });
        SURE_LAYOUTS.into_iter().chain(ordered).find_map(|layout| {
            let read = strtime::parse(layout, &spaced).ok()?;
            let date = Date::new(read.year()?, read.month(), read.day())?;
            // A layout's space also matches none, which would make a date of any long number.
            let parts = if layout == "%Y%m%d" { 1 } else { layout.matches('%').count() };
            let is_whole =
                spaced.split(' ').count() == parts && (parts > 1 || spaced.len() % 4 == 0);
            (is_whole && date.day() == read.day()).then_some(date)
        })
    }

    /// Of a date that is not clear: its year, if it has just one number of four digits.
    fn year_in(text: &str) -> Option<Date> {
        let mut years = numbers(text).filter(|number| number.len() == 4);
        let year = years.next().filter(|&first| years.all(|other| other == first))?;
        Date::new(year.parse().ok()?, None, None)
    }
}

/// What a file's text for a date comes to.
pub(super) enum Reading {
    /// Empty, or only PGN's question marks.
    Unknown,
    /// With the time of day as it was written, or else an empty string.
    Sure(Date, String),
    /// SGF's list of the days of a long game, of which this is the first.
    List(Date),
    /// With the year, if that at least is sure.
    Unclear(Option<Date>),
}

impl Reading {
    pub(super) fn of(text: &str, usual: Option<Order>) -> Reading {
        if !text.contains(char::is_alphanumeric) {
            return Reading::Unknown;
        } else if text.len() > MOST_BYTES {
            return Reading::Unclear(None);
        }
        let text = &*fold(text.trim());
        let list = || {
            let (first, rest) = text.split_once(',')?;
            let is_list = rest.bytes().all(|it| it.is_ascii_digit() || b"-, ".contains(&it));
            Date::parse(first, None).filter(|date| is_list && date.to_string() == first)
        };
        if let Some((date, time)) = counted(text) {
            Reading::Sure(date, time)
        } else if let Some(first) = list() {
            Reading::List(first)
        } else {
            let (day, time) = split_off_time(text);
            match Date::parse(&day, usual) {
                Some(date) => Reading::Sure(date, time.to_owned()),
                None => Reading::Unclear(Date::year_in(&day)),
            }
        }
    }
}

/// A date that is one number: a spreadsheet's days since the end of 1899, or the seconds or
/// milliseconds since 1970.
fn counted(text: &str) -> Option<(Date, String)> {
    let count: i64 = text.parse().ok().filter(|&count| count > 0)?;
    let instant = match text.len() {
        5 => {
            let day = civil::date(1899, 12, 30).checked_add(Span::new().days(count)).ok()?;
            return Some((day.into(), String::new()));
        }
        9 | 10 => Timestamp::from_second(count).ok()?,
        13 => Timestamp::from_millisecond(count).ok()?,
        _ => return None,
    };
    let moment = TimeZone::UTC.to_datetime(instant);
    Some((moment.date().into(), moment.strftime("%H:%M:%S UTC").to_string()))
}

/// The time of day runs from the hour to the end, or to the year in `Mon Mar 25 12:00:00 2024`.
fn split_off_time(text: &str) -> (String, &str) {
    let Some((before, _)) = text.split_once(':') else { return (text.to_owned(), "") };
    let day = before.trim_end_matches(|it: char| it.is_ascii_digit());
    let (day, time) = (day.strip_suffix('T').unwrap_or(day), &text[day.len()..]);
    match time.rsplit_once(' ') {
        Some((time, year)) if year.len() == 4 && numbers(year).next() == Some(year) => {
            (format!("{day} {year}"), time)
        }
        _ => (day.to_owned(), time),
    }
}

/// The numbers and words of a date, with each month by its short English name. The signs in
/// `2024年3月25日` only part its numbers.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |it: char| !it.is_alphanumeric() && it != '?' || "年月日".contains(it);
    // PGN has question marks for the parts that are not known, which are the last.
    let known = text.trim_end_matches(['?', '.', ' ']);
    known.split(is_gap).filter(|part| !part.is_empty()).map(|part| {
        if part.starts_with(|it: char| it.is_ascii_digit()) || part.chars().count() < 3 {
            return ["st", "nd", "rd", "th"]
                .iter()
                .find_map(|it| part.strip_suffix(it))
                .unwrap_or(part);
        }
        let word = part.to_lowercase();
        let is_named = |names: &str| names.split(' ').any(|name| name.starts_with(&word));
        MONTHS.iter().find(|(names, _)| is_named(names)).map_or(part, |(_, short)| short)
    })
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_digit()).filter(|number| !number.is_empty())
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
        let mut numbers = numbers(text);
        let (first, second, year) = (numbers.next()?, numbers.next()?, numbers.next()?);
        let is_day = |number: &str| number.parse().is_ok_and(|number: u8| number > 12);
        if year.len() != 4 {
            None
        } else if is_day(second) {
            Some(Order::MonthFirst)
        } else {
            (is_day(first) || text.contains(&format!("{first}."))).then_some(Order::DayFirst)
        }
    }
}

/// `1994`, `1994-05` or `1994-05-03`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year())?;
        self.month().into_iter().chain(self.day()).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
