//! Reasons that are counts after one move or a few: moves, frontier discs and stable discs.

use super::{Candidate, Comparison, STABLE_DISC};
use crate::engine::coach::explanation::{Measure, Pair, Reason};
use crate::engine::coach::facts;
use crate::rules::{Board, Side, Square};

/// How easy a count is to see after one move, two, and so on.
const CLARITY: [i32; 5] = [100, 80, 72, 58, 52];
/// The longer two lines are, the more their counts differ by chance.
const LEAST_DIFFERENCE: [usize; CLARITY.len()] = [2, 2, 3, 3, 3];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Feature {
    Moves,
    SafeMoves,
    Frontier,
    StableDiscs,
}

/// Each measure, what it counts, and whether it counts the mover's.
const MEASURES: [(Measure, Feature, bool); 8] = [
    (Measure::OpponentMoves, Feature::Moves, false),
    (Measure::OpponentSafeMoves, Feature::SafeMoves, false),
    (Measure::MoverMoves, Feature::Moves, true),
    (Measure::MoverSafeMoves, Feature::SafeMoves, true),
    (Measure::MoverFrontier, Feature::Frontier, true),
    (Measure::OpponentFrontier, Feature::Frontier, false),
    (Measure::MoverStableDiscs, Feature::StableDiscs, true),
    (Measure::OpponentStableDiscs, Feature::StableDiscs, false),
];

impl Feature {
    fn squares(self, board: &Board, side: Side) -> Vec<Square> {
        match self {
            Feature::Moves => board.legal_squares(side).collect(),
            Feature::SafeMoves => facts::safe_moves(board, side),
            Feature::Frontier => facts::frontier(board, side),
            Feature::StableDiscs => facts::stable_discs(board, side),
        }
    }

    /// What having so many is worth to a side, in hundredths of a disc, by rule of thumb. One more
    /// move means more to a side that has few.
    fn worth(self, count: usize) -> i32 {
        let root = |count: usize| (10_000 * count).isqrt() as i32;
        match self {
            Feature::Moves => 7 * root(count),
            Feature::SafeMoves => 6 * root(count + 1),
            Feature::Frontier => -80 * count as i32,
            Feature::StableDiscs => STABLE_DISC * count as i32,
        }
    }

    /// The counts differ by enough and, but for stable discs, by a quarter.
    fn differ_plainly(self, counts: Pair<usize>, plies: usize) -> bool {
        let difference = counts.best.abs_diff(counts.rival);
        let is_large_share = 4 * difference >= counts.best.max(counts.rival);
        difference >= LEAST_DIFFERENCE[plies - 1]
            && (is_large_share || self == Feature::StableDiscs)
    }
}

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let horizons = 1..=CLARITY.len();
    let all = horizons.flat_map(|plies| MEASURES.map(|measure| count(comparison, plies, measure)));
    all.flatten().collect()
}

fn count(
    comparison: &Comparison,
    plies: usize,
    (measure, feature, is_movers): (Measure, Feature, bool),
) -> Option<Candidate> {
    let (after, mover) = (comparison.after(plies)?, comparison.mover);
    let side = if is_movers { mover } else { !mover };
    let is_about_moves = matches!(feature, Feature::Moves | Feature::SafeMoves);
    // Moves are counted for the side whose turn it is, and not once the game is over.
    if after.best.is_over() || after.rival.is_over() || is_about_moves && after.best.to_move != side
    {
        return None;
    }
    let squares_of = |side| after.map(|position| feature.squares(&position.board, side));
    let gain = |side| {
        let worth = squares_of(side).map(|squares| feature.worth(squares.len()));
        if side == mover { worth.best - worth.rival } else { worth.rival - worth.best }
    };
    // A gain counts only so far as the other side has not gained the same.
    let is_immediate = plies == 1 && feature != Feature::StableDiscs;
    let worth = gain(side) + if is_immediate { 0 } else { gain(!side).min(0) };
    // A rule that needs explaining is a little harder to see.
    let clarity = CLARITY[plies - 1] - if feature == Feature::SafeMoves { 8 } else { 0 };
    let (squares, lines) = (squares_of(side), comparison.play.map(|play| play.opening(plies)));
    let differ = feature.differ_plainly(squares.map(Vec::len), plies);
    differ.then_some(Candidate {
        reason: Reason::Count { measure, lines, squares },
        worth,
        clarity,
    })
}
