//! The static evaluation: the final margin to expect from a position, as a sum of named terms.
//!
//! `features` says what is counted and looked at, and `weights` what each is worth by phase.

mod features;
mod weights;

pub(super) use features::FeatureTables;
pub use features::{COUNTS, Features, SHAPES, Shape, TABLE_ENTRIES};
pub use weights::{COUNT_UNIT, PATTERN_UNIT, PHASES, Weights, phase};

use super::board::SearchBoard;
use super::empties::Empties;
use crate::rules::Position;

/// A reason for a position to be good or bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// The legal moves of each side.
    Mobility,
    /// The empty squares next to each side's discs, where the other may move later.
    PotentialMobility,
    Corners,
    /// Discs diagonally next to an empty corner.
    XSquares,
    /// Discs on an edge next to an empty corner.
    CSquares,
    /// Discs on the edges that can never be turned.
    StableDiscs,
    /// Having the turn, with an odd or even number of squares left.
    Parity,
    /// The number of discs.
    Discs,
    /// How each edge is filled, with its X-squares, beyond what the terms above count.
    Edges,
    /// How the blocks of 3 by 3 and 2 by 5 squares in each corner are filled.
    CornerRegions,
    /// How the inner rows and columns and the diagonals are filled.
    InnerLines,
}

impl Term {
    pub const ALL: [Term; 11] = [
        Term::Mobility,
        Term::PotentialMobility,
        Term::Corners,
        Term::XSquares,
        Term::CSquares,
        Term::StableDiscs,
        Term::Parity,
        Term::Discs,
        Term::Edges,
        Term::CornerRegions,
        Term::InnerLines,
    ];
}

/// What each term adds for the side to move, in hundredths of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakdown([i32; Term::ALL.len()]);

impl Breakdown {
    pub fn total(&self) -> i32 {
        self.0.iter().sum()
    }
}

impl std::ops::Index<Term> for Breakdown {
    type Output = i32;

    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

/// The final margin expected for the side to move, in hundredths of a disc, without looking ahead.
pub fn evaluate(position: &Position) -> i32 {
    let board = SearchBoard::new(position);
    let empties = Empties::new(&board);
    Weights::FITTED.score(&FeatureTables::get().features(&board, empties.cells()), empties.count())
}

/// The terms that add up to [`evaluate`].
pub fn breakdown(position: &Position) -> Breakdown {
    let features = Features::new(&SearchBoard::new(position));
    let weights = Weights::FITTED.of_phase(position.board.empties().into());
    let mut terms = [0; Term::ALL.len()];
    for (index, term) in COUNTS.into_iter().enumerate() {
        terms[term as usize] += weights.count(index, features.counts[index]);
    }
    let mut entries = &features.entries[..];
    for shape in SHAPES {
        let (of_shape, others) = entries.split_at(shape.instances);
        terms[shape.term as usize] += weights.patterns(of_shape);
        entries = others;
    }
    Breakdown(terms)
}
