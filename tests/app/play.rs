//! Playing: moves, passes, undo, hints and the computer's thinking.

use pm_othello::engine::{Job, Level, Report};
use pm_othello::gfx::{Color, bitmaps};
use pm_othello::pm::input::{Input, Key, Modifiers};
use pm_othello::rules::Side;

use crate::driver::Driver;
use crate::{P, W};

fn play_to_the_end(driver: &mut Driver, place: fn(&mut Driver, &str)) {
    while !driver.game().is_over() {
        let first = driver.game().position().legal_squares().next().unwrap();
        place(driver, &first.to_string());
        driver.wait(20_000);
    }
    let (ours, theirs) = driver.count();
    let verb = if ours > theirs { "won" } else { "lost" };
    driver.expect(&format!("You {verb} by {}.", ours.abs_diff(theirs)));
    assert_eq!(driver.stored(), [driver.transcript()]);
    assert_eq!(driver.app.deadline(), None, "an idle program is never woken");
}

#[test]
fn a_whole_game_by_keyboard() {
    play_to_the_end(&mut Driver::new(), Driver::place);
}

#[test]
fn a_whole_game_by_mouse() {
    play_to_the_end(&mut Driver::new(), Driver::click_square);
}

#[test]
fn a_persons_move_shows_before_the_reply() {
    let mut driver = Driver::new();
    driver.expect("You place the blue discs.");
    driver.place("f5");
    driver.wait(300);
    assert_eq!((driver.count(), driver.color_of("f5")), ((4, 1), Color::Blue));
    driver.wait(200);
    assert_eq!(driver.count(), (3, 3));
}

#[test]
fn arrows_wrap_and_take_the_pointer_along() {
    let mut driver = Driver::new();
    for (keys, square) in [
        ("Home", "a1"),
        ("Left", "h1"),
        ("Up", "h8"),
        ("Right Down", "a1"),
        ("End", "h8"),
        ("f", "f8"),
        ("5", "f5"),
    ] {
        driver.keys(keys);
        assert!(driver.square(square).contains(driver.warped_to.unwrap()), "{keys}");
    }
    driver.keys("Space");
    assert_eq!(driver.transcript(), "f5");
}

#[test]
fn a_held_enter_places_one_marker() {
    let mut driver = Driver::two_people();
    driver.keys("f 5 Enter Down");
    driver.input(Input::KeyDown { key: Key::Enter, modifiers: Modifiers::empty(), repeat: true });
    assert_eq!(driver.transcript(), "f5");
}

#[test]
fn the_pointer_is_a_cross_on_a_legal_square_and_a_clock_while_the_computer_thinks() {
    let mut driver = Driver::scripted(&[]);
    let over = |driver: &mut Driver, square| {
        driver.input(Input::PointerMove { at: driver.square(square).center() });
        driver.app.window(driver.active).unwrap().pointer
    };
    assert_eq!(over(&mut driver, "f5"), &bitmaps::POINTER_CROSS);
    assert_eq!(over(&mut driver, "f6"), &bitmaps::POINTER_ARROW);
    driver.place("f5");
    assert_eq!(over(&mut driver, "f6"), &bitmaps::POINTER_WAIT);
}

#[test]
fn undo_between_two_people_gives_the_move_back_to_its_maker() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+z");
    driver.click_square("e3");
    driver.expect("e3 is not a legal move:");
    driver.click_square("d3");
    assert_eq!((driver.transcript().as_str(), driver.count()), ("d3", (4, 1)));
}

#[test]
fn undo_goes_back_across_a_pass_and_the_computer_stays_still() {
    let mut driver = Driver::scripted(&[]);
    driver.play(&format!("{P}e3"));
    let jobs = driver.jobs.len();
    driver.keys("Alt+Backspace");
    driver.wait(5000);
    assert_eq!((driver.count(), driver.game().position().to_move), ((6, 6), Side::Black));
    assert_eq!(driver.jobs.len(), jobs);
    driver.keys("Ctrl+y");
    assert_eq!(driver.transcript(), format!("{P}e3"));
}

#[test]
fn undo_after_the_end_clears_the_result() {
    let mut driver = Driver::scripted(&[]);
    driver.play(W);
    driver.expect("You won by 13.");
    driver.expect("13 (64)");
    driver.keys("Ctrl+z");
    assert_eq!((driver.count(), driver.game().position().to_move), ((7, 5), Side::Black));
    driver.expect("Your move.");
}

#[test]
fn each_pass_is_announced_below_the_board_between_the_computers_moves() {
    let mut driver = Driver::scripted(&[]);
    driver.play(P);
    for (reply, moves) in [("a3", 10), ("e3", 11)] {
        driver.report(Report::Move(reply.parse().unwrap()));
        driver.wait(600);
        assert_eq!(driver.session().game().placed_discs(), moves);
        assert!(driver.spot("You must pass.").y > driver.square("h8").bottom());
        driver.wait(800);
    }
    assert_eq!(driver.transcript(), format!("{P}a3e3"));
}

