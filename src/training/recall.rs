//! How well the person knows the prepared move of one position, and how soon to ask for it again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The need of a position that was missed when it was last asked. Each success halves it.
const MISSED: u32 = 64;
/// The need of one that has never been asked, and the least need of one that is due.
const NEW: u32 = 4;
/// A move that is known the first time counts as known on so many days.
const KNOWN_AT_ONCE: u8 = 3;
/// After so many days of knowing it, a move rests for 32.
const MOST_STREAK: u8 = 6;

/// Of two records of one position, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Recall {
    /// How often this record has been changed.
    changes: u32,
    /// How often the move was known when it was due, since it was last missed.
    streak: u8,
    day: Date,
}

impl Recall {
    /// Knowing a move again before it is due proves nothing new.
    pub fn after(before: Option<Recall>, is_known: bool, today: Date) -> Recall {
        let streak = match before {
            _ if !is_known => 0,
            None => KNOWN_AT_ONCE,
            Some(before) if !before.is_due(today) => return before,
            Some(before) => before.streak.saturating_add(1).min(MOST_STREAK),
        };
        Recall { changes: before.map_or(0, |it| it.changes).saturating_add(1), streak, day: today }
    }

    /// A missed move is due at once, and a known one after 1, 2, 4 and more days.
    fn is_due(self, today: Date) -> bool {
        (today - self.day).get_days().abs() >= (1 << self.streak.min(MOST_STREAK)) / 2
    }

    /// The odds with which a line that has this position is chosen. They are at least 1.
    pub fn need(recall: Option<Recall>, today: Date) -> u32 {
        match recall {
            None => NEW,
            Some(it) if it.is_due(today) => (MISSED >> it.streak.min(MOST_STREAK)).max(NEW),
            Some(_) => 1,
        }
    }
}
