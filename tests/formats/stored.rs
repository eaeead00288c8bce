//! The program's own files. The fixtures of version 1 must open for ever, and are never edited.

use std::fs;
use std::time::Duration;

use jiff::civil::date;
use pm_othello::effect::{StoreOrder, Ticket};
use pm_othello::engine::Level;
use pm_othello::formats::stored::{self, StoredError, read_settings, write_game, write_settings};
use pm_othello::game::{
    Bookmark, Clock, Face, Game, GameId, Placement, Ruling, Seat, Settings, SoundEvent,
};
use pm_othello::io::store::{Store, home_store};
use pm_othello::rules::{BySide, Move, Side};

use crate::random::{self, for_seeds};
use crate::resaved::resaved;
use crate::{BLOCKED, line};

pub const GAME: &str = include_str!("fixtures/game-1.ron");
pub const SETTINGS: &str = include_str!("fixtures/settings-1.ron");
/// Each has every field of its version, with a value that is not the default.
pub const GAME_2: &str = include_str!("fixtures/game-2.ron");
pub const GAME_3: &str = include_str!("fixtures/game-3.ron");
pub const SETTINGS_2: &str = include_str!("fixtures/settings-2.ron");
pub const SETTINGS_4: &str = include_str!("fixtures/settings-4.ron");
pub const SETTINGS_3: &str = include_str!("fixtures/settings-3.ron");
const IDENTITY: u64 = 0x1994_0128;

pub fn read_game(file: impl AsRef<[u8]>) -> Result<Game, StoredError> {
    stored::read_game(file.as_ref(), GameId(IDENTITY), 0)
}

fn fixture_game() -> Game {
    let ms = Duration::from_millis;
    let seats = BySide::new(Seat::Person("Zoë".into()), Seat::Computer(Level::Master1994));
    let mut line = line(BLOCKED);
    line.play(Move::Pass).unwrap();
    Game {
        opening_plies: 2,
        undone: vec![Move::Place("e3".parse().unwrap())],
        clock: Some(Clock { spent: vec![ms(1500), ms(20)], turn: ms(250), ..Clock::new(5, 0) }),
        forfeit: Some(Ruling::Timeout { winner: Side::Black }),
        event: "Open".into(),
        date: "1994-01".into(),
        ..Game::new(IDENTITY, date(1994, 1, 28).at(9, 30, 0, 0), seats, line)
    }
}

#[test]
fn a_game_of_version_1_opens() {
    assert_eq!(read_game(GAME), Ok(fixture_game()));
}

#[test]
fn settings_of_version_1_open() {
    let settings = read_settings(SETTINGS.as_bytes()).unwrap();
    let Settings { seats, sound, view, .. } = &settings;
    assert_eq!(
        *seats,
        BySide::new(Seat::Computer(Level::Champion), Seat::Correspondent("Zoë".into()))
    );
    assert_eq!((settings.level, settings.name.as_str()), (Level::Champion, "Zoë"));
    assert_eq!((settings.minutes, settings.champion_seconds, sound.volume), (5, 10, 80));
    assert!(settings.timed && settings.keep_awake && !sound.enabled && !view.panels);
    assert_eq!(sound.silenced, [SoundEvent::ProgramStart, SoundEvent::Pass].into());
    assert_eq!((view.face, view.background, view.scale), (Face::Face1994, 3, Some(2)));
    assert!(view.monochrome && view.coordinates && view.legal_moves);
    assert!(view.move_list && view.native_frame);
    assert_eq!(settings.help_file, Some("help/OTHELLO.HLP".into()));
    let window = Placement { x: -20, y: 40, width: 640, height: 480, maximized: true };
    assert_eq!((settings.window, settings.window_1994), (None, Some(window)));
    assert_eq!(settings.last_game, Some(Bookmark { store: Some("club".into()), number: 12 }));
}

