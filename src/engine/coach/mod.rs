//! Explained hints, move values, game analysis and balanced openings, all built on the search.

mod analysis;
mod opening;
mod reason;
mod words;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use self::reason::Explanation;
use super::search::{Limit, Searcher};
use super::{Advice, MoveValue};
use crate::rules::Position;

const ADVICE_TIME: Duration = Duration::from_millis(500);
/// How long the values of moves go on being refined.
const VALUES_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) enum Effort {
    Full,
    /// Shallow, and never by the clock.
    Slight,
}

pub(super) struct Coach<'a> {
    pub searcher: &'a mut Searcher<'static>,
    pub effort: Effort,
    pub stop: &'a AtomicBool,
}

impl Coach<'_> {
    /// `None` if there is no legal move.
    pub fn advise(&mut self, position: &Position) -> Option<Advice> {
        let (limit, mut depth) = (self.limit(position, ADVICE_TIME), 0);
        let values = self.searcher.values(position, limit, self.stop, |_, reached| depth = reached);
        let (&best, others) = values.split_first()?;
        let explanation = Explanation::new(position, best, others.first().copied(), depth);
        Some(Advice { square: best.square, explanation: explanation.to_string() })
    }

    /// Reports at least once.
    pub fn value_moves(&mut self, position: &Position, mut report: impl FnMut(&[MoveValue])) {
        let limit = self.limit(position, VALUES_TIME);
        if self.searcher.values(position, limit, self.stop, |values, _| report(values)).is_empty() {
            report(&[]);
        }
    }

    /// The limit for a search that deserves `time` at full effort.
    fn limit(&self, position: &Position, time: Duration) -> Limit {
        match (self.effort, position.board.empties()) {
            (Effort::Full, _) => Limit::Time(time),
            (Effort::Slight, empties @ ..=8) => Limit::Depth(empties),
            (Effort::Slight, _) => Limit::Depth(2),
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
