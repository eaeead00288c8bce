//! One thread's recent evaluations. ProbCut, ordering and the search ask about the same positions.

use super::Evaluator;
use crate::engine::pattern::board::{Cell, SearchBoard};
use crate::engine::pattern::instructions::Instructions;

/// It remembers up to two to this power of values.
const MOST_BITS: u8 = 14;

pub(in crate::engine::pattern) struct CachedEvaluator<'a> {
    evaluator: Evaluator<'a>,
    /// By hash: the upper bits of the key, and the value in the lowest 16.
    values: Vec<u64>,
}

impl<'a> CachedEvaluator<'a> {
    /// With room for a search to `depth`.
    pub fn new(evaluator: Evaluator<'a>, depth: u8) -> Self {
        CachedEvaluator { evaluator, values: vec![0; 1 << depth.saturating_add(4).min(MOST_BITS)] }
    }

    pub const fn instructions(&self) -> Instructions {
        self.evaluator.instructions
    }

    /// The static value of a position with `empties` empty squares, all of them among `cells`.
    pub fn estimate(&mut self, board: &SearchBoard, cells: &[Cell], empties: usize) -> i32 {
        let (key, last) = (board.key(), self.values.len() - 1);
        let known = &mut self.values[key as usize & last];
        if (*known ^ key) >> 16 != 0 {
            let value = self.evaluator.estimate(board, cells, empties) as i16;
            *known = key & !0xffff | u64::from(value.cast_unsigned());
        }
        (*known as i16).into()
    }
}
