//! Explained hints, move values, game analysis and balanced openings, all built on the search.

mod analysis;
mod limits;
mod opening;
mod reason;

use std::sync::atomic::{AtomicBool, Ordering};

pub use self::limits::CoachLimits;
pub use self::reason::{Counts, Explanation, Reason};
use super::search::Searcher;
use super::{Advice, MoveValue};
use crate::rules::Position;

pub(super) struct Coach<'a> {
    pub searcher: &'a mut Searcher<'static>,
    pub limits: CoachLimits,
    pub stop: &'a AtomicBool,
}

impl Coach<'_> {
    /// `None` if there is no legal move.
    pub fn advise(&mut self, position: &Position) -> Option<Advice> {
        let (limit, mut depth) = (self.limits.at(position, self.limits.hint), 0);
        let values = self.searcher.values(position, limit, self.stop, |_, reached| depth = reached);
        let (&best, others) = values.split_first()?;
        let explanation = Explanation::new(position, best, others.first().copied(), depth);
        Some(Advice { square: best.square, explanation })
    }

    /// Reports at least once.
    pub fn value_moves(&mut self, position: &Position, mut report: impl FnMut(&[MoveValue])) {
        let limit = self.limits.at(position, self.limits.values);
        if self.searcher.values(position, limit, self.stop, |values, _| report(values)).is_empty() {
            report(&[]);
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
