//! The Graph page, explanations on the board, and the coach who offers to take a move back.

use std::time::Duration;

use pm_othello::engine::{Job, PlayedMove, Report, Stage, coach};
use pm_othello::gfx::{Color, Point};
use pm_othello::pm::input::{Button, Input, Modifiers};
use pm_othello::rules::{Side, Square};

use crate::driver::Driver;
use crate::quick_engine::QUICK_LIMITS;
use crate::thinking::thought;
use crate::{W, sight};

/// A close game, which Black loses by 2 with move 49, a8.
const CLOSE: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8f7d2b3b4e3c2c1a4f8e1b5b6a5a6e8e2b8g3f2g5g4h4h5\
    h7h6h3h8g7b1g8b2a8a3g2h1f1g1h2d1b7a7a2a1";
/// White's f5 would now allow c5, which takes every disc.
const BEFORE_WIPEOUT: &str = "e6f4e3f6g5d6e7";

fn analyzed(moves: &str) -> Driver {
    let mut driver = Driver::new();
    driver.paste(moves);
    driver.keys("Ctrl+a");
    driver
}

fn pixels(driver: &Driver, square: &str) -> Vec<Option<Color>> {
    let picture = driver.picture();
    driver.square(square).points().map(|at| picture.pixel(at)).collect()
}

fn subject(driver: &Driver) -> Option<String> {
    Some(driver.session().engine().explanations().explanation()?.subject.to_string())
}

/// Against a scripted computer, the person plays White's f5 with the coach on.
fn blundering() -> Driver {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Computer starts");
    driver.play(BEFORE_WIPEOUT);
    driver.menu("Coach");
    driver.jobs.clear();
    driver.place("f5");
    driver
}

#[test]
fn the_graph_fills_in_can_be_cancelled_and_goes_on_where_it_stopped() {
    let mut driver = Driver::scripted(&[]);
    driver.paste(W);
    driver.keys("Ctrl+a");
    driver.expect("0%");
    let moves: Vec<_> = PlayedMove::all(&driver.game().line).collect();
    for &played in &moves[..3] {
        let verdict = coach::judge(played, &QUICK_LIMITS, &false.into()).unwrap();
        driver.report(Report::Verdict(verdict));
    }
    assert_eq!(driver.jobs.len(), 1);
    assert_eq!(driver.game().review.unjudged(&driver.game().line), moves[3..]);
    driver.click("Cancel");
    assert_eq!(driver.stopped, [driver.jobs[0].0]);
    driver.finish_job();
    driver.click("Review game");
    let Job::Review(request) = &driver.jobs[0].1 else { panic!("a review is wanted") };
    assert_eq!(request.moves.iter().filter(|(_, known)| known.is_some()).count(), 3);
    driver.finish_job();
    driver.expect("64 by tournament rules");
    assert!(!driver.sees("Cancel"));
}

#[test]
fn enter_goes_to_the_decisive_mistake_and_marks_both_moves() {
    let mut driver = Driver::new();
    driver.paste(W);
    driver.keys("Ctrl+Left Ctrl+Left Ctrl+k");
    let plain = pixels(&driver, "f5");
    driver.keys("Ctrl+End Ctrl+a End");
    driver.expect("8. f5 costs about");
    assert!(driver.heard().contains("Blue turns them all at once"));
    let best = driver.session().engine().explanations().explanation().unwrap().best.square;
    let (played, better) = (pixels(&driver, "f5"), pixels(&driver, &best.to_string()));
    assert!(played != plain && better != plain && played != better);
    let game = driver.game();
    let decisive = game.review.decisive_mistake(&game.line).unwrap();
    driver.keys("Ctrl+Home Enter");
    assert_eq!(driver.session().shown(), decisive.position);
    driver.expect(&format!("Decided by {}. {}", decisive.ply + 1, decisive.played.square));
    assert_eq!(driver.stored(), [W]);
}

