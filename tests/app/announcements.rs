//! What a screen reader is told unasked, and by the keys of Read out.

use accesskit::{Live, NodeId, Role};
use pm_othello::pm::description::{Dialect, Publisher};

use crate::driver::Driver;
use crate::{P, W};

fn hearing(mut driver: Driver, act: impl FnOnce(&mut Driver)) -> String {
    driver.heard();
    act(&mut driver);
    driver.heard()
}

fn after(moves: &str, flags: &[&str]) -> Driver {
    let mut driver = Driver::scripted(flags);
    driver.play(moves);
    driver
}

#[test]
fn a_game_begins_with_the_players_colour_and_a_round_is_two_short_sentences() {
    for flags in [&[][..], &["--1994"]] {
        let mut driver = Driver::scripted(flags);
        assert_eq!(driver.heard(), "You place the blue discs.");
        driver.play("f5d6");
        driver.wait(5000);
        assert_eq!(driver.heard(), "You turned e5. Red played d6, turning d5.");
    }
}

#[test]
fn between_two_people_each_move_names_its_side() {
    let heard = hearing(Driver::two_people(), |driver| driver.play("f5f6"));
    assert_eq!(heard, "Blue played f5, turning e5. Red played f6, turning e5.");
}

#[test]
fn a_pass_is_announced() {
    let (first, last) = P.split_at(P.len() - 2);
    let heard = hearing(after(first, &[]), |driver| driver.play(last));
    assert!(heard.starts_with("Red played c1, turning b1. You must pass."), "{heard}");
}

#[test]
fn the_result_comes_with_the_score_in_both_faces() {
    let (first, last) = W.split_at(W.len() - 2);
    for flags in [&[][..], &["--1994"]] {
        let heard = hearing(after(first, flags), |driver| driver.play(last));
        assert!(heard.contains("Blue 13, Red 0. You won by"), "{heard}");
    }
}

#[test]
fn a_refusal_is_announced_each_time() {
    let heard = hearing(Driver::new(), |driver| driver.play("a1a1d4"));
    let nothing = "a1 is not a legal move: it would turn no disc.";
    assert_eq!(
        heard,
        format!("{nothing} {nothing} d4 is not a legal move: there is a disc on it.")
    );
}

#[test]
fn a_hint_is_announced_once_and_takes_the_focus() {
    let mut driver = Driver::scripted(&[]);
    driver.heard();
    driver.keys("Ctrl+h");
    assert_eq!(driver.heard(), "");
    driver.advise("e6");
    assert_eq!(driver.heard(), "Hint: e6.");
    assert_eq!(driver.focus(), (Role::GridCell, "e6, legal move, hint".to_owned()));
}

#[test]
fn taking_back_says_how_the_game_stands() {
    let heard = hearing(after("f5d6c3d3", &[]), |driver| driver.keys("Ctrl+z"));
    assert_eq!(heard, "Blue 3, Red 3. Red played d6. Your move.");
}

#[test]
fn low_time_is_announced_three_times_and_the_clocks_can_be_read() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("[Settings...] Alt+t Tab");
    driver.type_text("2");
    driver.keys("Enter Enter");
    driver.heard();
    driver.wait(15_000);
    driver.keys("F3");
    assert_eq!(driver.heard(), "You have 1 minute 45 seconds left. Red has 2 minutes left.");
    driver.wait(104_000);
    let warnings = "You have 1 minute left. You have 30 seconds left. You have 10 seconds left.";
    assert_eq!(driver.heard(), warnings);
    driver.wait(2000);
    assert!(driver.heard().contains("Blue has run out of time. Red won."));
}

#[test]
fn the_keys_read_out_the_board_in_both_faces() {
    for flags in [&[][..], &["--1994"]] {
        let mut driver = after("f5d6", flags);
        driver.keys("d 5");
        driver.heard();
        for (key, words) in [
            ("F2", "Blue 3, Red 3."),
            ("F3", "This game has no time limit."),
            ("F4", "Red played d6, turning d5."),
            ("F5", "Blue has 5 moves: c3, c4, c5, c6, c7."),
            ("F7", "Row 5: c5 legal move, d5 Red, e5 Blue, f5 Blue."),
            ("F8", "Column d: d4 Red, d5 Red, d6 Red."),
            (
                "F9",
                "Diagonal a2 to g8: c4 legal move, d5 Red. \
                 Diagonal a8 to h1: c6 legal move, d5 Red, e4 Blue.",
            ),
            ("a 1 F7", "Row 1 is empty."),
        ] {
            driver.keys(key);
            assert_eq!(driver.heard(), words, "{key}");
        }
    }
}

