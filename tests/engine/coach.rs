//! The jobs of the coach, and balanced openings.

use std::collections::BTreeSet;

use pm_othello::engine::pattern::{Limit, Searcher};
use pm_othello::engine::{Engine, Job, PlayedMove, Report};
use pm_othello::rules::Line;

use crate::games::{BLACK_BLOCKED, NEVER, WIPEOUT, line, random_game, reports};
use crate::quick_engine::quick_engine;

#[test]
fn a_blocked_side_gets_no_advice() {
    for position in [*line(BLACK_BLOCKED).end(), *line(WIPEOUT).end()] {
        let mut engine = Engine::new(1);
        assert_eq!(reports(&mut engine, &Job::Advise(position), &NEVER), []);
    }
}

#[test]
fn any_move_is_explained_with_the_values_of_its_verdict() {
    let mut engine = quick_engine();
    for played in PlayedMove::all(&random_game(2)) {
        let judged = reports(&mut engine, &Job::Judge(played), &NEVER);
        let [Report::Verdict(verdict)] = judged[..] else { panic!("{judged:?}") };
        let explained = reports(&mut engine, &Job::Explain(played), &NEVER);
        let [Report::Explanation(explanation)] = &explained[..] else { panic!("{explained:?}") };
        assert_eq!((explanation.subject_value(), explanation.best), (verdict.played, verdict.best));
        assert_eq!(reports(&mut engine, &Job::ExplainVerdict(verdict), &NEVER), explained);
    }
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
