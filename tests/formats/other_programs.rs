//! The files of Othello Sensei and PlayStrategy, and this program's own stored games.

use std::fs;

use pm_othello::formats::exchange::Ruling;
use pm_othello::rules::{BySide, Side};

use crate::binary::othello;
use crate::{TIGER, check, records, stored};

pub const SENSEI: &str = "f5d6c3d3c4\nRound: 2\nBlack: Max\nWhite: Eva\nTournament: Open\n\
    Year: 2025\nBlack disks: 30\nWhite disks: 20\nNotes: better f4 f6\nBlack: f5f6e6f4\n";
const DRAWN: &str = include_str!("fixtures/release-1.1.0/game-000001.ron");

#[test]
fn senseis_notes_are_a_comment_whatever_they_hold() {
    check(SENSEI, &[TIGER]);
    check(format!("(;GM[2]C[{SENSEI}];B[d3])"), &["d3"]);
    let game = records(SENSEI).remove(0);
    assert_eq!([game.names.black, game.names.white, game.event], ["Max", "Eva", "Open"]);
    assert_eq!((game.date.unwrap().year(), game.tags.get("Round")), (2025, Some("2")));
    assert_eq!(game.ruling, Some(Ruling::Score(BySide::new(30, 20))));
    assert_eq!(game.tree.comments(), ["better f4 f6\nBlack: f5f6e6f4"]);
    check(SENSEI.replace("c3d3", "c3a1"), &["game 1, move 4: a1 is not a legal move for White"]);
}

#[test]
fn playstrategys_start_may_have_brackets_in_it() {
    let sgf = |fen: &str, moves: &str| format!("(;FF[4]GM[2]IP[{fen} - - 0 1]SZ[8]{moves})");
    check(sgf("8/8/8/3pP3/3Pp3/8/8/8[PPpp] w", ";B[fe];W[df]"), &["f5d6"]);
    let after_f5 = records(sgf("8/8/8/3pP3/3PPP2/8/8/8[Pp] b", ";W[df]")).remove(0).line;
    assert_eq!(after_f5.end(), crate::line("f5d6").end());
}

#[test]
fn a_stored_game_is_read_whole() {
    let [game] = &records(DRAWN)[..] else { panic!("one game") };
    assert_eq!([&game.names.black, &game.event], ["Anna Meyer", "Köln Open"]);
    assert_eq!(game.date.unwrap().to_string(), "1994-01-28");
    assert_eq!((game.line.transcript(), game.ruling), ("f5d6c3d3".into(), Some(Ruling::Margin(0))));
    assert_eq!(game.tree.comments(), ["Agreed early", "the diagonal"]);
    let timed = records(stored::GAME).remove(0);
    assert_eq!(timed.ruling, Some(Ruling::Timeout { winner: Side::Black }));
    assert_eq!(timed.tags.get("TimeControl"), Some("300"));
    check(DRAWN.replace("c3 d3", "c3 a1"), &["a1 is not a legal move for White"]);
    check(stored::SETTINGS, &["no Othello game or position was found"]);
}

#[test]
fn a_whole_store_is_written_in_a_format_and_added_to_the_database() {
    let folder = tempfile::tempdir().unwrap();
    let (data, store) = (folder.path().to_str().unwrap(), folder.path().join("games"));
    fs::create_dir(&store).unwrap();
    fs::write(store.join("game-000001.ron"), DRAWN).unwrap();
    fs::write(store.join("game-000002.ron"), stored::GAME_3).unwrap();
    fs::write(store.join("import-1.ron"), include_str!("fixtures/import-1.ron")).unwrap();
    let run = |arguments: &[&str]| {
        let outcome = othello(&[arguments, &["--data-dir", data]].concat(), b"");
        assert!(outcome.succeeded, "{outcome:?}");
        outcome
    };
    let transcripts = run(&["games", "--to", "transcript"]);
    assert_eq!(transcripts.out, "f5d6c3d3\nf5d6\n");
    assert!(transcripts.errors.contains("leaves out: variations, comments, names"));
    let pgn = run(&["games", "--to", "pgn"]).out;
    assert_eq!(records(&pgn)[0], records(DRAWN)[0]);
    assert!(pgn.contains("[Date \"????.??.??\"]\n[Round \"3\"]\n[Black \"Zoë\"]"), "{pgn}");

    assert_eq!(run(&["database", "add", store.to_str().unwrap()]).errors, "");
    let listed = run(&["database", "games"]).out;
    assert!(listed.lines().count() == 2 && listed.contains("José Núñez"), "{listed}");
}