#[test]
fn read_out_is_on_a_menu_and_shows_below_the_board() {
    let mut driver = Driver::new();
    driver.choose(&["View", "Read out", "Score"]);
    driver.expect("Blue 2, Red 2.");
}

#[test]
fn a_lesson_is_read_as_it_begins_and_a_square_as_it_is_set_up() {
    let heard = hearing(Driver::new(), |driver| driver.keys("[Lessons...] Enter"));
    assert!(
        heard.starts_with("The aim and the moves. The aim is") && heard.contains("You are Blue.")
    );
    let mut driver = Driver::new();
    driver.menu("A position...");
    assert!(hearing(driver, |driver| driver.keys("f 5 x")).starts_with("f5, Blue."));
}

#[test]
fn a_walk_is_announced_unless_the_list_of_moves_tells_of_it() {
    let heard = hearing(after("f5d6", &[]), |driver| driver.keys("Ctrl+Left"));
    assert!(heard.contains("f5"), "{heard}");
    assert_eq!(hearing(after("f5d6", &[]), |driver| driver.keys("Ctrl+k F6 Up Down")), "");
}

#[test]
fn another_level_is_confirmed() {
    let heard = hearing(Driver::new(), |driver| driver.menu("Master"));
    assert_eq!(heard, "Red: Computer, Master.");
}

/// The description of what has the focus, and the announcement.
fn publish(
    driver: &Driver,
    publisher: &mut Publisher,
    dialect: Dialect,
) -> (Option<String>, Option<NodeId>) {
    let update = driver.tree_update(publisher, dialect);
    let (_, focus) = update.nodes.iter().find(|(id, _)| *id == update.focus).unwrap();
    let live = update.nodes.iter().find(|(_, it)| it.live() == Some(Live::Polite));
    (focus.description().map(str::to_owned), live.map(|&(id, _)| id))
}

#[test]
fn news_waits_until_the_focus_has_moved_and_the_same_words_can_be_said_twice() {
    let (driver, publisher) = (Driver::new(), &mut Publisher::default());
    publisher.announce("News.".to_owned());
    assert_eq!(publish(&driver, publisher, Dialect::AtSpi), (None, None));
    assert!(publisher.is_behind());
    let (description, first) = publish(&driver, publisher, Dialect::AtSpi);
    assert!(description.is_none() && first.is_some() && !publisher.is_behind());
    assert_eq!(publish(&driver, publisher, Dialect::AtSpi).1, first);
    publisher.announce("News.".to_owned());
    assert_ne!(publish(&driver, publisher, Dialect::AtSpi).1, first);
}

#[test]
fn an_old_orca_is_given_the_news_as_a_description_of_the_focus() {
    let (mut driver, publisher) = (Driver::new(), &mut Publisher::default());
    for description in ["News.", "News. ", "News."] {
        publisher.announce("News.".to_owned());
        assert_eq!(publish(&driver, publisher, Dialect::OldOrca).0.unwrap(), description);
    }
    driver.keys("Right");
    assert_eq!(publish(&driver, publisher, Dialect::OldOrca).0, None);
}

#[test]
fn an_old_orca_is_given_the_text_at_the_caret() {
    let (mut driver, publisher) = (Driver::new(), &mut Publisher::default());
    driver.keys("Ctrl+j");
    driver.paste("Zoë wins\nby far");
    assert_eq!(publish(&driver, publisher, Dialect::OldOrca).0, None);
    assert!(publisher.is_behind());
    assert_eq!(publish(&driver, publisher, Dialect::OldOrca).0.unwrap(), "by far");
    for (key, words) in [
        ("Up", "Zoë wins"),
        ("Home", "Zoë"),
        ("Right", "o"),
        ("Right", "ë"),
        ("Right", "blank"),
        ("Ctrl+Right", "w"),
    ] {
        driver.keys(key);
        assert_eq!(publish(&driver, publisher, Dialect::OldOrca).0.unwrap(), words, "{key}");
    }
}
