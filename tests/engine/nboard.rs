//! `othello nboard`, through the real program.

use pm_othello::formats::exchange::{self, Format};
use pm_othello::rules::{Line, Position, Side};

use crate::games::{BLACK_BLOCKED, WIPEOUT, after, line, minimax, random_game, random_position};
use crate::program::{Conversation, output};
use crate::samples::sample;

/// So long that a test which waited for it would never end.
const PATIENT: &str = "nboard --move-time 3600000";

fn set_game(game: &Line) -> String {
    format!("set game {}", exchange::write(&[game.clone().into()], Format::Ggf))
}

/// What follows `prefix` in the lines that start with it.
fn replies(arguments: &str, input: &str, prefix: &str) -> Vec<String> {
    let printed = output(arguments, input);
    printed.lines().filter_map(|line| Some(line.strip_prefix(prefix)?.to_owned())).collect()
}

fn is_legal(position: &Position, answer: &str) -> bool {
    answer[..2].parse().is_ok_and(|square| position.is_legal(square))
}

#[test]
fn go_names_a_move_without_playing_it() {
    for level in ["beginner", "1994-master", "champion"] {
        let input = "nboard 2\nset depth 4\nmove F5/0.50/1.2\ngo\ngo\nmove d6\ngo\n";
        let moves = replies(&format!("{PATIENT} --level {level}"), input, "=== ");
        assert_eq!(moves.len(), 3);
        for (name, played) in moves.iter().zip(["f5", "f5", "f5 d6"]) {
            assert!(is_legal(line(played).end(), name), "{level} plays {name} after {played}");
        }
    }
}

#[test]
fn go_gives_the_movers_value_and_the_time_and_then_clears_the_status() {
    for seed in 0..4 {
        let position = random_position(seed, 3);
        let lines = replies(PATIENT, &format!("{}go\n", set_game(&Line::new(position))), "");
        let [answer, effort, status] = &lines[..] else { panic!("{lines:?}") };
        let parts: Vec<&str> = answer.strip_prefix("=== ").unwrap().split('/').collect();
        assert_eq!(parts[1], format!("{}.00", minimax(&position)));
        assert!(parts.len() == 3 && parts[2].parse::<f64>().is_ok(), "{answer}");
        assert!(effort.starts_with("nodestats ") && status == "status", "{lines:?}");
    }
}

#[test]
fn a_bare_square_is_a_move_as_in_version_1() {
    let lines = replies("nboard --level beginner", "nboard 1\nF5\nd6/0.5/1\nA1\ngo\n", "");
    assert_eq!(lines[1], "status Error: a1 is not a legal move for Black");
    assert!(is_legal(line("f5 d6").end(), lines[2].strip_prefix("=== ").unwrap()), "{lines:?}");
}

#[test]
fn a_pass_may_be_spoken_or_silent() {
    let blocked = set_game(&line(BLACK_BLOCKED));
    let input = format!("{blocked}go\nmove PA\ngo\n{blocked}move E3\ngo\n");
    let moves = replies("nboard --level advanced", &input, "=== ");
    let game = line(&format!("{BLACK_BLOCKED} e3"));
    assert!(moves[0].starts_with("PA/-"), "{moves:?}");
    assert!(is_legal(&game.position_at(11), &moves[1]) && is_legal(game.end(), &moves[2]));
}

#[test]
fn ping_stops_the_search_and_nothing_follows_the_pong() {
    let mut nboard = Conversation::new(PATIENT);
    nboard.send("hint 1");
    nboard.read_until(|line| line.starts_with("search "));
    nboard.send("go\nanalyze\nping 1\nlearn");
    nboard.read_until(|line| line == "pong 1");
    assert_eq!(nboard.read_until(|_| true), ["learned"]);
    assert_eq!(replies(PATIENT, "go\nquit\ngo\n", "=== ").len(), 1);
}

