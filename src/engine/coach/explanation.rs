//! Why one move is better than another, as data. The window puts it into words and marks.
//!
//! "The mover" is the side to move in the position explained, and "the opponent" the other. Every
//! line starts in that position, with the best move or with its rival.

use super::{Reason, Theme};
use crate::engine::MoveValue;
use crate::rules::{Line, Position, Square};

/// Moves that differ by fewer discs than this are about equal.
pub const LEAST_GAP: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub position: Position,
    /// The move that is explained: the best one, or a worse one that was asked about.
    pub subject: Square,
    /// Both values are whole discs for the mover, from one search.
    pub best: MoveValue,
    /// The worse move that was asked about; else a corner that the best move declines; else the
    /// next best move. `None` if there is only one move.
    pub rival: Option<MoveValue>,
    /// A corner that the best move lets the opponent take, though the rival does not.
    pub offered_corner: Option<Square>,
    /// What is wrong with the rival. `None` if the moves are about equal, or if nothing that can
    /// be shown accounts for the gap.
    pub reason: Option<Reason>,
    /// The play that is expected after each move, at least as far as the reason looks. `None` if
    /// the moves are about equal.
    pub lines: Option<Pair<Line>>,
}

impl Explanation {
    /// How many discs the best move gains over its rival.
    pub fn gap(&self) -> i32 {
        self.rival.map_or(0, |rival| self.best.value.discs() - rival.value.discs())
    }

    /// What kind of mistake the rival is, if there is a reason.
    pub fn theme(&self) -> Option<Theme> {
        self.reason.as_ref().map(Reason::theme)
    }

    pub fn is_about_best(&self) -> bool {
        self.subject == self.best.square
    }

    /// The subject with its value.
    pub fn subject_value(&self) -> MoveValue {
        self.rival.filter(|_| !self.is_about_best()).unwrap_or(self.best)
    }
}

/// Something after the best move, and the same thing after its rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<T> {
    pub best: T,
    pub rival: T,
}

impl<T> Pair<T> {
    pub fn map<'a, U>(&'a self, convert: impl Fn(&'a T) -> U) -> Pair<U> {
        Pair { best: convert(&self.best), rival: convert(&self.rival) }
    }
}
