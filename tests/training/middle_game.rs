//! Each middle-game puzzle shows its lesson's theme, and the build refuses a faulty one.

#[path = "../../tools/exercises/themes.rs"]
mod themes;

use pm_othello::rules::Position;
use pm_othello::training::source::parse_middle_game;
use pm_othello::training::{LESSONS, MIDDLE_PUZZLES};

use self::themes::THEMES;
use crate::{square, values};

/// The words of a lesson's puzzles rest on this.
#[test]
fn the_answer_is_the_only_move_that_does_what_its_lesson_teaches() {
    let mut checked = 0;
    for theme in THEMES {
        let puzzles = MIDDLE_PUZZLES.iter().filter(|it| LESSONS[it.lesson].name == theme.lesson);
        assert!(puzzles.clone().count() >= 10, "{}", theme.lesson);
        for task in puzzles.map(|puzzle| &puzzle.task) {
            let position = task.position();
            assert_eq!(theme.only_move(&position), Some(task.right[0].square), "{position}");
            checked += 1;
        }
    }
    assert_eq!(checked, MIDDLE_PUZZLES.len());
}

#[test]
fn the_engine_puts_the_answer_two_discs_or_more_above_every_other_move() {
    for task in MIDDLE_PUZZLES.iter().map(|puzzle| &puzzle.task) {
        let values = values(&task.position());
        let lead = values[0].value.centidiscs - values[1].value.centidiscs;
        assert!(values[0].square == task.right[0].square && lead >= 200, "{}", task.position());
    }
}

#[test]
fn the_build_refuses_a_faulty_puzzle_with_its_line() {
    let start = Position::start();
    let other = start.after(square("f5")).unwrap();
    for (line, fault) in [
        (format!("edges {other}"), "expected a lesson, a board, a side and a move"),
        (format!("parity {other} d6"), "no lesson named \"parity\" has words for puzzles"),
        (format!("corners {other} d6"), "the lessons must be in the order of the course"),
        (format!("edges {other} a1"), "a1 is not a legal move for White"),
        (format!("edges {start} d3"), "an earlier puzzle has this position"),
    ] {
        let source = format!("// A comment.\nedges {start} f5\n{line}\n");
        let refusal = parse_middle_game(&source, &["corners", "edges"]).unwrap_err();
        assert_eq!(refusal.to_string(), format!("3: {fault}"));
    }
}
