//! The colour schemes, by name. What each looks like is the app's business.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The settings are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    /// Blue and red discs on a grey board, as in 1994.
    Color,
    /// Black and white discs on a green board.
    Tournament,
    /// Black on white.
    Mono,
    Reverse,
    Amber,
    Green,
    Plasma,
    Lcd,
}

impl Scheme {
    pub const ALL: [Scheme; 8] = [
        Scheme::Color,
        Scheme::Tournament,
        Scheme::Mono,
        Scheme::Reverse,
        Scheme::Amber,
        Scheme::Green,
        Scheme::Plasma,
        Scheme::Lcd,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Scheme::Color => "color",
            Scheme::Tournament => "tournament",
            Scheme::Mono => "mono",
            Scheme::Reverse => "reverse",
            Scheme::Amber => "amber",
            Scheme::Green => "green",
            Scheme::Plasma => "plasma",
            Scheme::Lcd => "lcd",
        }
    }

    /// Whether it has only two colours.
    pub const fn is_one_bit(self) -> bool {
        !matches!(self, Scheme::Color | Scheme::Tournament)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the schemes are {}", Scheme::ALL.map(Scheme::name).join(", "))]
pub struct ParseSchemeError;

impl FromStr for Scheme {
    type Err = ParseSchemeError;

    fn from_str(name: &str) -> Result<Scheme, ParseSchemeError> {
        let is_named = |scheme: &Scheme| scheme.name().eq_ignore_ascii_case(name);
        Scheme::ALL.into_iter().find(is_named).ok_or(ParseSchemeError)
    }
}
