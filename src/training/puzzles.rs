//! The endgame puzzles, which `tools/exercises` finds and the build checks.

use once_cell::sync::Lazy;

use super::source::{Puzzle, parse_puzzles};

/// The easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: Lazy<Vec<Puzzle>> = Lazy::new(|| {
        let source = include_str!("../../resources/training/puzzles.txt");
        parse_puzzles(source).expect("the build has checked the puzzles")
    });
    &PUZZLES
}
