//! Lessons, puzzles and retried mistakes, in the window.

use std::fs;

use pm_othello::app::{Event, Window};
use pm_othello::engine::Level;
use pm_othello::gfx::{Point, Size};
use pm_othello::pm::input::Input;
use pm_othello::rules::{Position, Square};
use pm_othello::training::{Achievement, Attempt, Exercise, LESSONS, MIDDLE_PUZZLES, puzzles};

use crate::driver::Driver;

fn attempt(driver: &Driver) -> &Attempt {
    driver.session().turn().attempt().expect("an exercise is on show")
}

fn is_in_game(driver: &Driver) -> bool {
    driver.session().turn().attempt().is_none()
}

fn achievement(driver: &Driver, exercise: Exercise) -> Option<Achievement> {
    driver.session().training_progress().of(&exercise.position())
}

const fn lesson(lesson: usize, task: usize) -> Exercise {
    Exercise::Lesson { lesson, task }
}

#[test]
fn a_lesson_is_done_by_keyboard_with_an_answer_to_a_wrong_move() {
    let mut driver = Driver::with(&["--mono"]);
    driver.keys("[Lessons...] Enter");
    assert!(driver.sees("The aim and the moves") && driver.sees("You are Black."));
    driver.place("a1");
    assert_eq!(driver.count(), (2, 2));
    driver.place("f5");
    driver.expect("Right. f5 traps the disc on e5");
    driver.keys("Enter");
    driver.expect("position 2 of 6");
    driver.place("f2");
    driver.expect("Not f2. That turns e3, but along a diagonal.");
    driver.keys("Enter");
    assert_eq!(driver.session().shown(), lesson(0, 1).position());
    driver.place("d3");
    driver.keys("Enter Ctrl+h");
    driver.expect("The answer is d2.");
    driver.keys(&format!("{}Enter Enter", "Enter Enter Ctrl+h ".repeat(3)));
    driver.expect("That is the end of this lesson.");
    driver.keys("Enter");
    driver.expect("Passing and the end");

    driver.restart(&[]);
    let earned = [0, 1, 2].map(|task| achievement(&driver, lesson(0, task)).unwrap());
    assert_eq!(
        earned,
        [Achievement::Solved, Achievement::SolvedWithHelp, Achievement::SolvedWithHelp]
    );
    driver.menu("Lessons...");
    driver.expect("finished 1 of 17");
    driver.keys("Enter");
    assert_eq!(*attempt(&driver).exercise(), lesson(1, 0));
}

#[test]
fn a_lesson_is_done_by_mouse_and_a_lost_corner_is_played_out() {
    let mut driver = Driver::new();
    driver.choose(&["Study", "Lessons"]);
    driver.click("X-squares");
    driver.click("Start");
    driver.click("Next");
    driver.click_square("g7");
    driver.expect("g7 gives away the corner h8.");
    let corner = |driver: &Driver| driver.session().shown().board.get("h8".parse().unwrap());
    assert_eq!(corner(&driver), None);
    driver.wait(2000);
    assert_eq!(corner(&driver), Some(!attempt(&driver).side()));
    assert_eq!(driver.app.deadline(), None);
    driver.click("Try again");
    driver.click("Answer");
    driver.click_square("g4");
    driver.expect("Right.");
    driver.click("Next");
    driver.expect("position 3 of 6");
    driver.click("Back to the game");
    assert!(is_in_game(&driver));
}

#[test]
fn the_whole_course_can_be_played_through_and_its_longest_words_show_to_their_end() {
    let tasks = || LESSONS.iter().flat_map(|lesson| lesson.tasks);
    let longest = [
        LESSONS.iter().map(|lesson| (lesson.text)()).max_by_key(|text| text.len()),
        tasks().map(|task| (task.question)()).max_by_key(|text| text.len()),
        tasks().map(|task| (task.right[0].text)()).max_by_key(|text| text.len()),
    ];
    let check = |driver: &Driver, text: &str| {
        if longest.contains(&Some(text)) {
            driver.expect(text.rsplit(' ').next().unwrap());
        }
    };
    let mut driver = Driver::new();
    driver.keys("[Lessons...] Enter");
    for lesson in LESSONS {
        check(&driver, (lesson.text)());
        for task in lesson.tasks {
            check(&driver, (task.question)());
            driver.place(&task.right[0].square.to_string());
            check(&driver, (task.right[0].text)());
            driver.keys("Enter");
        }
        assert!(driver.sees("Do you want to try?"), "{}", lesson.name);
        assert_eq!(driver.sees("That was the last lesson."), lesson.name == "counting");
        driver.keys("Enter");
    }
    driver.expect("Middle game");
    driver.keys("Esc [Lessons...]");
    assert!(driver.sees("finished 17 of 17") && is_in_game(&driver));
}

