//! The search's board, evaluation and solver.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pm_othello::engine::pattern::probcut::standard_error;
use pm_othello::engine::pattern::{Evaluator, Limit, SearchBoard, Searcher, perft};
use pm_othello::rules::{Board, Move, Position, Side, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::games::{NEVER, after, margin, minimax, random_game, random_position};
use crate::self_play::{prediction_errors, self_play_position};

/// Positions from games, and boards filled at random, where passes and early ends are common.
fn positions(empties: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Position> {
    let scattered = (any::<u64>(), empties.clone()).prop_map(|(seed, empties)| {
        let mut chance = fastrand::Rng::with_seed(seed);
        let (black_share, holes) =
            (chance.f32(), chance.choose_multiple(Square::all(), empties.into()));
        let side = |draw: f32| if draw < black_share { Side::Black } else { Side::White };
        let board = Board::from_fn(|at| (!holes.contains(&at)).then(|| side(chance.f32())));
        Position { board, to_move: Side::Black }
    });
    let played = (any::<u64>(), empties).prop_map(|(seed, empties)| random_position(seed, empties));
    prop_oneof![played, scattered]
}

/// Minimax to a depth over the engine's own evaluation. A pass costs no depth.
fn look_ahead(position: &Position, depth: u8) -> i32 {
    if depth == 0 {
        return Evaluator::new().evaluate(position);
    }
    if position.is_over() {
        return 100 * margin(position);
    }
    let values = position.legal_squares().map(|at| -look_ahead(&after(position, at), depth - 1));
    values.max().unwrap_or_else(|| -look_ahead(&position.play(Move::Pass).unwrap(), depth))
}

/// Whether perfect play gives at least this margin. It stops at the first move that does, which
/// brings larger endgames within reach than [`minimax`] can take.
fn reaches(position: &Position, goal: i32) -> bool {
    if position.is_over() {
        return margin(position) >= goal;
    }
    let mut next = position.legal_squares().map(Move::Place).chain([Move::Pass]);
    next.any(|attempt| position.play(attempt).is_ok_and(|next| !reaches(&next, 1 - goal)))
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1994);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_solver_equals_plain_minimax(position in positions(0..=8)) {
        let solution = Searcher::new(1).solve(&position, &NEVER, |_| ()).unwrap();
        prop_assert_eq!(solution.margin, minimax(&position));
        if !position.is_over() {
            prop_assert_eq!(-minimax(&position.play(solution.best).unwrap()), solution.margin);
        }
    }

    #[test]
    fn the_evaluation_is_equal_across_symmetries_and_colors(position in positions(1..=60)) {
        let mirror = |at: Square| Square::new(7 - at.column(), at.row()).unwrap();
        let transpose = |at: Square| Square::new(at.row(), at.column()).unwrap();
        let mut image = position;
        // The two reflections in turn go through all eight symmetries.
        for reflect in [mirror, transpose].repeat(4) {
            let board = Board::from_fn(|at| image.board.get(reflect(at)).map(|side| !side));
            image = Position { board, to_move: !image.to_move };
            prop_assert_eq!(Evaluator::new().evaluate(&image), Evaluator::new().evaluate(&position));
        }
    }

    #[test]
    fn the_evaluation_is_the_same_without_wide_vectors(position in positions(0..=60)) {
        let evaluator = Evaluator::new();
        prop_assert_eq!(evaluator.plain().evaluate(&position), evaluator.evaluate(&position));
    }

    /// The search unmakes a move by going back to the board that it was played from, so it is
    /// enough that every board, however it was reached, equals one built afresh.
    #[test]
    fn making_moves_keeps_every_line_in_step_with_the_board(seed: u64) {
        let game = random_game(seed);
        let mut board = SearchBoard::new(game.start());
        for (position, played) in game.positions().zip(game.moves()) {
            for square in Square::all() {
                let expected = position.play(Move::Place(square)).ok();
                prop_assert_eq!(board.play(square), expected.as_ref().map(SearchBoard::new));
            }
            prop_assert_eq!(board.pass().pass(), SearchBoard::new(&position));
            board = played.square().map_or(board.pass(), |square| board.play(square).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn a_shallow_search_equals_minimax_over_the_evaluation(
        position in positions(10..=56),
        depth in 1..=4u8,
    ) {
        let mut searcher = Searcher::new(1);
        let values = searcher.values(&position, Limit::Depth(depth), &NEVER, |_, _| ());
        prop_assert_eq!(values.len(), position.legal_squares().count());
        for each in &values {
            let expected = -look_ahead(&after(&position, each.square), depth - 1);
            prop_assert_eq!((each.value.centidiscs, each.value.proved), (expected, false));
        }
        let best = searcher.best(&position, Limit::Depth(depth), &NEVER);
        prop_assert_eq!(best.map(|best| best.value), values.first().map(|best| best.value));
    }

    #[test]
    fn a_search_is_the_same_without_wide_vectors(
        ending in positions(11..=14),
        middle in positions(20..=50),
    ) {
        let [plain, wide] = [Evaluator::new().plain(), Evaluator::new()].map(|evaluator| {
            let mut searcher = Searcher::with_evaluator(evaluator);
            let solution = searcher.solve(&ending, &NEVER, |_| ());
            (solution, searcher.best(&middle, Limit::Depth(7), &NEVER), searcher.nodes())
        });
        prop_assert_eq!(plain, wide);
    }

    #[test]
    fn larger_endgames_are_exact_on_any_number_of_threads(position in positions(11..=14)) {
        let margins = [1, 3].map(|threads| {
            Searcher::new(threads).solve(&position, &NEVER, |_| ()).unwrap().margin
        });
        prop_assert_eq!(margins[0], margins[1]);
        prop_assert!(reaches(&position, margins[0]) && !reaches(&position, margins[0] + 1));
    }
}

/// At this size the exact pass follows selective ones, whose guesses share its table.
#[test]
fn guesses_left_in_the_table_never_leak_into_a_proof() {
    let mut used = Searcher::new(2);
    for seed in 0..3 {
        let position = random_position(seed, 18);
        let values = used.values(&position, Limit::Time(Duration::MAX), &NEVER, |_, _| ());
        assert!(!values.is_empty());
        for each in values.iter().take(3) {
            let reply = Searcher::new(1).solve(&after(&position, each.square), &NEVER, |_| ());
            let expected = (-100 * reply.unwrap().margin, true);
            assert_eq!((each.value.centidiscs, each.value.proved), expected, "{position}");
        }
    }
}

#[test]
fn a_solver_that_is_stopped_midway_claims_nothing_and_can_be_used_again() {
    let (mut searcher, stop) = (Searcher::new(2), AtomicBool::new(false));
    let stop_when_deep = |progress: pm_othello::engine::pattern::SolveProgress| {
        assert!(!progress.value.proved);
        stop.store(progress.depth >= 8, Ordering::Relaxed);
    };
    assert_eq!(searcher.solve(&random_position(1, 50), &stop, stop_when_deep), None);
    let small = random_position(1, 8);
    assert_eq!(searcher.solve(&small, &NEVER, |_| ()).unwrap().margin, minimax(&small));
}

#[test]
fn the_table_is_given_up_on_request_and_the_next_search_takes_another() {
    let (mut searcher, position) = (Searcher::new(1), random_position(1, 9));
    assert!(!searcher.holds_memory());
    for _ in 0..2 {
        assert_eq!(searcher.solve(&position, &NEVER, |_| ()).unwrap().margin, minimax(&position));
        assert!(searcher.holds_memory());
        searcher.release_memory();
        assert!(!searcher.holds_memory());
    }
}

/// A cut is made at 1.1 standard errors. Of normal errors, 27% lie further out than that, half of
/// them on each side. The positions are not those that the errors were measured on.
#[test]
fn a_shallow_search_misleads_about_as_often_as_the_cuts_assume() {
    let chance = &mut fastrand::Rng::with_seed(7);
    for (empties, depths) in [(46, [2, 5, 7]), (34, [1, 4, 7]), (24, [3, 4, 6]), (13, [2, 5, 13])] {
        let (mut above, mut below, positions) = (0, 0, 40);
        for _ in 0..positions {
            let errors = prediction_errors(&self_play_position(empties, chance), &depths);
            for (error, depth) in errors.into_iter().zip(depths) {
                let margin = standard_error(empties, depth) * 11 / 10;
                above += usize::from(error > margin);
                below += usize::from(error < -margin);
            }
        }
        let percents = [above, below].map(|count| 100 * count / (positions * depths.len()));
        assert!(percents.iter().all(|it| (3..=27).contains(it)), "{empties} empty: {percents:?}");
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let published = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284];
    for (depth, expected) in (0..).zip(published) {
        assert_eq!(perft(&Position::start(), depth), expected, "depth {depth}");
    }
}

/// A search to a fixed depth visits the same nodes on every run, so a change in move ordering or
/// pruning shows here even if every result stays right. Change a count only on purpose.
#[test]
fn fixed_searches_visit_a_known_number_of_nodes() {
    let nodes = |empties, depth, every_move| {
        let (position, limit) = (random_position(7, empties), Limit::Depth(depth));
        let mut searcher = Searcher::new(1);
        if every_move {
            searcher.values(&position, limit, &NEVER, |_, _| ());
        } else {
            searcher.best(&position, limit, &NEVER);
        }
        searcher.nodes()
    };
    let middle_game = [nodes(50, 4, false), nodes(44, 11, false), nodes(30, 9, true)];
    let endgame = [nodes(18, 18, false), nodes(14, 14, true)];
    assert_eq!((middle_game, endgame), ([519, 41_716, 35_625], [1_305_168, 91_714]));
}