#[test]
fn the_keys_and_the_list_visit_every_mistake() {
    let mut driver = analyzed(CLOSE);
    let mistakes = driver.game().review.mistakes(&driver.game().line);
    assert!(mistakes.len() > 3);
    driver.keys("Esc");
    for mistake in &mistakes {
        driver.keys("Ctrl+Down");
        assert_eq!(driver.session().shown(), mistake.position);
    }
    for mistake in mistakes.iter().rev().skip(1) {
        driver.keys("Ctrl+Up");
        assert_eq!(driver.session().shown(), mistake.position);
    }
    driver.keys("Ctrl+Up");
    assert_eq!(driver.session().shown(), mistakes[0].position);
    driver.click(&format!("{}. {}", mistakes[1].ply + 1, mistakes[1].played.square));
    assert_eq!(driver.session().shown(), mistakes[1].position);
}

#[test]
fn once_the_review_is_on_show_its_button_leads_through_the_mistakes() {
    let mut driver = analyzed(W);
    driver.expect("Ctrl+Down");
    assert!(!driver.sees("Ctrl+A"));
    for mistake in driver.game().review.mistakes(&driver.game().line) {
        driver.click("Next mistake");
        assert_eq!(driver.session().shown(), mistake.position);
    }
    driver.keys("Ctrl+k");
    assert!(!driver.sees("Next mistake"));
}

#[test]
fn no_mark_of_a_mistake_is_half_covered_by_a_count_of_games_or_by_a_value() {
    let middle = |driver: &Driver| {
        let (picture, square) = (driver.picture(), driver.square("f5"));
        square.inset(square.width / 4).points().map(|at| picture.pixel(at)).collect::<Vec<_>>()
    };
    let mut driver = analyzed(W);
    driver.keys("End");
    let cross = middle(&driver);
    driver.keys("Ctrl+f f Alt+l Enter");
    driver.expect("f5: Blue wins");
    assert_eq!(middle(&driver), cross);

    let with_value = |mut driver: Driver| {
        driver.holds_engine = true;
        driver.keys("Ctrl+u");
        driver.report(thought(Stage::Deepening(2), 1, &[("f5", -900, false)]));
        driver.expect("-9");
        pixels(&driver, "f5")
    };
    let (mut reviewed, mut plain) = (analyzed(W), Driver::new());
    reviewed.keys("End");
    plain.paste(W);
    plain.keys("Ctrl+Left Ctrl+Left Ctrl+k F6");
    assert_eq!(with_value(reviewed), with_value(plain));
}

#[test]
fn a_review_is_stored_with_the_game_and_its_losses_are_in_the_move_list() {
    let mut driver = analyzed(W);
    let worst = *driver.game().review.mistakes(&driver.game().line).last().unwrap();
    driver.restart(&[]);
    driver.holds_engine = true;
    driver.expect(&format!("-{}", worst.loss()));
    driver.keys("Ctrl+a");
    driver.expect("Decided by");
    assert!(driver.jobs.is_empty());
}

#[test]
fn any_move_is_explained_by_the_right_button_and_then_by_pointing() {
    let mut driver = Driver::new();
    driver.paste(BEFORE_WIPEOUT);
    let at = driver.square("f5").center().offset(3, 2);
    driver.input(Input::ButtonDown {
        button: Button::Right,
        at,
        clicks: 1,
        modifiers: Modifiers::empty(),
    });
    driver.expect("f5 costs about");
    driver.input(Input::PointerMove { at: driver.square("g3").center().offset(3, 2) });
    assert_eq!(subject(&driver).as_deref(), Some("g3"));
    driver.input(Input::PointerMove { at: driver.square("a1").center().offset(3, 2) });
    assert_eq!(subject(&driver).as_deref(), Some("g3"), "an illegal square changes nothing");
    assert_eq!(driver.transcript(), BEFORE_WIPEOUT);
    driver.place("g3");
    assert_eq!(subject(&driver), None);
}

#[test]
fn after_an_explained_hint_the_cursor_asks_about_other_moves_but_not_after_a_plain_one() {
    let mut driver = Driver::new();
    driver.paste(BEFORE_WIPEOUT);
    driver.keys("Ctrl+h f 5");
    assert_eq!(subject(&driver), None);
    driver.keys("Ctrl+e");
    driver.expect("Hint:");
    driver.keys("f 5");
    driver.expect("f5 costs about");
    driver.keys("Ctrl+e");
    driver.expect("Hint:");
    driver.keys("a 1 Ctrl+Shift+e");
    driver.expect("Point at a legal move");
    driver.keys("Tab");
    assert!(subject(&driver).is_some());
}

