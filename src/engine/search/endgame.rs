//! The exact solver for the last dozen moves, where nearly all the time of solving goes.
//!
//! Scores here are whole discs, and every search has a null window: it only tells whether the
//! margin is above `alpha`, by returning a bound on one side or the other.

use super::empties::{Empties, appeal};
use super::last_moves::NO_MOVE;
use super::lines::{Cell, Lines};
use super::ordering::{Candidate, Moves, take_best};
use super::table::NO_CELL;
use super::worker::Worker;
use super::{last_moves, stability};

pub(super) const MOST_EMPTIES: usize = 12;
/// From here up, the evaluation saves more in ranking moves than it costs.
const EVALUATED_EMPTIES: usize = 11;
/// A quarter of a mebibyte.
const MOST_NOTES: usize = 1 << 14;

/// What one thread has lately found out about small endgames. They are solved so quickly that a
/// look into the large table would cost as much as it saves; this stays in the processor's cache.
pub(super) struct Notes(Vec<Note>);

#[derive(Clone, Copy)]
struct Note {
    key: u64,
    lower: i8,
    upper: i8,
    best: Cell,
}

impl Note {
    const fn blank(key: u64) -> Note {
        Note { key, lower: -64, upper: 64, best: NO_CELL }
    }
}

impl Notes {
    /// Room for a search to `depth`.
    pub fn new(depth: u8) -> Notes {
        Notes(vec![Note::blank(0); 1 << depth.saturating_sub(2).min(MOST_NOTES.ilog2() as u8)])
    }

    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut Note {
        let last = self.0.len() - 1;
        &mut self.0[key as usize & last]
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub fn solve(&mut self, lines: &Lines, empties: Empties<16>, alpha: i32) -> i32 {
        if empties.count() <= last_moves::MOST_EMPTIES {
            self.solve_few(lines, empties.few(), empties.count(), alpha)
        } else {
            self.solve_in_order(lines, empties, alpha)
        }
    }

    fn solve_in_order(&mut self, lines: &Lines, empties: Empties<16>, alpha: i32) -> i32 {
        let count = empties.count();
        // Stable discs seldom decide anything but a lopsided game.
        if alpha >= 2 * count as i32 {
            let ceiling = stability::ceiling(lines);
            if ceiling <= alpha {
                return ceiling;
            }
        }
        let key = lines.key();
        let mut note = *self.notes.slot(key);
        if note.key != key {
            note = Note::blank(key);
        } else if i32::from(note.lower) > alpha {
            return note.lower.into();
        } else if i32::from(note.upper) <= alpha {
            return note.upper.into();
        }
        let mut moves = Moves::new(self.mover, lines, &empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            let passed = lines.pass();
            if self.mover.mobility(&passed, empties.cells()) == 0 {
                return lines.final_margin(count);
            }
            return -self.solve_in_order(&passed, empties, -alpha - 1);
        }
        if moves.len() > 1 {
            for candidate in moves.iter_mut() {
                let is_favorite = candidate.cell == note.best;
                candidate.promise =
                    if is_favorite { i16::MAX } else { self.promise(lines, &empties, *candidate) };
            }
        }
        let mut best = NO_MOVE;
        for next in 0..moves.len() {
            let candidate = take_best(&mut moves[next..]);
            self.nodes += 1;
            let child = self.mover.play(lines, candidate.cell, candidate.flips);
            best = best.max(-self.solve(&child, empties.without(candidate.index), -alpha - 1));
            if best > alpha {
                *self.notes.slot(key) = Note { lower: best as i8, best: candidate.cell, ..note };
                return best;
            }
        }
        *self.notes.slot(key) = Note { upper: best as i8, ..note };
        best
    }

    /// Fastest first: the fewer the replies, the smaller the tree. The rest breaks near ties.
    #[inline(always)]
    fn promise(&self, lines: &Lines, empties: &Empties<16>, candidate: Candidate) -> i16 {
        let (cells, cell) = (empties.cells(), candidate.cell);
        let child = self.mover.play(lines, cell, candidate.flips);
        let mut promise = 4 * appeal(cell) + 24 * i32::from(empties.is_odd(cell))
            - 64 * self.replies(&child, cells);
        if cells.len() >= EVALUATED_EMPTIES {
            promise -= self.evaluate(&child, cells, cells.len() - 1) / 8;
        }
        promise as i16
    }
}
