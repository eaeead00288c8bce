//! The exact solver for the last dozen moves, where nearly all the time of solving goes.
//!
//! Scores here are whole discs, and every search has a null window: it only tells whether the
//! margin is above `alpha`, by returning a bound on one side or the other.

use super::board::{Cell, MoveTables, SearchBoard};
use super::empties::Empties;
use super::instructions::Instructions;
use super::last_moves::{self, NO_MOVE};
use super::move_order::{self, Prospect};
use super::ordering::{Candidate, Moves, take_best};
use super::stability::Stability;
use super::transposition::NO_CELL;

pub(super) const MOST_EMPTIES: usize = 12;
/// From here up, it pays to look in the cache for a move that is known to be good enough.
const LEAST_EMPTIES_FOR_LOOKUPS: usize = 10;
/// A mebibyte.
const MOST_CACHE_ENTRIES: usize = 1 << 16;

/// One thread's hash table for small endgames. They are solved so quickly that probing the shared
/// table would cost as much as it saves; this one fits in the processor's cache.
struct EndgameCache(Vec<CacheEntry>);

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
    fn new(depth: u8) -> EndgameCache {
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

    #[inline(always)]
    fn upper_bound(&mut self, key: u64) -> Option<i32> {
        let entry = self.slot(key);
        (entry.key == key).then_some(entry.upper.into())
    }
}

/// One thread's solver.
pub(super) struct EndgameSolver {
    pub move_tables: &'static MoveTables,
    pub stability: &'static Stability,
    pub instructions: Instructions,
    cache: EndgameCache,
    /// The positions reached since this was last set to 0.
    pub nodes: u64,
}

impl EndgameSolver {
    /// With room for the endgames of a search to `depth`.
    pub fn new(instructions: Instructions, depth: u8) -> EndgameSolver {
        EndgameSolver {
            move_tables: MoveTables::get(),
            stability: Stability::get(),
            instructions,
            cache: EndgameCache::new(depth),
            nodes: 0,
        }
    }

    #[inline(always)]
    pub fn solve(&mut self, board: &SearchBoard, empties: Empties<16>, alpha: i32) -> i32 {
        if empties.count() <= last_moves::MOST_EMPTIES {
            return self.solve_few(board, empties.few(), empties.count(), alpha);
        }
        self.instructions.run(
            #[inline(always)]
            move || self.solve_in_order(board, empties, alpha),
        )
    }

    #[inline(always)]
    fn solve_in_order(&mut self, board: &SearchBoard, empties: Empties<16>, alpha: i32) -> i32 {
        let count = empties.count();
        if let Some(ceiling) = self.stability.cut(board, empties.cells(), alpha) {
            return ceiling;
        }
        let key = board.key();
        let mut cached = *self.cache.slot(key);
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
            return -self.solve(&passed, empties, -alpha - 1);
        }
        if moves.len() > 1
            && let Some(known) = self.rank(board, empties.cells(), moves, alpha)
        {
            return known;
        }
        for candidate in moves.iter_mut().filter(|it| it.cell == cached.best) {
            candidate.order_score = i16::MAX;
        }
        let mut best = NO_MOVE;
        for next in 0..moves.len() {
            let candidate = take_best(&mut moves[next..]);
            self.nodes += 1;
            let child = self.move_tables.play(board, candidate.cell, candidate.flips);
            best = best.max(-self.solve(&child, empties.without(candidate.index), -alpha - 1));
            if best > alpha {
                *self.cache.slot(key) =
                    CacheEntry { lower: best as i8, best: candidate.cell, ..cached };
                return best;
            }
        }
        *self.cache.slot(key) = CacheEntry { upper: best as i8, ..cached };
        best
    }

    /// Sets the `order_score` of the moves, unless one is known to end above `alpha`: then it returns
    /// that bound.
    #[inline(always)]
    fn rank(
        &mut self,
        board: &SearchBoard,
        cells: &[Cell],
        moves: &mut [Candidate],
        alpha: i32,
    ) -> Option<i32> {
        let mut prospects = [Prospect::new(0, *board, 0); MOST_EMPTIES];
        let prospects = &mut prospects[..moves.len()];
        for (prospect, candidate) in prospects.iter_mut().zip(&*moves) {
            prospect.after = self.move_tables.play(board, candidate.cell, candidate.flips);
            prospect.cell = candidate.cell;
            if cells.len() >= LEAST_EMPTIES_FOR_LOOKUPS
                && let Some(upper) = self.cache.upper_bound(prospect.after.key())
                && -upper > alpha
            {
                return Some(-upper);
            }
        }
        move_order::score(cells, prospects);
        for (prospect, candidate) in prospects.iter().zip(moves) {
            candidate.order_score = prospect.order_score();
        }
        None
    }
}
