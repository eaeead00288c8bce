//! The static evaluation: the final margin to expect from a position.
//!
//! `features` says what is looked at, `weights` what each thing is worth, and `network` adds it up.

mod cache;
pub mod features;
pub mod network;
pub mod weights;

use fearless_simd::dispatch;

pub(super) use cache::CachedEvaluator;
pub use weights::Weights;

use super::board::{Cell, SearchBoard};
use super::empties::Empties;
use super::instructions::Instructions;
use super::{DISC, WIPEOUT};
use crate::rules::Position;
use features::FeatureTables;

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    weights: Weights<'a>,
    pub(super) instructions: Instructions,
}

impl<'a> Evaluator<'a> {
    /// With the built-in weights and the widest vectors that the processor has.
    pub fn new() -> Self {
        Evaluator::with_weights(Weights::FITTED)
    }

    pub fn with_weights(weights: Weights<'a>) -> Self {
        Evaluator { weights, instructions: Instructions::widest() }
    }

    /// Keeps to the instructions that every processor of this kind has.
    pub const fn plain(self) -> Self {
        Evaluator { instructions: Instructions::PLAIN, ..self }
    }

    /// The margin for the side to move, in hundredths of a disc, without looking ahead.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let board = SearchBoard::new(position);
        let empties = Empties::new(&board);
        self.estimate(&board, empties.cells(), empties.count())
    }

    /// The same for a board with `empties` empty squares, all of them among `cells`.
    fn estimate(&self, board: &SearchBoard, cells: &[Cell], empties: usize) -> i32 {
        if empties == 0 || board.lead().unsigned_abs() as usize + empties == 64 {
            return board.final_margin(empties) * DISC;
        }
        let tables = FeatureTables::get();
        let estimate = dispatch!(self.instructions.0, simd => {
            network::estimate(simd, tables, self.weights, board, cells, empties)
        });
        // An estimate must never look as good as a certain wipeout.
        estimate.clamp(DISC - WIPEOUT, WIPEOUT - DISC)
    }
}

impl Default for Evaluator<'_> {
    fn default() -> Self {
        Evaluator::new()
    }
}
