//! Files written by other programs, against the results listed with them in `EXPECTED.md`.

use pm_othello::formats::exchange::{self, Collection, Format, Import, Record};
use pm_othello::io::game_file;
use pm_othello::rules::{BySide, Line, Move};

use crate::samples::sample;
use crate::{WIPEOUT, check, records};

fn load(name: &str) -> Collection {
    match game_file::load(&sample("games").join(name)) {
        Ok(Import::Games(games)) => games,
        other => panic!("{name}: {other:?}"),
    }
}

/// Each file that the list gives games or positions for, with what it says of them.
fn listed(kind: &str) -> Vec<(String, String)> {
    let list = std::fs::read_to_string(sample("games/EXPECTED.md")).unwrap();
    let sections = list.split("\n### ").filter_map(|section| section.split_once('\n'));
    let of_kind = sections.filter(|(_, facts)| facts.contains(&format!("- {kind}: **")));
    of_kind.map(|(name, facts)| (name.to_owned(), facts.to_owned())).collect()
}

#[track_caller]
fn assert_says(facts: &str, fact: String) {
    assert!(facts.contains(&fact), "{fact}\nis not among{facts}");
}

fn score(discs: BySide<u8>) -> String {
    format!("{}-{}", discs.black, discs.white)
}

/// In the words of the list.
fn summary(line: &Line) -> String {
    let discs_before = |ply| line.moves()[..ply].iter().filter_map(|it| it.square()).count();
    let passes = (0..line.plies()).filter(|&ply| line.moves()[ply] == Move::Pass);
    let passes: Vec<String> = passes.map(|ply| discs_before(ply).to_string()).collect();
    let passes = match passes.join(", ") {
        list if list.is_empty() => "no pass".to_owned(),
        list => format!("passes after move {list}"),
    };
    let (moves, discs) = (line.squares().count(), score(line.end().board.discs()));
    format!("`{}`; {moves} moves; {passes}; discs **{discs}**", line.transcript())
}

fn census(games: &[Record]) -> String {
    let count = |test: fn(&Line) -> bool| games.iter().filter(|game| test(&game.line)).count();
    format!(
        "Games: **{}**, all legal; finished {}; with a pass {}; finished with empty squares {}.",
        games.len(),
        count(|line| line.end().is_over()),
        count(|line| line.moves().contains(&Move::Pass)),
        count(|line| line.end().is_over() && line.end().board.empties() > 0),
    )
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_file_has_the_games_listed_for_it() {
    let files = listed("Games");
    assert_eq!(files.len(), 25);
    for (name, facts) in files {
        let Collection { records: games, problems, .. } = load(&name);
        assert_eq!(problems.len(), facts.matches("not replayed").count(), "{name}");
        assert_says(&facts, census(&games));
        assert_says(&facts, format!("First: {}", summary(&games[0].line)));
        for (number, game) in (1..).zip(&games).take(20) {
            let BySide { black, white } = &game.names;
            if facts.contains(&format!("- Line {number}:")) {
                assert_says(&facts, format!("Line {number}: {}", summary(&game.line)));
            } else if facts.contains("Records in order") {
                assert_says(&facts, format!("({}) {black} v {white},", number + problems.len()));
            }
        }
        let Record { names: BySide { black, white }, event, .. } = &games[0];
        if facts.contains("First game's tags") {
            assert_says(&facts, format!("Black `{black}`, White `{white}`"));
        } else if facts.contains("First record") {
            let score = games[0].result().unwrap().score().unwrap().black;
            assert_says(&facts, format!("`{event}`, Black"));
            assert_says(&facts, format!("`{black}`, White"));
            assert_says(&facts, format!("`{white}`, score {score},"));
            assert_says(&facts, format!("year {},", games[0].date.unwrap()));
        }
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_file_has_the_positions_listed_for_it() {
    let files = listed("Positions");
    assert_eq!(files.len(), 4);
    for (name, facts) in files {
        let Collection { records: positions, problems, .. } = load(&name);
        assert!(problems.is_empty() && positions.iter().all(|it| it.line.plies() == 0), "{name}");
        assert_says(&facts, format!("Positions: **{}**", positions.len()));
        assert_says(&facts, format!("First: `{}", positions[0].line.start()));
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_wthor_game_that_stops_early_shows_its_stored_score() {
    let game = &load("wthor/WTH_1994.wtb").records[57];
    assert_eq!(score(game.line.end().board.discs()), "21-32");
    assert_eq!(game.result().unwrap().to_string(), "26-38");
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn wthor_agrees_with_another_programs_conversion_and_comes_through_ours() {
    let games = load("wthor/WTH_1980.wtb").records;
    // That program adds the year to the event, and copies WTHOR's mark for an unknown player.
    let essence = |game: &Record| {
        let names = game.names.clone().map(|name| name.replace("???", ""));
        Record { event: String::new(), names, ..game.clone() }
    };
    let theirs = load("pgn/WTH_1980.pgn").records;
    assert!(games.iter().map(essence).eq(theirs.iter().map(essence)));
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        assert!(records(exchange::write(&games, format)) == games, "{format:?}");
    }
}

/// NBoard's parser ends a value at the first `]`, and knows three marks after a result.
#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_wthor_game_of_1994_is_written_as_ggf_that_nboard_takes() {
    let games = load("wthor/WTH_1994.wtb").records;
    let text = exchange::write(&games, Format::Ggf);
    assert_eq!(text.lines().count(), 4343);
    for line in text.lines() {
        let properties = line.strip_prefix("(;").unwrap().strip_suffix("];)").unwrap();
        for (name, value) in properties.split(']').map(|it| it.split_once('[').unwrap()) {
            assert!(["GM", "PC", "DT", "PB", "PW", "RE", "TY", "BO", "B", "W"].contains(&name));
            let (margin, mark) = value.split_once(':').unwrap_or((value, "r"));
            let is_result = margin.parse::<f64>().is_ok() && ["r", "t", "l"].contains(&mark);
            assert!(name != "RE" || is_result, "{line}");
        }
    }
    assert!(records(text).iter().map(Record::result).eq(games.iter().map(Record::result)));
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_gtp_session_with_refusals_and_undo_ends_on_the_boards_that_it_shows() {
    let log = std::fs::read(sample("games/gtp/rhino_commands.log")).unwrap();
    check(log, &["d3c3b3b2b1a1f5d6d7e3", WIPEOUT]);
}
