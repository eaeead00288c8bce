//! What is written reads back the same.

use jiff::civil::date;
use pm_othello::formats::exchange::{
    self, Date, Format, Import, Omission, Omissions, Record, Ruling, wthor,
};
use pm_othello::formats::stored;
use pm_othello::rules::{BySide, Line, Side};

use crate::random::{self, for_seeds};
use crate::{START, TIGER, WIPEOUT, line, records};

pub fn as_ggf_holds_it(game: &Record) -> Record {
    let changes = [("[", "("), ("]", ")"), ("\\", "/"), (";)", ",)"), ("(;", "(,")];
    let plain = |name: String| match name.as_str() {
        "?" => String::new(),
        _ => changes.iter().fold(name, |name, (from, to)| name.replace(from, to)),
    };
    Record {
        names: game.names.clone().map(plain),
        event: plain(game.event.clone()),
        ..game.clone()
    }
}

#[test]
fn every_format_keeps_its_games_whatever_the_names() {
    for_seeds(400, |rng| {
        let games: Vec<Record> = (0..rng.usize(1..5)).map(|_| random::record(rng)).collect();
        let bare: Vec<Record> = games.iter().map(|game| game.line.clone().into()).collect();
        for format in Format::ALL {
            let text = exchange::write(&games, format);
            let without_escapes: Vec<Record> = games.iter().map(as_ggf_holds_it).collect();
            let is_reported = Omissions::of(&games, Format::Ggf).0.contains(&Omission::NameSigns);
            assert_eq!(is_reported, without_escapes != games);
            let expected = match format {
                Format::Transcript => &bare,
                Format::Ggf => &without_escapes,
                Format::Sgf | Format::Pgn => &games,
            };
            let Ok(Import::Games(read)) = exchange::import_text(&text) else { panic!("{text}") };
            assert_eq!((&read.records, read.problems), (expected, vec![]), "{text}");
        }
    });
}

#[test]
fn short_transcripts_stay_apart_though_one_could_continue_another() {
    for_seeds(100, |rng| {
        let mut lines = vec![Line::default(); 30];
        lines.iter_mut().for_each(|line| random::play_on(line, rng.usize(1..7), rng));
        let games: Vec<Record> = lines.into_iter().map(Record::from).collect();
        assert_eq!(records(exchange::write(&games, Format::Transcript)), games);
    });
}

#[test]
fn wthor_keeps_moves_and_year() {
    for_seeds(50, |rng| {
        let lines: Vec<Line> = (0..rng.usize(1..10)).map(|_| random::game(rng)).collect();
        let read = records(wthor::write(&lines, 1994));
        assert!(read.iter().all(|game| game.date == Date::new(1994, None, None)));
        assert_eq!(read.into_iter().map(|game| game.line).collect::<Vec<_>>(), lines);
    });
}

#[test]
fn a_record_comes_through_the_library_with_its_result() {
    for_seeds(200, |rng| {
        let record = Record { date: Date::new(1994, Some(1), None), ..random::record(rng) };
        let game = record.clone().into_game(7, date(2020, 2, 2).at(0, 0, 0, 0));
        assert_eq!(Record::from(&game), record);
    });
}

#[test]
fn a_game_that_stops_early_keeps_its_stated_score_in_the_library() {
    for (score, ggf, sgf, winner) in [
        ("26-38", "RE[-12.000]", "RE[W+12]", Some(Side::White)),
        ("36-22", "RE[+14.000]", "RE[B+14]", Some(Side::Black)),
        ("32-32", "RE[+0.000]", "RE[0]", None),
    ] {
        let record = records(format!("[Result \"{score}\"]\n1. f5\n")).remove(0);
        let stored = stored::write_game(&record.into_game(7, date(2020, 2, 2).at(0, 0, 0, 0)));
        let game = crate::stored::read_game(stored.unwrap()).unwrap();
        assert_eq!(game.outcome().map(|outcome| outcome.winner()), Some(winner));
        for (format, result) in [(Format::Pgn, score), (Format::Ggf, ggf), (Format::Sgf, sgf)] {
            assert!(exchange::write(&[Record::from(&game)], format).contains(result), "{result}");
        }
    }
}

#[test]
fn a_line_end_in_a_name_cannot_break_the_file() {
    let names = BySide::new("a\n[White \"x\"]".to_owned(), "b\r\x1a\0c".to_owned());
    let game = [Record { names, ..line(TIGER).into() }];
    assert_eq!(exchange::write(&game, Format::Ggf).lines().count(), 1);
    for format in [Format::Sgf, Format::Pgn] {
        let names = records(exchange::write(&game, format)).remove(0).names;
        assert_eq!([names.black, names.white], ["a [White \"x\"]", "b   c"]);
    }
}

#[test]
fn each_format_is_written_as_other_programs_spell_it() {
    let game = [Record {
        names: BySide::new("A]b".to_owned(), "C\"d".to_owned()),
        event: "Open".to_owned(),
        date: Some(date(1994, 1, 28).into()),
        ruling: Some(Ruling::Resignation { winner: Side::White }),
        ..line("f5d6c3").into()
    }];
    let board = START.replace('X', "*");
    let expected = [
        "f5d6c3\n",
        &format!(
            "(;GM[Othello]PC[Open]DT[1994.01.28]PB[A)b]PW[C\"d]RE[-64.000:r]TY[8]\
             BO[8 {board} *]B[f5]W[d6]B[c3];)\n"
        ),
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]\nPB[A\\]b]\nPW[C\"d]\nEV[Open]\nDT[1994-01-28]\nRE[W+R]\n\
         AB[e4][d5]AW[d4][e5]PL[B]\n;B[f5];W[d6];B[c3]\n)\n",
        "[Event \"Open\"]\n[Site \"?\"]\n[Date \"1994.01.28\"]\n[Round \"-\"]\n[Black \"A]b\"]\n\
         [White \"C\\\"d\"]\n[Result \"0-1\"]\n[Termination \"resignation\"]\n\n\
         1. f5 d6 2. c3 0-1\n\n",
    ];
    assert_eq!(Format::ALL.map(|format| exchange::write(&game, format)), expected);
}

#[test]
fn an_unfinished_game_has_an_unknown_result_and_a_list_of_dates_gives_its_first() {
    assert!(exchange::write(&[line(TIGER).into()], Format::Sgf).contains("RE[?]"));
    for (dates, first) in [
        ("1996-05,06", "1996-05"),
        ("1996-05-06,07,08", "1996-05-06"),
        ("1996,1997", "1996"),
        ("1996-12-27,28,1997-01-03,04", "1996-12-27"),
        ("May 6, 1996", "1996-05-06"),
    ] {
        let game = records(format!("(;GM[2]DT[{dates}]RE[?];B[f5])")).remove(0);
        assert_eq!((game.date.unwrap().to_string().as_str(), game.ruling), (first, None));
    }
}

#[test]
fn empty_squares_are_scored_as_each_format_has_it() {
    let game = [line(WIPEOUT).into()];
    let results = [(Format::Ggf, "[+64.000]"), (Format::Sgf, "[B+13]"), (Format::Pgn, "\"64-0\"")];
    for (format, result) in results {
        assert!(exchange::write(&game, format).contains(result), "{format:?}");
    }
}
