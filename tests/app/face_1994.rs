//! The 1994 face, against the measured facts of the original.

use pm_othello::app::Window;
use pm_othello::engine::{Job, Level, Report};
use pm_othello::gfx::{Color, Point, Rect, Size};

use crate::driver::Driver;
use crate::{P, sight};

#[test]
fn it_has_the_three_menus_and_a_way_back() {
    let mut driver = Driver::with(&["--1994"]);
    let lefts = ["Game", "Options", "Help"].map(|label| driver.labels(label)[0].x - 8);
    assert_eq!(lefts, [4, 4 + 50, 4 + 50 + 63]);
    assert!(!driver.sees("Study") && !driver.sees("Computer"));
    driver.keys("Ctrl+l Ctrl+o Alt+o");
    assert!(!driver.sees("Champion") && driver.sees("Background color"));
    driver.keys("Esc Esc [System > 1994 face]");
    driver.expect("Study");
    driver.menu("1994 face");
    assert!(!driver.sees("Study"));
}

#[test]
fn the_board_is_eight_of_ten_blocks_from_the_bottom_left() {
    let mut driver = Driver::with(&["--1994"]);
    // A client of 507 x 403, whose spare pixels fall to the top and right.
    driver.resize(Window::Game, Size::new(507 + 8, 403 + 46));
    let picture = driver.picture();
    let from_bottom_left = |x: i32, y: i32| Point::new(4 + x, 42 + 402 - y);
    assert_eq!(sight::board(&picture), Rect::at(from_bottom_left(50, 360), Size::new(400, 320)));
    for (x, y, color) in [
        (456, 200, Color::DarkGray),
        (250, 35, Color::DarkGray),
        (470, 200, Color::Black),
        (250, 25, Color::Black),
        (70, 25, Color::DarkGreen),
        (470, 345, Color::DarkGreen),
        (480, 200, Color::DarkGreen),
    ] {
        assert_eq!(picture.pixel(from_bottom_left(x, y)), Some(color), "{x}, {y}");
    }
    let message = driver.spot("You place the blue markers.");
    assert!(
        message.x.abs_diff(4 + 507 / 2) <= 1 && message.y.abs_diff(from_bottom_left(0, 380).y) <= 1
    );
}

#[test]
fn the_player_is_blue_on_d5_and_e4_whoever_starts() {
    let mut driver = Driver::scripted(&["--1994"]);
    for keys in ["Ctrl+n", "[Computer starts]"] {
        driver.keys(keys);
        let colors = ["d5", "e4", "d4", "e5"].map(|square| driver.color_of(square));
        assert_eq!(colors, [Color::Blue, Color::Blue, Color::Red, Color::Red]);
    }
    driver.play("e3");
    assert_eq!(driver.color_of("e3"), Color::Red);
}

#[test]
fn new_hint_and_the_levels_are_greyed_while_it_thinks() {
    let mut driver = Driver::scripted(&["--1994", "--level", "master"]);
    driver.place("f5");
    assert!(matches!(driver.jobs[0].1, Job::Move(it) if it.level == Level::Master1994));
    driver.keys("Ctrl+n Alt+g");
    assert!(driver.is_greyed("New") && driver.is_greyed("Hint") && driver.transcript() == "f5");
    driver.keys("Right");
    assert!(driver.is_greyed("Advanced"));
}

#[test]
fn a_hint_moves_the_pointer_to_the_levels_own_move() {
    let mut driver = Driver::scripted(&["--1994"]);
    driver.keys("Ctrl+h");
    assert!(matches!(driver.jobs[0].1, Job::Move(it) if it.level == Level::Beginner1994));
    driver.report(Report::Move("c4".parse().unwrap()));
    assert!(driver.square("c4").contains(driver.warped_to.unwrap()));
    driver.keys("Enter");
    assert_eq!(driver.transcript(), "c4");
}

#[test]
fn its_messages_are_those_of_1994() {
    let mut driver = Driver::scripted(&["--1994", "--mono"]);
    driver.expect("You place the black markers.");
    driver.play(P);
    driver.expect("You must pass.");
}

#[test]
fn the_german_options_end_as_in_the_german_edition_but_promise_no_dialog() {
    let mut driver = Driver::with(&["--1994", "--language", "de"]);
    driver.keys("Alt+o");
    assert!(driver.spot("Hintergrundfarbe").y < driver.spot("Ton").y);
    assert!(!driver.sees("Ton..."));
}
