//! Reasons that belong to the end of the game: parity, and what is left on an edge or diagonal.

use super::{Candidate, Comparison, LAST_IN_REGION};
use crate::engine::coach::explanation::{Pair, Reason};
use crate::engine::coach::facts;
use crate::rules::Square;

/// In hundredths of a disc. A disc that changes sides moves the margin by two.
const FINAL_DISC: i32 = 200;
/// A larger region splits before it is filled, so its parity tells little.
const MOST_REGION_SQUARES: usize = 7;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let regions = comparison.squares.map(|&it| facts::region(&comparison.position.board, it));
    let mut found: Vec<_> = odd_region(comparison, &regions).into_iter().collect();
    let small =
        [regions.best, regions.rival].into_iter().filter(|it| it.len() <= MOST_REGION_SQUARES);
    found.extend(small.filter_map(|region| last_in_region(comparison, region)));
    if comparison.is_exact {
        for (index, from) in Square::CORNERS.into_iter().enumerate() {
            let later = Square::CORNERS[index + 1..].iter();
            found.extend(later.filter_map(|&to| final_discs(comparison, [from, to])));
        }
    }
    found
}

/// The rule of parity, where the two lines bear it out.
fn odd_region(comparison: &Comparison, regions: &Pair<Vec<Square>>) -> Option<Candidate> {
    let Comparison { mover, ref play, .. } = *comparison;
    let sizes = regions.map(Vec::len);
    let holds = (sizes.best % 2, sizes.rival % 2) == (1, 0)
        && sizes.best.max(sizes.rival) <= MOST_REGION_SQUARES
        && play.best.last_move_in(&regions.best)?.position.to_move == mover
        && play.rival.last_move_in(&regions.rival)?.position.to_move != mover;
    holds.then(|| Candidate {
        reason: Reason::OddRegion(regions.clone()),
        worth: LAST_IN_REGION,
        clarity: 100,
    })
}

fn last_in_region(comparison: &Comparison, region: Vec<Square>) -> Option<Candidate> {
    let last = comparison.play.map(|play| Some(play.last_move_in(&region)?.position.to_move));
    let holds =
        region.len() > 1 && last.best? == comparison.mover && last.rival? != comparison.mover;
    let reason = Reason::LastInRegion { region, lines: comparison.whole_lines() };
    holds.then_some(Candidate { reason, worth: LAST_IN_REGION, clarity: 75 })
}

fn final_discs(comparison: &Comparison, corners: [Square; 2]) -> Option<Candidate> {
    let [from, to] = corners;
    let counts = comparison.play.map(|play| {
        let is_movers = |&it: &Square| play.line.end().board.get(it) == Some(comparison.mover);
        facts::between_corners(from, to).filter(is_movers).count()
    });
    let more = counts.best.checked_sub(counts.rival).filter(|&more| more >= 2)?;
    let is_edge = from.row() == to.row() || from.column() == to.column();
    Some(Candidate {
        reason: Reason::FinalDiscs { corners, lines: comparison.whole_lines(), counts },
        worth: FINAL_DISC * more as i32,
        clarity: if is_edge { 42 } else { 32 },
    })
}
