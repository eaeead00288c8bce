//! Thinking without limit: the Lines page, and the move values that share its job.

use pm_othello::engine::{BestLine, Job, MoveValue, Report, Stage, Thought, Value};
use pm_othello::rules::Square;

use crate::driver::Driver;

/// A report with a line for each of these moves and values.
pub fn thought(stage: Stage, depth: u8, lines: &[(&str, i32, bool)]) -> Report {
    let line = |&(moves, centidiscs, proved): &(&str, i32, bool)| BestLine {
        value: Value { centidiscs, proved },
        squares: moves.split(' ').map(|it| it.parse::<Square>().unwrap()).collect(),
    };
    let lines: Vec<_> = lines.iter().map(line).collect();
    let values = lines.iter().map(|it| MoveValue { square: it.squares[0], value: it.value });
    let (values, moves) = (values.collect(), lines.len());
    Report::Thought(Thought { values, lines, stage, depth, moves, ..Thought::default() })
}

/// Red is to move after f5 d6 c3, and the test gives the engine's reports.
fn thinking() -> Driver {
    let mut driver = Driver::scripted(&[]);
    driver.paste("f5d6c3");
    driver.keys("Ctrl+Shift+u");
    let lines = [("d3 c4 f4", 400, false), ("g5 c6 c5", -100, false), ("f4 f6", -700, false)];
    driver.report(thought(Stage::Deepening(19), 18, &lines));
    driver
}

#[test]
fn the_page_shows_three_lines_in_words_and_how_far_the_proof_has_come() {
    let mut driver = thinking();
    for words in ["Red by about 4", "About even", "Blue by about 7", "c6 c5", "19 moves ahead"] {
        driver.expect(words);
    }
    let lines = [("d3", 600, true), ("g5", -100, false)];
    driver.report(thought(Stage::ProvingResult, 24, &lines));
    driver.expect("Proving the result");
    driver.expect("0 of 2 moves");
    // The heading does not claim a win while another move could still be better.
    driver.expect("Red by about 6");
    driver.report(thought(Stage::Proved, 24, &[("d3", 600, true), ("g5", 0, true)]));
    driver.expect("Every move is proved");
    assert!(driver.sees("Red wins by 6") && driver.sees("Draw") && !driver.sees("leads"));
    assert_eq!(driver.jobs.len(), 1);
}

#[test]
fn stop_keeps_the_results_and_think_goes_on_from_them() {
    let mut driver = thinking();
    driver.click("Halt");
    assert_eq!(driver.stopped, [driver.jobs[0].0]);
    driver.expect("Stopped at depth 18");
    driver.keys("k");
    driver.report(thought(Stage::Deepening(3), 1, &[("f4", 900, false)]));
    assert!(driver.sees("Red by about 4") && driver.jobs.len() == 2);
    driver.keys("l Left");
    assert!(!driver.sees("Red by about 4"));
    assert_eq!(driver.jobs.back().unwrap().1, Job::Think(driver.session().shown()));
}

#[test]
fn the_values_on_the_board_are_the_same_job_and_say_how_it_stands() {
    let mut driver = thinking();
    assert!(driver.square("f4").contains(driver.spot("-7")));
    driver.keys("Ctrl+k");
    driver.expect("depth 18, still thinking");
    driver.report(thought(Stage::Proved, 24, &[("d3", 600, true)]));
    driver.expect("Values: proved.");
    driver.keys("Ctrl+u");
    assert!(!driver.sees("Values") && driver.jobs.len() == 1);
}

#[test]
fn the_computers_own_move_comes_first() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("Ctrl+Shift+u Esc");
    driver.place("f5");
    driver.expect("The computer moves first.");
    assert!(driver.stopped == [driver.jobs[0].0] && matches!(driver.jobs[1].1, Job::Move(_)));
    driver.play("d6");
    assert_eq!(driver.jobs.back().unwrap().1, Job::Think(*driver.game().position()));
}

#[test]
fn a_line_is_walked_or_added_without_changing_the_main_line() {
    let mut driver = thinking();
    driver.keys("Down a");
    driver.expect("The line from g5 is added");
    assert_eq!(driver.session().shown(), *driver.game().position());
    driver.double_click_at(driver.spot("c4 f4"));
    driver.keys("Right Right");
    assert_eq!(driver.session().turn().shown().line.transcript(), "f5d6c3d3c4f4");
    driver.keys("Left Left Left");
    driver.report(thought(Stage::Deepening(4), 3, &[("d3 c4 b3", 400, false)]));
    driver.keys("Enter Right Right");
    assert_eq!(driver.session().turn().shown().line.transcript(), "f5d6c3d3c4b3");
    driver.keys("Left Left Left");
    driver.report(thought(Stage::Deepening(2), 1, &[("g5", 0, false)]));
    driver.keys("w Right Right");
    assert_eq!(driver.session().turn().shown().line.transcript(), "f5d6c3g5c6c5");
    assert_eq!(driver.transcript(), "f5d6c3");
}
