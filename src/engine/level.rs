//! The levels of play: a ladder of twelve, four of them with a name, and the three of 1994.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Games and settings are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Level1,
    Beginner,
    Level3,
    Level4,
    Level5,
    Advanced,
    Level7,
    Level8,
    Master,
    Level10,
    Level11,
    Champion,
    Beginner1994,
    Advanced1994,
    Master1994,
}

impl Level {
    /// The ladder, and then the levels of 1994.
    pub const ALL: [Level; 15] = [
        Level::Level1,
        Level::Beginner,
        Level::Level3,
        Level::Level4,
        Level::Level5,
        Level::Advanced,
        Level::Level7,
        Level::Level8,
        Level::Master,
        Level::Level10,
        Level::Level11,
        Level::Champion,
        Level::Beginner1994,
        Level::Advanced1994,
        Level::Master1994,
    ];

    /// Levels 1 to 12, each stronger than the one before.
    pub const LADDER: [Level; 12] = *Level::ALL.first_chunk().expect("the ladder comes first");

    /// The place on the ladder, from 1. The levels of 1994 have none.
    pub const fn number(self) -> Option<u8> {
        if self.is_1994() { None } else { Some(self as u8 + 1) }
    }

    pub fn from_number(number: u8) -> Option<Level> {
        Level::LADDER.into_iter().find(|level| level.number() == Some(number))
    }

    /// The name on the command line. A level of the ladder also goes by its number.
    pub const fn name(self) -> Option<&'static str> {
        match self {
            Level::Beginner => Some("beginner"),
            Level::Advanced => Some("advanced"),
            Level::Master => Some("master"),
            Level::Champion => Some("champion"),
            Level::Beginner1994 => Some("1994-beginner"),
            Level::Advanced1994 => Some("1994-advanced"),
            Level::Master1994 => Some("1994-master"),
            _ => None,
        }
    }

    /// Every word that [`FromStr`] takes: the names, and then the numbers.
    pub fn spellings() -> impl Iterator<Item = &'static str> {
        const NUMBERS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
        Level::ALL.into_iter().filter_map(Level::name).chain(NUMBERS)
    }

    pub const fn is_1994(self) -> bool {
        matches!(self, Level::Beginner1994 | Level::Advanced1994 | Level::Master1994)
    }

    /// The 1994 level of the same name, or of the nearest one on the ladder.
    pub const fn to_1994(self) -> Level {
        match self.to_modern().number() {
            Some(..=4) => Level::Beginner1994,
            Some(5..=7) => Level::Advanced1994,
            _ => Level::Master1994,
        }
    }

    pub const fn to_modern(self) -> Level {
        match self {
            Level::Beginner1994 => Level::Beginner,
            Level::Advanced1994 => Level::Advanced,
            Level::Master1994 => Level::Master,
            modern => modern,
        }
    }
}

/// The name in exported games and other output for programs: `Level 7`, `1994 Master`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number(), self.name()) {
            (Some(number), None) => write!(f, "Level {number}"),
            (Some(_), Some(_)) => write!(f, "{self:?}"),
            (None, _) => write!(f, "1994 {:?}", self.to_modern()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the levels are {} and the numbers 1 to 12",
    Level::ALL.into_iter().filter_map(Level::name).collect::<Vec<_>>().join(", ")
)]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let is_named = |level: &Level| level.name().is_some_and(|it| it.eq_ignore_ascii_case(text));
        let named = Level::ALL.into_iter().find(is_named);
        named.or_else(|| Level::from_number(text.parse().ok()?)).ok_or(ParseLevelError)
    }
}
