//! Random openings that favor neither side, found by trying until one is even enough.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::pattern::{Limit, Searcher};
use crate::rules::Line;

const MOVES: usize = 8;
/// About one random opening in ten passes, so this bound is as good as never reached.
const MOST_TRIES: usize = 300;

/// Each test is a depth, and the most hundredths of a disc by which a side may lead at that depth.
/// The shallow ones spare the deep one most of its work.
const TESTS: [(u8, i32); 3] = [(2, 400), (6, 200), (u8::MAX, 150)];

/// Finds such an opening, with searches no deeper than `most_depth`. The same seed gives the same
/// opening, unless the search is stopped.
pub fn balanced_opening(seed: u64, most_depth: u8, stop: &AtomicBool) -> Line {
    let (mut rng, mut searcher) = (fastrand::Rng::with_seed(seed), Searcher::new(1));
    let mut is_even = |opening: &Line| {
        TESTS.iter().all(|&(depth, most)| {
            let best = searcher.best(opening.end(), Limit::Depth(depth.min(most_depth)), stop);
            best.is_some_and(|best| best.value.centidiscs.abs() <= most)
        })
    };
    let mut opening = random_opening(&mut rng);
    for _ in 0..MOST_TRIES {
        if stop.load(Ordering::Relaxed) || is_even(&opening) {
            break;
        }
        opening = random_opening(&mut rng);
    }
    opening
}

fn random_opening(rng: &mut fastrand::Rng) -> Line {
    let mut line = Line::default();
    for _ in 0..MOVES {
        let square = rng.choice(line.end().legal_squares().collect::<Vec<_>>());
        let square = square.expect("no side is blocked in its first four moves");
        line.place(square).expect("the square is legal");
    }
    line
}
