//! Selective cuts: Buro's ProbCut. A shallow search predicts a deep one, so a position whose
//! shallow score lies far enough outside the window is not searched deeply.

use super::WIPEOUT;
use super::evaluation::weights::phase;
use super::probcut_errors::{MIDGAME_ERRORS, TO_THE_END_ERRORS};
use super::worker::{Node, Stopped, Worker};

/// How far outside the window a shallow score must lie for a cut, in tenths of the prediction's
/// standard error. A greater value cuts less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub u8);

impl Selectivity {
    pub const MIDGAME: Selectivity = Selectivity(11);
    /// Nothing is cut.
    pub const NO_CUTS: Selectivity = Selectivity(u8::MAX);
}

/// The depth of the search that predicts one to `depth`. At 0 it is the evaluation alone.
pub const fn predicting_depth(depth: u8) -> u8 {
    // About half. Depths of like parity agree best, since the same side has the last move.
    (depth / 2).saturating_sub(depth.div_ceil(2) % 2)
}

/// The standard error of that prediction, in hundredths of a disc. `tools/probcut.rs` measures
/// it; beyond its tables it changes little.
pub fn standard_error(empties: u8, depth: u8) -> i32 {
    let errors: &[u16] =
        if depth == empties { &TO_THE_END_ERRORS } else { &MIDGAME_ERRORS[phase(empties.into())] };
    errors[usize::from(depth).clamp(1, errors.len()) - 1].into()
}

impl Worker<'_> {
    /// The result of a null-window search to `depth`, if a shallow one makes it likely enough.
    pub fn probable_cut(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
    ) -> Result<Option<i32>, Stopped> {
        if self.selectivity == Selectivity::NO_CUTS {
            return Ok(None);
        }
        let empties = node.empties.count();
        let margin = standard_error(empties as u8, depth) * i32::from(self.selectivity.0) / 10;
        // The evaluation says on which side of the window a cut is worth trying.
        let guess = self.evaluator.estimate(&node.board, node.empties.cells(), empties);
        let bar = if guess > alpha { alpha + margin } else { alpha - margin };
        if bar.abs() >= WIPEOUT {
            return Ok(None);
        }
        let prediction = match predicting_depth(depth) {
            0 => guess,
            shallow => self.search(node, shallow, bar, bar + 1)?,
        };
        Ok(((prediction > bar) == (guess > alpha)).then_some(alpha + i32::from(guess > alpha)))
    }
}
