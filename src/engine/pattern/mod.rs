//! The pattern engine: evaluation, alpha-beta search and the endgame solver. `docs/engine.md` is
//! the guide.
//!
//! From the bottom up: `board` holds a position and `evaluation` judges it; `endgame` and `midgame`
//! search it on one `worker` thread; `root` deepens the search step by step on all threads;
//! `ladder` says how far each level looks and `allowance` for how long. Callers use [`Searcher`],
//! except for the coach, which uses [`compare_moves`] and [`Challenger`].

pub mod allowance;
mod board;
mod book;
mod challenge;
mod compare;
mod empties;
mod endgame;
pub mod evaluation;
mod instructions;
mod ladder;
mod last_moves;
mod midgame;
pub mod move_order;
mod ordering;
mod perft;
pub mod probcut;
mod probcut_errors;
mod root;
mod searcher;
mod stability;
mod thinking;
mod transposition;
pub mod trials;
mod worker;

pub use board::{EMPTY, OURS, SearchBoard, THEIRS};
pub use book::book_moves;
pub use challenge::Challenger;
pub use compare::{Lookahead, compare_moves};
pub use empties::quadrant_number;
pub use evaluation::Evaluator;
pub use ladder::{CHAMPION_TIME, Limit};
pub use perft::perft;
pub use searcher::{Searcher, Solution, SolveProgress};

/// Scores are in hundredths of a disc, except in the exact solver.
const DISC: i32 = 100;
/// The score for owning the whole board.
const WIPEOUT: i32 = 64 * DISC;
/// Beyond every score.
const INFINITY: i32 = 2 * WIPEOUT;
