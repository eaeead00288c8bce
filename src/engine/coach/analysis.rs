//! Judging every move of a game, from the last to the first.
//!
//! Going backwards, a move is worth what the position after it has just been found to be worth, so
//! each position is searched once, and the table already knows how the game went on.

use std::time::{Duration, Instant};

use super::Coach;
use crate::engine::search::{Limit, are_equivalent};
use crate::engine::{MoveValue, Value, Verdict};
use crate::rules::{Line, Position};

/// The part of the game's time in which positions are solved, for as far back as that gets.
const SOLVING_TIME: Duration = Duration::from_secs(3);
const MOST_SOLVED_EMPTIES: u8 = 22;
/// Keeps a short game short.
const MOST_TIME_A_MOVE: Duration = Duration::from_millis(300);

/// The time for the next search, with `remaining` more to follow.
fn allowance(total: Duration, spent: Duration, position: &Position, remaining: usize) -> Duration {
    let share = (total.saturating_sub(spent) / (remaining as u32 + 1)).min(MOST_TIME_A_MOVE);
    if position.board.empties() <= MOST_SOLVED_EMPTIES {
        share.max(SOLVING_TIME.saturating_sub(spent))
    } else {
        share
    }
}

impl Coach<'_> {
    /// `None` if stopped.
    pub fn analyze(&mut self, line: &Line, progress: &mut dyn FnMut(u8)) -> Option<Vec<Verdict>> {
        let began = Instant::now();
        let limits = self.limits;
        let limit_at = |position: &Position, ply| match limits.analysis {
            Limit::Time(total) => Limit::Time(allowance(total, began.elapsed(), position, ply)),
            limit => limits.at(position, limit),
        };
        let steps: Vec<_> = line.positions().zip(line.moves()).collect();
        let mut verdicts = Vec::new();
        progress(0);
        let limit = limit_at(line.end(), steps.len());
        let mut after = self.searcher.position_value(line.end(), limit, self.stop);
        for (ply, (position, played)) in steps.iter().enumerate().rev() {
            after = -after;
            if let Some(square) = played.square() {
                let limit = limit_at(position, ply);
                let found = self.searcher.best(position, limit, self.stop)?;
                let (played, best) = reconcile(position, MoveValue { square, value: after }, found);
                verdicts.push(Verdict { ply, side: position.to_move, played, best });
                after = best.value;
            }
            if self.is_stopped() {
                return None;
            }
            progress((100 - 100 * ply / steps.len()) as u8);
        }
        verdicts.reverse();
        (!self.is_stopped()).then_some(verdicts)
    }
}

/// The move played and the best move. Their values come from two searches, which may disagree.
fn reconcile(position: &Position, played: MoveValue, found: MoveValue) -> (MoveValue, MoveValue) {
    if are_equivalent(position, [played.square, found.square]) {
        let best = MoveValue { square: played.square, ..found };
        (best, best)
    } else if played.value.centidiscs < found.value.centidiscs {
        (played, found)
    } else {
        // Nothing beats a proved best, and nothing else proves that no move was better.
        let ceiling = if found.value.proved { found } else { played };
        let value = Value { proved: found.value.proved && played.value.proved, ..ceiling.value };
        (MoveValue { value, ..played }, MoveValue { value, ..played })
    }
}
