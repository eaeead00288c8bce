//! Show me: the two lines of an explanation are played on the board, first the worse move's and
//! then the better move's. It is held by [`Mode::Demonstration`](super::Mode::Demonstration).

use std::time::Duration;

use super::Shown;
use crate::engine::Explanation;
use crate::engine::coach::Pair;
use crate::rules::Line;

/// Long enough to see what a move has turned.
const MOVE_PAUSE: Duration = Duration::from_millis(1800);
/// Long enough also to read what is said of the first move of a line, and of its last.
const READING_PAUSE: Duration = Duration::from_millis(4500);

/// A place in one of the two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub is_best: bool,
    pub plies: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    explanation: Explanation,
    lines: Pair<Line>,
    stage: Stage,
    /// When it goes on by itself. Once the person has stepped, it waits for them.
    next_at: Option<Duration>,
}

impl Demonstration {
    /// `None` if the explanation has no lines.
    pub(super) fn new(explanation: &Explanation, now: Duration) -> Option<Demonstration> {
        Some(Demonstration {
            lines: explanation.lines.clone()?,
            explanation: explanation.clone(),
            stage: Stage { is_best: false, plies: 0 },
            next_at: Some(now + MOVE_PAUSE),
        })
    }

    pub const fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The whole of the line that is being played.
    pub const fn line(&self) -> &Line {
        if self.stage.is_best { &self.lines.best } else { &self.lines.rival }
    }

    pub(super) const fn shown(&self) -> Shown<'_> {
        Shown::after_plies(self.line(), self.stage.plies)
    }

    pub const fn can_go_back(&self) -> bool {
        self.stage.is_best || self.stage.plies > 0
    }

    pub(super) const fn deadline(&self) -> Option<Duration> {
        self.next_at
    }

    /// A step that the person asks for. Returns false if it leads past the end.
    pub(super) fn step(&mut self, is_back: bool) -> bool {
        self.next_at = None;
        let Stage { is_best, plies } = self.stage;
        self.stage = match (is_back, is_best) {
            (true, true) if plies == 0 => Stage { is_best: false, plies: self.lines.rival.plies() },
            (true, _) => Stage { is_best, plies: plies.saturating_sub(1) },
            (false, _) if plies < self.line().plies() => Stage { is_best, plies: plies + 1 },
            (false, false) => Stage { is_best: true, plies: 0 },
            (false, true) => return false,
        };
        true
    }

    /// The step whose time has come. Returns false if it leads past the end.
    pub(super) fn play_on(&mut self, now: Duration) -> bool {
        let goes_on = self.step(false);
        let has_remark = [1, self.line().plies()].contains(&self.stage.plies);
        self.next_at = Some(now + if has_remark { READING_PAUSE } else { MOVE_PAUSE });
        goes_on
    }
}
