//! Game details, and the score of a game that stops early.

use pm_othello::game::{GameResult, Seat};

use crate::W;
use crate::driver::Driver;

fn retype(driver: &mut Driver, keys: &str, text: &str) {
    driver.keys(keys);
    driver.type_text(text);
}

#[test]
fn a_finished_games_names_are_corrected_but_not_its_result() {
    let mut driver = Driver::two_people();
    driver.play(W);
    retype(&mut driver, "Ctrl+i", "Ann");
    driver.expect("The board has decided the result.");
    retype(&mut driver, "Tab", "Ben");
    retype(&mut driver, "Alt+e", "Open");
    retype(&mut driver, "Alt+d", "28 Jan 1994");
    driver.keys("Enter");
    driver.restart(&[]);
    driver.menu("Copy as > PGN");
    for tag in ["Black \"Ann\"", "White \"Ben\"", "Event \"Open\"", "Date \"1994.01.28\""] {
        assert!(driver.clipboard.contains(tag), "{}", driver.clipboard);
    }
    assert_eq!(driver.game().forfeit, None);
}

#[test]
fn a_date_that_is_not_clear_is_asked_for_again() {
    let mut driver = Driver::two_people();
    driver.keys("Ctrl+i Alt+d");
    for date in ["01/02/1994", "1994-02-31", "19944", "soon", "3 maggio 1994", "maggio 1994"] {
        driver.type_text(date);
        driver.keys("Enter");
        driver.expect("not clear as a date");
        driver.keys("Enter");
    }
    driver.type_text("1994-2");
    driver.keys("Enter");
    assert_eq!(driver.game().date, "1994-02");
}

#[test]
fn a_stated_score_is_said_corrected_and_withdrawn() {
    let mut driver = Driver::new();
    driver.paste("f5d6c3 26-38");
    driver.restart(&[]);
    driver.expect("The game stops here. Red won 38-26.");
    retype(&mut driver, "Ctrl+i Alt+c", "38");
    driver.keys("Enter");
    driver.expect("add up to 76");
    retype(&mut driver, "Enter", "20");
    retype(&mut driver, "Tab", "20");
    driver.keys("Enter");
    driver.expect("It was a draw, 20-20.");
    driver.keys("Ctrl+i Alt+r Home Enter");
    driver.place("d3");
    assert_eq!(driver.stored().last().unwrap(), "f5d6c3d3");
}

#[test]
fn a_stated_win_over_the_computer_is_not_in_the_record() {
    let mut driver = Driver::scripted(&[]);
    driver.place("f5");
    driver.keys("Ctrl+i Alt+r End Up Enter");
    driver.expect("Blue won.");
    assert_eq!(GameResult::of(driver.game()), None);
}

#[test]
fn a_game_by_mail_keeps_its_correspondent_and_its_result() {
    let mut driver = Driver::new();
    driver.keys("[New game by mail...] Enter");
    driver.place("f5");
    retype(&mut driver, "Ctrl+i Alt+s", "Ben");
    driver.expect("Only play decides");
    driver.keys("Alt+r End Enter");
    assert_eq!(driver.game().seats.white, Seat::Correspondent("Ben".into()));
    assert!(!driver.game().is_over());
}

#[test]
fn what_else_a_file_said_is_shown_and_saved_and_no_date_is_made_up() {
    let mut driver = Driver::new();
    driver.paste("[Site \"Leeds\"]\n[Round \"3\"]\n[Table \"twelve\"]\n1. f5 d6 *");
    driver.restart(&[]);
    driver.keys("Ctrl+i");
    ["Other details", "Leeds", "Round", "twelve"].into_iter().for_each(|text| driver.expect(text));
    driver.keys("Esc [Copy as > PGN]");
    for tag in ["Site \"Leeds\"", "Date \"????.??.??\"", "Table \"twelve\""] {
        assert!(driver.clipboard.contains(tag), "{}", driver.clipboard);
    }
}

#[test]
fn a_date_that_a_file_left_unclear_is_named_and_shown_as_typed() {
    let mut driver = Driver::new();
    driver.paste("[Date \"05/03/2024\"]\n1. f5 d6 *");
    driver.expect("is not clear");
    driver.keys("Enter Ctrl+i");
    driver.expect("05/03/2024");
}
