//! Games in JSON.

use pm_othello::rules::{Position, Side};

use crate::{START, TIGER, check, records};

pub const QUEST: &str = r#"{"gtype":"reversi","players":[{"id":"a","name":"Zo\u00eb"},{"id":"ben"}],
    "position":{"startPos":"f5d6","moves":[{"t":7,"m":"c3"},{"m":"d3"},{"m":"c4"},{"s":"LOSE:RESIGN"}],
    "size":8},"created":"2025-03-01T10:15:00.000Z"}"#;

#[test]
fn othello_quests_record_has_names_date_and_a_given_opening() {
    let game = records(QUEST).remove(0);
    assert_eq!([game.names.black, game.names.white], ["Zoë", "ben"]);
    assert_eq!(game.date.unwrap().to_string(), "2025-03-01");
    assert_eq!(game.line.transcript(), TIGER);
    let squares: Vec<_> = game.line.squares().collect();
    assert_eq!(game.tree.get(&squares).unwrap().comment, "LOSE:RESIGN");
}

#[test]
fn moves_may_be_text_a_list_or_numbers() {
    for moves in [
        r#""f5d6c3d3c4""#,
        r#""1. F5 d6 2. C3 d3 3. C4""#,
        r#"["f5", "d6", "c3", "d3", "c4"]"#,
        r#"[["f5", "d6"], ["c3", "d3"], ["c4"]]"#,
        r#"[{"move": "f5"}, {"move": "d6"}, {"move": "c3"}, {"move": "d3"}, {"move": "c4"}]"#,
        "[37, 43, 18, 19, 26]",
        "[56, 64, 33, 34, 43]",
        "[[4, 5], [5, 3], [2, 2], [2, 3], [3, 2]]",
        r#"[{"x":6,"y":5}, {"x":4,"y":6}, {"x":3,"y":3}, {"x":4,"y":3}, {"x":3,"y":4}]"#,
    ] {
        let players = r#"[{"name": "Ben", "color": "white"}, {"name": "Ann", "color": "black"}]"#;
        let file = format!("{{\n  \"players\": {players},\n  \"moves\": {moves}\n}}");
        check(&file, &[TIGER]);
        assert_eq!(records(file)[0].names.black, "Ann");
    }
}

#[test]
fn games_may_be_listed_at_any_depth_or_one_to_a_line() {
    let [a, b] = ["f5d6", "d3c3"].map(|moves| format!("{{\"id\":\"a1b2\",\"kifu\":\"{moves}\"}}"));
    for file in [
        format!("[{a},\n{b}]"),
        format!("{a}\n{b}\n"),
        format!("{{\"count\": 2, \"data\": {{\"games\": [{a}, {b}]}}}}"),
        format!("{{\"z\": {a}, \"y\": {b}}}"),
        r#"["f5d6", "d3c3"]"#.to_owned(),
        r#"[{"sgf": "(;GM[2];B[f5];W[d6])"}, {"record": "[Event \"a\"]\n1. d3 c3 *"}]"#.to_owned(),
        "{'moves': 'f5d6'}\n{\"moves\": \"d3c3\",}".to_owned(),
    ] {
        check(file, &["f5d6", "d3c3"]);
    }
}

#[test]
fn a_position_may_stand_alone_or_begin_a_game() {
    let start = Position { to_move: Side::White, ..Position::start() };
    for (file, moves) in [
        (format!(r#"{{"board": "{START}", "turn": "O"}}"#), ""),
        (format!(r#"{{"start": "{START} O", "moves": ["e3"]}}"#), "e3"),
        (format!(r#"{{"start": "{START}", "turn": "white", "moves": "e3"}}"#), "e3"),
    ] {
        check(&file, &[moves]);
        assert_eq!(records(file)[0].line.start(), &start);
    }
}

#[test]
fn json_that_breaks_off_costs_only_the_rest() {
    let game = r#"{"moves": ["f5", "d6"]}"#;
    check(format!("[{game}, {}", &game[..17]), &["f5d6", "game 2: the record is cut short"]);
    check(format!("{}\n{game}", &game[..16]), &["f5d6", "game 1: the record is cut short"]);
    let problem = "game 2: nothing more can be read, because the JSON has a fault in its line 2";
    check(format!("[{game},\n{game:.9} oops}}]"), &["f5d6", problem]);
    check(
        QUEST.replace("}],\n    \"size", "},],\n    \"size"),
        &[&problem.replace("game 2", "game 1")],
    );
}
