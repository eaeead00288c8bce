//! The exact solver for the last dozen moves, where nearly all the time of solving goes.
//!
//! Scores here are whole discs, and every search has a null window: it only tells whether the
//! margin is above `alpha`, by returning a bound on one side or the other.

use super::empties::{Empties, appeal};
use super::lines::Lines;
use super::ordering::{Moves, take_best};
use super::probcut::Caution;
use super::table::{Effort, Entry, NO_CELL};
use super::worker::Worker;
use super::{DISC, last_moves, stability};

pub(super) const MOST_EMPTIES: usize = 12;
const TABLE_EMPTIES: usize = 9;

impl Worker<'_> {
    pub fn solve(&mut self, lines: &Lines, empties: Empties<16>, alpha: i32) -> i32 {
        let count = empties.count();
        if count <= last_moves::MOST_EMPTIES {
            return self.solve_last_moves(lines, empties.shortened(), alpha);
        }
        if alpha >= 2 * count as i32 {
            let ceiling = stability::ceiling(lines);
            if ceiling <= alpha {
                return ceiling;
            }
        }
        let (key, effort) = (lines.key(), Effort { depth: count as u8, caution: Caution::FULL });
        let mut favourite = NO_CELL;
        if count >= TABLE_EMPTIES
            && let Some(entry) = self.shared.table.probe(key)
        {
            if let Some(score) = entry.settles(effort, alpha * DISC, alpha * DISC + 1) {
                return score / DISC;
            }
            favourite = entry.best;
        }
        let mut moves = Moves::new(self.mover, lines, &empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            let passed = lines.pass();
            if self.mover.mobility(&passed, empties.cells()) == 0 {
                return lines.final_margin(count);
            }
            return -self.solve(&passed, empties, -alpha - 1);
        }
        if moves.len() > 1 {
            for candidate in moves.iter_mut() {
                let child = self.mover.play(lines, candidate.cell, candidate.flips);
                let promise = appeal(candidate.cell)
                    + 6 * i32::from(empties.is_odd(candidate.cell))
                    - 16 * self.replies(&child, empties.cells());
                candidate.promise =
                    if candidate.cell == favourite { i16::MAX } else { promise as i16 };
            }
        }
        let (mut best, mut best_cell) = (-65, NO_CELL);
        for next in 0..moves.len() {
            let candidate = take_best(&mut moves[next..]);
            self.nodes += 1;
            let child = self.mover.play(lines, candidate.cell, candidate.flips);
            let score = -self.solve(&child, empties.without(candidate.index), -alpha - 1);
            if score > best {
                (best, best_cell) = (score, candidate.cell);
                if best > alpha {
                    break;
                }
            }
        }
        if count >= TABLE_EMPTIES {
            let entry = Entry::new(best * DISC, alpha * DISC, alpha * DISC + 1, best_cell, effort);
            self.shared.table.store(key, entry);
        }
        best
    }
}
