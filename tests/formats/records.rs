//! The dialects and faults of GGF, SGF, PGN, WTHOR and GTP logs.

use pm_othello::formats::exchange::{Ruling, wthor};
use pm_othello::rules::{Position, Side};

use crate::{BLOCKED, START, TIGER, check, line, records};

#[test]
fn sgf_follows_the_first_branch_in_either_style_of_square() {
    check("(;GM[2];B[fe](;W[df]C[a \\] (;GM[2\\]];B[cc])(;W[ff]))", &["f5d6c3"]);
    check("(;GaMe[2]AB[e4][d5]AW[d4][e5]B[F5];White[d6];)", &["f5d6"]);
}

#[test]
fn ggf_starts_from_its_board_and_takes_only_whole_property_names() {
    let file = format!("1 (;GM[Othello]PB[a1]KB[b2]TB[5:00]BO[8 {START} O]W[E3/1.5/2]B[f5//1];)");
    check(&file, &["e3f5"]);
    assert_eq!(records(file)[0].line.start().to_move, Side::White);
}

#[test]
fn one_bad_tree_is_reported_and_costs_nothing_else() {
    for (bad, problem) in [
        ("(;GM[1]SZ[19];B[aa])", ": it is a game of Go, not of Othello"),
        ("(;GM[2]SZ[10];B[aa])", ": the board size is \"10\"; only 8x8 games can be read"),
        ("(;GM[Othello]TY[8a]B[f5];)", ": it is anti-Othello, in which the fewer discs win"),
        ("(;GM[2];B[f5];B[d6])", ", move 2: Black plays d6 out of turn"),
        ("(;GM[2];B[f5];W[a1])", ", move 2: a1 is not a legal move for White"),
        ("(;GM[2];B[f5];W[zz])", ", move 2: \"zz\" is not a move"),
        ("(;GM[2];B[f5];AB[a1])", ": the board is set up anew after play has begun"),
        ("(;GM[2];B[f5]];W[d6])", ": a bracket is missing or out of place"),
        ("(;GM[2];B[f5];W[d6]", ": the record is cut short"),
        ("(;GM[2];B[f5];W[d", ": the record is cut short"),
    ] {
        let file = format!("(;GM[2];B[d3])\n{bad}\n(;GM[2];B[c4])");
        check(file, &["d3", "c4", &format!("game 2{problem}")]);
    }
}

#[test]
fn a_result_that_the_board_does_not_show_is_kept() {
    let (black, white) = (Side::Black, Side::White);
    for (file, ruling) in [
        ("(;GM[2]RE[W+Resign];B[f5])", Some(Ruling::Resignation { winner: white })),
        ("(;GM[2]RE[B+16];B[f5])", Some(Ruling::Margin(16))),
        ("(;GM[Othello]RE[+64.00:t]B[f5];)", Some(Ruling::Timeout { winner: black })),
        ("(;GM[Othello]RE[-127.000]B[f5];)", None),
        ("[Result \"1-0\"]\n1. f5", Some(Ruling::Win { winner: black })),
        ("[Event \"?\"]\n1. f5 1/2-1/2", Some(Ruling::Margin(0))),
        ("[Result \"*\"]\n1. f5 *", None),
        ("f5d6 26-38", Some(Ruling::Margin(-12))),
    ] {
        assert_eq!(records(file)[0].ruling, ruling, "{file}");
    }
}

#[test]
fn pgn_comments_and_variations_leave_the_main_line_alone() {
    for moves in [
        "1. f5 $1 d6 (1... f6 (1... f4) 2. e6) 2. c3! ; or c5\nd3 3. c4 *",
        "1. f5 {compare\n[Black \"Ann\"]\n1. e6} d6 2. c3 d3 3. c4",
        "1. F5 D6\n3. C3 D3\n5. C4\nThanks for playing",
    ] {
        check(format!("[Event \"x\"]\n{moves}"), &[TIGER]);
    }
}

#[test]
fn pgn_with_an_open_comment_costs_one_game() {
    let problem = "game 1: a bracket is missing or out of place";
    check("[Event \"a\"]\n1. f5 {oops\n\n[Event \"b\"]\n1. d3 *", &["d3", problem]);
}

#[test]
fn pgn_loses_no_move_below_a_result() {
    check("[Event \"a\"]\n1. f5 d6 *\nf5f6 *\n1. d3 *", &["f5d6", "f5f6", "d3"]);
    let problem = "game 2, move 1: c3 is not a legal move for Black";
    check("[Event \"a\"]\n1. f5 d6 1-0\n2. c3", &["f5d6", problem]);
}

#[test]
fn pgn_names_may_have_bare_or_curled_quotes() {
    let names = records("[Black \"A \"Ace\" B\"]\n[White “Zoë”]\n1. f5").remove(0).names;
    assert_eq!([names.black, names.white], ["A \"Ace\" B", "Zoë"]);
}

#[test]
fn fen_lists_row_8_first_with_small_letters_for_black() {
    let start = *records("[FEN \"8/8/8/3pP3/3Pp3/8/8/p7 w - - 0 1\"]\n*")[0].line.start();
    assert_eq!(Ok(start), format!("X{} O", &START[1..]).parse::<Position>());
}

#[test]
fn fen_may_have_no_disc() {
    let start = *records("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*")[0].line.start();
    assert_eq!(Ok(start), format!("{} O", "-".repeat(64)).parse::<Position>());
}

#[test]
fn a_gtp_log_holds_only_what_the_engine_accepted() {
    let log = "> clear_board\n=\n\n> 7 play black f5\n=7\n\n> play white a1\n? illegal move\n\n\
               > genmove white\n= F6\n\n> undo\n=\n\n> 9 genmove white\n=9 D6\n\n";
    check(log, &["f5d6"]);
    check("clear_board\nplay b d3\nclear_board\nplay\tb\tc4", &["d3", "c4"]);
}

#[test]
fn wthor_reports_a_bad_or_missing_record() {
    let mut file = wthor::write(&[line(TIGER), line(BLOCKED), line("f5f6")], 1994);
    check(&file[..file.len() - 1], &[TIGER, BLOCKED, "game 3: the record is cut short"]);
    let second_move_of_second_game = 16 + 68 + 8 + 1;
    file[second_move_of_second_game] = 88;
    check(&file, &[TIGER, "f5f6", "game 2, move 2: h8 is not a legal move for White"]);
}

#[test]
fn wthor_of_another_kind_is_named() {
    let with = |at: usize, byte| {
        let mut file = wthor::write(&[line(TIGER)], 1994);
        file[at] = byte;
        file
    };
    check(with(12, 0), &[TIGER]);
    check(with(12, 10), &["it is a WTHOR file for a 10x10 board, not 8x8"]);
    check(with(13, 1), &["it is a WTHOR file of puzzles, not of games"]);
}

#[test]
fn a_text_may_end_with_any_kind_of_space() {
    for game in ["[Event \"a\"]\n1. f5 d6", "f5 d6", "id,moves\n1,f5d6"] {
        for end in ["\u{a0}", "\n\u{3000}", "\n\u{200b}"] {
            check(format!("{game}{end}"), &["f5d6"]);
        }
    }
}
