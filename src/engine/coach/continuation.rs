//! How the game is expected to go on after a move.

use std::sync::atomic::AtomicBool;

use super::CoachLimits;
use crate::engine::pattern::{Lookahead, compare_moves};
use crate::rules::{Line, Move, Position, Square};

/// In the middle of a game a line is followed for this many moves.
const MOST_PLIES: usize = 14;
/// From this many empty squares it is followed to the end.
const EMPTIES_FOR_WHOLE_LINE: u8 = 20;
/// Its moves are perfect from this many, if the limits allow. Earlier ones would take too long.
const EXACT_EMPTIES: u8 = 16;

pub struct Continuation {
    pub line: Line,
    /// By how many hundredths of a disc the opponent's reply beats its next best.
    pub reply_margin: i32,
}

/// The `first` move, and the best play after it. `None` if stopped, or if that move is not legal.
pub fn follow(
    position: &Position,
    first: Square,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Continuation> {
    let mut line = Line::from_squares(*position, [first]).ok()?;
    let mut reply_margin = 0;
    let is_whole = position.board.empties() <= EMPTIES_FOR_WHOLE_LINE;
    while !line.end().is_over() && (is_whole || line.plies() < MOST_PLIES) {
        let is_exact = line.end().board.empties() <= EXACT_EMPTIES.min(limits.exact_empties);
        let lookahead =
            if is_exact { Lookahead::Exact } else { limits.in_line(line.plies() as u8 + 1) };
        let leaders = if line.plies() == 1 { 2 } else { 1 };
        let values = compare_moves(line.end(), leaders, &[], lookahead, stop)?;
        if let [best, next, ..] = values[..]
            && line.plies() == 1
        {
            reply_margin = best.value.centidiscs - next.value.centidiscs;
        }
        line.play(values.first().map_or(Move::Pass, |best| Move::Place(best.square))).ok()?;
    }
    Some(Continuation { line, reply_margin })
}
