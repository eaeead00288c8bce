//! The reference database in the window: its dialog, the Games page, and studying its games.

use std::fs;

use pm_othello::app::{Event, Window};
use pm_othello::effect::{Answer, DatabaseAnswer, DatabaseOrder};
use pm_othello::gfx::Size;
use pm_othello::io::store::home_store;

use crate::driver::Driver;

/// Three ways to the Tiger, of which the newest is mirrored, and a game that begins f5 f6.
const CLUB: &str = include_str!("../formats/fixtures/club.sgf");
const TIGER: &str = "f5d6c3d3c4";

impl Driver {
    /// From the board, and back to it.
    pub fn add_to_database(&mut self, name: &str, games: &str) {
        self.begin_adding(name, games);
        self.keys("Enter Esc");
    }

    fn begin_adding(&mut self, name: &str, games: &str) {
        fs::write(self.file(name), games).unwrap();
        self.keys("[Database...] Alt+a");
        self.type_text(name);
        self.keys("Enter");
    }

    /// Carries out the orders that are held, and those that follow.
    fn release_database(&mut self, is_canceled: bool) {
        self.holds_database = false;
        while let Some((ticket, order)) = self.database_orders.pop_front() {
            for answer in self.use_database(ticket, order, is_canceled) {
                self.send(Event::Answer(answer));
            }
        }
    }

    fn shown_moves(&self) -> String {
        self.session().turn().shown().moves().iter().map(ToString::to_string).collect()
    }
}

/// Two people have played the Tiger, and the Games page has the keyboard.
fn at_the_tiger() -> Driver {
    let mut driver = Driver::two_people();
    driver.add_to_database("club.sgf", CLUB);
    driver.play(TIGER);
    driver.keys("Ctrl+f");
    driver
}

#[test]
fn the_database_is_not_touched_until_it_is_asked_for() {
    let mut driver = Driver::two_people();
    driver.holds_database = true;
    driver.play(TIGER);
    driver.keys("Ctrl+k Ctrl+Left");
    assert_eq!(driver.database_orders, []);
    driver.holds_database = false;
    driver.keys("Ctrl+f");
    driver.expect("This page shows");
    driver.keys("Enter");
    driver.expect("The database is empty.");
    assert!(!driver.data().join("database.sqlite").exists());
}

#[test]
fn a_folder_is_added_and_removed_by_mouse_with_a_report_of_each() {
    let mut driver = Driver::new();
    fs::write(driver.file("club.sgf"), CLUB.repeat(2)).unwrap();
    fs::write(driver.file("slip.txt"), "f5d6\nf5a1\n").unwrap();
    driver.choose(&["Game", "Library", "Database..."]);
    driver.click("Add directory...");
    driver.keys("Enter");
    for text in ["Added 5 games to the database.", "slip.txt"] {
        driver.expect(text);
    }
    driver.click("OK");
    driver.expect("The database holds 5 games.");
    driver.click("Remove");
    driver.click("Yes");
    driver.expect("Removed 5 games");
    driver.click("OK");
    driver.expect("The database is empty.");
    assert_eq!(driver.stored(), [""]);
}

#[test]
fn adding_shows_its_progress_asks_before_closing_and_can_be_canceled() {
    let mut driver = Driver::new();
    driver.holds_database = true;
    driver.begin_adding("club.sgf", CLUB);
    let &(ticket, _) = driver.database_orders.back().unwrap();
    driver.send(Event::Answer(Answer::Database(ticket, DatabaseAnswer::Progress(7))));
    driver.expect("Adding the games of club.sgf");
    driver.expect("7%");
    driver.send(Event::Close(Window::Game));
    driver.expect("The database is being changed.");
    driver.keys("Esc Esc");
    driver.expect("Canceling...");
    assert_eq!(driver.database_orders.back(), Some(&(ticket, DatabaseOrder::Cancel)));
    driver.release_database(true);
    driver.expect("The database is as it was.");
    driver.keys("Enter");
    driver.expect("The database is empty.");
}

#[test]
fn the_page_follows_the_board_and_tries_a_move_as_a_variation() {
    let mut driver = at_the_tiger();
    for text in ["3 games", "f4: Blue wins", "1 (50%)", "40-24"] {
        driver.expect(text);
    }
    driver.keys("Down Enter");
    driver.expect("1 game");
    assert_eq!((driver.shown_moves(), driver.transcript()), (format!("{TIGER}b5"), TIGER.into()));
    driver.keys("Ctrl+Home");
    driver.expect("4 games");
    let (square, places) = (driver.square("f5"), crate::sight::find(&driver.picture(), "4"));
    assert!(places.iter().any(|(place, _)| square.contains(place.center())));
}