#[test]
fn the_game_that_a_lesson_offers_is_a_new_one_and_the_old_one_keeps_its_level() {
    let mut driver = Driver::scripted(&["--level", "9"]);
    driver.play("f5d6");
    let old = driver.game().id;
    driver.keys("[Lessons...] Down Down Down Enter");
    for _ in 0..6 {
        driver.click("Next");
    }
    driver.expect("beat Level 3");
    driver.keys("Esc");
    assert_eq!(*attempt(&driver).exercise(), lesson(3, 5));
    driver.click("Next");
    driver.keys("Alt+p");
    assert!(is_in_game(&driver) && driver.count() == (2, 2));
    assert_eq!(driver.game().seats.white.level(), Some(Level::Level3));
    let old = driver.session().library().games().find(|game| game.id == old).unwrap();
    assert_eq!((old.line.plies(), old.seats.white.level()), (2, Some(Level::Master)));
}

#[test]
fn the_subject_is_marked_until_a_move_is_made() {
    let mut driver = Driver::new();
    driver.keys("[Lessons...] Down Down Enter");
    assert_eq!(attempt(&driver).subject(), Square::CORNERS);
    driver.expect("the empty corners");
    driver.place("f4");
    assert_eq!(attempt(&driver).subject(), []);
    driver.keys("Enter");
    assert_eq!(attempt(&driver).subject(), Square::CORNERS);
}

#[test]
fn a_middle_game_puzzle_is_chosen_by_its_theme_and_answers_each_move() {
    let mut driver = Driver::new();
    driver.keys("[Puzzles...] Alt+6");
    assert!(driver.sees("Corners") && driver.sees("0 of these 144"));
    driver.keys("Enter");
    assert!(driver.sees("Middle game 1 of 144") && driver.sees("has a threat"));
    let task = &MIDDLE_PUZZLES[0].task;
    let wrong = task.position().legal_squares().find(|&it| it != task.right[0].square).unwrap();
    driver.place(&wrong.to_string());
    driver.expect("gives away the corner");
    driver.keys("Enter Ctrl+h Enter");
    driver.expect("Right. Your opponent threatened");
    driver.keys("Enter");
    assert_eq!(*attempt(&driver).exercise(), Exercise::Middle(1));
    driver.keys("[Puzzles...] Alt+6 Shift+Tab End Enter");
    let task = attempt(&driver).exercise().task().unwrap();
    let is_wrong = |&it: &_| {
        it != task.right[0].square
            && !pm_othello::rules::Square::CORNERS
                .iter()
                .any(|&corner| task.position().after(it).unwrap().is_legal(corner))
    };
    let wrong = task.position().legal_squares().find(is_wrong).unwrap();
    driver.place(&wrong.to_string());
    assert_eq!(driver.session().explanation().map(|it| it.subject), Some(wrong));
    driver.restart(&[]);
    assert_eq!(achievement(&driver, Exercise::Middle(0)), Some(Achievement::SolvedWithHelp));
}

#[test]
fn a_long_text_scrolls_in_the_smallest_window() {
    let mut driver = Driver::new();
    driver.resize(Window::Game, Size::new(1, 1));
    driver.keys("[Lessons...] End Enter F6 PgDn");
    driver.expect("wins.");
    driver.keys("Enter");
    assert!(is_in_game(&driver));
}

#[test]
fn a_puzzle_is_played_out_against_the_defence() {
    let mut driver = Driver::new();
    driver.keys("[Puzzles...] Alt+2 Enter");
    let Exercise::Puzzle(index) = *attempt(&driver).exercise() else { panic!() };
    let puzzle = puzzles()[index];
    assert!(puzzle.grade == 2 && driver.sees("Find the only move that wins."));
    let wrong = puzzle.position.legal_squares().find(|&it| it != puzzle.answer).unwrap();
    driver.place(&wrong.to_string());
    driver.expect("against the best defense");
    driver.keys("Ctrl+z");
    driver.place(&puzzle.answer.to_string());
    driver.wait(3000);
    while attempt(&driver).feedback().is_none() {
        driver.keys("Ctrl+h Enter");
        driver.wait(3000);
    }
    driver.expect(&format!("You win by {}.", puzzle.margin));
    assert!(driver.session().shown().is_over());
    driver.keys("Enter");
    assert_eq!(*attempt(&driver).exercise(), Exercise::Puzzle(index + 1));
    driver.keys("[Puzzles...] Alt+2");
    driver.expect("Solved with help");
}

