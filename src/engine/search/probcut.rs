//! Selective cuts: Buro's ProbCut. A shallow search predicts a deep one, so a position whose
//! shallow score lies far enough outside the window is not searched deeply.

use super::worker::{Node, Stopped, Worker};
use super::{DISC, WIPEOUT};

/// How far outside the window a shallow score must lie for a cut, in tenths of the prediction's
/// standard error. A greater value cuts less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub u8);

impl Selectivity {
    pub const MIDGAME: Selectivity = Selectivity(11);
    /// Nothing is cut.
    pub const NO_CUTS: Selectivity = Selectivity(u8::MAX);
}

const LEAST_DEPTH: u8 = 3;

/// The standard error, in hundredths of a disc, of a search to `shallow` as a prediction of one
/// to `deep`. The plane follows the errors measured in self-play: about 2 discs with 48 squares
/// empty, 3 with 32 and 5 with 20.
fn standard_error(empties: usize, deep: u8, shallow: u8) -> i32 {
    let base = 720 - 11 * (empties as i32).clamp(16, 50);
    (base + 14 * i32::from(deep.min(20)) - 32 * i32::from(shallow)).max(150)
}

impl Worker<'_> {
    /// The result of a null-window search to `depth`, if a shallow one makes it likely enough.
    pub fn probable_cut(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
    ) -> Result<Option<i32>, Stopped> {
        if self.selectivity == Selectivity::NO_CUTS || depth < LEAST_DEPTH {
            return Ok(None);
        }
        let empties = node.empties.count();
        // Depths of like parity agree best, since the same side has the last move.
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = standard_error(empties, depth, shallow) * i32::from(self.selectivity.0) / 10;
        let guess = self.evaluate(&node.board, node.empties.cells(), empties);
        let (low, high) = (alpha - margin, alpha + margin);
        if guess > alpha - DISC
            && high < WIPEOUT
            && self.search(node, shallow, high, high + 1)? > high
        {
            return Ok(Some(alpha + 1));
        }
        if guess <= alpha + DISC
            && low > -WIPEOUT
            && self.search(node, shallow, low, low + 1)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }
}
