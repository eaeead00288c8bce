//! The work that can be asked of the engine, and what it reports. Both are plain values.

use std::time::Duration;

use super::{Explanation, Level, MoveValue, PlayedMove, Thought, Verdict};
use crate::rules::{Line, Position, Square};

/// Work for the engine. If the side to move has no legal move, a job reports no move, no advice and
/// no values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Reports [`Report::Progress`], then one [`Report::Move`]: if stopped, the best so far.
    Move(MoveRequest),
    /// Reports one [`Report::Advice`] unless stopped.
    Advise(Position),
    /// Judges any legal move as a review would, and reports one [`Report::Explanation`] of it.
    Explain(PlayedMove),
    /// The same for a move that has been judged already.
    ExplainVerdict(Verdict),
    /// Reports a [`Report::Verdict`] on each move, nearly in order, until stopped.
    Review(Vec<PlayedMove>),
    /// Reports ever better [`Report::Thought`]s, until every move is proved or it is stopped.
    Think(Position),
    /// Reports one [`Report::Values`], all exact unless stopped. For a puzzle, which is near its end.
    SolveEveryMove(Position),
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
    Explanation(Box<Explanation>),
    Verdict(Verdict),
    /// Every legal move, best first.
    Values(Vec<MoveValue>),
    Thought(Thought),
    Opening(Line),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    /// Compares the move with another, and says why it is better.
    pub explanation: Box<Explanation>,
}