#[test]
fn the_clocks_stand_while_the_coach_thinks_and_speaks() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("[Computer starts] [Settings...] Alt+t Enter Ctrl+g");
    driver.play(BEFORE_WIPEOUT);
    driver.menu("Coach");
    driver.jobs.clear();
    driver.place("f5");
    let clocks = |driver: &Driver| Side::BOTH.map(|side| driver.game().time_left(side).unwrap());
    let before = clocks(&driver);
    driver.wait(3000);
    driver.finish_job();
    driver.wait(3000);
    assert_eq!(clocks(&driver), before);
    driver.keys("Esc");
    driver.wait(3000);
    assert_eq!(clocks(&driver), [before[0] - Duration::from_secs(3), before[1]]);
}

#[test]
fn the_coach_holds_the_reply_to_a_costly_move_and_takes_it_back() {
    let mut driver = blundering();
    assert!(matches!(driver.jobs.make_contiguous(), [(_, Job::Judge(_))]));
    driver.finish_job();
    driver.finish_job();
    assert!(driver.heard().contains("Blue turns them all at once"));
    driver.keys("Enter");
    driver.wait(5000);
    assert!(driver.jobs.is_empty(), "the computer waits");
    driver.keys("t");
    assert_eq!(driver.transcript(), BEFORE_WIPEOUT);
    driver.expect("f5 costs about");
    assert!(!driver.session().turn().is_paused());
    driver.place("f5");
    assert!(matches!(driver.jobs.make_contiguous(), [(_, Job::Move(_))]), "it does not ask twice");
}

#[test]
fn a_quick_answer_by_a_second_person_does_not_hide_a_costly_move() {
    let mut driver = Driver::new();
    driver.paste(BEFORE_WIPEOUT);
    driver.menu("Coach");
    driver.holds_engine = true;
    driver.play("f5g4");
    assert_eq!(driver.game().placed_discs(), 9);
    driver.finish_job();
    driver.expect("f5 costs about");
    driver.click("Take back");
    assert_eq!(driver.transcript(), BEFORE_WIPEOUT);
}

#[test]
fn the_graph_gives_no_score_in_a_variation() {
    let mut driver = analyzed(W);
    driver.keys("Esc Ctrl+Home Ctrl+Right");
    driver.expect("About even");
    driver.place("d6");
    assert!(driver.sees("In a variation") && !driver.sees("About even"));
}

#[test]
fn the_person_can_play_on_and_a_sound_move_passes_in_silence() {
    let mut driver = blundering();
    driver.finish_job();
    driver.click("Play on");
    driver.play("c5");
    assert_eq!(driver.transcript(), W);

    driver.restart(&[]);
    driver.holds_engine = true;
    driver.menu("Player starts");
    driver.place("f5");
    assert!(matches!(driver.jobs.make_contiguous(), [(_, Job::Judge(_))]), "the coach stays on");
    driver.finish_job();
    assert!(matches!(driver.jobs.make_contiguous(), [(_, Job::Move(_))]));
    assert!(!driver.sees("Take back"));
}

#[test]
fn no_mark_touches_a_disc() {
    let mut driver = Driver::new();
    driver.paste(CLOSE);
    driver.keys("Ctrl+Home Ctrl+k");
    for played in PlayedMove::all(&driver.game().line.clone()).skip(1).step_by(5) {
        while driver.session().shown() != played.position {
            driver.keys("Ctrl+Right");
        }
        driver.keys("a 1");
        driver.wait(1000);
        let plain = driver.picture();
        let board = sight::board(&plain);
        driver.keys("Ctrl+e");
        let marked = driver.picture();
        for square in Square::all().filter(|&it| played.position.board.get(it).is_some()) {
            let cell = sight::cell(board, square);
            let is_on_disc = |at: &Point| {
                let from_middle = *at - cell.center();
                from_middle.x.pow(2) + from_middle.y.pow(2) <= (cell.width * 2 / 5).pow(2)
            };
            let mut disc = cell.points().filter(is_on_disc);
            assert!(disc.all(|at| plain.pixel(at) == marked.pixel(at)), "{square}");
        }
    }
}
