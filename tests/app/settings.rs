//! The Settings notebook, and that each setting takes effect or says when it will.

use pm_othello::engine::Level;
use pm_othello::game::{FlipSpeed, Seat};

use crate::W;
use crate::driver::Driver;

#[test]
fn the_pages_turn_by_keyboard() {
    let mut driver = Driver::new();
    for (keys, words) in [
        ("[Settings...] Alt+s", "Volume:"),
        ("Alt+PgUp", "Tournament"),
        ("Alt+c", "Timed game"),
        ("Alt+Up Up", "First player:"),
        ("s", "Volume:"),
    ] {
        driver.keys(keys);
        driver.expect(words);
    }
}

#[test]
fn a_letter_reaches_its_setting_on_any_page() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+t Alt+m 7 Alt+h 9 Alt+k Alt+p Alt+n z Alt+s Space Enter");
    let settings = driver.session().settings();
    assert!(settings.timed && settings.keep_awake && !settings.sound.enabled);
    assert_eq!((settings.minutes, settings.champion_seconds, settings.name.as_str()), (7, 9, "z"));
}

#[test]
fn a_tabs_letter_only_turns_to_its_page_however_often_it_is_pressed() {
    let mut driver = Driver::new();
    let before = driver.session().settings().clone();
    driver.keys("[Settings...] Alt+s Alt+s Alt+c Alt+c Alt+b Alt+b Alt+l Alt+l Alt+p Alt+p Enter");
    assert_eq!(*driver.session().settings(), before);
}

#[test]
fn undo_and_default_act_on_one_page() {
    let mut driver = Driver::new();
    driver.keys("[Settings...] Alt+t Alt+m 7 Enter");
    driver.keys("[Settings...] Alt+k Alt+c Alt+m 9 Alt+u Enter");
    let settings = driver.session().settings();
    assert_eq!((settings.timed, settings.minutes, settings.keep_awake), (true, 7, true));
    driver.keys("[Settings...] Alt+c Alt+d Enter");
    let settings = driver.session().settings();
    assert_eq!((settings.timed, settings.minutes, settings.keep_awake), (false, 30, true));
}

#[test]
fn the_flip_speed_is_remembered() {
    let mut driver = Driver::new();
    for (label, speed) in [("Slow", FlipSpeed::Slow), ("Off", FlipSpeed::Off)] {
        driver.keys("[Settings...] Alt+b");
        driver.click(label);
        driver.keys("Enter");
        driver.restart(&[]);
        assert_eq!(driver.session().settings().view.flip, speed);
    }
}

#[test]
fn each_page_has_its_own_help() {
    for (keys, title) in [
        ("[Settings...] Alt+c", "Setting the clocks"),
        ("[Settings...] Alt+l", "Choosing the look"),
    ] {
        let mut driver = Driver::new();
        driver.keys(keys);
        driver.click("Help");
        driver.expect(title);
    }
}

#[test]
fn the_notebook_fits_a_window_of_640_by_480() {
    let mut driver = Driver::new();
    driver.menu("Settings...");
    let size = driver.picture().size();
    assert!(size.width <= 640 && size.height <= 480, "{size:?}");
}

#[test]
fn a_level_that_nobody_plays_at_says_how_to_play_it() {
    let mut driver = Driver::two_people();
    driver.menu("Master");
    driver.expect("To play Master, select Player starts");
    driver.menu("Player starts");
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Master));
}

#[test]
fn after_the_end_a_level_and_new_players_say_that_they_wait() {
    let mut driver = Driver::scripted(&[]);
    driver.play(W);
    driver.menu("Master");
    driver.expect("Master will play from the next new game.");
    driver.keys("[Settings...] Alt+e Home");
    driver.expect("Holds from the next new game.");
    driver.keys("Enter");
    driver.expect("The new players will play from the next new game.");
}

#[test]
fn a_board_taken_back_to_the_start_gets_its_clock() {
    let mut driver = Driver::two_people();
    driver.play("f5d6");
    driver.keys("Ctrl+z Ctrl+z [Settings...] Alt+t Enter");
    driver.expect("30:00");
}

#[test]
fn a_game_under_way_keeps_its_time_and_says_so() {
    let mut driver = Driver::two_people();
    driver.play("f5");
    driver.keys("[Settings...] Alt+t Enter");
    driver.expect("The new time will hold from the next new game.");
    driver.keys("Ctrl+z [Settings...] Enter");
    assert!(driver.game().clock.is_none());
    driver.keys("[Settings...] Alt+c Enter");
    driver.expect("30:00");
}
