//! The library: leafing, the Overview, and changes that can be undone.

use pm_othello::pm::input::{Input, Key, Modifiers};

use crate::W;
use crate::driver::Driver;

fn three_games() -> Driver {
    let mut driver = Driver::two_people();
    for (moves, keys) in [("f5d6", "Ctrl+n"), (W, "Ctrl+n"), ("c4", "Esc")] {
        driver.play(moves);
        driver.keys(keys);
    }
    driver
}

#[test]
fn new_keeps_the_old_game_and_reuses_an_untouched_one() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+n Ctrl+n Ctrl+n");
    assert_eq!(driver.stored(), ["f5", ""]);
    driver.expect("Game 2 - 1994-01-28 12:00");
}

#[test]
fn the_game_on_the_board_is_there_again_at_start_up() {
    let mut driver = three_games();
    driver.keys("PgUp PgUp PgUp");
    driver.restart(&[]);
    assert_eq!(driver.transcript(), "f5d6");
    driver.keys("PgDn");
    assert_eq!(driver.transcript(), W);
}

#[test]
fn delete_and_duplicate_can_be_undone() {
    let mut driver = three_games();
    driver.keys("PgUp [Library > Delete]");
    assert_eq!(driver.stored(), ["f5d6", "c4"]);
    driver.keys("Ctrl+z");
    assert_eq!((driver.stored().len(), driver.game().number), (3, 2));
    driver.keys("Ctrl+d");
    assert_eq!(driver.stored(), ["f5d6", W, "c4", W]);
    driver.keys("Ctrl+z");
    assert_eq!(driver.stored(), ["f5d6", W, "c4"]);
}

#[test]
fn a_duplicate_has_the_review_of_its_original() {
    let mut driver = Driver::scripted(&[]);
    driver.paste("f5d6");
    driver.keys("Ctrl+a");
    driver.finish_job();
    driver.keys("Ctrl+d");
    assert_eq!(driver.game().number, 2);
    assert_eq!(driver.game().review.unjudged(&driver.game().line), []);
}

#[test]
fn deleting_the_only_game_leaves_a_fresh_board() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.menu("Library > Delete");
    assert_eq!(driver.stored(), [""]);
    driver.keys("Ctrl+z");
    assert_eq!(driver.stored(), ["f5"]);
}

#[test]
fn a_game_moves_to_another_store_and_back() {
    let mut driver = three_games();
    let stick = driver.file("stick");
    std::fs::create_dir(&stick).unwrap();
    driver.keys("Ctrl+l");
    driver.click("Move...");
    driver.type_text("stick");
    driver.keys("Enter Esc");
    assert_eq!((driver.stored().len(), driver.stored_games(&stick).len()), (2, 1));
    driver.keys("Ctrl+z");
    assert_eq!((driver.stored().len(), driver.stored_games(&stick).len()), (3, 0));

    // The dialog opens where it was last.
    driver.keys("Ctrl+l Alt+m Enter Alt+t Enter Esc");
    driver.place("e3");
    driver.restart(&[]);
    assert_eq!(driver.stored_games(&stick)[0].line.transcript(), "c4e3");
    assert_eq!(driver.transcript(), "c4e3");
    driver.keys("Ctrl+l Alt+h Esc");
    assert_eq!(driver.transcript(), W);
}

#[test]
fn a_game_that_the_other_store_refuses_stays() {
    let mut driver = three_games();
    driver.keys("Ctrl+l Alt+m");
    driver.disk_fault = Some(std::io::ErrorKind::StorageFull);
    driver.keys("Enter");
    driver.expect("It stays where it was.");
    driver.keys("Esc");
    assert_eq!((driver.stored().len(), driver.transcript().as_str()), (3, "c4"));
}

#[test]
fn the_overview_lists_sorts_filters_and_opens() {
    let mut driver = three_games();
    driver.keys("Ctrl+l");
    let order = |driver: &Driver| ["3-3", "13-0", "4-1"].map(|score| driver.spot(score).y);
    let [first, second, third] = order(&driver);
    assert!(third < second && second < first, "the newest is on top");
    driver.click("Score");
    let [first, second, third] = order(&driver);
    assert!(first < third && third < second);
    driver.keys("Alt+f");
    driver.type_text("13-0 FINISHED");
    driver.expect("1 game");
    driver.keys("Enter");
    assert_eq!(driver.transcript(), W);
}

#[test]
fn the_overview_finds_a_name_by_the_plain_letters_that_find_it_in_the_database() {
    let mut driver = three_games();
    driver.paste("[Black \"Østergård\"]\n[White \"Małecki\"]\n\n1. f5 d6 2. c3 *\n");
    driver.keys("Ctrl+l Alt+f");
    driver.expect("4 games");
    driver.type_text("ostergard malecki");
    // The message line speaks of one game too, so it is the other counts that tell.
    assert!(!driver.sees("4 games") && !driver.sees("0 games"));
}

#[test]
fn the_overview_deletes_duplicates_and_undoes() {
    let mut driver = three_games();
    driver.keys("Ctrl+l End Del");
    assert_eq!(driver.stored(), [W, "c4"]);
    driver.click("Duplicate");
    assert_eq!(driver.stored(), [W, "c4", W]);
    driver.keys("Alt+u Alt+u");
    assert_eq!(driver.stored(), ["f5d6", W, "c4"]);
    driver.double_click_at(driver.spot("3-3"));
    assert_eq!(driver.transcript(), "f5d6");
}

#[test]
fn names_in_any_script_are_kept_exactly() {
    let names = ["\"Чёрные\" \\ ~a/b", "白 (\")"];
    let mut driver = Driver::two_people();
    driver.keys("[Settings...] Alt+n");
    driver.type_text(names[0]);
    driver.keys("Alt+a");
    driver.type_text(names[1]);
    driver.keys("Enter");
    driver.place("f5");
    driver.restart(&[]);
    assert_eq!([driver.game().seats.black.name(), driver.game().seats.white.name()], names);
    driver.expect(names[1]);
}

#[test]
fn a_held_delete_key_deletes_one_game() {
    let mut driver = three_games();
    driver.keys("Ctrl+l Del");
    driver.input(Input::KeyDown { key: Key::Delete, modifiers: Modifiers::empty(), repeat: true });
    assert_eq!(driver.stored().len(), 2);
}
