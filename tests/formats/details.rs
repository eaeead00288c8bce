//! A game keeps all that its file said, and gains nothing.

use jiff::civil::date;
use pm_othello::formats::exchange::{self, Date, Format, Omissions, Record, Ruling};
use pm_othello::formats::stored::write_game;
use pm_othello::game::Game;
use pm_othello::rules::Side;

use crate::stored::read_game;
use crate::{START, line, records};

const PGN: &str = "[Event \"Open\"]\n[Site \"Leeds\"]\n[Date \"2021.03.11\"]\n[Round \"3\"]\n\
    [Black \"Ann\"]\n[White \"Ben\"]\n[Result \"0-1\"]\n[Termination \"Ann resigned\"]\n\
    [BlackElo \"1800\"]\n[TimeControl \"1200\"]\n[Annotator \"The \\\"Club\\\"\"]\n[Board \"7\"]\n\n\
    1. f5 d6 0-1\n\n";

fn stored(record: &Record) -> Game {
    let game = record.clone().into_game(7, date(2020, 2, 2).at(0, 0, 0, 0));
    read_game(write_game(&game).unwrap()).unwrap()
}

/// The file as it is saved after a stay in the library, and what is said to be left out.
fn saved_as(file: &str, format: Format) -> (String, String) {
    let games = [Record::from(&stored(&exchange::read_text(file).unwrap().records[0]))];
    let omissions = Omissions::of(&games, format);
    let said = if omissions.is_empty() { String::new() } else { omissions.to_string() };
    (exchange::write(&games, format), said.replace("This format leaves out: ", ""))
}

#[test]
fn each_format_comes_through_the_library_as_it_was() {
    let ggf = format!(
        "(;GM[Othello]PC[GGS/os]DT[2003.12.15_12:33:18.MST]PB[a]PW[b]RB[2196.37]RW[2200.35]\
         TI[05:00//02:00]TY[s8r4]XY[z]RE[?]BO[8 {} *]B[d3//0.01]W[c5]B[f6/-2.39/20.97];)\n",
        START.replace('X', "*")
    );
    let sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8]\nPB[Ann]\nDT[1996-05-06,07]\nPC[Leeds]\nRO[3]\nBR[2 dan]\n\
        TM[600]\nXY[a\\]b]\nRE[?]\nAB[e4][d5]AW[d4][e5]PL[B]\n;B[f5]BL[590.5]\n(;W[d6]WL[580])\n(;W[f6])\n)\n";
    for (file, format) in [(PGN, Format::Pgn), (&ggf, Format::Ggf), (sgf, Format::Sgf)] {
        assert_eq!(saved_as(file, format), (file.to_owned(), String::new()));
    }
}

#[test]
fn a_format_holds_what_it_has_a_property_for_and_names_the_rest() {
    let (sgf, left_out) = saved_as(PGN, Format::Sgf);
    assert!(sgf.contains("PC[Leeds]\nRO[3]\nBR[1800]\nTM[1200]\nAN[The \"Club\"]"), "{sgf}");
    assert_eq!(left_out, "Board, Termination.");
    let (ggf, left_out) = saved_as(PGN, Format::Ggf);
    assert!(ggf.contains("RB[1800]TI[20:00]"), "{ggf}");
    assert_eq!(left_out, "Annotator, Board, Round, Site, Termination.");
    let (pgn, left_out) = saved_as("(;GM[Othello]RW[1500]TI[05:00]B[f5/1.5/2];)", Format::Pgn);
    assert!(pgn.contains("[WhiteElo \"1500\"]\n[TimeControl \"300\"]"), "{pgn}");
    assert_eq!(left_out, "the values and times of moves.");
}

#[test]
fn a_site_does_not_become_the_event() {
    let (pgn, _) = saved_as("[Site \"Leeds\"]\n1. f5 *", Format::Pgn);
    assert!(pgn.starts_with("[Event \"?\"]\n[Site \"Leeds\"]"), "{pgn}");
}

#[test]
fn a_tag_cannot_pose_as_a_move_or_outlive_what_it_describes() {
    let (sgf, left_out) = saved_as("[Event \"a\"]\n[SGF_B \"d3\"]\n1. f5 *", Format::Sgf);
    assert_eq!((&records(sgf)[0].line, left_out.as_str()), (&line("f5"), "SGF_B."));
    let won =
        Record { ruling: Some(Ruling::Win { winner: Side::Black }), ..records(PGN).remove(0) };
    assert!(!exchange::write(&[won], Format::Pgn).contains("Termination"));
    let timed = records("(;GM[Othello]B[f5//1]W[d6//2]B[c3//3];)").remove(0);
    let changed = exchange::write(&[Record { line: line("f5f4c3"), ..timed }], Format::Ggf);
    assert!(changed.contains("B[f5//1]W[f4]B[c3];"), "{changed}");
}

#[test]
fn an_unknown_date_stays_unknown() {
    assert_eq!(Date::of(&stored(&line("f5").into())), None);
    assert!(saved_as("f5d6", Format::Pgn).0.contains("[Date \"????.??.??\"]"));
    assert!([Format::Sgf, Format::Ggf].iter().all(|&it| !saved_as("f5d6", it).0.contains("DT[")));
}

#[test]
fn a_date_that_is_not_clear_is_kept_as_typed_and_named_in_a_warning() {
    for typed in ["05/03/2024", "3 maggio 1994", "1994-02-31", "25/03/24", "Easter", "1994.??.05"] {
        let file = format!("[Date \"{typed}\"]\n1. f5 *");
        let games = exchange::read_text(&file).unwrap();
        assert_eq!(games.problems, []);
        assert!(games.warnings[0].to_string().contains(typed), "{games:?}");
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            assert!(saved_as(&file, format).0.contains(typed), "{typed} in {format:?}");
        }
    }
}

#[test]
fn the_rulings_that_release_1_1_0_stored_open_and_its_draw_has_no_loser() {
    let files = [
        include_str!("fixtures/release-1.1.0/game-000001.ron"),
        include_str!("fixtures/release-1.1.0/game-000002.ron"),
        include_str!("fixtures/release-1.1.0/game-000003.ron"),
    ];
    let games = files.map(|file| read_game(file).unwrap());
    let rulings = [
        Ruling::Margin(0),
        Ruling::Resignation { winner: Side::White },
        Ruling::Win { winner: Side::Black },
    ];
    assert_eq!(games.each_ref().map(|game| game.forfeit), rulings.map(Some));
    assert_eq!(games[0].tree.comments(), ["Agreed early", "the diagonal"]);
    for game in games {
        let written = write_game(&game).unwrap();
        assert!(!written.contains("loser"), "{written}");
        assert_eq!(read_game(written), Ok(game));
    }
}
