//! The engine's judgement of a move that was played.

use super::{MoveValue, Standing, Value};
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

/// How much work lies behind a verdict, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thoroughness {
    /// A shallow search, whose result is on show until the review comes to the move.
    Glance,
    /// The move was judged by itself, without what later positions show.
    Alone,
    /// A review of the whole game, with the usual limits.
    Reviewed,
    /// Each of these two looks two moves further than the one before.
    Deeper,
    Deepest,
    /// Both values are exact.
    Proved,
}

impl Thoroughness {
    /// That of the next review, for a move that has been reviewed and is not proved.
    pub const fn deeper(self) -> Option<Thoroughness> {
        match self {
            Thoroughness::Reviewed => Some(Thoroughness::Deeper),
            Thoroughness::Deeper => Some(Thoroughness::Deepest),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many moves, passes included, came before this one.
    pub ply: usize,
    /// The position before the move.
    pub position: Position,
    /// Both values are whole discs for the mover. Either both are proved, or neither is.
    pub played: MoveValue,
    /// The best move. It is the move played, unless another is worth more.
    pub best: MoveValue,
    pub thoroughness: Thoroughness,
}

impl Verdict {
    /// Rounds the values. `rival` is called the best move only if it is then worth more than the
    /// move played. The verdict is exact if both values are, whatever `thoroughness` says.
    pub fn new(
        subject: PlayedMove,
        value: Value,
        rival: MoveValue,
        thoroughness: Thoroughness,
    ) -> Verdict {
        let PlayedMove { ply, position, square } = subject;
        let proved = value.proved && rival.value.proved;
        let valued =
            |square, value: Value| MoveValue { square, value: Value { proved, ..value.rounded() } };
        let played = valued(square, value);
        let is_better = rival.value.discs() > value.discs();
        let best = if is_better { valued(rival.square, rival.value) } else { played };
        let thoroughness = if proved { Thoroughness::Proved } else { thoroughness };
        Verdict { ply, position, played, best, thoroughness }
    }

    /// What the position before this move is worth to `side`.
    pub fn value_for(&self, side: Side) -> Value {
        if side == self.side() { self.best.value } else { -self.best.value }
    }

    /// Whether a review of that thoroughness has nothing to add, given the verdict on the next move.
    pub fn is_settled(&self, wanted: Thoroughness, next: Option<&Verdict>) -> bool {
        let proof = next.filter(|it| it.is_exact()).map(|it| it.value_for(self.side()));
        let agrees = proof.is_none_or(|it| it.discs() == self.played.value.discs());
        self.is_exact() || self.thoroughness >= wanted && agrees
    }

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

    /// Whether the loss counts as a mistake: it is proved, or it is a large estimate.
    pub const fn is_mistake(&self) -> bool {
        self.loss() >= if self.is_exact() { 1 } else { LEAST_ESTIMATED_MISTAKE }
    }

    /// How the mover stood before and after the move, if it is a mistake that changed that.
    pub fn change_of_standing(&self) -> Option<(Standing, Standing)> {
        let (before, after) = (self.best.value.standing(), self.played.value.standing());
        (self.is_mistake() && before != after).then_some((before, after))
    }
}
