//! Options, Level and Train, Record.

use std::fs;

use pm_othello::engine::{Level, Report};
use pm_othello::formats::exchange::{self, Format, Record};
use pm_othello::game::{Aids, Ending, Game, GameId, GameResult, Seat};
use pm_othello::rules::{Line, Side};

use crate::driver::Driver;

/// The shortest game, which Black wins by 13 discs to none.
const WIPEOUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

/// The person is Black, and the test answers for the computer.
fn play(driver: &mut Driver, moves: &[&str]) {
    for square in moves {
        if driver.game().position().to_move == Side::Black {
            driver.place(square);
        } else {
            driver.jobs.drain(..driver.jobs.len() - 1);
            driver.report(Report::Move(square.parse().unwrap()));
            driver.wait(1000);
        }
    }
}

fn win(driver: &mut Driver) {
    driver.choose(&["Game", "New"]);
    play(driver, &WIPEOUT);
    assert_eq!(driver.count(), (13, 0));
}

fn resign(driver: &mut Driver, first_move: &str) {
    driver.choose(&["Game", "New"]);
    driver.place(first_move);
    driver.keys("[Resign] y");
    assert!(driver.game().is_over());
}

fn level(driver: &Driver) -> Option<u8> {
    driver.session().settings().level.number()
}

fn corners(driver: &Driver) -> [Option<Side>; 4] {
    ["a1", "h8", "h1", "a8"].map(|name| driver.game().position().board.get(name.parse().unwrap()))
}

#[test]
fn any_level_can_be_chosen_by_keyboard_by_mouse_or_by_number_and_is_kept() {
    let mut driver = Driver::new();
    driver.keys("[Level...] Down Down Enter");
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Level4));
    driver.expect("Level 4");
    driver.choose(&["Options", "Level..."]);
    driver.click("Looks three moves ahead");
    driver.click("OK");
    driver.keys("[Level...] Home Esc");
    driver.restart(&[]);
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Level7));
    driver.restart(&["--level", "11"]);
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Level11));
}

#[test]
fn a_handicap_begins_an_untouched_game_again_and_goes_with_the_person() {
    let (black, white) = (Some(Side::Black), Some(Side::White));
    let mut driver = Driver::new();
    driver.keys("[Level...] Alt+c Up Up Up Enter");
    assert_eq!(corners(&driver), [black, black, black, None]);
    driver.choose(&["Game", "New"]);
    driver.choose(&["Options", "Computer starts"]);
    assert_eq!(corners(&driver), [white, white, white, None]);
    driver.wait(1000);
    driver.restart(&[]);
    assert_eq!(corners(&driver), [white, white, white, None]);
    driver.restart(&["--1994"]);
    assert_eq!(corners(&driver), [None; 4]);
    driver.restart(&[]);
    assert_eq!(corners(&driver), [white, white, white, None]);
    driver.keys("[Settings...] Alt+f Home Enter");
    assert_eq!(corners(&driver), [None; 4], "two people have no handicap");
    assert_eq!(driver.session().library().games().count(), 1);
}

#[test]
fn a_handicap_game_is_stored_and_exported_whole_and_a_new_handicap_waits() {
    let mut driver = Driver::new();
    driver.keys("[Level...] Alt+c Up Up Enter");
    driver.place("f5");
    driver.wait(1000);
    let line = driver.game().line.clone();
    assert_eq!((line.plies(), line.start().board.discs().black), (2, 4));
    driver.keys("[Level...] Alt+c Up Enter");
    driver.expect("from the next game");
    driver.restart(&[]);
    assert_eq!(driver.game().line, line);

    for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
        let mut other = Driver::new();
        other.paste(&exchange::write(&[Record::from(driver.game())], format));
        assert_eq!(other.game().line, line, "{format:?}");
    }
}

#[test]
fn the_level_follows_results_only_when_asked_to_and_stays_on_the_ladder() {
    let mut driver = Driver::scripted(&[]);
    win(&mut driver);
    assert_eq!(level(&driver), Some(2));
    driver.keys("[Level...] Alt+f Enter");
    win(&mut driver);
    driver.expect("The next game is against Level 3.");
    assert_eq!(driver.game().seats.white, Seat::Computer(Level::Beginner));
    for (first_move, expected) in [("f5", 3), ("d3", 2), ("f5", 2), ("d3", 1), ("f5", 1)] {
        resign(&mut driver, first_move);
        assert_eq!(level(&driver), Some(expected), "{first_move}");
    }
}

