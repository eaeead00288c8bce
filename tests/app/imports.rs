//! Imports say only what is true of the disk, and can be followed, stopped, retried and undone.

use std::fs;
use std::io::ErrorKind;

use pm_othello::app::{Event, Request, Window};
use pm_othello::effect::{Effect, Now};
use pm_othello::pm::input::Input;

use crate::W;
use crate::driver::Driver;

/// More than two batches.
const MANY: usize = 600;

fn pgn(black: &str, moves: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"Ben\"]\n\n{moves} *\n\n")
}

/// Lists a file of so many games, each with another first player, and selects them all.
fn list(driver: &mut Driver, games: usize) {
    let text: String = (1..=games).map(|it| pgn(&format!("P{it}"), "1. f5 d6")).collect();
    fs::write(driver.file("club.pgn"), text).unwrap();
    driver.send(Event::Dropped(Window::Game, driver.file("club.pgn")));
    driver.keys("Ctrl+a");
}

/// The store has done one batch of an import, and holds the next. Returns how many games it has.
fn midway() -> (Driver, usize) {
    let mut driver = Driver::new();
    list(&mut driver, MANY);
    driver.holds_store = true;
    driver.keys("Enter");
    driver.expect("Stored so far: 0 of 600 games.");
    driver.store_next();
    let stored = driver.stored().len();
    assert!(1 < stored && stored < MANY);
    (driver, stored)
}

fn markers(driver: &Driver) -> usize {
    let names = driver.data().join("games").read_dir().unwrap().map(|it| it.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with("import-")).count()
}

#[test]
fn progress_and_the_library_count_only_what_is_on_the_disk() {
    let (mut driver, stored) = midway();
    driver.expect(&format!("Stored so far: {stored} of 600 games."));
    assert_eq!((driver.session().library().games().count(), markers(&driver)), (stored, 1));
    driver.release_store();
    driver.expect("Added 600 games to the library.");
    assert_eq!((driver.stored().len(), markers(&driver)), (MANY, 0));
}

#[test]
fn one_game_is_on_the_board_at_once_but_is_said_to_be_added_only_once_it_is_stored() {
    let mut driver = Driver::new();
    driver.holds_store = true;
    driver.paste(W);
    assert!(driver.transcript() == W && !driver.sees("Added"));
    driver.release_store();
    driver.expect("Added 1 game to the library.");

    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.paste("f5d6");
    driver.keys("Enter");
    driver.expect("it is not stored");
}

#[test]
fn cancel_keeps_what_is_stored_and_undo_removes_that() {
    let (mut driver, _) = midway();
    driver.click("Cancel");
    driver.release_store();
    let stored = driver.stored().len();
    assert!(stored < MANY && markers(&driver) == 0);
    driver.expect(&format!("Added {stored} games"));
    driver.keys("Ctrl+z");
    driver.expect(&format!("The import is undone: {stored} games"));
    assert_eq!((driver.stored(), driver.game().number), (vec![String::new()], 1));
    driver.place("f5");
    driver.keys("Ctrl+n");
    assert_eq!(driver.game().number, 2);
}

#[test]
fn undo_returns_to_the_game_from_before_and_spares_one_that_was_played_on() {
    let mut driver = Driver::two_people();
    driver.place("c4");
    list(&mut driver, 3);
    driver.keys("Enter Ctrl+z");
    assert_eq!((driver.stored(), driver.transcript()), (vec!["c4".into()], "c4".into()));
    list(&mut driver, 3);
    driver.keys("Enter");
    driver.place("c3");
    driver.keys("Ctrl+l Alt+u");
    assert_eq!(driver.stored(), ["c4", "f5d6c3"]);
}

#[test]
fn after_one_game_undo_walks_back_and_the_overview_undoes_the_import() {
    let mut driver = Driver::new();
    driver.paste("f5d6c3");
    driver.keys("Ctrl+z");
    assert_eq!(driver.count(), (3, 3));
    driver.paste(W);
    assert_eq!(driver.stored(), ["f5d6c3", W]);
    driver.keys("Ctrl+l Alt+u");
    assert_eq!(driver.stored(), ["f5d6c3"]);
}

#[test]
fn games_that_are_there_already_are_skipped_also_after_a_new_start() {
    let mut driver = Driver::new();
    list(&mut driver, 2);
    driver.keys("Enter");
    driver.restart(&[]);
    list(&mut driver, 5);
    driver.keys("Enter");
    driver.expect("Added 3 games");
    driver.expect("already.");
    list(&mut driver, 5);
    driver.keys("Enter");
    driver.expect("The library has all 5 games already.");
    assert_eq!(driver.stored().len(), 5);
}

#[test]
fn a_game_is_new_if_it_says_anything_that_the_library_does_not() {
    let mut driver = Driver::new();
    for (text, games) in [
        (pgn("Ann", "1. f5 d6"), 1),
        ("f5d6".into(), 1),
        (pgn("Eve", "1. f5 d6"), 2),
        (pgn("Ann", "1. f5 {Good} d6"), 3),
        (pgn("Ann", "1. f5 {Good} d6"), 3),
        (format!("[Date \"1990.01.02\"]\n{}", pgn("Ann", "1. f5 d6")), 4),
        (pgn("Ann", "1. f5 f6"), 5),
        (format!("[Round \"2\"]\n{}", pgn("Ann", "1. f5 f6")), 6),
        ("(;GM[2]PB[Ann]RO[2];B[f5];W[f6])".into(), 6),
    ] {
        driver.paste(&text);
        assert_eq!(driver.stored().len(), games, "{text}");
    }
    driver.paste(&pgn("Eve", "1. f5 d6"));
    driver.expect("The library has this game already, as game 2.");
    assert_eq!(driver.game().number, 2);
}

