//! Move values, whole-game analysis and balanced openings.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::engine::search::{Limit, Searcher};
use pm_othello::engine::{Engine, Job, MoveValue, Report, Value, Verdict};
use pm_othello::rules::{Line, Position};

use crate::games::{
    BLACK_BLOCKED, NEVER, WIPEOUT, after, line, minimax, random_game, random_position, reports,
};
use crate::quick_engine::quick_engine;

fn values(report: &Report) -> &[MoveValue] {
    let Report::Values(values) = report else { panic!("{report:?} instead of values") };
    values
}

fn verdicts(engine: &mut Engine, game: &Line) -> Vec<Verdict> {
    match reports(engine, &Job::Analyze(game.clone()), &NEVER).pop() {
        Some(Report::Analysis(verdicts)) => verdicts,
        other => panic!("{other:?} instead of an analysis"),
    }
}

const fn proved(discs: i32) -> Value {
    Value { centidiscs: 100 * discs, proved: true }
}

#[test]
fn values_are_estimates_until_they_are_exact() {
    for seed in 0..12 {
        let position = random_position(seed, 9);
        let mut reports = reports(&mut Engine::new(2), &Job::Values(position), &NEVER);
        let last = reports.pop().unwrap();
        let exact =
            |square| MoveValue { square, value: proved(-minimax(&after(&position, square))) };
        let mut expected: Vec<_> = position.legal_squares().map(exact).collect();
        expected.sort_by_key(|each| -each.value.centidiscs);
        assert_eq!(values(&last), expected);
        assert!(reports.iter().flat_map(values).all(|each| !each.value.proved));
    }
}

#[test]
fn the_four_first_moves_are_worth_the_same_at_every_depth() {
    let (stop, mut passes) = (AtomicBool::new(false), 0);
    Engine::new(2).run(&Job::Values(Position::start()), &stop, &mut |report| {
        let all: Vec<_> = values(&report).iter().map(|each| each.value).collect();
        assert_eq!(all, [all[0]; 4]);
        passes += 1;
        stop.store(passes >= 8, Ordering::Relaxed);
    });
    assert!(passes >= 8);
}

#[test]
fn a_blocked_side_gets_no_values_and_no_advice() {
    for position in [*line(BLACK_BLOCKED).end(), *line(WIPEOUT).end()] {
        let mut engine = Engine::new(1);
        assert_eq!(reports(&mut engine, &Job::Values(position), &NEVER), [Report::Values(vec![])]);
        assert_eq!(reports(&mut engine, &Job::Advise(position), &NEVER), []);
    }
}

#[test]
fn the_analysis_of_an_endgame_is_exact_across_passes() {
    let mut passes = 0;
    for seed in 0..12 {
        let mut whole = random_game(seed);
        let last_moves = whole.split_off(whole.plies() - 8);
        let mut ending = Line::new(*whole.end());
        last_moves.into_iter().for_each(|played| ending.play(played).unwrap());
        let verdicts = verdicts(&mut Engine::new(1), &ending);
        assert!(verdicts.iter().map(|verdict| verdict.played.square).eq(ending.squares()));
        passes += ending.plies() - verdicts.len();
        for Verdict { ply, side, played, best } in verdicts {
            let position = ending.position_at(ply);
            assert_eq!((side, best.value), (position.to_move, proved(minimax(&position))));
            for each in [played, best] {
                assert_eq!(each.value, proved(-minimax(&after(&position, each.square))));
            }
        }
    }
    assert!(passes > 0, "the endings have passes");
}

#[test]
fn the_analysis_blames_the_move_that_allows_a_wipeout() {
    let verdicts = verdicts(&mut quick_engine(), &line(WIPEOUT));
    let worst = verdicts.iter().max_by_key(|verdict| verdict.loss().centidiscs).unwrap();
    assert_eq!(worst.played.square.to_string(), "f5");
    assert_eq!(worst.played.value.discs(), -64);
    assert!(verdicts.iter().all(|verdict| verdict.loss().centidiscs >= 0));
}

#[test]
fn no_first_move_is_a_mistake() {
    for moves in ["d3 c5", "c4 e3", "f5 d6", "e6 f4"] {
        let first = verdicts(&mut quick_engine(), &line(moves))[0];
        assert_eq!(first.played, first.best, "{moves}");
    }
}

#[test]
fn a_cancelled_analysis_reports_no_verdicts() {
    let stop = AtomicBool::new(false);
    quick_engine().run(&Job::Analyze(random_game(1)), &stop, &mut |report| {
        let Report::Progress(percent @ ..60) = report else { panic!("{report:?} after the stop") };
        stop.store(percent >= 50, Ordering::Relaxed);
    });
    assert!(stop.into_inner());
    assert_eq!(verdicts(&mut Engine::new(1), &Line::default()), []);
}

#[test]
fn balanced_openings_vary_by_seed_and_stay_even_under_a_deeper_search() {
    let opening =
        |seed| match reports(&mut Engine::new(1), &Job::BalancedOpening { seed }, &NEVER).pop() {
            Some(Report::Opening(opening)) => opening,
            other => panic!("{other:?} instead of an opening"),
        };
    let openings: Vec<_> = (0..4).map(opening).collect();
    assert_eq!(openings[0], opening(0));
    assert_eq!(openings.iter().map(Line::transcript).collect::<BTreeSet<_>>().len(), 4);
    for opening in openings {
        let value = Searcher::new(1).position_value(opening.end(), Limit::Depth(11), &NEVER);
        assert_eq!(opening.squares().count(), 8);
        assert!(value.discs().abs() <= 4, "{} is worth {value}", opening.transcript());
    }
}
