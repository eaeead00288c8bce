//! What follows a game: the three mistakes and the habit, deeper and refined reviews, and the help
//! that is offered after a second loss.

use std::fs;

use pm_othello::engine::{Job, Level, Stage, Thoroughness};
use pm_othello::game::GameResult;
use pm_othello::rules::Side;
use pm_othello::training::{Exercise, LESSONS};

use crate::W;
use crate::driver::Driver;
use crate::thinking::thought;

/// Black, the person, gives away corners and loses heavily.
const LOST: &str = "f5d6c6f4f3e3c4c5b5e6f6d7d3b6c7a5c3e7d8f8f7c8a4a3b8b4a7d2b3g4h3f2g3g8d1a2b2a1c2b1e2a6c1e1\
    b7a8f1g2h2g1g7e8h1h4h5h7g5h6h8g6";

fn reviewed_loss() -> Driver {
    let mut driver = Driver::scripted(&[]);
    driver.play(LOST);
    driver.holds_engine = false;
    driver.keys("Ctrl+a");
    driver
}

fn least_thoroughness(driver: &Driver) -> Thoroughness {
    let verdicts = driver.game().review.verdicts(&driver.game().line);
    verdicts.into_iter().map(|it| it.unwrap().thoroughness).min().unwrap()
}

fn exercise(driver: &Driver) -> Exercise {
    *driver.session().turn().attempt().unwrap().exercise()
}

#[test]
fn the_page_leads_with_three_of_the_persons_mistakes_and_the_whole_list_is_a_button_away() {
    let mut driver = reviewed_loss();
    let (all, three) = (
        driver.game().review.mistakes(&driver.game().line),
        driver.session().engine().debrief().telling(),
    );
    assert!(all.len() > 10 && three.len() == 3);
    for mistake in &three {
        assert_eq!(mistake.side(), Side::Black);
        driver.keys("Down");
        assert_eq!(driver.session().shown(), mistake.position);
    }
    assert!(!driver.sees("Cost so far"));

    driver.keys("Alt+w Ctrl+Home");
    driver.expect("Cost so far: Blue 0, Red 0");
    driver.keys("Home Right");
    let (blue, red) =
        if all[0].side() == Side::Black { (all[0].loss(), 0) } else { (0, all[0].loss()) };
    driver.expect(&format!("Cost so far: Blue {blue}, Red {red}"));
    driver.click("Worst 3");
    assert!(!driver.sees("Cost so far"));
}

#[test]
fn the_buttons_retry_the_three_mistakes_and_open_the_lesson_on_the_habit() {
    let mut driver = reviewed_loss();
    let debrief = driver.session().engine().debrief();
    let (three, habit) = (debrief.telling(), debrief.habit().unwrap());
    assert!(habit.count > 1);
    driver.click("Try again");
    for mistake in three {
        assert_eq!(exercise(&driver).position(), mistake.position);
        driver.keys("Alt+n");
    }
    driver.keys("Esc Ctrl+a Alt+l");
    let Exercise::Lesson { lesson, .. } = exercise(&driver) else { panic!("a lesson is on show") };
    assert_eq!(LESSONS[lesson].name, habit.theme.lesson());
}

#[test]
fn a_review_goes_deeper_twice_and_remembers_that() {
    let mut driver = reviewed_loss();
    let exact = |driver: &Driver| {
        let verdicts = driver.game().review.verdicts(&driver.game().line);
        verdicts.into_iter().flatten().filter(|it| it.is_exact()).count()
    };
    let before = exact(&driver);
    driver.click("Deeper");
    assert!(exact(&driver) > before);
    driver.restart(&[]);
    assert_eq!(least_thoroughness(&driver), Thoroughness::Deeper);
    driver.keys("Ctrl+a Alt+d");
    assert_eq!(least_thoroughness(&driver), Thoroughness::Deepest);
    assert_eq!(driver.game().review.deeper(&driver.game().line), None);
}

#[test]
fn a_review_of_an_earlier_release_is_refined_when_its_game_is_opened() {
    let mut driver = reviewed_loss();
    let fresh = driver.game().review.clone();
    driver.restart(&[]);
    let path = driver.data().join("games/game-000001.ron");
    let stored = fs::read_to_string(&path).unwrap();
    assert!(stored.contains(" reviewed") && stored.contains(" exact"));
    let estimates = stored.replace(" reviewed", " estimate").replace(" exact", " estimate");
    fs::write(&path, estimates).unwrap();
    driver.restart(&[]);
    assert_eq!(driver.game().review, fresh);
}

#[test]
fn what_thinking_proves_enters_the_review_and_is_carried_to_the_move_before() {
    let mut driver = Driver::new();
    driver.paste("f5d6c3d3c4");
    driver.keys("Ctrl+a Ctrl+Left");
    driver.holds_engine = true;
    driver.keys("Ctrl+Shift+u");
    driver.report(thought(Stage::Proved, 56, &[("c4", 2000, true), ("c5", 1200, true)]));
    driver.jobs.retain(|(_, job)| !matches!(job, Job::Think(_)));
    while !driver.jobs.is_empty() {
        driver.finish_job();
    }
    let verdicts = driver.game().review.verdicts(&driver.game().line);
    let (before, proved) = (verdicts[3].unwrap(), verdicts[4].unwrap());
    assert!(proved.is_exact() && proved.played.value.discs() == 20);
    assert_eq!(before.played.value.discs(), -20);
}

#[test]
fn both_margins_of_a_wipeout_are_named() {
    let mut driver = Driver::new();
    driver.paste(W);
    driver.keys("Ctrl+a");
    driver.expect("Blue wins by 13 on the board,");
    driver.expect("64 by tournament rules");
}

#[test]
fn the_engine_thinks_at_the_end_of_a_record_that_stops_early() {
    let mut driver = Driver::scripted(&[]);
    driver.paste("[Black \"A\"]\n[White \"B\"]\n[Result \"40-24\"]\n\n1. f5 d6 2. c3 d3 40-24\n");
    assert!(driver.game().is_over());
    driver.keys("Ctrl+Shift+u");
    let end = *driver.game().position();
    assert_eq!(driver.jobs.back().map(|(_, job)| job), Some(&Job::Think(end)));
}

#[test]
fn a_second_loss_in_a_row_offers_help_once() {
    let lose = |driver: &mut Driver, square| {
        driver.keys("Ctrl+n");
        driver.place(square);
        driver.keys("[Resign] y");
    };
    let mut driver = Driver::scripted(&[]);
    lose(&mut driver, "f5");
    assert!(!driver.sees("Easier"));
    lose(&mut driver, "d3");
    driver.expect("To lessons");
    driver.click("Coach");
    driver.click("Easier");
    let settings = driver.session().settings();
    assert_eq!((settings.coach, Some(settings.level)), (true, Level::from_number(1)));
    driver.restart(&[]);
    driver.holds_engine = true;
    lose(&mut driver, "c4");
    assert!(driver.game().is_over() && !driver.sees("To lessons"));
}

#[test]
fn the_record_has_the_discs_lost_in_each_reviewed_game() {
    let mut driver = reviewed_loss();
    let mistakes = driver.game().review.mistakes(&driver.game().line);
    let lost: i32 = mistakes.iter().filter(|it| it.side() == Side::Black).map(|it| it.loss()).sum();
    driver.keys("Ctrl+n");
    driver.place("f5");
    driver.keys("[Resign] y");
    let results = GameResult::all(driver.session().library().games());
    assert_eq!(results.iter().map(|it| it.discs_lost).collect::<Vec<_>>(), [Some(lost), None]);
    driver.menu("Record...");
    driver.expect(&lost.to_string());
}
