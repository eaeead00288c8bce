//! Practicing openings from a game's variations, a named opening and the database.

use pm_othello::rules::Position;

use crate::driver::Driver;
use crate::entering::{GAME, with_slip};

/// Black answers d6 with c3, and f6 with e6.
const LINES: &str = "(;GM[2]EV[My lines];B[f5](;W[d6];B[c3];W[d3];B[c4])(;W[f6];B[e6]))";

impl Driver {
    fn practiced(&self) -> String {
        self.session().turn().attempt().unwrap().line().transcript()
    }

    /// Plays a move, and waits for the reply.
    fn answer(&mut self, square: &str) {
        self.place(square);
        self.wait(400);
    }
}

fn practicing(lines: &str) -> Driver {
    let mut driver = Driver::two_people();
    driver.paste(lines);
    driver.keys("[Practice openings...] Enter");
    driver
}

/// How often the computer answers f5 with this square, in so many lines.
fn times_answered(driver: &mut Driver, square: &str, lines: usize) -> usize {
    let is_answered = |_: &usize| {
        driver.answer("f5");
        let is_answered = driver.practiced().ends_with(square);
        driver.keys("Alt+n");
        is_answered
    };
    (0..lines).filter(is_answered).count()
}

#[test]
fn a_line_is_followed_in_a_mirror_image_and_then_played_out() {
    let mut driver = practicing("f5d6c3d3c4f4");
    driver.expect("Play your prepared move.");
    // These are the same moves, mirrored in the diagonal from a1 to h8.
    ["e6", "c3", "d3"].into_iter().for_each(|square| driver.answer(square));
    assert_eq!(driver.practiced(), "e6f4c3c4d3d6");
    driver.expect("The line ends here.");
    driver.click("Play it out");
    assert_eq!(driver.transcript(), "e6f4c3c4d3d6");
    assert!(driver.game().seats.black.is_person() && driver.game().seats.white.is_computer());
}

#[test]
fn another_order_of_moves_leads_into_the_lines() {
    // The second line goes on with c5, but c3 there reaches the position of the first.
    let mut driver =
        practicing("(;GM[2];B[f5];W[d6](;B[c3];W[d3];B[c4];W[f4])(;B[c4];W[d3];B[c5]))");
    ["f5", "c4", "c3"].into_iter().for_each(|square| driver.answer(square));
    assert_eq!(driver.practiced(), "f5d6c4d3c3f4");
    driver.expect("The line ends here.");
}

#[test]
fn a_move_off_the_lines_is_told_with_its_cost_and_the_prepared_move() {
    let mut driver = practicing("f5d6c3d3c4f4");
    driver.answer("f5");
    driver.answer("c7");
    driver.expect("c7 is not in the lines. The prepared c3 is about");
    driver.keys("Enter");
    driver.answer("c3");
    assert_eq!(driver.practiced(), "f5d6c3d3");
    assert_eq!(driver.stored(), ["f5d6c3d3c4f4"]);
}

#[test]
fn a_missed_line_comes_back_sooner_also_after_a_restart() {
    let mut driver = practicing(LINES);
    assert!((8..=32).contains(&times_answered(&mut driver, "f6", 40)));
    while {
        driver.answer("f5");
        driver.practiced() != "f5f6"
    } {
        driver.keys("Alt+n");
    }
    driver.answer("d3");
    driver.restart(&[]);
    driver.keys("[Practice openings...] Enter");
    assert!(times_answered(&mut driver, "f6", 40) > 32);
}

#[test]
fn a_move_that_is_known_again_rests_for_a_day_and_then_for_longer() {
    let (mut progress, position) = (pm_othello::training::Progress::default(), Position::start());
    let day = |day| jiff::civil::date(2027, 3, day);
    let is_due =
        |progress: &pm_othello::training::Progress, on| progress.need(&position, day(on)) > 1;
    progress.recall(&position, false, day(1));
    let missed = progress.clone();
    assert!(is_due(&progress, 1));
    for (known_on, due_on) in [(1, 2), (2, 4), (4, 8), (8, 16)] {
        progress.recall(&position, true, day(known_on));
        progress.recall(&position, true, day(known_on));
        progress.merge(missed.clone());
        assert!(!is_due(&progress, due_on - 1) && is_due(&progress, due_on), "{known_on}");
    }
}

