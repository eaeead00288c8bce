//! Setting up a position.

use pm_othello::pm::input::{Button, Input, Key, Modifiers};
use pm_othello::rules::{Line, Position, Side};

use crate::driver::Driver;

/// White to move, after f5 d6 c3.
const DIAGRAM: &str = "--------
--------
--X-----
---XX---
---OXX--
---O----
--------
--------";

fn editing() -> Driver {
    let mut driver = Driver::new();
    driver.menu("A position...");
    driver
}

fn disc(driver: &Driver, square: &str) -> Option<Side> {
    driver.session().shown().board.get(square.parse().unwrap())
}

fn position(to_move: char) -> Position {
    format!("{DIAGRAM} {to_move}").parse().unwrap()
}

#[test]
fn a_diagram_is_typed_in_and_the_person_has_the_first_move() {
    let mut driver = editing();
    driver.keys("Home");
    for symbol in DIAGRAM.chars().filter(|it| !it.is_whitespace()) {
        driver.press(Key::Char(symbol.to_ascii_lowercase()), Modifiers::empty());
    }
    driver.keys("t");
    driver.expect("Red to move.");
    driver.keys("p");
    driver.wait(3000);
    assert_eq!(driver.game().line, Line::new(position('O')));
    driver.place("d3");
    driver.wait(1000);
    driver.restart(&[]);
    assert_eq!((*driver.game().line.start(), driver.game().placed_discs()), (position('O'), 2));
}

#[test]
fn the_mouse_places_turns_and_removes_and_a_drag_is_undone_as_one() {
    let mut driver = editing();
    driver.click_square("f5");
    assert_eq!((disc(&driver, "f5"), disc(&driver, "e5")), (Some(Side::Black), Some(Side::White)));
    driver.click_square("f5");
    assert_eq!(disc(&driver, "f5"), Some(Side::White));
    let [f5, f4, f3] = ["f5", "f4", "f3"].map(|it| driver.square(it).center().offset(3, 2));
    let modifiers = Modifiers::empty();
    driver.input(Input::ButtonDown { button: Button::Right, at: f5, clicks: 1, modifiers });
    driver.input(Input::ButtonUp { button: Button::Right, at: f5 });
    assert_eq!(driver.session().shown(), Position::start());

    driver.input(Input::press(f5));
    for at in [f4, f3] {
        driver.input(Input::PointerMove { at });
    }
    driver.input(Input::release(f3));
    driver.input(Input::PointerMove { at: f3.offset(40, 0) });
    assert_eq!(driver.count(), (5, 2));
    driver.click("Nothing");
    driver.click_square("f3");
    assert_eq!(driver.count(), (4, 2));
    driver.click("Undo");
    driver.click("Undo");
    assert_eq!(driver.session().shown(), Position::start());
    driver.keys("Ctrl+y");
    assert_eq!(driver.count(), (5, 2));
}

#[test]
fn rotate_mirror_and_swap_act_as_the_board_is_seen() {
    let mut driver = editing();
    driver.place("b1");
    driver.click("Rotate");
    assert_eq!(disc(&driver, "h2"), Some(Side::Black));
    driver.keys("m");
    assert_eq!(disc(&driver, "a2"), Some(Side::Black));
    // After a quarter turn of the view, left and right are rows 8 and 1.
    driver.keys("Ctrl+Shift+t m w");
    assert_eq!(disc(&driver, "a7"), Some(Side::White));
    assert_eq!(driver.session().shown().to_move, Side::White);
}

#[test]
fn the_page_works_by_keyboard_and_esc_there_only_returns_to_the_board() {
    let mut driver = editing();
    driver.keys("F6 Right Down Right Down Enter Esc");
    driver.place("a1");
    assert_eq!((driver.count(), driver.session().shown().to_move), ((0, 1), Side::White));
}

#[test]
fn an_impossible_position_is_explained() {
    let mut driver = editing();
    driver.keys("e 5 Del p");
    driver.expect("e5 is empty");
    driver.keys("x d 4 x p");
    driver.expect("Red has no disc");
    driver.keys("a 1 o p");
    driver.expect("The disc on a1 is cut off from the rest. Nobody can move");
    driver.keys("x p");
    driver.expect("Blue has no move.");
    assert!(driver.session().turn().editor().is_some() && driver.game().is_untouched());
}

#[test]
fn a_handicap_can_be_played_after_a_question() {
    let mut driver = editing();
    driver.place("h8");
    driver.keys("p");
    driver.expect("No game can reach this position.");
    driver.keys("y");
    assert!(driver.session().turn().editor().is_none());
    assert_eq!(driver.count(), (3, 2));
}

#[test]
fn the_game_waits_and_canceling_loses_neither_it_nor_the_position() {
    let mut driver = Driver::new();
    driver.place("f5");
    driver.menu("A position...");
    driver.place("a1");
    let (game, edited) = (driver.game().clone(), driver.session().shown());
    driver.keys("Ctrl+n Ctrl+Left Ctrl+Home Ctrl+h Ctrl+d PgUp");
    driver.input(Input::Wheel { at: driver.square("a1").center(), notches: -1 });
    driver.wait(5000);
    assert_eq!((driver.game(), driver.session().shown()), (&game, edited));
    driver.keys("Esc");
    driver.expect("The game is back.");
    assert_eq!(driver.session().shown(), *game.position());
    driver.wait(1000);
    assert_eq!(driver.game().placed_discs(), 2);
    driver.keys("[A position...] Ctrl+y");
    assert_eq!(driver.session().shown(), edited);
}

#[test]
fn closing_the_program_asks_before_a_changed_position_is_lost() {
    let mut driver = editing();
    driver.keys("x Alt+F4");
    driver.expect("will be lost");
    driver.keys("n u Alt+F4");
    assert!(driver.has_quit);
}

#[test]
fn a_diagram_with_no_side_to_move_asks_for_it() {
    for text in [DIAGRAM, &DIAGRAM.replace('\n', "")] {
        let mut driver = Driver::new();
        driver.paste(text);
        driver.expect("does not say");
        driver.keys("Esc");
        assert!(driver.game().is_untouched());
        std::fs::write(driver.file("board.txt"), text).unwrap();
        driver.keys("Ctrl+o");
        driver.double_click_at(driver.spot("board.txt"));
        driver.keys("r");
        assert_eq!(driver.game().line, Line::new(position('O')));
    }
}

#[test]
fn what_is_pasted_goes_into_the_editor() {
    let mut driver = editing();
    driver.paste("f5d6c3");
    assert_eq!(driver.session().shown(), position('O'));
    driver.keys("Ctrl+z Esc");
    assert!(driver.game().is_untouched());
}

#[test]
fn a_cleared_board_has_no_tournament_score() {
    let mut driver = editing();
    driver.keys("l");
    assert_eq!(disc(&driver, "d4"), None);
    driver.expect("Blue");
    assert!(!driver.sees("(32)"));
}
