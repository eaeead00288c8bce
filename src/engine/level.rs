//! The levels of play and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Advanced,
    Master,
    Champion,
    Beginner1994,
    Advanced1994,
    Master1994,
}

impl Level {
    pub const ALL: [Level; 7] = [
        Level::Beginner,
        Level::Advanced,
        Level::Master,
        Level::Champion,
        Level::Beginner1994,
        Level::Advanced1994,
        Level::Master1994,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Advanced => "advanced",
            Level::Master => "master",
            Level::Champion => "champion",
            Level::Beginner1994 => "1994-beginner",
            Level::Advanced1994 => "1994-advanced",
            Level::Master1994 => "1994-master",
        }
    }

    pub const fn is_1994(self) -> bool {
        matches!(self, Level::Beginner1994 | Level::Advanced1994 | Level::Master1994)
    }

    /// The 1994 level of the same name. There was no Champion, so that becomes Master.
    pub const fn to_1994(self) -> Level {
        match self.to_modern() {
            Level::Beginner => Level::Beginner1994,
            Level::Advanced => Level::Advanced1994,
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

/// The name that people read: `1994 Master`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let era = if self.is_1994() { "1994 " } else { "" };
        write!(f, "{era}{:?}", self.to_modern())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {}", Level::ALL.map(Level::name).join(", "))]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Level, ParseLevelError> {
        Level::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name))
            .ok_or(ParseLevelError)
    }
}
