//! The keyboard and mouse rules that every dialog shares, tried on the Settings notebook.

use pm_othello::engine::Level;
use pm_othello::game::Seat;
use pm_othello::gfx::Point;
use pm_othello::pm::input::Input;

use crate::driver::Driver;

#[test]
fn settings_can_be_set_by_mouse_alone() {
    let mut driver = Driver::new();
    driver.choose(&["Options", "Settings..."]);
    driver.click("Computer: Beginner");
    driver.click("Computer: Advanced");
    driver.click("Clock");
    driver.click("Timed game");
    driver.click_at(driver.spot("30").offset(43, -5));
    driver.click("OK");
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Advanced));
    driver.expect("31:00");
}

#[test]
fn cancel_esc_and_close_change_nothing() {
    let mut driver = Driver::new();
    let (before, picture) = (driver.session().settings().clone(), driver.picture());
    for way_out in ["Esc", "Alt+F4", "Shift+Esc c", "Shift+Tab Shift+Tab Space"] {
        driver.keys("[Settings...] Alt+t Alt+l End Alt+s Space");
        driver.keys(way_out);
        assert!(*driver.session().settings() == before && driver.picture() == picture, "{way_out}");
    }
}

#[test]
fn tab_skips_what_is_greyed_and_goes_round() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+c Shift+Tab Shift+Tab Shift+Tab Tab Tab Tab Space Enter");
    assert!(driver.session().settings().timed);
}

#[test]
fn an_entry_field_edits_copies_and_pastes() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+n");
    driver.type_text("first side");
    driver.keys("Ctrl+Shift+Left Ctrl+x Home Ctrl+v Space End Backspace Enter");
    assert_eq!(
        (driver.game().seats.black.name(), driver.clipboard.as_str()),
        ("side first", "side")
    );
}

#[test]
fn a_dialog_is_dragged_by_its_title_and_stays_in_the_window() {
    let mut driver = Driver::new();
    driver.menu("Product information...");
    let (grip, button) = (driver.spot("Product information"), driver.spot("OK"));
    driver.input(Input::press(grip));
    driver.input(Input::PointerMove { at: grip.offset(30, -20) });
    assert_eq!(driver.spot("OK"), button.offset(30, -20));
    driver.input(Input::PointerMove { at: Point::new(5000, 5000) });
    driver.input(Input::release(grip));
    driver.click("OK");
    assert!(!driver.sees("Version"));
}

#[test]
fn the_game_goes_on_beneath_a_dialog_but_takes_no_input() {
    let mut driver = Driver::new();
    driver.place("f5");
    driver.keys("[Product information...] Ctrl+n Ctrl+z");
    driver.wait(1000);
    assert_eq!((driver.game().number, driver.count()), (1, (3, 3)));
}

#[test]
fn a_correspondent_needs_a_person_opposite() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Down Enter");
    driver.expect("needs a person");
    assert!(driver.game().seats.black.is_person());
}

#[test]
fn move_to_store_makes_its_directory() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+l Alt+m");
    driver.type_text("Klub Zoë");
    driver.keys("Alt+w Enter Enter");
    assert_eq!(driver.stored_games(&driver.file("Klub Zoë")).len(), 1);
}

#[test]
fn a_game_is_saved_in_a_new_directory_by_mouse_alone() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+s");
    for button in ["New directory...", "Create", "Save"] {
        driver.click(button);
    }
    assert!(driver.file("Othello games/game-1.txt").is_file());
}

#[test]
fn a_directory_that_cannot_be_made_says_why_and_can_be_named_again() {
    let mut driver = Driver::two_people();
    std::fs::write(driver.file("taken"), "a file").unwrap();
    driver.place("f5");
    driver.keys("Ctrl+s Alt+w");
    driver.type_text("taken");
    driver.keys("Enter");
    driver.expect("The directory taken cannot be created");
    driver.keys("Enter 2 Enter");
    assert!(driver.file("taken").is_file() && driver.file("taken2").is_dir());
}