#[test]
fn the_level_settles_for_someone_who_is_between_two() {
    let mut driver = Driver::scripted(&[]);
    win(&mut driver);
    let won = GameResult::of(driver.game()).unwrap();
    let (mut rng, mut changes, mut strays) = (fastrand::Rng::with_seed(1994), 0, 0);
    for _ in 0..50 {
        let (mut results, mut level) = (Vec::new(), Level::Beginner);
        for game in 0..60 {
            // Three games in four are won at level 5, and one in four at level 6.
            let chance = 1.0 / (1.0 + 9f32.powf(f32::from(level.number().unwrap()) - 5.5));
            let ending = if rng.f32() < chance { Ending::Won } else { Ending::Lost };
            let result = GameResult { game: GameId(game), level, ending, ..won.clone() };
            let next = result.next_level(&results).unwrap();
            changes += usize::from(game >= 20 && next != level);
            results.push(result);
            level = next;
        }
        strays += usize::from(!(5..=6).contains(&level.number().unwrap()));
    }
    // A step after every game would make 40 changes for each player.
    assert!(changes < 50 * 6 && strays <= 5, "{changes} changes, and {strays} strays");
}

#[test]
fn a_loss_that_is_taken_back_and_won_still_counts_for_the_level() {
    let mut driver = Driver::scripted(&[]);
    driver.keys("[Level...] Down Alt+f Enter");
    play(&mut driver, &WIPEOUT[..2]);
    driver.keys("[Resign] y");
    assert_eq!(level(&driver), Some(2));
    driver.keys("Ctrl+z");
    play(&mut driver, &WIPEOUT[2..]);
    assert_eq!((driver.count(), level(&driver)), ((13, 0), Some(2)));
}

#[test]
fn help_is_noted_and_stored_but_looking_back_is_not_help() {
    let mut driver = Driver::new();
    driver.place("f5");
    driver.wait(1000);
    driver.keys("Ctrl+z Ctrl+y Ctrl+Home Ctrl+End");
    assert_eq!((driver.game().line.plies(), driver.game().aids), (2, Aids::default()));
    let mut expected = Aids { hints: true, ..Aids::default() };
    driver.choose(&["Game", "Hint"]);
    driver.restart(&[]);
    assert_eq!(driver.game().aids, expected);
    driver.keys("Ctrl+z");
    driver.place("d3");
    expected.take_backs = true;
    assert_eq!(driver.game().aids, expected);
    driver.choose(&["Options", "Advanced"]);
    driver.restart(&[]);
    assert_eq!(driver.game().aids, Aids { changed_players: true, ..expected });
}

#[test]
fn the_record_adds_up_the_library_and_opens_a_game() {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Record...");
    driver.expect("will show here");
    driver.keys("Enter Esc");
    win(&mut driver);
    driver.choose(&["Game", "Library", "Duplicate"]);
    resign(&mut driver, "f5");
    driver.keys("[Level...] Alt+c Up Enter");
    resign(&mut driver, "d3");
    driver.restart(&[]);

    driver.menu("Record...");
    for text in ["33%", "Won 13-0", "1 corner"] {
        driver.expect(text);
    }
    driver.keys("Alt+w");
    assert!(driver.sees("50%") && !driver.sees("1 corner"));
    driver.keys("Alt+g End Enter");
    assert_eq!((driver.game().number, driver.count()), (1, (13, 0)));
}

#[test]
fn the_record_can_show_one_of_several_players() {
    let mut driver = Driver::scripted(&[]);
    win(&mut driver);
    resign(&mut driver, "f5");
    driver.restart(&[]);
    let files = fs::read_dir(driver.data().join("games")).unwrap().map(|it| it.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "ron")) {
        let text = fs::read_to_string(&path).unwrap();
        if text.contains("Resignation") {
            fs::write(path, text.replace("Person(\"\")", "Person(\"Zoe\")")).unwrap();
        }
    }
    driver.restart(&[]);
    driver.menu("Record...");
    driver.expect("50%");
    driver.keys("Alt+p Down");
    driver.expect("100%");
    driver.keys("Down");
    assert!(driver.sees("Zoe") && !driver.sees("Won 13-0"));
}

#[test]
fn a_game_that_was_not_played_from_the_start_is_no_result_or_a_marked_one() {
    let mut driver = Driver::scripted(&[]);
    win(&mut driver);
    let won = driver.game().clone();
    assert_eq!(GameResult::of(&won).map(|it| it.had_help()), Some(false));

    let mut promoted = won.clone();
    promoted.replace_moves(8, won.line.squares().skip(8));
    assert_eq!(GameResult::of(&promoted), GameResult::of(&won));
    promoted.first_end = None;
    assert_eq!(GameResult::of(&promoted).map(|it| it.had_help()), Some(true));
    let set_up = Line::from_squares(won.line.position_at(8), won.line.squares().skip(8)).unwrap();
    assert_eq!(GameResult::of(&Game { line: set_up, ..won.clone() }), None);
    assert_eq!(GameResult::of(&Game { opening_plies: 13, ..won }), None);
}