#[test]
fn ones_own_export_of_a_game_with_a_promoted_variation_is_no_new_game() {
    let mut driver = Driver::new();
    driver.paste(&pgn("Ann", "1. f5 d6 (1... f6 2. e6 f4) (1... f4) 2. c3"));
    driver.keys("Ctrl+Home Ctrl+Right Ctrl+Right Ctrl+PgDn [Variation > Promote]");
    assert_eq!(driver.transcript(), "f5f6e6f4");
    driver.menu("Copy as > PGN");
    let exported = driver.clipboard.clone();
    driver.paste(&exported);
    driver.expect("The library has this game already");
}

#[test]
fn a_game_that_goes_on_against_the_computer_does_not_stand_in_for_a_pasted_one() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.paste("f5d6");
    assert_eq!(driver.stored(), ["f5d6", "f5d6"]);
}

#[test]
fn a_full_disk_gives_the_count_and_retry_goes_on_from_there() {
    let (mut driver, stored) = midway();
    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.store_next();
    assert!(!driver.sees("cannot be"), "it tries again first");
    driver.release_store();
    driver.expect(&format!("{} games cannot be stored", MANY - stored));
    driver.disk_fault = None;
    driver.click("Retry");
    driver.expect("Added 600 games");
    assert_eq!(driver.stored().len(), MANY);
}

#[test]
fn closing_asks_while_games_are_being_stored_and_closes_when_they_are() {
    let (mut driver, _) = midway();
    driver.send(Event::Close(Window::Game));
    driver.expect("Close now");
    driver.keys("Esc");
    assert!(!driver.has_quit && !driver.sees("Close now"));
    driver.send(Event::Close(Window::Game));
    driver.release_store();
    assert!(driver.has_quit);
    assert_eq!((driver.stored().len(), markers(&driver)), (MANY, 0));
}

#[test]
fn closing_tries_again_before_it_warns_and_then_gives_the_count() {
    let mut driver = Driver::two_people();
    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.place("f5");
    driver.keys("Enter Ctrl+n");
    driver.place("c4");
    driver.keys("Alt+F4");
    driver.expect("2 games");
    driver.keys("Esc");
    driver.disk_fault = None;
    driver.keys("Alt+F4");
    assert!(driver.has_quit);
    assert_eq!(driver.stored(), ["f5", "c4"]);
}

#[test]
fn closing_counts_the_games_of_an_import_that_the_disk_refuses() {
    let (mut driver, stored) = midway();
    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.release_store();
    driver.send(Event::Close(Window::Game));
    driver.expect(&format!("store {} games.", MANY - stored));
    assert!(!driver.has_quit);
}

#[test]
fn an_interrupted_import_is_reported_once_and_not_to_a_copy_that_runs_beside_it() {
    let (mut driver, stored) = midway();
    assert!(!driver.twin(&[]).sees("interrupted"));
    driver.send(Event::Terminate);
    assert!(driver.has_quit, "a signal is not asked about");
    let mut next = driver.successor();
    next.expect("interrupted");
    next.expect(&format!("600 games, {stored}"));
    assert!(!next.twin(&[]).sees("interrupted"));
    next.click("Delete");
    assert_eq!(next.stored(), [""]);
}

#[test]
fn an_error_calls_the_sides_what_the_discs_on_show_are() {
    for (flags, name) in [(&[][..], "for Red"), (&["--mono"], "for White")] {
        let mut driver = Driver::with(flags);
        driver.paste("f5a1");
        driver.expect(name);
    }
}

#[test]
fn a_large_file_is_offered_to_the_database_and_a_small_one_is_not() {
    let mut driver = Driver::new();
    list(&mut driver, 3);
    assert!(!driver.sees("database"));
    driver.keys("Esc");
    list(&mut driver, MANY);
    driver.click("Add to database");
    driver.expect("600 games");
    assert!(driver.stored() == [""] && !driver.sees("Select all"));
}

#[test]
fn a_long_paste_is_read_off_the_windows_thread() {
    let mut driver = Driver::new();
    let text = format!("{}{W}", "\n".repeat(40_000));
    let now = Now { elapsed: driver.time, calendar: Default::default() };
    let requests = driver.app.handle(now, Event::Input(Window::Game, Input::Paste(text.clone())));
    assert!(requests.iter().any(|it| matches!(it, Request::Io(Effect::File(..)))));
    assert_eq!(driver.transcript(), "");
    driver.paste(&text);
    assert_eq!(driver.stored(), [W]);
}

#[test]
fn deleting_games_makes_room_for_one_that_the_disk_has_refused() {
    let mut driver = Driver::two_people();
    driver.place("c4");
    driver.keys("Ctrl+n");
    driver.disk_fault = Some(ErrorKind::StorageFull);
    driver.place("f5");
    driver.disk_fault = None;
    driver.keys("Enter Ctrl+l End Del");
    assert_eq!(driver.stored(), ["f5"]);
}

#[test]
fn the_count_of_further_faults_has_its_thousands_set_apart() {
    let mut driver = Driver::new();
    fs::write(driver.file("club.pgn"), pgn("Ann", "1. f5 a1").repeat(1234)).unwrap();
    driver.send(Event::Dropped(Window::Game, driver.file("club.pgn")));
    driver.expect("And 1,231 more.");
}

#[test]
fn a_faulty_transcript_offers_to_keep_the_moves_before_the_fault() {
    for (answer, kept) in [("n", ""), ("y", "f5d6c3")] {
        let mut driver = Driver::new();
        driver.paste("Black: Ann\nf5 d6 c3 a1 c4");
        driver.expect("move 4: a1 is not");
        driver.expect("Keep the game up to there");
        driver.keys(answer);
        assert_eq!(driver.transcript(), kept);
    }
}