#[test]
fn a_named_opening_is_practiced_as_the_second_player_by_mouse() {
    let mut driver = Driver::two_people();
    driver.play("f5f4");
    driver.choose(&["Study", "Practice openings..."]);
    driver.click("A named opening, and those that go on from it");
    let row = driver.spot("You play:").y;
    let red = driver.labels("Red").into_iter().min_by_key(|it| (it.center().y - row).abs());
    driver.click_at(red.unwrap().center());
    driver.click("Start");
    driver.wait(400);
    driver.click("Answer");
    driver.expect("The answer is f4.");
    driver.click_square("f4");
    driver.expect("Line 1: Parallel");
}

#[test]
fn one_player_of_the_database_answers_as_often_as_in_the_games() {
    let games = [
        ("Ann", "f5d6c3"),
        ("Ann", "f5d6c4"),
        ("Ann", "e6f4c3c4"),
        ("Ann", "f5f6e6"),
        ("Ben", "f5f4e3"),
    ];
    let file = games.map(|(white, moves)| format!("Cy,{white},{moves}\n")).concat();
    let mut driver = Driver::two_people();
    driver.add_to_database("club.csv", &format!("Black,White,Moves\n{file}Ann,Cy,f5f4d3\n"));
    driver.keys("[Practice openings...] Alt+f");
    driver.type_text("ann");
    driver.keys("Enter Enter");
    assert_eq!(times_answered(&mut driver, "f4", 30), 0);
    assert!((50..=70).contains(&times_answered(&mut driver, "d6", 80)));
}

#[test]
fn an_empty_database_says_that_it_has_no_lines() {
    let mut driver = Driver::two_people();
    driver.keys("[Practice openings...] Alt+d Enter");
    driver.expect("There are no such games");
}

#[test]
fn the_opening_of_another_game_is_pasted_into_the_lines() {
    let mut driver = Driver::two_people();
    driver.paste(LINES);
    driver.keys("Ctrl+Home");
    driver.paste("f5f4e3");
    driver.keys("Alt+v [Practice openings...] Enter");
    assert_eq!(driver.stored().len(), 1);
    assert!(times_answered(&mut driver, "f4", 20) > 0);
}

#[test]
fn a_club_players_week_is_done_by_mouse_in_monochrome() {
    let mut driver = Driver::with(&["--mono"]);
    let click_moves = |driver: &mut Driver, moves: &str| {
        (0..moves.len()).step_by(2).for_each(|at| driver.click_square(&moves[at..at + 2]));
    };
    driver.add_to_database("club.csv", "Black,White,Moves\nCy,Ann Lee,f5f4e3f6\nCy,Ben,f5d6c3\n");
    driver.choose(&["Game", "New from", "Enter a game"]);
    click_moves(&mut driver, &with_slip(23, "h4")[..92]);
    driver.click("Find slip...");
    driver.click("OK");
    click_moves(&mut driver, &GAME[92..]);
    driver.click("Review");
    assert!(driver.transcript() == GAME && driver.game().review.is_complete(&driver.game().line));

    driver.choose(&["Edit", "Copy"]);
    driver.choose(&["Game", "New from", "Enter a game"]);
    click_moves(&mut driver, "f5d6c3");
    driver.choose(&["Study", "Go to", "First position"]);
    driver.choose(&["Edit", "Paste"]);
    driver.click("Variation");
    assert_eq!(driver.game().tree.nodes(), 60);

    driver.choose(&["Study", "Practice openings..."]);
    for label in ["Find...", "Ann Lee", "OK", "Start"] {
        driver.click(label);
    }
    for square in ["f5", "e3"] {
        driver.click_square(square);
        driver.wait(400);
    }
    assert_eq!(driver.practiced(), "f5f4e3f6");
    driver.expect("The line ends here.");
}
