//! How the game is expected to go on after a move.

use std::sync::atomic::AtomicBool;

use super::CoachLimits;
use crate::engine::pattern::{Lookahead, compare_moves};
use crate::engine::{MoveValue, PlayedMove};
use crate::rules::{Line, Move, Position, Side, Square};

/// An estimated line is followed for this many moves; a proved one to the end of the game.
const ESTIMATED_PLIES: usize = 9;
/// The reply, and the mover's next move, are also valued against their alternatives.
const COMPARED_PLIES: usize = 3;

/// Finds continuations from one position.
pub struct Forecaster<'a> {
    pub position: Position,
    /// Every move of a line is to be perfect.
    pub is_exact: bool,
    pub limits: &'a CoachLimits,
    pub stop: &'a AtomicBool,
}

pub struct Continuation {
    /// Starts with the move that is explained.
    pub line: Line,
    /// For the first few plies, the best moves with their values, best first.
    choices: [Vec<MoveValue>; COMPARED_PLIES],
}

impl Forecaster<'_> {
    /// Plays the `first` moves, and then the best moves for both sides. If `watched` is given, that
    /// square is also valued as the opponent's reply. `None` if stopped, or if the first moves are
    /// not legal.
    pub fn follow(&self, first: &[Square], watched: Option<Square>) -> Option<Continuation> {
        let mut line = Line::from_squares(self.position, first.iter().copied()).ok()?;
        let mut choices: [Vec<MoveValue>; COMPARED_PLIES] = Default::default();
        while !line.end().is_over() && (self.is_exact || line.plies() < ESTIMATED_PLIES) {
            let ply = line.plies();
            let lookahead =
                if self.is_exact { Lookahead::Exact } else { self.limits.in_line(ply as u8) };
            let leaders = if ply < COMPARED_PLIES { 2 } else { 1 };
            let named = watched.filter(|_| ply == 1);
            let values =
                compare_moves(line.end(), leaders, named.as_slice(), lookahead, self.stop)?;
            line.play(values.first().map_or(Move::Pass, |best| Move::Place(best.square))).ok()?;
            if let Some(choice) = choices.get_mut(ply) {
                *choice = values;
            }
        }
        Some(Continuation { line, choices })
    }
}

impl Continuation {
    pub fn square_at(&self, ply: usize) -> Option<Square> {
        self.line.moves().get(ply)?.square()
    }

    /// The first `plies` moves.
    pub fn opening(&self, plies: usize) -> Vec<Move> {
        self.line.moves().iter().take(plies).copied().collect()
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = PlayedMove> + '_ {
        PlayedMove::all(&self.line).filter(move |played| played.position.to_move == side)
    }

    /// The plies at which the side must pass.
    pub fn passes_of(&self, side: Side) -> impl Iterator<Item = usize> + '_ {
        let steps = self.line.positions().zip(self.line.moves()).enumerate();
        steps.filter_map(move |(ply, (position, &played))| {
            (played == Move::Pass && position.to_move == side).then_some(ply)
        })
    }

    /// The last move that the line plays on these squares, or `None` if one of them may still be
    /// played after the line ends.
    pub fn last_move_in(&self, squares: &[Square]) -> Option<PlayedMove> {
        let end = self.line.end();
        let is_settled = end.is_over() || squares.iter().all(|&it| end.board.get(it).is_some());
        let moves = PlayedMove::all(&self.line).filter(|played| squares.contains(&played.square));
        moves.last().filter(|_| is_settled)
    }

    /// By how many hundredths of a disc the move at `ply` beats the next best.
    pub fn margin_at(&self, ply: usize) -> Option<i32> {
        let [first, second, ..] = self.choices.get(ply)?[..] else { return None };
        Some(first.value.centidiscs - second.value.centidiscs)
    }

    /// How many hundredths of a disc the watched reply would lose.
    pub fn cost_of_reply(&self, watched: Square) -> Option<i32> {
        let replies = &self.choices[1];
        let reply = replies.iter().find(|each| each.square == watched)?;
        Some(replies.first()?.value.centidiscs - reply.value.centidiscs)
    }
}
