//! What a position or a move is worth.

use std::fmt;

use crate::rules::{Position, Square};

/// The expected final margin for the side to move, empty squares going to the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// Hundredths of a disc.
    pub centidiscs: i32,
    /// The search reached the end of every line, so the margin is exact.
    pub proved: bool,
}

/// An estimate nearer to zero than this many discs does not say who is ahead.
const LEAST_ESTIMATED_LEAD: i32 = 3;

/// How a side stands. If the value is proved, these are a loss, a draw and a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Behind,
    Even,
    Ahead,
}

impl Value {
    /// The result of a finished game, for the side whose turn it would be.
    pub fn at_end(position: &Position) -> Value {
        let (score, side) = (position.board.tournament_score(), position.to_move);
        Value { centidiscs: 100 * (i32::from(score[side]) - i32::from(score[!side])), proved: true }
    }

    /// The margin in whole discs, halves rounded away from zero.
    pub const fn discs(self) -> i32 {
        (self.centidiscs + 50 * self.centidiscs.signum()) / 100
    }

    /// The same value in whole discs.
    pub const fn rounded(self) -> Value {
        Value { centidiscs: 100 * self.discs(), ..self }
    }

    pub const fn standing(self) -> Standing {
        let least_lead = if self.proved { 1 } else { LEAST_ESTIMATED_LEAD };
        match self.discs() {
            discs if discs >= least_lead => Standing::Ahead,
            discs if discs <= -least_lead => Standing::Behind,
            _ => Standing::Even,
        }
    }
}

/// The same value, seen by the other side.
impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { centidiscs: -self.centidiscs, ..self }
    }
}

/// Whole discs with their sign: `+18`, `+0`, `-2`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+}", self.discs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    pub square: Square,
    pub value: Value,
}
