//! The opponent of Othello for OS/2, with every quirk kept so that it scores moves as it did then.
//!
//! A line is worth the sum of the computer's moves less the sum of the other side's, and a move
//! scores its worst line. That is not minimax: the computer also expects the worst of itself, which
//! is why looking further ahead makes it weaker.

mod view;
mod worth;

use std::cmp::Reverse;

use super::Level;
use crate::rules::{Board, Position, Side, Square};

/// The original knew no passes: a line cut short by one counts as the largest 16-bit number.
const BLOCKED: i32 = i16::MAX as i32;

/// The score of every legal move, best first and in board order among equals.
pub fn scores(position: &Position, level: Level) -> Vec<(Square, i32)> {
    let plies = match level.to_1994() {
        Level::Beginner1994 => 2,
        Level::Advanced1994 => 3,
        _ => 4,
    };
    let start = Path { board: position.board, computer: position.to_move, sum: 0 };
    let score = |square| start.after(start.computer, square).worst(!start.computer, plies - 1);
    let mut scores: Vec<_> =
        position.legal_squares().map(|square| (square, score(square))).collect();
    scores.sort_by_key(|&(_, score)| Reverse(score));
    scores
}

/// One of the best-scoring moves, drawn by `seed`; none if the side to move is blocked.
pub fn choose(position: &Position, level: Level, seed: u64) -> Option<Square> {
    let scores = scores(position, level);
    let best = scores.chunk_by(|a, b| a.1 == b.1).next()?;
    fastrand::Rng::with_seed(seed).choice(best).map(|&(square, _)| square)
}

/// Some moves into a line: the board they leave, and their worth to the computer.
struct Path {
    board: Board,
    computer: Side,
    sum: i32,
}

impl Path {
    fn after(&self, mover: Side, square: Square) -> Path {
        let mut board = self.board;
        board.place(mover, square);
        let worth = worth::of_move(&self.board, &board, mover, square);
        let sum = if mover == self.computer { self.sum + worth } else { self.sum - worth };
        Path { board, sum, ..*self }
    }

    fn worst(&self, mover: Side, plies: u32) -> i32 {
        if plies == 0 {
            return self.sum;
        }
        self.board
            .legal_squares(mover)
            .map(|square| self.after(mover, square).worst(!mover, plies - 1))
            .min()
            .unwrap_or(BLOCKED)
    }
}