/// RON passes over a field that it does not know, so one that was renamed would go unnoticed.
#[test]
fn every_line_since_version_2_is_read_and_written_back() {
    let games = [GAME_2, GAME_3].map(|it| (it, write_game(&read_game(it).unwrap()).unwrap()));
    // Version 3 has these as rulings.
    let is_forfeit = |line: &str| {
        ["forfeit", "loser", "cause", ": 26", ": 38", "        ))"]
            .iter()
            .any(|it| line.contains(it))
    };
    let stated = Some(Ruling::Margin(-12));
    assert_eq!(read_game(GAME_2).unwrap().undone_forfeit, stated);
    let settings = [SETTINGS_2, SETTINGS_3, SETTINGS_4]
        .map(|it| (it, write_settings(&read_settings(it.as_bytes()).unwrap()).unwrap()));
    for (fixture, written) in settings.into_iter().chain(games) {
        // Version 4 has a window for each face, and these settings are of the 1994 face.
        let fixture = fixture.replace(" window: Some", " window_1994: Some");
        for line in fixture.lines().filter(|line| !line.contains("version:") && !is_forfeit(line)) {
            assert!(written.lines().any(|it| it == line), "{line} is not in {written}");
        }
    }
}

#[test]
fn the_variations_of_version_2_open_in_their_order_and_damage_to_them_is_named() {
    let tree = read_game(GAME_2).unwrap().tree;
    let [(first, after_first), (second, _)] = &tree.branches[..] else { panic!("{tree:?}") };
    assert_eq!(format!("{first} {second}"), "d3 f5");
    assert_eq!(after_first.comment, "A \"quiet\" start,\nin two lines");
    assert_eq!(after_first.first_line().map(|it| it.to_string()).collect::<String>(), "c5f6");
    for (good, bad, cause) in [
        ("after: 1", "after: 2", "begins after a move that is not there"),
        ("c5f6", "c5a1", "a1 is not a legal move"),
        ("c5f6", "c5fé", "c5fé"),
    ] {
        let message = read_game(GAME_2.replace(good, bad)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_of_version_1_is_left_as_it_is_until_it_is_saved_again() {
    let data = tempfile::tempdir().unwrap();
    let home = home_store(data.path());
    let paths = [home.join("game-000001.ron"), data.path().join("settings.ron")];
    let contents = || paths.each_ref().map(|path| fs::read_to_string(path).unwrap());
    fs::create_dir(&home).unwrap();
    fs::write(&paths[0], GAME).unwrap();
    fs::write(&paths[1], SETTINGS).unwrap();

    let (mut store, found) = Store::open(data.path().to_owned());
    store.carry_out(StoreOrder::Scan { ticket: Ticket(1), store: home.clone(), known: Vec::new() });
    assert_eq!(contents(), [GAME, SETTINGS]);

    let game = Box::new(found.last.unwrap().1);
    store.carry_out(StoreOrder::Save { store: home, game });
    store.carry_out(StoreOrder::SaveSettings(Box::new(found.settings.clone())));
    let [game, settings] = contents();
    assert!(game.contains("version: 3,") && settings.contains("version: 4,"));
    assert_eq!(read_game(game), Ok(fixture_game()));
    assert_eq!(read_settings(settings.as_bytes()), Ok(found.settings));
}

#[test]
fn any_game_and_any_name_read_back() {
    for_seeds(200, |rng| {
        let name = random::name(rng) + "\r\n\t\0\x1b[0m\u{feff}\x1a";
        let mut game = fixture_game();
        game.line = random::any_line(rng);
        game.undone = game.line.split_off(rng.usize(..70));
        let is_by_mail = game.has_seat(Seat::is_correspondent);
        let fixed = rng.usize(..=game.line.plies());
        (game.opening_plies, game.mailed_plies) = if is_by_mail { (0, fixed) } else { (fixed, 0) };
        game.is_state_mailed = rng.bool();
        game.seats = BySide::new(Seat::Remote(name.clone()), Seat::Person(random::name(rng)));
        assert_eq!(read_game(write_game(&game).unwrap()), Ok(game));

        let settings = Settings { help_file: Some((&name).into()), name, ..Settings::default() };
        assert_eq!(read_settings(write_settings(&settings).unwrap().as_bytes()), Ok(settings));
    });
}

#[test]
fn the_files_survive_an_editor() {
    let forms = |text: &str| {
        resaved(text).into_iter().chain([("a comment", format!("// mine\n{text}").into())])
    };
    let latin_1: Vec<u8> = GAME.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    assert!(read_game(latin_1).unwrap_err().to_string().contains("not saved as UTF-8"));
    for (form, bytes) in forms(GAME) {
        assert_eq!(read_game(bytes), Ok(fixture_game()), "{form}");
    }
    let settings = read_settings(SETTINGS.as_bytes()).unwrap();
    for (form, bytes) in forms(SETTINGS) {
        assert_eq!(read_settings(&bytes).as_ref(), Ok(&settings), "{form}");
    }
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one_whatever_its_shape() {
    let same_shape = GAME.replace("version: 1", "version: 99");
    for file in [&same_shape, "(black: Team([Robot(x: 1.5), None]), version: 99, more: {1: 'a'})"] {
        assert_eq!(read_game(file), Err(StoredError::Newer(99)));
        assert_eq!(read_settings(file.as_bytes()), Err(StoredError::Newer(99)));
    }
}

#[test]
fn damage_is_named() {
    for (file, cause) in [
        (String::new(), "the file is empty"),
        ("\0".repeat(500), "the file is empty"),
        (GAME.replace("d3 c3", "d3 h8"), "h8 is not a legal move for White"),
        (GAME.replace("\"e3\"", "\"z9\""), "\"z9\" is not a square"),
        (GAME.replace("0000000019", "xyz"), "its identity is not a hexadecimal number"),
        (GAME.replace("Master1994", "Wizard"), "line 6: Unexpected variant named `Wizard`"),
        (GAME.replace("moves:", "mooves:"), "missing field named `moves`"),
        (format!("(version: 1, x: {}", "[".repeat(100_000)), "line 1: "),
    ] {
        let error = read_game(&file).unwrap_err();
        assert!(matches!(error, StoredError::Damaged(_)), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_file_cut_anywhere_is_damaged() {
    let cuts = |text: &'static str| (0..text.trim_end().len()).map(|end| &text.as_bytes()[..end]);
    assert!(cuts(GAME).all(|cut| matches!(read_game(cut), Err(StoredError::Damaged(_)))));
    assert!(cuts(SETTINGS).all(|cut| matches!(read_settings(cut), Err(StoredError::Damaged(_)))));
}

#[test]
fn settings_edited_by_hand_are_filled_in_and_brought_within_range() {
    let file =
        b"(version: 1, settings: (minutes: 0, sound: (volume: 200), view: (scale: Some(99))))";
    let mut expected = Settings { minutes: 1, ..Settings::default() };
    (expected.sound.volume, expected.view.scale) = (100, Some(8));
    assert_eq!(read_settings(file), Ok(expected));
}

#[test]
fn a_verdict_that_does_not_fit_its_move_is_left_out_and_the_game_opens() {
    let whole = read_game(GAME_2).unwrap();
    let [mistake] = whole.review.mistakes(&whole.line)[..] else { panic!("one mistake") };
    assert_eq!((mistake.ply, mistake.loss(), mistake.is_exact()), (2, 6, true));
    let faulty = ["3 b3 -4 c4 +2", "2 b3 -4 h8 +2", "2 b3 +4 c4 +2", "2 b3 -99 c4 +2", "2 b3"];
    for entry in faulty {
        let game = read_game(GAME_2.replace("2 b3 -4 c4 +2", entry)).unwrap();
        assert_eq!(
            (&game.line, game.review.mistakes(&game.line)),
            (&whole.line, vec![]),
            "{entry}"
        );
        assert_eq!(game.review.unjudged(&game.line).len(), 9);
    }
}

#[test]
fn an_imports_marker_of_version_1_names_its_games() {
    const MARKER: &str = include_str!("fixtures/import-1.ron");
    let marker = stored::read_import(MARKER.as_bytes()).unwrap();
    assert_eq!(marker.source, "WTH_1994.wtb");
    let included = [u64::MAX - 2, u64::MAX - 1, u64::MAX, 0, 1].map(|it| marker.includes(it));
    assert_eq!(included, [false, true, true, true, false]);
    assert_eq!(stored::write_import(&marker).unwrap(), MARKER);
    let newer = MARKER.replace("version: 1", "version: 2");
    assert_eq!(stored::read_import(newer.as_bytes()), Err(stored::StoredError::Newer(2)));
}
