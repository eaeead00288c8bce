//! How far the person has come with each exercise.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::recall::Recall;
use crate::rules::{Position, Symmetry};

/// How well an exercise has been done. The variants are in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Achievement {
    Tried,
    /// After a wrong move, or with the answer on show.
    SolvedWithHelp,
    Solved,
}

/// All that has been earned. Exercises are identified by their positions, so progress
/// survives reordering the course or renumbering a game. An entry never goes down, so two records
/// can be merged in either order with nothing lost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub exercises: BTreeMap<String, Achievement>,
    /// By the least of a position's images, so that it counts whichever way round it is played.
    pub openings: BTreeMap<String, Recall>,
}

impl Progress {
    pub fn of(&self, position: &Position) -> Option<Achievement> {
        self.exercises.get(&position.to_string()).copied()
    }

    /// Solved, with help or without.
    pub fn is_done(&self, position: &Position) -> bool {
        self.of(position) >= Some(Achievement::SolvedWithHelp)
    }

    /// Returns true if that is more than was recorded.
    pub fn record(&mut self, position: &Position, achievement: Achievement) -> bool {
        let is_more = Some(achievement) > self.of(position);
        if is_more {
            self.exercises.insert(position.to_string(), achievement);
        }
        is_more
    }

    /// Notes whether the person knew the prepared move of a position.
    pub fn recall(&mut self, position: &Position, is_known: bool, today: Date) {
        let key = Symmetry::least_image(position);
        let recall = Recall::after(self.openings.get(&key).copied(), is_known, today);
        self.openings.insert(key, recall);
    }

    /// How much its prepared move is in need of practice.
    pub fn need(&self, position: &Position, today: Date) -> u32 {
        Recall::need(self.openings.get(&Symmetry::least_image(position)).copied(), today)
    }

    pub fn merge(&mut self, other: Progress) {
        keep_greater(&mut self.exercises, other.exercises);
        keep_greater(&mut self.openings, other.openings);
    }
}

fn keep_greater<T: Ord + Copy>(ours: &mut BTreeMap<String, T>, theirs: BTreeMap<String, T>) {
    for (position, theirs) in theirs {
        let ours = ours.entry(position).or_insert(theirs);
        *ours = theirs.max(*ours);
    }
}
