//! How far the coach searches for each of its jobs.

use std::time::Duration;

use crate::engine::search::Limit;
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachLimits {
    pub hint: Limit,
    /// How far the values of moves go on being refined.
    pub values: Limit,
    /// A time is for the whole game, a depth for each position.
    pub analysis: Limit,
    /// The depth at which a balanced opening must be near even.
    pub opening_depth: u8,
    /// A search limited by depth goes to the end of the game from this many empty squares.
    pub exact_empties: u8,
}

impl Default for CoachLimits {
    fn default() -> CoachLimits {
        CoachLimits {
            hint: Limit::Time(Duration::from_millis(500)),
            values: Limit::Time(Duration::from_secs(10)),
            analysis: Limit::Time(Duration::from_secs(8)),
            opening_depth: 10,
            exact_empties: 20,
        }
    }
}

impl CoachLimits {
    /// `limit` as it applies to this position.
    pub(super) fn at(&self, position: &Position, limit: Limit) -> Limit {
        match (limit, position.board.empties()) {
            (Limit::Depth(_), empties) if empties <= self.exact_empties => Limit::Depth(empties),
            _ => limit,
        }
    }
}
