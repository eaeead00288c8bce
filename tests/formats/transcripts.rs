//! Moves and positions as people type and paste them.

use pm_othello::formats::exchange;
use pm_othello::rules::{BySide, Line, Position, Side};

use crate::random::{self, for_seeds};
use crate::{BLOCKED, START, TIGER, WIPEOUT, check, line, records};

const NOTHING: &str = "no Othello game or position was found";

#[test]
fn every_spelling_gives_the_same_game() {
    for spelling in [
        "F5D6C3D3C4",
        "F5d6C3d3C4  Tiger",
        "f5 d6 c3 d3 c4",
        "f5, d6, c3, d3, c4.",
        "F5-D6-C3-D3-C4",
        "f5\u{a0}d6\u{3000}c3\u{2013}d3\tc4",
        "ｆ５ｄ６Ｃ３ｄ３ｃ４",
        "棋譜はf5d6c3d3c4です",
        "56 64 33 34 43",
        "1.f5 d6 2.c3 d3 3.c4",
        "1. f5 d6 2.\nc3 d3 3.\nc4",
        "1) f5\n2) d6\n3) c3\n4) d3\n5) c4",
        "1 f5 d6\n2 c3 d3\n3 c4",
        "f5\nd6\nc3\nd3\nc4",
        "f5d6c\n3d3c4",
        "> f5d6c3\n> d3c4",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
        "1. B f5 2. W d6 3. B c3 4. W d3 5. B c4",
        "f5 (the usual) d6 c3! {sharp} d3?! c4",
        "F-5, D-6, C-3, D-3, C-4",
        "1. f 5 d 6 2. c 3 d 3 3. c 4",
        "F/5 D/6 C/3 D/3 C/4",
        "f-5\nd-6\nc-3\nd-3\nc-4",
        "5f 6d 3c 3d 4c",
        "f5 d6 \u{441}3 d3 \u{441}4",
        "BLACK,f5;WHITE,d6;BLACK,c3;WHITE,d3;BLACK,c4",
        "Schwarz f5, Weiß d6, Schwarz c3, Weiß d3, Schwarz c4",
        "黒F5 白D6 黒C3 白D3 黒C4",
        "●f5 ○d6 ●c3 ○d3 ●c4",
        "f5 d6 c3 (better was c5) d3 c4",
        "f5 d6 c3 [or c5 f4] d3 {not f4} c4",
        "f5 d6 c3 (here c5 is\nmore usual) d3 c4",
        "Table B2 (f5d6c3d3c4)",
        "[f5][d6][c3][d3][c4]",
        "f5d6c3 (nearly a Tiger) d3c4",
        "The Tiger (f5d6c3d3c4) is common.",
        "[\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"]",
        "\x1b[1;32mf5\x1b[0m d6 c3 d3 c4",
        "I played f5d6c3d3c4 and lost to R2D2 on 2024-01-02.",
        "See https://example.org/b4/?game=f5d6c3d3c4 for more",
        "Round 2, table A1\n\nBlack: R2D2\nWhite: C3PO\nMoves: f5d6c3d3c4\n",
    ] {
        check(spelling, &[TIGER]);
    }
}

#[test]
fn a_game_after_a_label_may_be_wrapped_at_any_width() {
    check("Ｔiger: 1. F5 D6\n2. C3 D3\n3. C4\n", &[TIGER]);
    check("Opening: f5 d6 c3\nf5 d6 c3 d3 c4", &[TIGER]);
    for_seeds(600, |rng| {
        let mut game = Line::default();
        random::play_on(&mut game, rng.usize(3..70), rng);
        let moves: Vec<String> = game.squares().map(|square| square.to_string()).collect();
        let width = rng.usize(1..12);
        let rows = |gap| moves.chunks(width).map(move |row| row.join(gap) + "\n");
        let numbered = rows(" ").zip(1..).map(|(row, number)| format!("{number}. {row}"));
        for text in [rows(", ").collect::<String>(), rows(" ").collect(), numbered.collect()] {
            for label in ["Moves", "Ann v Ben"] {
                check(format!("{label}: {text}"), &[&game.transcript()]);
            }
        }
    });
}

#[test]
fn a_numbered_paste_needs_no_question() {
    let pasted = "1. F5 f4 2. F3 g4 3. H3 f6 4. G5 g6 5. E6 h6 6. H5 e7 7. E3 d2";
    let line = exchange::read_text(pasted).unwrap().records.remove(0).line;
    let end = line.end();
    assert_eq!(
        (line.plies(), end.board.discs(), end.to_move),
        (14, BySide::new(6, 12), Side::Black)
    );
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    for pass in [
        "",
        "--",
        "PA",
        "pa",
        "ps",
        "PS",
        "パス",
        " Black passes ",
        " (pass) ",
        " pass ",
        " -- ",
        " Black: pass White: ",
    ] {
        let read = records(format!("{BLOCKED}{pass}e3"));
        assert_eq!(read, [line(&format!("{BLOCKED}e3")).into()], "{pass}");
    }
}

#[test]
fn a_pair_to_a_line_is_one_game_even_where_a_pair_could_open_another() {
    check("f5 f6\ne6 f4\ne3 c5", &["f5f6e6f4e3c5"]);
    check("f5 d6\nf5 f6", &["f5d6", "f5f6"]);
    check("f5 d6 c3\nf5 f6", &["f5d6c3", "f5f6"]);
}

#[test]
fn games_are_told_apart_by_line_or_by_the_rules() {
    for file in ["f5d6c3\nf5f6e6", "f5d6c3 f5f6e6", "Game 1: f5d6c3\n\nGame 2: f5f6e6"] {
        check(file, &["f5d6c3", "f5f6e6"]);
    }
}

