//! Thinking without limit: its values, its lines, and the order in which it proves them.

use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::engine::pattern::Searcher;
use pm_othello::engine::{Engine, Job, Report, Stage, Thought};
use pm_othello::rules::{Line, Position, Square};

use crate::games::{BLACK_BLOCKED, NEVER, WIPEOUT, after, line, minimax, random_position};

/// Every report, until `is_enough` says so of one.
fn think(position: Position, is_enough: impl Fn(&Thought) -> bool) -> Vec<Thought> {
    let (stop, mut thoughts) = (AtomicBool::new(false), Vec::new());
    Engine::new(2).run(&Job::Think(position), &stop, &mut |report| {
        let Report::Thought(thought) = report else { panic!("{report:?} instead of a thought") };
        stop.fetch_or(is_enough(&thought), Ordering::Relaxed);
        thoughts.push(thought);
    });
    thoughts
}

fn played(position: Position, squares: &[Square]) -> Position {
    *Line::from_squares(position, squares.iter().copied()).expect("the line is legal").end()
}

#[test]
fn values_are_estimates_until_they_are_exact() {
    for seed in 0..24 {
        let position = random_position(seed, 1 + seed as u8 % 9);
        let thoughts = think(position, |_| false);
        let exact = |square| -100 * minimax(&after(&position, square));
        for valued in thoughts.iter().flat_map(|it| &it.values).filter(|it| it.value.proved) {
            assert_eq!(valued.value.centidiscs, exact(valued.square), "{position}");
        }
        let last = thoughts.last().unwrap();
        assert!(last.is_final && last.stage == Stage::Proved);
        assert_eq!(last.values.len(), position.legal_squares().count());
        assert!(last.values.iter().all(|it| it.value.proved));
        assert!(last.values.is_sorted_by_key(|it| -it.value.centidiscs));
    }
}

#[test]
fn the_result_is_proved_before_the_other_moves_and_each_proved_line_ends_in_its_value() {
    let mut proved_early = 0;
    for seed in 0..4 {
        let position = random_position(seed, 14);
        let margin = Searcher::new(1).solve(&position, &NEVER, |_| ()).unwrap().margin;
        let thoughts = think(position, |_| false);
        assert!(thoughts.is_sorted_by_key(|it| (it.stage, it.moves_done)));
        for thought in thoughts.iter().filter(|it| it.value().is_some_and(|value| value.proved)) {
            assert_eq!(thought.value().unwrap().discs(), margin, "{position}");
            proved_early += usize::from(thought.values.iter().any(|it| !it.value.proved));
        }
        let last = thoughts.last().unwrap();
        assert_eq!(last.lines.len(), position.legal_squares().count().min(3));
        for (line, valued) in last.lines.iter().zip(&last.values) {
            assert_eq!((line.squares[0], line.value), (valued.square, valued.value));
            let end = played(position, &line.squares);
            assert!(end.is_over());
            assert_eq!(Position { to_move: position.to_move, ..end }.margin(), line.value.discs());
        }
    }
    assert!(proved_early > 0);
}

#[test]
fn in_the_midgame_it_deepens_with_legal_lines_until_it_is_stopped() {
    let position = random_position(3, 40);
    let thoughts = think(position, |it| it.depth >= 8);
    for line in thoughts.iter().flat_map(|it| &it.lines) {
        played(position, &line.squares);
        assert!(!line.value.proved);
    }
    let last = thoughts.last().unwrap();
    assert!(last.depth >= 8 && !last.is_final && last.lines.len() == 3);
    assert!(last.lines.iter().all(|it| it.squares.len() >= 5), "{:?}", last.lines);
}

#[test]
fn the_four_first_moves_are_worth_the_same_and_make_one_line() {
    let thoughts = think(Position::start(), |it| it.depth >= 9);
    assert!(thoughts.len() >= 5);
    for thought in thoughts {
        let all: Vec<_> = thought.values.iter().map(|each| each.value).collect();
        assert_eq!((&all[..], thought.lines.len()), (&[all[0]; 4][..], 1));
    }
}

#[test]
fn a_blocked_side_gets_no_values() {
    for position in [*line(BLACK_BLOCKED).end(), *line(WIPEOUT).end()] {
        let [only] = &think(position, |_| false)[..] else { panic!("one report") };
        assert!(only.is_final && only.values.is_empty() && only.lines.is_empty());
    }
}
