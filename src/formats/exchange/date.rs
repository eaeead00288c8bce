//! The date of a game, of which a file may know only the year or the month.

use std::fmt;

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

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

    /// Reads Unix seconds, or a date with the year first. Of `01/02/2024` only the year is sure.
    pub(in crate::formats) fn parse(text: &str) -> Option<Date> {
        let text = crate::formats::encoding::fold(text);
        let is_separator = |symbol: char| !symbol.is_ascii_digit() && symbol != '?';
        let mut groups = text.split(is_separator).filter(|group| !group.is_empty());
        let first = groups.next()?;
        match first.len() {
            4 => {
                let mut next = || groups.next()?.parse().ok();
                Date::new(first.parse().ok()?, next(), next())
            }
            8 => Date::new(
                first[..4].parse().ok()?,
                first[4..6].parse().ok(),
                first[6..].parse().ok(),
            ),
            9 | 10 => {
                let instant = Timestamp::from_second(first.parse().ok()?).ok()?;
                Some(TimeZone::UTC.to_datetime(instant).date().into())
            }
            _ => Date::new(groups.find(|group| group.len() == 4)?.parse().ok()?, None, None),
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