#[test]
fn a_game_survives_wrapping_at_any_width() {
    for_seeds(600, |rng| {
        let game = random::game(rng).transcript();
        let rows = |width| game.as_bytes().chunks(width);
        check(rows(rng.usize(20..80)).collect::<Vec<_>>().join(&b'\n'), &[&game]);
        let spaced = |row: &[u8]| row.chunks(2).collect::<Vec<_>>().join(&b' ');
        check(rows(2 * rng.usize(1..20)).map(spaced).collect::<Vec<_>>().join(&b'\n'), &[&game]);
    });
}

#[test]
fn an_illegal_move_is_named_and_never_skipped() {
    for (file, problem) in [
        ("f5d6c3d3a1c4", "move 5: a1 is not a legal move for Black"),
        ("f5\nd6\na1\nd3", "move 3: a1 is not a legal move for Black"),
        ("f5 d6\na1 d3\nc4 f4", "move 3: a1 is not a legal move for Black"),
        ("f5d6c3d3c4f4\nc5b3c2a1e6", "move 10: a1 is not a legal move for White"),
        ("f5d6c3d3z9c4", "move 5: \"z9\" is not a move"),
        ("f5 d6 c3 d3\nc9", "move 5: \"c9\" is not a move"),
        ("f5d6c3d3c", "move 5: \"c\" is not a move"),
        ("f5 d6 c3 dd c4", "move 4: \"dd\" is not a move"),
        ("f5 d6 -- c3", "move 3: pass is not a legal move for Black"),
        (&format!("{BLOCKED}e3h8"), "move 12: h8 is not a legal move for Black"),
        (&format!("{WIPEOUT}a1"), "move 10: a1 is played after the end of the game"),
    ] {
        check(file, &[&format!("game 1, {problem}")]);
    }
}

#[test]
fn a_mistyped_move_is_noticed_wherever_it_stands() {
    for_seeds(500, |rng| {
        let mut game = Line::default();
        random::play_on(&mut game, rng.usize(8..70), rng);
        let mut moves: Vec<String> = game.squares().map(|square| square.to_string()).collect();
        let at = rng.usize(..moves.len());
        moves[at] = rng.choice(["d4", "e5", "i4", "c9", "c0"]).unwrap().to_owned();
        let rows = |width, gap| moves.chunks(width).map(move |row| row.join(gap));
        let numbered = rows(2, " ").zip(1..).map(|(pair, number)| format!("{number}. {pair}\n"));
        for file in [
            moves.concat(),
            moves.join(", "),
            moves.join("\n"),
            format!("{} last night.", moves.join(" ")),
            format!("Moves: {} (a draw)", moves.concat()),
            numbered.collect(),
            rows(2, " ").map(|row| row + "\n").collect(),
            rows(7, " ").map(|row| row + "\n").collect(),
            rows(7, "").map(|row| row + "\n").collect(),
        ] {
            let games = exchange::read_text(&file).expect(&file);
            assert!(!games.problems.is_empty(), "move {} of {file}", at + 1);
        }
    });
}

#[test]
fn a_bad_line_does_not_cost_its_neighbors() {
    let problem = "game 2, move 3: h8 is not a legal move for Black";
    check("f5d6c3\nf5d6h8d3\nf5f6", &["f5d6c3", "f5f6", problem]);
}

#[test]
fn text_without_a_game_is_refused() {
    let rule = "-".repeat(65);
    for file in ["", " \n", "Print it on A4 paper.", &rule, "[remote \"origin\"]\nurl = x"] {
        check(file, &[NOTHING]);
    }
}

#[test]
fn a_board_string_is_read_in_every_alphabet() {
    let white_to_move = Position { to_move: Side::White, ..Position::start() };
    let in_rows = START.as_bytes().chunks(8).map(|row| str::from_utf8(row).unwrap());
    let in_rows: Vec<&str> = in_rows.collect();
    for file in [
        format!("{START} O"),
        format!("{START}O"),
        format!("{START} O; E3:+0; F4:+0;"),
        format!("% a comment\n{START} O % d6 next"),
        format!("{} o", START.replace('-', ".").replace('X', "*")),
        format!("{} 0", START.replace('O', "0")),
        format!("{} w", START.replace('O', "w").replace('X', "b")),
        format!("{} O", in_rows.join(" ")),
        format!("{}\nWhite to move.", in_rows.join("\n")),
    ] {
        assert_eq!(records(&file)[0].line.end(), &white_to_move, "{file}");
    }
}

#[test]
fn a_board_string_may_have_moves_but_no_square_too_few() {
    check(format!("{START} O;e3f5"), &["e3f5"]);
    let problem = "game 1: the position has 63 squares, but a board has 64";
    check(format!("{} X", &START[1..]), &[problem]);
}

#[test]
fn a_whole_board_without_the_side_to_move_is_reported_as_that() {
    let rows: Vec<_> = (0..64).step_by(8).map(|at| &START[at..at + 8]).collect();
    for text in [rows.concat(), rows.join("\n")] {
        check(text, &["game 1: the position does not say which side is to move"]);
    }
}

#[test]
fn a_numbered_diagram_is_a_game() {
    let diagram = "  a b c d e f g h
        1 . . . . . . . .
        2 . . . . . . . .
        3 . . 3 4 . . . .
        4 . . 5 O X . . .
        5 . . . X O 1 . .
        6 . . . 2 . . . .
        7 . . . . . . . .
        8 . . . . . . . .";
    check(diagram, &[TIGER]);
    let ruled = |row: &str| row.trim().replace(' ', "|").replace('.', "") + "|\n+-+-+\n";
    check(diagram.lines().map(ruled).collect::<String>(), &[TIGER]);
    let problem = "game 1, move 4: the diagram does not show it on exactly one square";
    check(diagram.replace("3 4", "3 ."), &[problem]);
}
