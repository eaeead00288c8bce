//! Nothing that a player made is lost: played games, deleted games, and work in hand at closing.

use pm_othello::app::{Event, Window};
use pm_othello::effect::deleted_store;
use pm_othello::game::{Ending, GameResult};
use pm_othello::io::store::home_store;
use pm_othello::rules::Square;

use crate::W;
use crate::binary::othello;
use crate::driver::Driver;

fn path(transcript: &str) -> Vec<Square> {
    transcript.as_bytes().chunks(2).map(|it| str::from_utf8(it).unwrap().parse().unwrap()).collect()
}

impl Driver {
    fn has_variation(&self, transcript: &str) -> bool {
        self.game().tree.get(&path(transcript)).is_some()
    }

    fn record(&self) -> Vec<(Ending, Option<(u8, u8)>)> {
        let results = GameResult::all(self.session().library().games());
        results.iter().map(|it| (it.ending, it.discs)).collect()
    }

    fn deleted(&self) -> Vec<String> {
        let games = self.stored_games(&deleted_store(&home_store(&self.data())));
        games.iter().map(|game| game.line.transcript()).collect()
    }
}

#[test]
fn in_an_imported_or_entered_game_another_move_begins_a_variation() {
    let (mut imported, mut entered) = (Driver::new(), Driver::two_people());
    imported.paste(W);
    entered.play(W);
    for mut driver in [imported, entered] {
        driver.restart(&[]);
        driver.keys("Ctrl+z Ctrl+z Ctrl+y");
        assert_eq!(driver.count(), (7, 5));
        driver.keys(&"Ctrl+z ".repeat(8));
        driver.place("c4");
        driver.restart(&[]);
        assert_eq!((driver.transcript(), driver.game().is_over()), (W.into(), true));
        assert!(driver.has_variation("c4"));
    }
}

#[test]
fn moves_added_to_an_imported_game_can_be_taken_back_and_its_own_cannot() {
    let mut driver = Driver::new();
    driver.paste("f5d6");
    driver.place("c3");
    driver.keys("Ctrl+z Ctrl+z");
    assert_eq!((driver.stored(), driver.count()), (vec!["f5d6".into()], (4, 1)));
}

#[test]
fn playing_on_in_ones_own_finished_game_keeps_its_ending_and_its_first_result() {
    let mut driver = Driver::scripted(&[]);
    driver.play(W);
    driver.keys("Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
    driver.restart(&[]);
    driver.place("c4");
    driver.keys("[Resign] y Ctrl+d");
    driver.restart(&[]);
    assert_eq!(driver.transcript(), "c4");
    assert!(driver.has_variation(W));
    assert_eq!(driver.record(), [(Ending::Won, Some((13, 0)))]);
}

#[test]
fn a_take_back_in_a_game_that_goes_on_leaves_no_variation() {
    let mut driver = Driver::two_people();
    driver.play("f5d6");
    driver.keys("Ctrl+z");
    driver.place("f6");
    assert_eq!((driver.transcript(), driver.game().tree.is_empty()), ("f5f6".into(), true));
}

fn with_two_deleted() -> Driver {
    let mut driver = Driver::new();
    driver.paste("f5d6\nc4e3\n");
    driver.keys("Ctrl+a Enter Ctrl+l Ctrl+a Del");
    driver
}

#[test]
fn deleted_games_outlive_the_program_and_are_restored_from_the_overview() {
    let mut driver = with_two_deleted();
    driver.restart(&[]);
    assert_eq!(driver.deleted(), ["f5d6", "c4e3"]);
    let data = driver.data();
    let listed = othello(&["games", "--deleted", "--data-dir", data.to_str().unwrap()], b"");
    assert_eq!(listed.out, "1\tunfinished\t3\t3\tf5d6\n2\tunfinished\t3\t3\tc4e3\n");
    driver.keys("Ctrl+l");
    driver.click("Deleted...");
    driver.click("Select all");
    driver.click("Restore");
    driver.expect("There are no deleted games.");
    assert_eq!(driver.stored(), ["f5d6", "c4e3", ""]);
    assert_eq!(driver.deleted(), [""; 0]);
}

#[test]
fn a_restored_game_is_not_brought_back_again_by_undo() {
    let mut driver = with_two_deleted();
    driver.keys("Alt+e Home Enter Esc Alt+u");
    let mut stored = driver.stored();
    stored.retain(|moves| !moves.is_empty());
    assert_eq!(stored, ["f5d6", "c4e3"]);
    assert_eq!(driver.deleted(), [""; 0]);
}

#[test]
fn the_deleted_games_are_emptied_only_after_a_question() {
    let mut driver = with_two_deleted();
    driver.keys("Esc [Deleted games...] Alt+e");
    driver.expect("all 2 deleted games");
    driver.keys("Enter");
    assert_eq!(driver.deleted().len(), 2);
    driver.keys("Alt+e y");
    assert_eq!(driver.deleted(), [""; 0]);
}

#[test]
fn what_is_written_in_a_dialog_is_kept_or_asked_about_however_it_ends() {
    type Case = (&'static str, fn(&Driver) -> &str);
    let comment: Case = ("Ctrl+j", |it| &it.game().tree.comment);
    let event: Case = ("Ctrl+i Alt+e", |it| &it.game().event);
    for (dialog, kept) in [comment, event] {
        for (ending, answer, expected) in [
            (None, "y", "hi"),
            (None, "n", ""),
            (None, "Esc x Esc y", "hix"),
            (Some(Event::Close(Window::Game)), "y", "hi"),
            (Some(Event::Close(Window::Game)), "n", ""),
            (Some(Event::Terminate), "", "hi"),
        ] {
            let (mut driver, quits) = (Driver::two_people(), ending.is_some());
            driver.keys(&format!("f 5 Enter Ctrl+Home {dialog} h i"));
            match ending {
                Some(event) => driver.send(event),
                None => driver.keys("Esc"),
            }
            driver.keys(answer);
            assert_eq!(driver.has_quit, quits, "{dialog} {answer}");
            assert_eq!(kept(&driver.successor()), expected, "{dialog} {answer}");
        }
    }
}

#[test]
fn a_position_that_is_half_set_up_is_kept_when_the_system_ends_the_program() {
    let mut driver = Driver::two_people();
    driver.keys("[A position...] c 3 x");
    driver.restart(&[]);
    assert_eq!(driver.count(), (3, 2));
}
