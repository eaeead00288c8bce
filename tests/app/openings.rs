//! The list of the named openings.

use crate::driver::Driver;

const TIGER: &str = "f5d6c3d3c4";

#[test]
fn an_opening_is_found_by_name_and_played_from_against_the_computer() {
    let mut driver = Driver::new();
    driver.keys("[A named opening...] Alt+f");
    driver.type_text("tiger");
    driver.expect("3 openings");
    driver.keys("Enter");
    assert_eq!(driver.transcript(), TIGER);
    driver.wait(1000);
    assert_eq!(driver.game().placed_discs(), 6);
    driver.keys("Ctrl+z");
    assert!(driver.transcript().starts_with(TIGER));
}

#[test]
fn study_leaves_both_sides_to_the_person_and_keeps_the_old_game() {
    let mut driver = Driver::two_people();
    driver.play("e6f6");
    driver.choose(&["Game", "New from", "A named opening..."]);
    driver.click("Semi-Wing");
    driver.click("Study");
    driver.wait(3000);
    // The list was turned to begin as the game did.
    assert_eq!(driver.transcript(), "e6f6d3d6");
    assert!(driver.stored().contains(&"e6f6".to_owned()));
    assert!(driver.game().seats.black.is_person() && driver.game().seats.white.is_person());
}

#[test]
fn the_list_opens_at_the_games_own_opening_and_filters_by_moves() {
    let mut driver = Driver::new();
    driver.paste("c4e3f6e6f5c5");
    driver.keys("[A named opening...] Alt+s");
    assert_eq!(driver.transcript(), "c4e3f6e6f5");
    driver.keys("[A named opening...] Alt+m Home Alt+f");
    driver.type_text("f5d6c4g5");
    driver.expect("2 openings");
    driver.type_text("zz");
    driver.keys("Enter");
    driver.expect("0 openings");
}