#[test]
fn added_games_are_pointed_to_and_a_position_without_any_does_not_look_like_an_empty_database() {
    let mut driver = Driver::two_people();
    driver.begin_adding("club.sgf", CLUB);
    driver.expect("Games from here");
    driver.keys("Enter Esc");
    driver.play("f5f4");
    driver.keys("Ctrl+f");
    driver.expect("No game in the");
    assert!(!driver.sees("0 games"));
}

#[test]
fn a_late_answer_is_dropped_and_no_move_of_another_position_is_played() {
    let mut driver = at_the_tiger();
    driver.holds_database = true;
    driver.keys("Left Enter Ctrl+Home");
    driver.expect("Searching...");
    assert!(driver.game().tree.is_empty());
    driver.database_orders.make_contiguous().reverse();
    driver.release_database(false);
    driver.expect("4 games");
}

#[test]
fn a_game_is_studied_turned_to_match_and_stays_out_of_the_library() {
    let mut driver = at_the_tiger();
    driver.keys("Tab Enter");
    driver.expect("Database: 1995 Paris");
    driver.expect("not in your library");
    assert_eq!((driver.shown_moves(), driver.transcript()), (TIGER.into(), format!("{TIGER}b5")));
    driver.keys("Down Enter Esc");
    driver.expect("Database: 1994");
    driver.keys("Esc");
    assert_eq!((driver.transcript(), driver.game().number), (TIGER.into(), 1));

    driver.keys("Ctrl+f w");
    driver.restart(&[]);
    assert_eq!((driver.transcript(), driver.stored()), (TIGER.into(), vec![TIGER.into()]));
}

#[test]
fn variations_tried_in_a_studied_game_are_kept_however_it_is_left() {
    for keys in ["Esc Esc", "Ctrl+n", "Alt+F4"] {
        let mut driver = at_the_tiger();
        driver.keys("w Esc g 5 Enter");
        assert_eq!((driver.shown_moves(), driver.stored().len()), (format!("{TIGER}g5"), 1));
        driver.keys(keys);
        assert!(driver.has_quit || driver.sees("kept in your library"), "{keys}");
        let kept = &driver.stored_games(&home_store(&driver.data()))[1];
        assert_eq!((kept.line.transcript(), kept.tree.nodes()), (format!("{TIGER}b5"), 6));
    }
}

#[test]
fn keeping_a_game_or_writing_in_it_adds_it_to_the_library() {
    let mut driver = at_the_tiger();
    driver.keys("w");
    driver.click("Keep");
    driver.expect("as game 2.");
    driver.keys("Ctrl+f Down Enter Ctrl+j");
    driver.type_text("Sharp.");
    driver.click("OK");
    assert_eq!(driver.stored(), [TIGER.into(), format!("{TIGER}b5"), format!("{TIGER}f4")]);
    assert_eq!(driver.game().tree.comments(), ["Sharp."]);
}

#[test]
fn the_game_that_waits_behind_a_studied_one_can_be_deleted_or_left() {
    let mut driver = at_the_tiger();
    driver.keys("w Ctrl+n");
    assert_eq!(driver.stored(), [TIGER, ""]);
    driver.play("f5");
    driver.keys("Ctrl+f w Ctrl+l Home Del");
    assert_eq!(driver.stored(), [TIGER]);
}

#[test]
fn playing_on_from_a_studied_game_stores_only_the_new_game() {
    let mut driver = at_the_tiger();
    driver.keys("w [Play on from here]");
    assert_eq!(driver.stored(), [TIGER, TIGER]);
    assert!(driver.game().seats.white.is_person() && driver.game().seats.black.is_computer());
    assert!(!driver.sees("Game 0"));
}

#[test]
fn find_narrows_the_page_and_refuses_what_is_no_year() {
    let mut driver = at_the_tiger();
    driver.keys("f");
    driver.type_text("MULLER");
    driver.keys("Enter");
    driver.expect("2 games");
    driver.keys("f Alt+y 9 4 Enter");
    driver.expect("four digits");
    driver.keys("Enter 1 9 9 4 Enter");
    driver.expect("MULLER, since 1994");
    driver.expect("1 game");
    driver.keys("f Alt+a");
    driver.expect("3 games");
}

