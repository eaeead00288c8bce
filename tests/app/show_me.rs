//! Explanations in the window: the Why page, Show me, and when the coach speaks.

use pm_othello::app::words::explanation_text::describe;
use pm_othello::engine::PlayedMove;
use pm_othello::gfx::Font;
use pm_othello::rules::{BySide, Line, Position, Side, Square};
use pm_othello::session::{Mode, mistakes_of_side, own_mistakes};

use crate::driver::Driver;
use crate::{W, sight};

/// White's f5 would now allow c5, which takes every disc.
const BEFORE_WIPEOUT: &str = "e6f4e3f6g5d6e7";
/// After the opening, both sides always turned as many discs as they could.
const GREEDY: &str = "f5f6e6d6f7f3c6e7g2d7e8h1d3b7e3g6a8c3h6d8c5g7f8h7e2e1b2a1f4b6a6g5\
    f2g8c2d2d1c4c1b4b5a5g4f1h2h3a4b1h5h4b3b8c8g3h8c7g1a7a3a2";

fn after(moves: &str) -> Position {
    *Line::from_squares(Position::start(), Square::parse_joined(moves).unwrap()).unwrap().end()
}

fn explaining_f5() -> Driver {
    let mut driver = Driver::new();
    driver.paste(BEFORE_WIPEOUT);
    driver.keys("f 5 Ctrl+Shift+e");
    driver
}

#[test]
fn show_me_plays_the_mistake_and_then_the_better_move_and_comes_back() {
    let mut driver = explaining_f5();
    let explanation = driver.session().explanation().unwrap().clone();
    let mut expected = vec![after(BEFORE_WIPEOUT), after(&W[..16]), after(W)];
    expected.extend(explanation.lines.as_ref().unwrap().best.positions());
    driver.click("Show me");
    let mut seen = Vec::new();
    while driver.session().turn().demonstration().is_some() {
        seen.push(driver.session().shown());
        driver.wait(900);
    }
    seen.dedup();
    assert_eq!(seen, expected);
    assert_eq!(driver.session().shown(), after(BEFORE_WIPEOUT));
    assert_eq!(driver.session().explanation(), Some(&explanation));
    assert_eq!(driver.stored(), [BEFORE_WIPEOUT]);
}

#[test]
fn a_step_of_ones_own_holds_the_demonstration_and_each_is_spoken() {
    let mut driver = explaining_f5();
    driver.heard();
    driver.keys("Alt+m");
    assert_eq!(driver.heard(), "First, what follows f5.");
    driver.keys("Enter");
    assert!(driver.heard().starts_with("Red plays f5. f5 leaves every one of Red's discs"));
    driver.wait(20_000);
    assert_eq!(driver.session().shown(), after(&W[..16]));
    driver.click_square("c5");
    driver.expect("only being shown");
    driver.click("Next");
    driver.expect("Blue plays c5.");
    driver.keys("Ctrl+Left");
    assert_eq!(driver.session().shown(), after(&W[..16]));
    driver.keys("Esc");
    assert_eq!(*driver.session().turn().mode(), Mode::Live);
    assert_eq!(driver.transcript(), BEFORE_WIPEOUT);
}

#[test]
fn the_coachs_offer_outlasts_show_me_and_the_better_move_is_marked_only_before_the_mistake() {
    let mut driver = Driver::new();
    driver.paste(BEFORE_WIPEOUT);
    driver.menu("Coach");
    driver.place("f5");
    assert!(driver.sees("Take back") && !driver.sees("Star:"));
    driver.click("Show me");
    driver.expect("Star:");
    driver.click("Stop");
    driver.click("Take back");
    assert_eq!(driver.transcript(), BEFORE_WIPEOUT);
    driver.expect("Star:");
}

#[test]
fn no_explanation_is_set_in_the_small_font_and_the_why_page_has_it_whole() {
    for language in ["en", "de"] {
        let mut driver = Driver::with(&["--language", language]);
        driver.paste(GREEDY);
        driver.keys("Ctrl+Home");
        for played in PlayedMove::all(&driver.game().line.clone()).skip(2).step_by(4) {
            while driver.session().shown() != played.position {
                driver.keys("Ctrl+Right");
            }
            let name = played.square.to_string();
            driver.keys(&format!("{} {} Ctrl+Shift+e", &name[..1], &name[1..]));
            let names = BySide::new(pm_othello::text::game::blue(), pm_othello::text::game::red());
            let words = describe(driver.session().explanation().unwrap(), names);
            let picture = driver.picture();
            let start = words.split(' ').take(2).collect::<Vec<_>>().join(" ");
            let message_line = picture.bounds().split_bottom(56).0;
            assert!(
                sight::find_within(&picture, message_line, &start, Font::SYSTEM).next().is_some(),
                "{words}"
            );
            let tree = driver.tree();
            let nodes = crate::driver::listener::descendants(tree.state().root());
            assert!(
                nodes.iter().any(|it| it.description().is_some_and(|it| it.starts_with(&words)))
            );
        }
    }
}

#[test]
fn the_coach_stops_a_beginners_game_a_few_times() {
    let mut driver = Driver::two_people();
    driver.menu("Coach");
    let mut stops = 0;
    for square in Square::parse_joined(GREEDY).unwrap() {
        driver.place(&square.to_string());
        if driver.session().engine().coach().offer().is_some() {
            stops += 1;
            driver.click("Play on");
        }
    }
    let mistakes = driver.game().review.mistakes(&driver.game().line);
    assert!(mistakes.iter().filter(|it| it.loss() >= 6).count() > 12);
    assert!((2..=4).contains(&stops), "{stops}");
}

#[test]
fn either_side_of_other_peoples_game_is_retried_with_reasons_and_without_its_opening_slips() {
    let mut driver = Driver::new();
    driver.paste(&format!("[Black \"Black's player\"]\n[White \"White's player\"]\n{GREEDY}"));
    driver.keys("Ctrl+a");
    let (library, game) = (driver.session().library(), driver.game());
    assert_eq!(own_mistakes(library, driver.session().settings()), []);
    let offered = mistakes_of_side(library, Side::White);
    let is_early_slip = |number: usize, discs: i32| number <= 16 && discs < 8;
    let mistakes = game.review.mistakes(&game.line);
    assert!(mistakes.iter().any(|it| is_early_slip(it.ply + 1, it.loss())));
    let of_both = [mistakes_of_side(library, Side::Black), offered.clone()].concat();
    assert!(!of_both.iter().any(|it| is_early_slip(it.move_number, it.discs_lost)));

    driver.menu("Retry my mistakes...");
    driver.keys("Alt+3 Enter");
    assert_eq!(driver.session().shown(), offered[0].position);
    driver.heard();
    driver.place(&offered[0].played.to_string());
    let said = driver.heard();
    let fault = said.rsplit_once("There is a better move. ").unwrap().1;
    assert!(
        fault.contains(&offered[0].played.to_string())
            && !said.contains(&offered[0].best.to_string()),
        "{said}"
    );
    driver.click("Show me");
    driver.keys("Esc");
    driver.expect("Try again");
}
