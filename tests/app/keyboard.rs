//! The board by keyboard alone: the cursor, Tab, F6, typing ahead, and the pause.

use pm_othello::engine::Report;
use pm_othello::gfx::Color;

use crate::driver::Driver;
use crate::sight;

fn reply(driver: &mut Driver, square: &str) {
    driver.report(Report::Move(square.parse().unwrap()));
    driver.wait(2000);
}

fn has_cursor(driver: &Driver, square: &str) -> bool {
    driver.picture().pixel(driver.square(square).origin().offset(2, 2)) == Some(Color::Black)
}

#[test]
fn the_cursor_shows_from_the_start_and_tab_goes_round_the_legal_moves() {
    let mut driver = Driver::new();
    assert!(has_cursor(&driver, "f5") && !has_cursor(&driver, "d4"));
    for (key, square) in
        [("Tab", "e6"), ("Tab", "d3"), ("Tab", "c4"), ("Shift+Tab", "d3"), ("Shift+Tab", "e6")]
    {
        driver.keys(key);
        assert!(has_cursor(&driver, square), "{square}");
    }
}

#[test]
fn tab_and_enter_play_a_whole_game_however_fast_they_are_typed() {
    let mut driver = Driver::new();
    (0..60).for_each(|_| driver.keys("Tab Enter"));
    driver.wait(100_000);
    assert!(driver.game().is_over());
    assert_eq!(driver.stored(), [driver.transcript()]);
}

#[test]
fn moves_typed_ahead_are_played_as_the_replies_come() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("f 5 Enter c 3 Enter c 4 Enter");
    driver.expect("What you have typed will follow");
    reply(&mut driver, "d6");
    assert_eq!(driver.transcript(), "f5d6c3");
    reply(&mut driver, "d3");
    assert_eq!(driver.transcript(), "f5d6c3d3c4");
}

#[test]
fn an_illegal_move_typed_ahead_is_refused_with_all_that_follows_it() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("f 5 Enter a 1 Enter c 3 Enter");
    reply(&mut driver, "d6");
    driver.expect("a1 is not a legal move");
    assert_eq!(driver.transcript(), "f5d6");
}

#[test]
fn esc_undo_and_pause_drop_what_was_typed_ahead_and_1994_has_no_typing_ahead() {
    let cases: [(&[&str], _); 4] =
        [(&[], "Esc"), (&[], "Ctrl+z f 5 Enter"), (&[], "Ctrl+p Ctrl+r"), (&["--1994"], "Tab")];
    for (flags, keys) in cases {
        let mut driver = Driver::scripted(flags);
        driver.keys("f 5 Enter c 3 Enter");
        driver.keys(keys);
        reply(&mut driver, "d6");
        assert_eq!(driver.transcript(), "f5d6", "{keys}");
    }
}

#[test]
fn f6_goes_round_the_board_the_notebook_and_the_button() {
    let mut driver = Driver::two_people();
    driver.play("f5d6c3");
    driver.keys("Ctrl+k F6");
    assert!(!has_cursor(&driver, "c3"));
    driver.keys("Up");
    driver.expect("Move 2 of 3: d6.");
    driver.keys("PgUp");
    driver.expect("The start, before 3 moves.");
    driver.keys("End F6 Right Space");
    assert_eq!(driver.transcript(), "f5d6");
    driver.keys("Shift+F6 F6");
    assert!(has_cursor(&driver, "c3"));
    driver.keys("F6 Esc");
    assert!(has_cursor(&driver, "c3"));
}

#[test]
fn the_focus_on_the_button_is_plain_in_monochrome() {
    let mut driver = Driver::with(&["--mono"]);
    let (before, label) = (driver.picture(), sight::find(&driver.picture(), "Hint")[0].0);
    driver.keys("F6");
    let after = driver.picture();
    assert!(
        label.inset(-30).points().filter(|&at| before.pixel(at) != after.pixel(at)).count() > 150
    );
}

#[test]
fn an_untimed_pause_speaks_of_no_clocks_and_its_enter_plays_no_disc() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("f 5 Ctrl+p");
    driver.expect("The game is paused. Select Resume");
    driver.keys("Enter");
    assert!(!driver.session().turn().is_paused() && driver.transcript().is_empty());
    driver.keys("Ctrl+h");
    driver.advise("f5");
    driver.keys("Ctrl+p");
    driver.expect("The game is paused. Hint: f5.");
}
