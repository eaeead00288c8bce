//! The pattern engine: evaluation, alpha-beta search and the endgame solver. `docs/engine.md` is
//! the guide.
//!
//! From the bottom up: `board` holds a position and `evaluation` judges it; `endgame` and `midgame`
//! search it on one `worker` thread; `root` deepens the search step by step on all threads;
//! `ladder` says how far each level looks; and [`Searcher`] is the way in. The coach has
//! its own, [`compare_moves`].

mod board;
mod compare;
mod empties;
mod endgame;
pub mod evaluation;
mod ladder;
mod last_moves;
mod midgame;
mod ordering;
mod perft;
mod probcut;
mod root;
mod searcher;
mod stability;
mod thinking;
mod transposition;
mod worker;

pub use board::SearchBoard;
pub use compare::{Lookahead, compare_moves};
pub use evaluation::{Breakdown, Term, breakdown, evaluate};
pub use ladder::{CHAMPION_TIME, Limit};
pub use perft::perft;
pub use searcher::{Progress, Searcher, Solution};

/// Scores are in hundredths of a disc, except in the exact solver.
const DISC: i32 = 100;
/// The score for owning the whole board.
const WIPEOUT: i32 = 64 * DISC;
/// Beyond every score.
const INFINITY: i32 = 2 * WIPEOUT;
