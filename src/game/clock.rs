//! The time that a timed game has used. What is left is derived, so taking back a move gives its
//! time back too.

use std::time::Duration;

use crate::rules::{Line, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each side has for all its moves.
    pub allowance: Duration,
    /// What each move took, by ply. It runs past the line while there are moves to redo.
    pub spent: Vec<Duration>,
    /// What the side to move has used on this turn.
    pub turn: Duration,
}

impl Clock {
    pub const MAX_MINUTES: u32 = 999;

    pub const fn minutes(minutes: u32) -> Clock {
        let allowance = Duration::from_secs(60 * minutes as u64);
        Clock { allowance, spent: Vec::new(), turn: Duration::ZERO }
    }

    pub fn used(&self, line: &Line, side: Side) -> Duration {
        let first_ply = usize::from(side != line.start().to_move);
        let turn = if side == line.end().to_move { self.turn } else { Duration::ZERO };
        let moves = self.spent.iter().take(line.plies()).skip(first_ply).step_by(2);
        moves.fold(turn, |sum, &spent| sum.saturating_add(spent))
    }

    pub fn left(&self, line: &Line, side: Side) -> Duration {
        self.allowance.saturating_sub(self.used(line, side))
    }

    /// Books the turn's time to the move at `ply`.
    pub(super) fn end_turn(&mut self, ply: usize) {
        self.spent.resize(ply, Duration::ZERO);
        self.spent.push(std::mem::take(&mut self.turn));
    }
}
