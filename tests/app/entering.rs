//! Entering a game from its scoresheet, and mending its slips. The places where a slip shows, and the
//! changes that mend it, were found with a separate move generator.

use pm_othello::game::Scoresheet;
use pm_othello::rules::Square;

use crate::driver::Driver;

/// A tournament game.
pub const GAME: &str = "f5f6e6f4e3c5c4d6b5d3c3f2f3e2c6g4f1d1g3c2d2c1h5b6g5g6e7f7b4d8c7d7c8h6g1a6a4b3h7h3a3e8\
                    a2e1b1h4h2b8g8f8a8a5a7b7g7h8g2h1a1b2";

/// The game's moves with one written wrongly. Moves count from 1.
pub fn with_slip(number: usize, written: &str) -> String {
    [&GAME[..2 * number - 2], written, &GAME[2 * number..]].concat()
}

fn entering() -> Driver {
    let mut driver = Driver::new();
    driver.menu("Enter a game");
    driver
}

fn squares(transcript: &str) -> Vec<Square> {
    Square::parse_joined(transcript).unwrap()
}

#[test]
fn a_slip_at_move_23_that_shows_at_move_46_is_mended_by_keyboard() {
    let mut driver = entering();
    let settings = driver.session().settings().clone();
    driver.expect("Enter the moves of both sides");
    driver.play(&with_slip(23, "h4")[..90]);
    driver.place("h4");
    assert_eq!(driver.game().placed_discs(), 45);
    let slips = driver.session().slips();
    let slips: Vec<_> = slips.iter().map(|it| format!("{} {}", it.at + 1, it.square)).collect();
    assert_eq!(slips, ["23 h5", "23 g7"]);

    driver.keys("Alt+i Enter");
    assert_eq!(driver.transcript(), GAME[..92]);
    driver.play(&GAME[92..]);
    assert_eq!(driver.stored(), [GAME]);
    assert!(driver.game().is_over() && driver.game().tree.is_empty());
    assert_eq!(driver.session().settings().seats, settings.seats);
}

#[test]
fn a_pasted_sheet_is_mended_by_mouse_and_needs_no_second_paste() {
    for (number, written, shows_at) in [(17, "e1", 35), (39, "g7", 49), (43, "b2", 52)] {
        let mut driver = entering();
        let sheet = with_slip(number, written);
        driver.paste(&sheet[..20]);
        driver.paste(&sheet[20..]);
        assert_eq!(driver.game().placed_discs(), shows_at - 1);
        driver.click("Find slip...");
        driver.click("OK");
        assert_eq!(driver.stored(), [GAME]);
    }
}

#[test]
fn a_replaced_move_keeps_the_later_ones_with_their_comments_and_can_be_undone() {
    let mut driver = entering();
    let sheet = &with_slip(23, "h4")[..90];
    driver.paste(sheet);
    driver.menu("Comment...");
    driver.type_text("Short of time");
    driver.keys("Ctrl+Enter");
    (0..22).for_each(|_| driver.keys("Ctrl+Left"));
    driver.menu("Replace move...");
    driver.expect("22 of 22");
    driver.keys("Enter");
    assert_eq!(driver.transcript(), GAME[..90]);
    assert_eq!(driver.session().turn().comment(), "Short of time");
    assert_eq!(driver.game().tree.nodes(), 45, "the slip is not kept as a variation");

    driver.keys("Ctrl+z Ctrl+End");
    assert_eq!(driver.transcript(), sheet);
    assert_eq!(driver.session().turn().comment(), "Short of time");
}

#[test]
fn moves_that_no_longer_fit_stay_in_the_old_line() {
    let mut driver = entering();
    driver.paste(GAME);
    let mut game = driver.game().clone();
    let all = Scoresheet::of(&game, &[]).replacements(8);
    game.correct(all.iter().find(|it| it.square.to_string() == "b6").unwrap());
    assert_eq!(game.line.transcript(), with_slip(9, "b6")[..46]);
    assert!(game.tree.get(&squares(GAME)).is_some() && game.first_end.is_none());
}

#[test]
fn a_game_against_the_computer_has_no_slips_and_a_paste_does_not_play_in_it() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.place("a1");
    assert!(!driver.sees("Find slip...") && driver.session().replaceable_move().is_none());
    driver.paste("c3d3");
    assert_eq!(driver.stored(), ["f5d6"]);
}

#[test]
fn copy_takes_the_line_on_show_and_a_paste_goes_on_from_the_position_on_show() {
    let mut driver = Driver::new();
    driver.paste("f5d6c3d3c4f4f6f3e6e7");
    (0..4).for_each(|_| driver.keys("Ctrl+Left"));
    driver.paste("7. c5 8. b3");
    driver.keys("Ctrl+c");
    assert_eq!(driver.clipboard, "f5d6c3d3c4f4c5b3");
    assert_eq!(driver.stored(), ["f5d6c3d3c4f4f6f3e6e7"]);
}
