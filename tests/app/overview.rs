//! The Overview: its columns, a selection of several games, and a library that is still being read.

use std::io::ErrorKind;

use pm_othello::app::{Event, Window};
use pm_othello::pm::input::{Button, Input, Modifiers};

use crate::driver::Driver;

/// Games 1 to 4 begin with f5, c4, d3 and e6. The Overview is open, with the first at the bottom,
/// selected and on the board.
fn four_games() -> Driver {
    let mut driver = Driver::new();
    let game = |(event, date, name, square)| {
        format!("[Event \"{event}\"]\n[Date \"{date}\"]\n[Black \"{name}\"]\n\n1. {square} *\n\n")
    };
    let games = [
        ("Paris", "1990.05.06", "Zoé", "f5"),
        ("Tokyo", "1977.??.??", "Ann", "c4"),
        ("Évry", "2001.02.03", "Ben", "d3"),
        ("Paris", "1985.07.??", "Cid", "e6"),
    ];
    driver.paste(&games.map(game).concat());
    driver.keys("Ctrl+a Enter Ctrl+l");
    driver
}

fn click(driver: &mut Driver, text: &str, button: Button, modifiers: Modifiers) {
    let at = driver.spot(text);
    driver.input(Input::ButtonDown { button, at, clicks: 1, modifiers });
    driver.input(Input::ButtonUp { button, at });
}

#[test]
fn it_shows_and_sorts_by_the_date_played_and_the_event() {
    let mut driver = four_games();
    let is_in_order =
        |driver: &Driver, texts: &[&str]| texts.iter().map(|it| driver.spot(it).y).is_sorted();
    driver.expect("Paris - Played 1990-05-06 - Created 1994-01-28 12:00");
    driver.keys("Ctrl+2");
    assert!(is_in_order(&driver, &["1977", "1985-07", "2001-02-03"]));
    driver.keys("Ctrl+7");
    assert!(is_in_order(&driver, &["Évry", "Cid", "Tokyo"]));
    driver.keys("Alt+f");
    driver.type_text("evry");
    driver.expect("1 game");
}

#[test]
fn the_keyboard_selects_several_and_one_undo_brings_them_all_back() {
    let mut driver = four_games();
    driver.keys("Shift+Up Ctrl+Up Ctrl+Up Space");
    driver.expect("3 games are selected.");
    driver.keys("Ctrl+3 Del");
    assert_eq!((driver.stored(), driver.transcript()), (vec!["d3".into()], "d3".into()));
    driver.keys("Alt+u");
    assert_eq!(driver.stored(), ["f5", "c4", "d3", "e6"]);
    assert_eq!(driver.transcript(), "f5");
}

#[test]
fn the_mouse_selects_several_to_duplicate() {
    let mut driver = four_games();
    driver.click("Cid");
    click(&mut driver, "Ann", Button::Right, Modifiers::empty());
    click(&mut driver, "Ben", Button::Left, Modifiers::CTRL);
    driver.click("Duplicate");
    assert_eq!(driver.stored()[4..], ["c4", "d3", "e6"]);
    driver.click("Undo");
    assert_eq!(driver.stored().len(), 4);
}

#[test]
fn only_the_games_that_are_listed_are_moved_and_those_that_are_refused_stay() {
    let mut driver = four_games();
    driver.keys("Alt+f");
    driver.type_text("paris");
    driver.click("Select all");
    driver.keys("Alt+m");
    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.keys("Enter");
    driver.expect("2 games cannot be moved");
    driver.keys("Esc");
    assert_eq!((driver.session().library().games().count(), driver.transcript()), (4, "f5".into()));
    driver.disk_fault = None;
    driver.keys("Alt+a Alt+m Enter");
    assert_eq!(driver.stored(), ["c4", "d3"]);
    assert_eq!(driver.stored_games(&driver.file("")).len(), 2);
}

#[test]
fn with_nothing_selected_nothing_is_deleted() {
    let mut driver = four_games();
    driver.keys("Space Del");
    driver.expect("No game is selected.");
    assert_eq!(driver.stored().len(), 4);
}

#[test]
fn until_the_library_has_been_read_it_says_so_and_an_import_waits() {
    let mut driver = four_games().slow_twin();
    driver.paste("c4");
    driver.keys("Ctrl+l");
    assert!(driver.sees("Reading...") && !driver.sees("1 game"));
    driver.release_store();
    driver.expect("4 games");
    assert_eq!(driver.game().number, 2);
    driver.send(Event::Close(Window::Game));
    assert!(driver.has_quit);
}
