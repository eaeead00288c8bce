//! Games in JSON.

use pm_othello::formats::exchange::{self, Format, Ruling};
use pm_othello::rules::{Position, Side};

use crate::{START, TIGER, check, line, records};

pub const QUEST: &str = r#"{"gtype":"reversi","players":[{"id":"a","name":"Zo\u00eb"},{"id":"ben","oldR":1500.5}],
    "position":{"startPos":"f5d6","moves":[{"t":7,"m":"c3"},{"m":"d3"},{"m":"c4"},{"s":"LOSE:RESIGN"}],
    "size":8},"created":"2025-03-01T10:15:00.000Z","tcb":300000}"#;
/// After d3, and then c3.
pub const EGAROUCID: &str = r#"{"black_player": "Eva", "white_player": "Leo", "memo": "not f5",
    "date": "2025_02_19_20_15_00", "black_discs": -1, "white_discs": -1,
    "6": {"board_player": 17626814218240, "board_opponent": 35253225783296, "player": 0, "policy": 45,
          "value": -4, "black_time_msec": 2100, "white_time_msec": 1700},
    "5": {"board_player": 134217728, "board_opponent": 17695533694976, "player": 1, "policy": 44,
          "value": 5, "black_time_msec": 2100, "white_time_msec": 0}}"#;

#[test]
fn othello_quests_record_has_its_details_and_a_given_opening() {
    let game = records(QUEST).remove(0);
    assert_eq!([game.names.black, game.names.white], ["Zoë", "ben"]);
    assert_eq!(game.date.unwrap().to_string(), "2025-03-01");
    assert_eq!(game.line.transcript(), TIGER);
    let tags = [("Time", "10:15:00.000Z"), ("WhiteElo", "1500.5"), ("TimeControl", "300")];
    assert_eq!(game.tags.iter().collect::<Vec<_>>(), tags);
}

#[test]
fn othello_quests_last_entry_is_said_of_the_side_to_move() {
    for (status, ruling) in [
        ("LOSE:RESIGN", Ruling::Resignation { winner: Side::Black }),
        ("WIN:RESIGN", Ruling::Resignation { winner: Side::White }),
        ("LOSE:TIMEUP", Ruling::Timeout { winner: Side::Black }),
        ("WIN:DISCONNECT", Ruling::Win { winner: Side::White }),
    ] {
        assert_eq!(records(QUEST.replace("LOSE:RESIGN", status))[0].ruling, Some(ruling));
    }
}

#[test]
fn egaroucids_game_begins_at_its_first_position() {
    let games = records(EGAROUCID);
    assert_eq!(games[0].line.start(), line("d3").end());
    assert_eq!(games[0].tree.comments(), ["not f5"]);
    let ggf = exchange::write(&games, Format::Ggf);
    assert!(ggf.contains("DT[2025.02.19_20:15:00]PB[Eva]PW[Leo]RE[?]"), "{ggf}");
    assert!(ggf.contains("]W[c3/4/1.7];"), "{ggf}");
}

#[test]
fn moves_may_be_a_transcript_or_a_list_of_squares_and_other_fields_are_kept() {
    for moves in
        [r#""f5d6c3d3c4""#, r#""1. F5 d6 2. C3 d3 3. C4""#, r#"["f5", "d6", "c3", "d3", "c4"]"#]
    {
        let players = r#"[{"name": "Ben", "color": "white"}, {"name": "Ann", "color": "black"}]"#;
        let file =
            format!("{{\n \"players\": {players},\n \"Moves\": {moves}, \"best\": \"f4\"\n}}");
        check(&file, &[TIGER]);
        let game = records(file).remove(0);
        assert_eq!((game.names.black.as_str(), game.tags.get("best")), ("Ann", Some("f4")));
    }
}

#[test]
fn moves_of_another_shape_are_not_guessed_at_and_cost_only_their_game() {
    let problem =
        "game 1: the moves in the JSON are neither a transcript nor a list of squares such as f5";
    check(r#"[{"moves": [37, 43]}, {"moves": "d3c3"}]"#, &["d3c3", problem]);
    let problem = "game 1: the JSON's field \"tcb\" is not laid out as that of a game";
    check(QUEST.replace("300000", "[]"), &[problem]);
}

#[test]
fn games_may_be_listed_inside_objects_or_one_to_a_line() {
    let [a, b] = ["f5d6", "d3c3"].map(|moves| format!("{{\"id\":\"a1b2\",\"kifu\":\"{moves}\"}}"));
    for file in [
        format!("[{a},\n{b}]"),
        format!("{a}\n{b}\n"),
        format!("```json\n[{a}, {b}]\n```\n"),
        format!("{{\"count\": 2, \"data\": {{\"games\": [{a}, {b}]}}}}"),
        format!("{{\"z\": {a}, \"y\": {b}}}"),
    ] {
        check(file, &["f5d6", "d3c3"]);
    }
}

#[test]
fn a_game_may_begin_at_a_position() {
    let start = Position { to_move: Side::White, ..Position::start() };
    for moves in [r#"["e3"]"#, r#""e3""#] {
        let file = format!(r#"{{"start": "{START} O", "moves": {moves}}}"#);
        check(&file, &["e3"]);
        assert_eq!(records(file)[0].line.start(), &start);
    }
}

#[test]
fn json_that_breaks_off_costs_only_the_rest_of_its_list_or_line() {
    let game = r#"{"moves": ["f5", "d6"]}"#;
    check(format!("[{game}, {}", &game[..17]), &["f5d6", "game 2: the record is cut short"]);
    for cut in 1..game.len() {
        let games =
            exchange::read_text(&format!("{game}\n{}\n{game}\n{game}", &game[..cut])).unwrap();
        assert_eq!((games.records.len(), games.problems.len()), (3, 1), "{cut}");
    }
    let problem = "game 2: the JSON has a fault in its line 2";
    check(format!("[{game},\n{game:.9} oops}}]"), &["f5d6", problem]);
    check(format!("{game}\n{game:.9} oops}}\n{game}"), &["f5d6", "f5d6", problem]);
}
