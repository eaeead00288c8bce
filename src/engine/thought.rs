//! What a search without limit has found so far, and how far it has come.

use super::{MoveValue, Value};
use crate::rules::Square;

/// What the search is working on, in the order in which it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The first values are still to come.
    #[default]
    Starting,
    /// Looking so many moves ahead.
    Deepening(u8),
    /// Looking to the end of the game, with unlikely lines cut off: fewer in each round.
    ToTheEnd {
        round: u8,
    },
    ProvingResult,
    /// The best move and its value are certain.
    ProvingOthers,
    /// Every value is certain.
    Proved,
}

/// A move and the best play after it, as far as the search can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    pub value: Value,
    /// Never empty, and without the passes. A proved line runs to the end of the game.
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thought {
    /// Every legal move, best first.
    pub values: Vec<MoveValue>,
    /// The lines of the best few moves. Moves that a symmetry of the position makes equal count as
    /// one.
    pub lines: Vec<BestLine>,
    /// The depth of the search that found those lines.
    pub depth: u8,
    pub stage: Stage,
    /// How many moves the stage has dealt with, and how many there are.
    pub moves_done: usize,
    pub moves: usize,
    /// The positions reached.
    pub nodes: u64,
    /// Nothing more will be reported.
    pub is_final: bool,
}

impl Thought {
    pub const MOST_LINES: usize = 3;

    /// The value of the position, which is proved only once no other move can be better.
    pub fn value(&self) -> Option<Value> {
        let best = self.values.first()?.value;
        Some(Value { proved: self.stage >= Stage::ProvingOthers, ..best })
    }
}
