//! How far the person has come with each exercise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Position;

/// How well an exercise has been done. The variants are in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Achievement {
    Tried,
    /// After a wrong move, or with the answer on show.
    SolvedWithHelp,
    Solved,
}

/// The best achievement in each exercise. Exercises are identified by their positions, so progress
/// survives reordering the course or renumbering a game. An entry never goes down, so two records
/// can be merged in either order with nothing lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(BTreeMap<String, Achievement>);

impl Progress {
    pub fn of(&self, position: &Position) -> Option<Achievement> {
        self.0.get(&position.to_string()).copied()
    }

    /// Solved, with help or without.
    pub fn is_done(&self, position: &Position) -> bool {
        self.of(position) >= Some(Achievement::SolvedWithHelp)
    }

    /// Returns true if that is more than was recorded.
    pub fn record(&mut self, position: &Position, achievement: Achievement) -> bool {
        let is_more = Some(achievement) > self.of(position);
        if is_more {
            self.0.insert(position.to_string(), achievement);
        }
        is_more
    }

    pub fn merge(&mut self, other: Progress) {
        for (position, theirs) in other.0 {
            let ours = self.0.entry(position).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
    }
}
