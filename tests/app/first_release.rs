//! What release 1.0.0 stored, and sent by mail, when it was played in a real window. The fixtures are never edited.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pm_othello::engine::Level;
use pm_othello::game::{Game, Ruling, Seat};
use pm_othello::rules::{BySide, Side};

use crate::driver::{Driver, scratch};
use crate::{P, W};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/fixtures/release-1.0.0").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn game_file(number: u32) -> String {
    format!("data/games/game-{number:06}.ron")
}

/// Starts on the old data folder, at the game of that number.
fn at_game(number: u32) -> Driver {
    let root = scratch();
    fs::create_dir_all(root.path().join("data/games")).unwrap();
    for name in (1..=9).map(game_file).chain(["data/settings.ron".into()]) {
        fs::write(root.path().join(&name), text(&name)).unwrap();
    }
    let mut driver = Driver::start(root, &[]);
    for _ in number..9 {
        driver.keys("PgUp");
    }
    assert_eq!(driver.game().number, number);
    driver
}

#[test]
fn its_games_open_whole_and_their_files_stay_as_they_are() {
    let person = |name: &str| Seat::Person(name.into());
    let by_mail = |name: &str| Seat::Correspondent(name.into());
    let expected = [
        (person("Zoë"), person("Ben"), W, None),
        (person("Zoë"), person("Ben"), "f5d6c3", None),
        (
            person("Ann Lee"),
            person("Søren Ås"),
            "f5f6e6f4",
            Some(Ruling::Win { winner: Side::White }),
        ),
        (person(""), person(""), "d6", None),
        (person("Zoë"), Seat::Remote(String::new()), "c4e3f5", None),
        (person("East"), by_mail("Wèst"), &format!("{P}a3e3"), None),
        (
            by_mail("East"),
            person("Wèst"),
            "f5f4e3",
            Some(Ruling::Resignation { winner: Side::Black }),
        ),
        (
            person("Zoë"),
            Seat::Computer(Level::Master),
            "f5d6",
            Some(Ruling::Timeout { winner: Side::White }),
        ),
        (person("Zoë"), Seat::Computer(Level::Champion), "d3c3", None),
    ];
    let driver = at_game(1);
    let games: Vec<&Game> = driver.session().library().games().collect();
    assert_eq!(games.len(), expected.len());
    for (number, (black, white, moves, forfeit)) in (1..).zip(expected) {
        let game = games.iter().find(|game| game.number == number).unwrap();
        assert_eq!(game.seats, BySide::new(black, white));
        assert_eq!((game.line.transcript().as_str(), game.forfeit), (moves, forfeit));
        let on_disk = driver.data().join("..").join(game_file(number));
        assert_eq!(fs::read_to_string(on_disk).unwrap(), text(&game_file(number)));
    }
}

#[test]
fn its_games_go_on_where_they_stopped() {
    let mut undone = at_game(2);
    undone.keys("Ctrl+y Ctrl+y");
    assert_eq!(undone.transcript(), "f5d6c3d3c4");

    let imported = at_game(3);
    assert_eq!([&imported.game().event, &imported.game().date], ["Köln Open", "1994-01-28"]);
    assert_eq!(at_game(4).game().line.start().to_move, Side::White);

    let mut mailed = at_game(6);
    mailed.keys("Ctrl+z");
    assert_eq!(mailed.transcript(), format!("{P}a3e3"), "a move that was sent is final");

    // Black had used 594 ms on the first move and 4,858 on the second, of five minutes.
    let mut timed = at_game(9);
    timed.keys("Ctrl+r");
    timed.wait(2000);
    timed.keys("Ctrl+p");
    assert_eq!(timed.game().time_left(Side::Black), Some(Duration::from_millis(292_548)));
}

#[test]
fn its_settings_hold() {
    let driver = at_game(9);
    let settings = driver.session().settings();
    assert_eq!((settings.name.as_str(), settings.level), ("Zoë", Level::Champion));
    assert_eq!((settings.timed, settings.minutes, settings.champion_seconds), (true, 5, 7));
    let view = &settings.view;
    assert!(settings.keep_awake && !settings.sound.enabled && !view.panels);
    assert!(view.coordinates && view.legal_moves && view.move_list && view.background == 2);
    assert!(driver.session().preferences().scheme().is_one_bit());
}

#[test]
fn its_letters_are_answered_with_one_that_it_accepted() {
    let block = |letter: &str| letter[letter.find('[').unwrap()..].to_owned();
    let mut driver = Driver::new();
    for (number, answer) in (1..).zip(["c3", "b2", "a1", "d6", "c1a3e3"]) {
        driver.paste(&text(&format!("letters/sent-{number}.txt")));
        driver.play(answer);
        driver.keys("[Send move...] c");
    }
    assert_eq!(block(&driver.clipboard), block(&text("letters/accepted.txt")));
}