#[test]
fn hints_end_with_the_proved_values_of_the_best_moves() {
    let position = random_position(2, 8);
    let lines = replies(PATIENT, &format!("{}hint 2\n", set_game(&Line::new(position))), "search ");
    let mut moves: Vec<_> =
        position.legal_squares().map(|at| (minimax(&after(&position, at)), at)).collect();
    moves.sort();
    let expected =
        moves[..2].iter().map(|(reply, at)| format!("{at} {}.00 0 100%", -reply).to_uppercase());
    assert_eq!(lines[lines.len() - 2..], expected.collect::<Vec<_>>());
}

#[test]
fn a_hint_keeps_to_the_depth_and_answers_for_a_blocked_side() {
    let hint = |moves| {
        let input = format!("set depth 3\n{}hint 4\n", set_game(&line(moves)));
        replies(PATIENT, &input, "search ").pop().unwrap()
    };
    let blocked = hint(BLACK_BLOCKED);
    assert!(blocked.starts_with("PA -") && blocked.ends_with(" 0 3"), "{blocked}");
    assert_eq!(hint(WIPEOUT), "PA -64.00 0 100%");
}

#[test]
fn the_clock_of_the_game_limits_the_thinking() {
    for game in ["TI[0:01//2:00]", "TB[15:00]TW[0.5]", "TI[1:00:00]B[F5]W[D6//3599.5]"] {
        let next = if game.contains("F5") { "C3" } else { "F5" };
        let input = format!("set game (;GM[Othello]{game};)\nmove {next}\ngo\n");
        assert_eq!(replies(PATIENT, &input, "=== ").len(), 1);
    }
}

#[test]
fn analyze_values_every_position_for_black_passes_included() {
    let has_late_pass = |game: &Line| game.position_at(game.plies() - 2).must_pass();
    let whole = (0..).map(random_game).find(has_late_pass).unwrap();
    let start = whole.plies() - 7;
    let mut ending = Line::new(whole.position_at(start));
    whole.moves()[start..].iter().for_each(|&played| ending.play(played).unwrap());
    let mut lines = replies(PATIENT, &format!("{}analyze\n", set_game(&ending)), "analysis ");
    lines.sort();
    let for_black = |at: Position| minimax(&at) * if at.to_move == Side::Black { 1 } else { -1 };
    let expected =
        (0..).zip(ending.positions()).map(|(ply, at)| format!("{ply} {}.00", for_black(at)));
    assert_eq!(lines, expected.collect::<Vec<_>>());
}

#[test]
fn a_bad_line_is_named_or_ignored_and_changes_nothing() {
    let input = format!(
        "move F5\nfrobnicate\n\nset contempt 3\nmove A1\nmove PA\nmove Z9\nset depth x\nhint 0\n\
         set game (;GM[Othello]B[D3]W[H8];)\nmove {}\nmove F4\nping 9\n",
        "x".repeat(100_000)
    );
    let expected = [
        "status Error: a1 is not a legal move for White",
        "status Error: pass is not a legal move for White",
        "status Error: \"Z9\" is not a square from a1 to h8",
        "status Error: set depth needs a whole number from 1",
        "status Error: hint needs a whole number from 1",
        "status Error: game 1, move 2: h8 is not a legal move for White",
        "status Error: a line is over 65536 bytes",
        "pong 9",
    ];
    assert_eq!(replies("nboard", &input, ""), expected);
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn nboards_own_log_gets_a_move_after_the_pass() {
    let log = std::fs::read_to_string(sample("games/nboard/go_after_pass.txt")).unwrap();
    let lines = replies("nboard", &log, "");
    let pong = lines.iter().position(|line| line == "pong 104").unwrap();
    let legal = "A1 G1 B2 C2 D2 E2 G2 G3 G4 H5 F6 G6 G7";
    assert!(
        legal.split(' ').any(|name| lines[pong + 1].starts_with(&format!("=== {name}/"))),
        "{lines:?}"
    );
}
