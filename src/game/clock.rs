//! The time that a timed game has used. What is left is derived, so taking back a move gives its
//! time back too.

use std::time::Duration;

use crate::rules::{Line, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each side has for all its moves.
    pub allowance: Duration,
    /// What a side gains with each disc that it places. A pass gains nothing.
    pub increment: Duration,
    /// What each move took, by ply. It runs past the line while there are moves to redo.
    pub spent: Vec<Duration>,
    /// What the side to move has used on this turn.
    pub turn: Duration,
}

impl Clock {
    pub const MAX_MINUTES: u32 = 999;
    pub const MAX_INCREMENT_SECONDS: u32 = 300;

    pub const fn new(minutes: u32, increment_seconds: u32) -> Clock {
        let allowance = Duration::from_secs(60 * minutes as u64);
        let increment = Duration::from_secs(increment_seconds as u64);
        Clock { allowance, increment, spent: Vec::new(), turn: Duration::ZERO }
    }

    /// The same terms, for a game that has yet to begin.
    pub const fn unused(&self) -> Clock {
        Clock { spent: Vec::new(), turn: Duration::ZERO, ..*self }
    }

    pub fn used(&self, line: &Line, side: Side) -> Duration {
        let turn = if side == line.end().to_move { self.turn } else { Duration::ZERO };
        let moves = self.spent.iter().take(line.plies()).skip(first_ply(line, side)).step_by(2);
        moves.fold(turn, |sum, &spent| sum.saturating_add(spent))
    }

    /// All that the side has had to spend. The first `given_plies` were made for it, and gain nothing.
    pub fn granted(&self, line: &Line, side: Side, given_plies: usize) -> Duration {
        let moves = line.moves().iter().enumerate().skip(first_ply(line, side)).step_by(2);
        let placed = moves.filter(|&(ply, played)| ply >= given_plies && played.square().is_some());
        self.allowance + self.increment * placed.count() as u32
    }

    /// Books the turn's time to the move at `ply`.
    pub(super) fn end_turn(&mut self, ply: usize) {
        self.spent.resize(ply, Duration::ZERO);
        self.spent.push(std::mem::take(&mut self.turn));
    }
}

fn first_ply(line: &Line, side: Side) -> usize {
    usize::from(side != line.start().to_move)
}
