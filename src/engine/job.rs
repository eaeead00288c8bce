//! The work that can be asked of the engine, and what it reports. Both are plain values.

use std::time::Duration;

use super::{Explanation, Level, MoveValue, Value};
use crate::rules::{Line, Position, Side, Square};

/// Where the side to move is blocked there is no move and no advice, and no values to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Reports [`Report::Progress`], then one [`Report::Move`]: if stopped, the best so far.
    Move(MoveRequest),
    /// Reports one [`Report::Advice`], from a strong search of about half a second.
    Advise(Position),
    /// Reports ever better [`Report::Values`], until they are proved or some ten seconds are spent.
    Values(Position),
    /// Reports [`Report::Progress`], then one [`Report::Analysis`] unless stopped.
    Analyze(Line),
    /// Reports one [`Report::Opening`] of eight moves that leave the game near even.
    BalancedOpening { seed: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
    /// The longest that Champion may think.
    pub move_time: Duration,
    /// What is left on the mover's clock for the rest of the game, if it is timed.
    pub time_left: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// Percent done, from 0 to 100.
    Progress(u8),
    Move(Square),
    Advice(Advice),
    /// Every legal move, best first.
    Values(Vec<MoveValue>),
    /// A verdict for each disc placed, in the order of play.
    Analysis(Vec<Verdict>),
    Opening(Line),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    /// Weighs the move against the next best.
    pub explanation: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many moves, passes included, came before this one.
    pub ply: usize,
    pub side: Side,
    /// Both values are for `side`; the best is never worth less than what was played.
    pub played: MoveValue,
    pub best: MoveValue,
}

impl Verdict {
    /// What the move gave away.
    pub const fn loss(&self) -> Value {
        Value {
            centidiscs: self.best.value.centidiscs - self.played.value.centidiscs,
            proved: self.best.value.proved && self.played.value.proved,
        }
    }
}