#[test]
fn the_game_waits_as_it_was_and_the_library_gains_nothing() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6c3");
    driver.keys("Ctrl+Left");
    let (shown, stored) = (driver.session().shown(), driver.stored());
    driver.keys("[Lessons...] Enter");
    driver.place("d3");
    driver.keys("Enter Ctrl+Left Ctrl+y Ctrl+d Ctrl+p Alt+g");
    assert!(driver.is_greyed("Resign"));
    driver.keys("Esc Esc");
    driver.input(Input::Wheel { at: Point::new(100, 200), notches: -1 });
    driver.finish_job();
    driver.wait(5000);
    assert_eq!(*attempt(&driver).exercise(), lesson(0, 1));
    driver.keys("Esc");
    assert_eq!((driver.session().shown(), driver.stored()), (shown, stored));
    driver.keys("Ctrl+End");
    driver.play("d3");
    assert_eq!(driver.transcript(), "f5d6c3d3");
}

#[test]
fn an_exercise_begins_with_the_keyboard_on_the_board() {
    let mut driver = Driver::new();
    driver.keys("Ctrl+k F6 [Lessons...] Enter f 5 Enter");
    assert_eq!(achievement(&driver, lesson(0, 0)), Some(Achievement::Solved));
}

#[test]
fn a_clock_stands_still_during_an_exercise() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+t Enter Ctrl+g");
    driver.wait(3000);
    let left = |driver: &Driver| driver.game().time_left(Position::start().to_move).unwrap();
    driver.keys("[Puzzles...] Enter");
    let before = left(&driver);
    driver.wait(60_000);
    driver.keys("Esc");
    assert!(left(&driver) == before && driver.session().turn().is_paused());
}

#[test]
fn another_game_or_the_1994_face_ends_an_exercise() {
    for keys in ["Ctrl+n", "Ctrl+l Enter", "[1994 face]"] {
        let mut driver = Driver::new();
        driver.keys("[Puzzles...] Enter");
        driver.keys(keys);
        assert!(is_in_game(&driver) && driver.count() == (2, 2), "{keys}");
    }
}

#[test]
fn a_link_in_the_help_begins_its_lesson() {
    let mut driver = Driver::new();
    driver.keys("[Help index] Ctrl+s");
    driver.type_text("Wedges");
    driver.keys("Alt+i Enter End Enter Tab Tab Enter");
    assert_eq!((driver.active, *attempt(&driver).exercise()), (Window::Game, lesson(11, 0)));
}

#[test]
fn a_link_in_a_users_help_file_begins_nothing() {
    let mut driver = Driver::new();
    let source = ":userdoc.\n:h1.Theirs\n:p.:link reftype=inform res=1.Go:elink.\n:euserdoc.\n";
    fs::write(driver.file("a.ipf"), source).unwrap();
    driver.keys("F1");
    driver.send(Event::Dropped(Window::Help, driver.file("a.ipf")));
    driver.keys("Tab Enter");
    assert!(driver.sees("Theirs") && is_in_game(&driver));
}

#[test]
fn two_copies_keep_each_others_progress_and_a_damaged_file_is_reported() {
    let mut first = Driver::new();
    let mut second = first.twin(&[]);
    first.keys("[Lessons...] Enter f 5 Enter");
    second.keys("[Lessons...] Down Enter c 5 Enter");
    first.restart(&[]);
    for exercise in [lesson(0, 0), lesson(1, 0)] {
        assert_eq!(achievement(&first, exercise), Some(Achievement::Solved));
    }
    fs::write(first.data().join("training.ron"), "(version: 1, exerc").unwrap();
    first.restart(&[]);
    first.expect("damaged");
    assert!(first.data().join("training.ron.damaged").exists());
}

/// Black, the person, misses c5, which would have taken every disc. White, the computer, erred too.
#[test]
fn the_persons_own_mistakes_are_offered_with_the_answer_hidden() {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Retry my mistakes...");
    driver.expect("no mistakes to retry");
    driver.keys("Enter");
    driver.play("e6f4e3f6g5d6e7f5c4");
    driver.holds_engine = false;
    driver.keys("Ctrl+p Ctrl+a Ctrl+n [Retry my mistakes...] End Enter");
    let Exercise::Mistake(mistake) = *attempt(&driver).exercise() else { panic!() };
    assert_eq!((mistake.move_number, mistake.best.to_string().as_str()), (9, "c5"));
    assert!(driver.sees("better move than c4") && !driver.sees("c5"));
    driver.keys("Ctrl+u Ctrl+e");
    assert!(driver.session().engine().values().is_empty() && !driver.sees("c5"));
    for (square, words) in [("c4", "what you played"), ("g4", "discs worse")] {
        driver.place(square);
        driver.expect(words);
        driver.keys("Enter");
    }
    driver.place("c5");
    driver.expect("c5 is the best move.");
    let own =
        pm_othello::session::own_mistakes(driver.session().library(), driver.session().settings());
    assert!(own.iter().all(|it| it.move_number % 2 == 1), "{own:?}");
}