#[test]
fn a_blocked_leader_passes_and_the_game_goes_on() {
    let mut driver = Driver::two_people();
    driver.play("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!(driver.count(), (17, 3));
    driver.expect("Blue must pass. Red to move.");
    let moves: Vec<_> = driver.game().position().legal_squares().map(|it| it.to_string()).collect();
    assert_eq!(moves, ["c3", "g3", "b4"]);
}

#[test]
fn undo_or_new_while_the_computer_thinks_drops_its_answer() {
    for keys in ["Ctrl+z", "Ctrl+n"] {
        let mut driver = Driver::scripted(&["--level", "champion"]);
        driver.place("f5");
        driver.keys(keys);
        assert_eq!(driver.stopped, [driver.jobs[0].0]);
        driver.place("e6");
        driver.finish_job();
        driver.wait(5000);
        assert_eq!(driver.transcript(), "e6", "{keys}");
    }
}

#[test]
fn a_hint_asked_for_while_the_computer_thinks_follows_its_move() {
    let mut driver = Driver::scripted(&["--level", "champion"]);
    driver.place("f5");
    driver.keys("Ctrl+h");
    driver.expect("Your hint will follow my move.");
    driver.play("d6");
    assert!(matches!(driver.jobs.back(), Some((_, Job::Advise(_)))));
}

#[test]
fn a_hint_is_marked_explained_on_request_and_gone_with_the_position() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.keys("Ctrl+h");
    driver.advise("c3");
    driver.expect("Hint: c3.");
    assert!(driver.square("c3").contains(driver.warped_to.unwrap()));
    assert!(
        driver.picture().pixel(driver.square("c3").center().offset(0, 9)) == Some(Color::Blue)
            && !driver.sees("only move")
    );
    driver.keys("Ctrl+e");
    driver.expect("c3 is Blue's only move.");
    driver.keys("Ctrl+z");
    assert!(driver.color_of("c3") == Color::PaleGray && !driver.sees("Hint:"));
}

#[test]
fn move_now_stops_the_search_and_plays_what_it_has() {
    let mut driver = Driver::scripted(&["--level", "champion"]);
    driver.place("f5");
    driver.keys("Ctrl+m");
    assert_eq!(driver.stopped, [driver.jobs[0].0]);
    driver.report(Report::Move("d6".parse().unwrap()));
    assert_eq!(driver.transcript(), "f5d6");
}

#[test]
fn leaving_a_long_thought_asks_whether_to_let_it_finish() {
    let think_long = || {
        let mut driver = Driver::scripted(&["--level", "champion"]);
        driver.place("f5");
        driver.wait(4000);
        driver.keys("Ctrl+n");
        driver
    };
    let mut driver = think_long();
    driver.click("Let it finish");
    assert_eq!(driver.stored(), ["f5"]);
    driver.report(Report::Move("d6".parse().unwrap()));
    assert_eq!(driver.stored(), ["f5d6", ""]);

    let mut driver = think_long();
    driver.click("Stop thinking");
    assert_eq!(driver.stored(), ["f5", ""]);

    let mut driver = think_long();
    driver.keys("Esc");
    driver.play("d6");
    assert_eq!(driver.stored(), ["f5d6"]);

    let mut driver = think_long();
    driver.report(Report::Move("d6".parse().unwrap()));
    assert!(driver.stored() == ["f5d6", ""] && !driver.sees("Let it finish"));
}

#[test]
fn computer_starts_gives_the_person_red() {
    let mut driver = Driver::new();
    driver.menu("Computer starts");
    driver.wait(1000);
    assert_eq!(driver.count(), (4, 1));
    driver.expect("You place the red discs.");
    driver.keys("Alt+o");
    assert!(driver.is_greyed("Computer starts") && !driver.is_greyed("Player starts"));
}

#[test]
fn the_level_and_the_1994_opponent_reach_the_engine() {
    let mut driver = Driver::scripted(&[]);
    driver.place("f5");
    for (keys, level) in [
        ("[Champion]", Level::Champion),
        ("[Level...] End Enter", Level::Master1994),
        ("[Advanced]", Level::Advanced1994),
        ("[Level...] Home Down Enter", Level::Beginner),
    ] {
        driver.keys(keys);
        assert!(
            matches!(driver.jobs.back(), Some((_, Job::Move(it))) if it.level == level),
            "{level}"
        );
    }
}

#[test]
fn the_computer_plays_itself_at_a_pace_that_can_be_watched_and_paused() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Down Down Enter");
    driver.wait(5000);
    let moves = driver.session().game().placed_discs();
    assert!((3..=8).contains(&moves), "{moves}");
    driver.click("Pause");
    driver.wait(5000);
    assert_eq!(driver.session().game().placed_discs(), moves);
    driver.click("Resume");
    driver.wait(120_000);
    assert!(driver.game().is_over());
}

#[test]
fn resigning_asks_first_and_can_be_undone() {
    let mut driver = Driver::two_people();
    driver.play("f5d6");
    driver.keys("[Resign] Enter");
    assert!(!driver.game().is_over());
    driver.keys("[Resign] y");
    driver.expect("Blue has resigned. Red won.");
    driver.keys("Ctrl+z");
    assert!(!driver.game().is_over() && driver.transcript() == "f5d6");
    driver.keys("Ctrl+z");
    driver.restart(&[]);
    driver.keys("Ctrl+y Ctrl+y");
    driver.expect("Blue has resigned. Red won.");
}

#[test]
fn a_seed_repeats_a_game() {
    let play = || {
        let mut driver = Driver::new();
        driver.keys("[Settings...] Down Down Enter");
        driver.wait(120_000);
        driver.transcript()
    };
    assert_eq!(play(), play());
}
