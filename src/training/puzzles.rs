//! The endgame puzzles, which `examples/exercises` finds and the build checks.

use std::sync::LazyLock;

use super::source::{Puzzle, parse_puzzles};

/// The easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let source = include_str!("../../resources/training/puzzles.txt");
        parse_puzzles(source).expect("the build has checked the puzzles")
    });
    &PUZZLES
}
