//! The exact solver for the last dozen moves, where nearly all the time of solving goes.
//!
//! Scores here are whole discs, and every search has a null window: it only tells whether the
//! margin is above `alpha`, by returning a bound on one side or the other.

use super::board::{Cell, SearchBoard};
use super::empties::{Empties, square_priority};
use super::last_moves::NO_MOVE;
use super::ordering::{Candidate, Moves, take_best};
use super::transposition::NO_CELL;
use super::worker::Worker;
use super::{last_moves, stability};

pub(super) const MOST_EMPTIES: usize = 12;
/// From here up, the evaluation saves more in ranking moves than it costs.
const EVALUATED_EMPTIES: usize = 11;
/// A quarter of a mebibyte.
const MOST_CACHE_ENTRIES: usize = 1 << 14;

/// One thread's hash table for small endgames. They are solved so quickly that probing the shared
/// table would cost as much as it saves; this one fits in the processor's cache.
pub(super) struct EndgameCache(Vec<CacheEntry>);

#[derive(Clone, Copy)]
struct CacheEntry {
    key: u64,
    lower: i8,
    upper: i8,
    best: Cell,
}

impl CacheEntry {
    const fn blank(key: u64) -> CacheEntry {
        CacheEntry { key, lower: -64, upper: 64, best: NO_CELL }
    }
}

impl EndgameCache {
    /// Room for a search to `depth`.
    pub fn new(depth: u8) -> EndgameCache {
        EndgameCache(vec![
            CacheEntry::blank(0);
            1 << depth.saturating_sub(2).min(MOST_CACHE_ENTRIES.ilog2() as u8)
        ])
    }

    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut CacheEntry {
        let last = self.0.len() - 1;
        &mut self.0[key as usize & last]
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub fn solve(&mut self, board: &SearchBoard, empties: Empties<16>, alpha: i32) -> i32 {
        if empties.count() <= last_moves::MOST_EMPTIES {
            self.solve_few(board, empties.few(), empties.count(), alpha)
        } else {
            self.solve_in_order(board, empties, alpha)
        }
    }

    fn solve_in_order(&mut self, board: &SearchBoard, empties: Empties<16>, alpha: i32) -> i32 {
        let count = empties.count();
        // Stable discs seldom decide anything but a lopsided game.
        if alpha >= 2 * count as i32 {
            let ceiling = stability::best_possible_margin(board);
            if ceiling <= alpha {
                return ceiling;
            }
        }
        let key = board.key();
        let mut cached = *self.endgame_cache.slot(key);
        if cached.key != key {
            cached = CacheEntry::blank(key);
        } else if i32::from(cached.lower) > alpha {
            return cached.lower.into();
        } else if i32::from(cached.upper) <= alpha {
            return cached.upper.into();
        }
        let mut moves = Moves::new(self.move_tables, board, &empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            let passed = board.pass();
            if self.move_tables.mobility(&passed, empties.cells()) == 0 {
                return board.final_margin(count);
            }
            return -self.solve_in_order(&passed, empties, -alpha - 1);
        }
        if moves.len() > 1 {
            for candidate in moves.iter_mut() {
                let is_cached_best = candidate.cell == cached.best;
                candidate.order_score = if is_cached_best {
                    i16::MAX
                } else {
                    self.order_score(board, &empties, *candidate)
                };
            }
        }
        let mut best = NO_MOVE;
        for next in 0..moves.len() {
            let candidate = take_best(&mut moves[next..]);
            self.nodes += 1;
            let child = self.move_tables.play(board, candidate.cell, candidate.flips);
            best = best.max(-self.solve(&child, empties.without(candidate.index), -alpha - 1));
            if best > alpha {
                *self.endgame_cache.slot(key) =
                    CacheEntry { lower: best as i8, best: candidate.cell, ..cached };
                return best;
            }
        }
        *self.endgame_cache.slot(key) = CacheEntry { upper: best as i8, ..cached };
        best
    }

    /// Fastest first: the fewer the replies, the smaller the tree. The rest breaks near ties.
    #[inline(always)]
    fn order_score(&self, board: &SearchBoard, empties: &Empties<16>, candidate: Candidate) -> i16 {
        let (cells, cell) = (empties.cells(), candidate.cell);
        let child = self.move_tables.play(board, cell, candidate.flips);
        let mut order_score = 4 * square_priority(cell) + 24 * i32::from(empties.is_odd(cell))
            - 64 * self.replies(&child, cells);
        if cells.len() >= EVALUATED_EMPTIES {
            order_score -= self.evaluate(&child, cells, cells.len() - 1) / 8;
        }
        order_score as i16
    }
}
