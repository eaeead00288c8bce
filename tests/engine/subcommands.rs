//! `perft`, `analyze` and `solve`, through the real program.

use pm_othello::rules::Position;

use crate::games::{BLACK_BLOCKED, WIPEOUT, after, line, minimax, random_game, random_position};
use crate::opponent_1994::recorded;
use crate::program::{complaint, output};
use crate::samples::sample;

#[test]
fn perft_prints_the_bare_count() {
    assert_eq!(output("perft 6", ""), "8200\n");
    assert!(complaint("perft 21", "").contains("0..=20"));
}

#[test]
fn analyze_prints_the_points_of_1994() {
    let (position, lists) = recorded().next().unwrap();
    assert_eq!(output("analyze --level 1994-master -", position), format!("{}\n", lists[2]));
}

#[test]
fn analyze_lists_every_move_best_first_or_says_why_there_is_none() {
    let position = random_position(2, 8);
    let mut moves: Vec<_> =
        position.legal_squares().map(|at| (minimax(&after(&position, at)), at)).collect();
    moves.sort();
    let items: Vec<_> =
        moves.iter().map(|(reply, square)| format!("{square}:{}", -reply)).collect();
    let input = format!("{position}\n{}\n{}", line(BLACK_BLOCKED).end(), line(WIPEOUT).end());
    for level in ["master", "champion"] {
        let printed = output(&format!("analyze --level {level} -"), &input);
        assert_eq!(printed, format!("{}\npass\nover\n", items.join(" ")));
    }
}

#[test]
fn solve_names_a_forced_pass_and_a_finished_game() {
    let is_small_pass = |position: &Position| position.must_pass() && position.board.empties() < 8;
    let blocked = (0..).find_map(|seed| random_game(seed).positions().find(is_small_pass)).unwrap();
    let input =
        format!("\u{feff}Two endings\r\n\r\n{blocked}; a note\r\n{}\r\n", line(WIPEOUT).end());
    assert_eq!(output("solve -", input), format!("pass {:+}\nover -64\n", minimax(&blocked)));
}

#[test]
fn a_faulty_file_is_named_with_its_line_before_any_work_is_done() {
    let start = Position::start().to_string();
    for (input, cause) in [
        (format!("{start}\n{}", &start[1..]), "standard input:2: the position has 63 squares"),
        (start.replacen('-', "?", 1), "standard input:1: '?' is not a square's content"),
        (String::new(), "standard input: no position found"),
    ] {
        let message = complaint("solve -", &input);
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
    assert!(complaint("analyze no-such-file", "").contains("no-such-file: "));
    assert!(complaint("solve --threads 0 -", "").contains("--threads"));
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn solve_agrees_with_the_published_ffo_scores() {
    let read =
        |name: &str| std::fs::read_to_string(sample(&format!("games/obf/{name}.obf"))).unwrap();
    let (first, second) = (read("fforum-1-19"), read("fforum-20-39"));
    let problems: Vec<_> = first.lines().take(19).chain(second.lines().take(5)).collect();
    let printed = output("solve --threads 2 -", problems.join("\n"));
    assert_eq!(printed.lines().count(), 24);
    for (problem, answer) in problems.iter().zip(printed.lines()) {
        let (square, margin) = answer.split_once(' ').unwrap();
        assert!(problem.split(';').nth(1).unwrap().ends_with(&format!(":{margin}")), "{problem}");
        assert!(problem.contains(&format!("{}:{margin};", square.to_uppercase())), "{problem}");
    }
}
