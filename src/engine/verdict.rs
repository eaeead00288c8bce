//! The engine's judgement of a move that was played.

use super::{MoveValue, Standing};
use crate::rules::{Line, Position, Side, Square};

/// The least estimated loss, in discs, that is called a mistake. Estimates err by a disc or two.
const LEAST_ESTIMATED_MISTAKE: i32 = 3;

/// A disc placed in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// How many moves, passes included, came before this one.
    pub ply: usize,
    /// The position before the move.
    pub position: Position,
    pub square: Square,
}

impl PlayedMove {
    /// Every disc placed in the line, in order.
    pub fn all(line: &Line) -> impl Iterator<Item = PlayedMove> + '_ {
        let steps = line.positions().zip(line.moves()).enumerate();
        steps.filter_map(|(ply, (position, played))| {
            Some(PlayedMove { ply, position, square: played.square()? })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many moves, passes included, came before this one.
    pub ply: usize,
    /// The position before the move.
    pub position: Position,
    /// Both values are whole discs for the mover, from one search.
    pub played: MoveValue,
    /// The best move. It is the move played, unless another is worth more.
    pub best: MoveValue,
}

impl Verdict {
    pub const fn played_move(&self) -> PlayedMove {
        PlayedMove { ply: self.ply, position: self.position, square: self.played.square }
    }

    pub const fn side(&self) -> Side {
        self.position.to_move
    }

    pub const fn is_exact(&self) -> bool {
        self.played.value.proved
    }

    /// The discs that the move gave away.
    pub const fn loss(&self) -> i32 {
        self.best.value.discs() - self.played.value.discs()
    }

    /// Whether the loss counts as a mistake: it is proved, or it is a large estimate that a deeper
    /// search has confirmed.
    pub const fn is_mistake(&self) -> bool {
        self.loss() >= if self.is_exact() { 1 } else { LEAST_ESTIMATED_MISTAKE }
    }

    /// How the mover stood before and after the move, if it is a mistake that changed that.
    pub fn change_of_standing(&self) -> Option<(Standing, Standing)> {
        let (before, after) = (self.best.value.standing(), self.played.value.standing());
        (self.is_mistake() && before != after).then_some((before, after))
    }
}
