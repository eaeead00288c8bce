//! The course: its answers are the engine's too, and the build refuses a faulty lesson.

use std::collections::HashSet;

use pm_othello::engine::MoveValue;
use pm_othello::engine::coach::Theme;
use pm_othello::training::source::LessonSource;
use pm_othello::training::{LESSONS, MIDDLE_PUZZLES, Task, lesson_named, puzzles};

use crate::{values, values_at};

/// The right moves are about equal, and two discs or more above every other.
fn is_clear(task: &Task, values: Vec<MoveValue>) -> bool {
    let is_right = |it: &MoveValue| task.right.iter().any(|right| right.square == it.square);
    let (right, wrong): (Vec<_>, Vec<_>) = values.into_iter().partition(is_right);
    let (best, worst) = (right[0].value.centidiscs, right[right.len() - 1].value.centidiscs);
    best - worst < 100 && wrong.iter().all(|it| it.value.centidiscs + 200 <= worst)
}

#[test]
fn the_engine_puts_every_right_move_two_discs_or_more_above_every_other() {
    for lesson in LESSONS {
        for (number, task) in (1..).zip(lesson.tasks) {
            let position = task.position();
            // Where the quick search has doubts, a deep one decides.
            let is_clear =
                is_clear(task, values(&position)) || is_clear(task, values_at(&position, 14));
            assert!(is_clear, "{}, position {number}", (lesson.title)());
        }
    }
}

#[test]
fn each_margin_that_an_answer_names_is_the_proved_one() {
    let mut checked = 0;
    for task in LESSONS.iter().flat_map(|lesson| lesson.tasks) {
        for answer in task.right.iter().chain(task.wrong) {
            let text = (answer.text)();
            for (words, sign) in [("win by ", 1), ("lose by ", -1), ("loses by ", -1)] {
                let Some((_, rest)) = text.split_once(words) else { continue };
                let said: i32 = rest.split([',', '.']).next().unwrap().parse().unwrap();
                let found =
                    values(&task.position()).into_iter().find(|it| it.square == answer.square);
                let value = found.unwrap().value;
                assert!(value.proved && value.discs() == sign * said, "{value}: {text}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 15, "{checked}");
}

#[test]
fn the_course_runs_from_the_aim_to_counting_and_its_levels_never_fall() {
    let names: Vec<&str> = LESSONS.iter().map(|lesson| lesson.name).collect();
    assert_eq!(names[..5], ["placing", "passing", "corners", "fewer-discs", "mobility"]);
    assert!(names.contains(&"opening") && names.contains(&"waiting-corners"));
    assert_eq!(names.last(), Some(&"counting"));
    assert!((LESSONS[0].text)().starts_with("The aim is"));
    assert!(LESSONS.is_sorted_by_key(|lesson| lesson.beats));
}

#[test]
fn each_kind_of_mistake_has_its_lesson() {
    for theme in Theme::ALL {
        assert!(lesson_named(theme.lesson()).is_some(), "{theme:?}");
    }
}

/// Early in the game that is the emptiest board, and in an ending the fullest.
#[test]
fn each_lesson_begins_with_its_simplest_position_and_marks_its_subject() {
    for lesson in LESSONS {
        let empties: Vec<u8> =
            lesson.tasks.iter().map(|it| it.position().board.empties()).collect();
        let is_simplest = empties[0] <= 3 || empties.iter().all(|&it| it <= empties[0]);
        assert!(is_simplest && !lesson.tasks[0].marks.is_empty(), "{}", lesson.name);
    }
}

/// Progress is kept by position.
#[test]
fn no_two_exercises_have_the_same_position() {
    let tasks = LESSONS.iter().flat_map(|lesson| lesson.tasks).map(|task| task.position());
    let tasks = tasks.chain(MIDDLE_PUZZLES.iter().map(|puzzle| puzzle.task.position()));
    let all: Vec<_> = tasks.chain(puzzles().iter().map(|puzzle| puzzle.position)).collect();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn the_build_refuses_a_faulty_lesson_with_its_line() {
    let sound = r#"(game: "", question: "?", right: [("f5", "Yes")], otherwise: "No"),"#;
    let head = r#"title: "A", text: "B", marked: "C", beats_level: 1"#;
    let lesson = |last: &str| {
        LessonSource::parse(&format!("({head}, tasks: [\n{}\n{sound}\n{last}\n])", sound.repeat(4)))
    };
    assert_eq!(lesson(sound).unwrap().tasks.len(), 6);
    assert_eq!(lesson("").unwrap_err().to_string(), "1: a lesson needs 6 positions or more");
    for (game, answers, fault) in [
        ("f5f5", r#"right: [("d6", "")]"#, "f5 is not a legal move for White"),
        ("f5z9", r#"right: [("d6", "")]"#, "\"z9\" is not a square from a1 to h8"),
        ("f5", r#"right: [("d6 a1", "")]"#, "a1 is not a legal move for Black"),
        ("f5", r#"right: [("d6", "")], wrong: [("d6", "")]"#, "d6 is answered twice"),
        ("f5", r#"right: [("d6", "")], wrong: [("f4", "")]"#, "f6 has no answer"),
        ("f5", r#"right: [("", "")]"#, "an answer has no move"),
        ("f5", r#"marks: "a9", right: [("d6", "")]"#, "\"a9\" is not a square from a1 to h8"),
        ("f5", r#"right: [], otherwise: "No""#, "no move is right"),
    ] {
        let task = format!("(game: {game:?}, question: \"?\", {answers}),");
        assert_eq!(lesson(&task).unwrap_err().to_string(), format!("4: {fault}"));
    }
}
