//! The work that can be asked of the engine, and what it reports. Both are plain values.

use std::time::Duration;

use super::{Explanation, Level, MoveValue, PlayedMove, Thoroughness, Thought, Verdict};
use crate::rules::{Line, Position, Square};

/// Work for the engine. If the side to move has no legal move, a job reports no move, no advice and
/// no values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Reports [`Report::Progress`], then one [`Report::Move`]: if stopped, the best so far.
    Move(MoveRequest),
    /// Reports one [`Report::Advice`] unless stopped.
    Advise(Position),
    /// Reports one [`Report::Verdict`] on a move by itself, unless stopped.
    Judge(PlayedMove),
    /// Judges any legal move by itself, and reports one [`Report::Explanation`] of it.
    Explain(PlayedMove),
    /// The same for a move that has been judged already.
    ExplainVerdict(Verdict),
    /// Reports a quick [`Report::Verdict`] on each move that has none, and then the final verdicts,
    /// from the last move to the first, until stopped.
    Review(ReviewRequest),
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
pub struct ReviewRequest {
    /// Every disc placed in a game, in order, with the verdict that it has so far.
    pub moves: Vec<(PlayedMove, Option<Verdict>)>,
    /// [`Thoroughness::Reviewed`], or one of the deeper ones.
    pub thoroughness: Thoroughness,
}

impl ReviewRequest {
    /// For the usual review of a game that has no verdicts yet.
    pub fn of(line: &Line) -> ReviewRequest {
        let moves = PlayedMove::all(line).map(|played| (played, None)).collect();
        ReviewRequest { moves, thoroughness: Thoroughness::Reviewed }
    }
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
