//! Timed games, on the pretend clock.

use std::time::Duration;

use pm_othello::app::Event;
use pm_othello::engine::Job;
use pm_othello::rules::Side;

use crate::driver::Driver;

fn timed(mut driver: Driver, minutes: &str) -> Driver {
    driver.keys("[Settings...] Alt+t Tab");
    driver.type_text(minutes);
    driver.keys("Enter");
    driver
}

fn seconds_left(driver: &Driver) -> [u64; 2] {
    Side::BOTH.map(|side| driver.game().time_left(side).unwrap().as_secs())
}

#[test]
fn a_timed_game_has_thirty_minutes_a_side_and_waits_for_start() {
    let mut driver = timed(Driver::two_people(), "");
    driver.click_square("f5");
    driver.wait(60_000);
    assert_eq!((seconds_left(&driver), driver.transcript().as_str()), ([1800, 1800], ""));
    driver.click("Start");
    driver.wait(7000);
    driver.expect("29:53");
    driver.place("f5");
    driver.wait(3000);
    assert_eq!(seconds_left(&driver), [1793, 1797]);
}

#[test]
fn whoever_runs_out_of_time_loses() {
    let mut driver = timed(Driver::two_people(), "1");
    driver.keys("Enter");
    driver.wait(59_900);
    assert!(!driver.game().is_over());
    driver.time += Duration::from_millis(200);
    driver.place("f5");
    assert_eq!(driver.transcript(), "");
    driver.expect("Blue has run out of time. Red won.");
}

#[test]
fn pause_stops_the_clock_and_the_computer() {
    let mut driver = timed(Driver::scripted(&[]), "5");
    driver.keys("Ctrl+g");
    driver.place("f5");
    assert!(
        matches!(driver.jobs[0].1, Job::Move(it) if it.time_left == Some(Duration::from_secs(300)))
    );
    driver.wait(2000);
    driver.keys("Ctrl+p");
    driver.finish_job();
    driver.wait(600_000);
    assert_eq!((seconds_left(&driver), driver.transcript().as_str()), ([300, 298], "f5"));
    assert_eq!(driver.app.deadline(), None);
    driver.keys("Ctrl+r");
    driver.play("d6");
}

#[test]
fn time_asleep_is_not_charged() {
    let mut driver = timed(Driver::two_people(), "5");
    driver.keys("Enter");
    driver.wait(10_000);
    driver.time += Duration::from_secs(3600);
    driver.send(Event::Tick);
    assert_eq!(seconds_left(&driver), [290, 300]);
}

#[test]
fn closing_or_leaving_a_game_pauses_it_with_its_time() {
    let mut driver = timed(Driver::two_people(), "5");
    driver.keys("Enter");
    driver.place("f5");
    driver.wait(20_000);
    driver.keys("Ctrl+n");
    driver.wait(50_000);
    driver.keys("PgUp");
    driver.wait(50_000);
    assert_eq!(seconds_left(&driver), [300, 280]);
    driver.click("Resume");
    driver.wait(10_000);
    driver.restart(&[]);
    driver.wait(50_000);
    assert_eq!(seconds_left(&driver), [300, 270]);
    driver.expect("The game is paused.");
}

#[test]
fn the_screen_is_kept_awake_only_on_request_and_during_a_game() {
    let mut driver = Driver::new();
    assert!(!driver.app.keeps_awake());
    driver.keys("[Settings...] Alt+k Enter");
    assert!(driver.app.keeps_awake());
    driver.keys("Ctrl+p");
    assert!(!driver.app.keeps_awake());
}

/// One minute a side, and ten seconds for each move.
fn with_increment() -> Driver {
    let mut driver = Driver::two_people();
    driver.keys("[Settings...] Alt+t Tab 1 Tab 1 0 Enter");
    driver.click("Start");
    driver
}

#[test]
fn the_increment_comes_with_each_move_goes_with_a_take_back_and_is_stored() {
    let mut driver = with_increment();
    driver.wait(4000);
    assert_eq!(seconds_left(&driver), [56, 60]);
    driver.play("f5d6c3");
    assert_eq!(seconds_left(&driver), [76, 70]);
    driver.keys("Ctrl+z");
    assert_eq!(seconds_left(&driver), [66, 70]);
    driver.restart(&[]);
    assert_eq!(seconds_left(&driver), [66, 70]);
    driver.keys("Ctrl+r");
    driver.wait(65_000);
    assert!(!driver.game().is_over());
    driver.wait(1000);
    driver.expect("Blue has run out of time.");
}

#[test]
fn a_pass_gains_no_increment() {
    let mut driver = with_increment();
    driver.play(crate::P);
    assert_eq!((driver.game().line.plies(), seconds_left(&driver)), (11, [110, 110]));
}
