//! Who plays a side.

use serde::{Deserialize, Serialize};

use crate::engine::Level;

/// The longest name that can be typed or that a peer may send.
pub const MAX_NAME_CHARS: usize = 100;

/// Names may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Someone at this keyboard.
    Person(String),
    Computer(Level),
    /// Someone at the other end of a connection.
    Remote(String),
    /// Someone whose moves come by mail.
    Correspondent(String),
}

impl Seat {
    pub const fn is_person(&self) -> bool {
        matches!(self, Seat::Person(_))
    }

    pub const fn is_computer(&self) -> bool {
        matches!(self, Seat::Computer(_))
    }

    pub const fn is_remote(&self) -> bool {
        matches!(self, Seat::Remote(_))
    }

    pub const fn is_correspondent(&self) -> bool {
        matches!(self, Seat::Correspondent(_))
    }

    pub const fn is_distant(&self) -> bool {
        self.is_remote() || self.is_correspondent()
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Seat::Computer(level) => Some(*level),
            _ => None,
        }
    }

    /// The name that was given, if any. The computer has none.
    pub fn name(&self) -> &str {
        match self {
            Seat::Person(name) | Seat::Remote(name) | Seat::Correspondent(name) => name,
            Seat::Computer(_) => "",
        }
    }

    /// The same seat, with a computer's level changed.
    pub fn map_level(self, change: impl FnOnce(Level) -> Level) -> Seat {
        match self {
            Seat::Computer(level) => Seat::Computer(change(level)),
            other => other,
        }
    }
}