#[test]
fn the_library_is_searched_in_the_same_way_and_the_board_turns_to_match() {
    let mut driver = Driver::two_people();
    driver.play("e6f4c3c4d3e2");
    driver.keys("Ctrl+n");
    driver.play("f5d6c4d3c3");
    driver.keys("Ctrl+f f Alt+l Enter");
    let b5 = driver.square("b5");
    for text in ["2 games", "in your library", "b5: Blue wins"] {
        driver.expect(text);
    }
    driver.keys("Tab Down Enter Ctrl+Home");
    assert_eq!(driver.game().number, 1);
    driver.keys("Ctrl+End Ctrl+Left");
    driver.click_at(b5.center());
    assert_eq!(driver.shown_moves(), "e6f4c3c4d3e2");
}

#[test]
fn the_library_is_searched_in_the_background_and_without_making_a_database() {
    let mut driver = Driver::two_people();
    driver.play(TIGER);
    driver.keys("Ctrl+d Ctrl+f");
    driver.holds_database = true;
    driver.keys("f Alt+l Enter");
    driver.expect("Searching...");
    // The answer to the first search is by then about a game too many.
    driver.menu("Library > Delete");
    driver.database_orders.make_contiguous().reverse();
    driver.release_database(false);
    driver.expect("1 game");
    assert!(!driver.data().join("database.sqlite").exists());
}

#[test]
fn a_long_list_is_fetched_as_it_is_scrolled() {
    let mut driver = Driver::new();
    let rows: String = (0..500).map(|number| format!("P{number},Q,f5d6c3\n")).collect();
    driver.add_to_database("many.csv", &format!("Black,White,Moves\n{rows}"));
    driver.resize(Window::Game, Size::new(1000, 700));
    driver.keys("Ctrl+f Tab");
    driver.expect("P499");
    driver.keys("End Up Enter");
    assert_eq!(driver.game().seats.black.name(), "P1");
}

#[test]
fn seeing_the_moves_against_the_computer_counts_as_a_hint() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("Ctrl+f Esc");
    driver.play("f5d6");
    assert!(!driver.game().aids.hints);
    driver.add_to_database("club.sgf", CLUB);
    assert!(driver.game().aids.hints);
}

#[test]
fn a_damaged_database_is_named_on_the_page() {
    let mut driver = Driver::new();
    fs::write(driver.data().join("database.sqlite"), CLUB).unwrap();
    driver.keys("Ctrl+f");
    driver.expect("damaged");
}

#[test]
fn the_page_follows_a_change_of_details_or_a_resignation_in_the_library() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.keys("Ctrl+f f Alt+l Enter");
    let listed = |driver: &Driver| {
        let record = &driver.session().database().search.found().unwrap().games[0].record;
        (record.names.black.clone(), record.result().is_some())
    };
    driver.menu("Resign");
    driver.click("Yes");
    assert!(listed(&driver).1);
    driver.menu("Game details...");
    driver.type_text("Ann");
    driver.keys("Enter");
    assert_eq!(listed(&driver), ("Ann".into(), true));
}

#[test]
fn find_offers_the_names_that_match_and_keeps_to_the_one_that_is_chosen() {
    let mut driver = Driver::two_people();
    let games = "Black,White,Moves\nLi Jun,Bo,f5d6\nLi Junjie,Bo,f5f6\nCy,Li Junjie,f5f4\n";
    driver.add_to_database("club.csv", games);
    driver.keys("Ctrl+f f");
    driver.expect("Cy");
    driver.type_text("jun");
    driver.expect("Li Junjie");
    driver.keys("Alt+m Home Down Enter");
    assert_eq!(driver.session().database().search.filter().player, "Li Jun");
    driver.expect("1 game");
    driver.keys("f");
    driver.type_text("li jun");
    driver.keys("Enter");
    driver.expect("3 games");
}

#[test]
fn a_next_move_has_its_mean_score_for_the_side_that_plays_it() {
    // White plays f4, and the two games end 40-24 and 32-32. After b5, White wins 44-20.
    let driver = at_the_tiger();
    driver.expect("-8.0");
    driver.expect("+24.0");
}

#[test]
fn save_as_does_not_begin_in_the_folder_that_was_added() {
    let mut driver = Driver::two_people();
    fs::create_dir(driver.file("wthor")).unwrap();
    fs::write(driver.file("wthor/club.sgf"), CLUB).unwrap();
    driver.menu("Database...");
    driver.keys("Alt+a");
    for name in ["wthor", "club.sgf"] {
        driver.type_text(name);
        driver.keys("Enter");
    }
    driver.expect("Added 4 games");
    driver.keys("Enter Esc");
    driver.menu("Save as...");
    driver.type_text("mine.txt");
    driver.keys("Enter");
    assert!(driver.file("mine.txt").exists());
}
