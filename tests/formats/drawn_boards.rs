//! Diagrams and board strings as programs and people print them.

use pm_othello::formats::exchange;
use pm_othello::rules::{Position, Side, Square};

use crate::random::{self, for_seeds};
use crate::{START, TIGER, check, line, records};

const UNCLEAR: &str =
    "game 1: the diagram is not clearly eight rows of eight squares; draw it with X, O and -";
const NO_SIDE: &str = "game 1: the position does not say which side is to move";

/// Eight rows in these symbols for Black, White and an empty square, with `gap` between them.
fn rows(position: &Position, [black, white, empty]: [&str; 3], gap: &str) -> Vec<String> {
    let symbol = |square| match position.board.get(square) {
        Some(Side::Black) => black,
        Some(Side::White) => white,
        None => empty,
    };
    let cells: Vec<&str> = Square::all().map(symbol).collect();
    cells.chunks(8).map(|row| row.join(gap)).collect()
}

/// `ROW` in the pattern stands for each row, and `N` for its number.
fn laid_out(rows: &[String], pattern: &str) -> String {
    let line = |(number, row): (u8, &String)| {
        pattern.replace('N', &number.to_string()).replace("ROW", row)
    };
    (1..).zip(rows).map(|row| line(row) + "\n").collect()
}

fn plain(position: &Position) -> String {
    laid_out(&rows(position, ["X", "O", "-"], " "), "N ROW")
}

fn starts(file: &str) -> Vec<Position> {
    records(file).iter().map(|game| *game.line.start()).collect()
}

fn after_tiger() -> Position {
    *line(TIGER).end()
}

#[test]
fn a_board_is_read_in_any_symbols_and_layout() {
    const LETTERS: &str = "  a b c d e f g h\n";
    const GRID: &str = "  +---+---+---+---+---+---+---+---+\n";
    for_seeds(25, |rng| {
        let game = random::game(rng);
        let position = game.position_at(rng.usize(..=game.plies()));
        let drawn = |symbols, gap, pattern| laid_out(&rows(&position, symbols, gap), pattern);
        let upside_down = |text: String| text.lines().rev().map(|row| format!("{row}\n")).collect();
        let mirrored: Vec<String> = rows(&position, ["X", "O", "."], " ")
            .iter()
            .map(|it| it.chars().rev().collect())
            .collect();
        for board in [
            drawn(["X", "O", "-"], "", "ROW"),
            drawn(["x", "o", "."], "", "NROW"),
            drawn(["●", "○", "・"], "", "ROW"),
            drawn(["●", "○", "□"], "", "N|ROW|"),
            drawn(["⚫", "⚪", "🟩"], "", "ROW"),
            drawn(["⚫\u{fe0f}", "⚪\u{fe0f}", "+"], " ", "ROW"),
            drawn(["Ｘ", "Ｏ", "－"], "\u{3000}", "ROW"),
            drawn(["B", "W", "_"], "  ", "N:  ROW"),
            drawn(["#", "O", "."], " ", "ROW N"),
            drawn(["*", "0", "-"], " ", "N ROW N"),
            drawn(["X", "O", "-"], " ", "> > N ROW"),
            drawn(["X", "O", "-"], " ", "# ROW"),
            drawn(["X", "O", "-"], "", "// ROW"),
            drawn(["X", "O", "-"], " ", "12:03:44 INFO board: ROW"),
            drawn(["X", "O", "-"], " ", "N ROW      12 discs, 3:05 left"),
            drawn(["X", "O", ""], ",", "ROW"),
            drawn(["X", "O", ""], ";", "N;ROW"),
            drawn(["X", "O", ""], "\t", "N\tROW"),
            drawn(["'X'", "'O'", "'-'"], ", ", " [ROW],"),
            drawn(["[X]", "[O]", "[.]"], "", "ROW"),
            drawn(["##", "()", "  "], "|", "N |ROW| N"),
            drawn(["X", "O", " "], " │ ", "N │ ROW │\n  ├───┼───┤"),
            GRID.to_owned()
                + &drawn(["X", "O", " "], " | ", &format!("N | ROW |\n{}", GRID.trim_end())),
            "| |a|b|c|d|e|f|g|h|\n|-|-|\n".to_owned() + &drawn(["X", "O", " "], "|", "|N|ROW|"),
            "Puzzle\n--------\n".to_owned() + &drawn(["X", "O", "-"], "", "ROW") + "--------\n",
            "-".repeat(30) + "\n" + &drawn(["X", "O", "-"], " ", "ROW"),
            "1 2 3 4 5 6 7 8\n".to_owned() + &drawn(["X", "O", "-"], " ", "ROW"),
            LETTERS.to_owned() + &drawn(["*", "O", " "], " ", "N ROW"),
            LETTERS.to_owned() + &drawn(["X", "O", " "], " ", "  ROW"),
            "    A  B  C  D  E  F  G  H\n".to_owned() + &drawn(["X", "O", " "], "  ", "N | ROW |"),
            upside_down(drawn(["X", "O", "."], " ", "N ROW")),
            "  h g f e d c b a\n".to_owned() + &upside_down(laid_out(&mirrored, "N ROW")),
        ] {
            let file = format!("{board}{} to move\n", position.to_move);
            assert_eq!(starts(&file), [position], "\n{file}");
        }
    });
}

#[test]
fn marks_for_legal_moves_and_the_last_move_are_not_discs() {
    let board = plain(&after_tiger());
    for file in [board.replace("3 - -", "3 * *"), board.replace("4 - - X X", "4 - -(X)X")] {
        assert_ne!(file, board);
        assert_eq!(starts(&(file + "O")), [after_tiger()]);
    }
}

#[test]
fn the_side_to_move_may_be_anywhere_near() {
    let board = plain(&after_tiger());
    for caption in [
        "White to play and win",
        "White (Ann) to move:",
        "It is White's turn.",
        "= Next move: White",
        "To move: O",
        "Turn: ○",
        "Black played c4. White is to move.",
        "Weiß am Zug",
        "Trait aux Blancs",
        "白の手番",
        "手番：白",
    ] {
        for file in [
            format!("{caption}\n\n  a b c d e f g h\n{board}"),
            format!("{board}  a b c d e f g h\n\nBlack: 6  White: 3\n{caption}"),
            board.replacen("\n3", &format!("    {caption}\n3"), 1),
        ] {
            assert_eq!(starts(&file), [after_tiger()], "{file}");
        }
    }
    check(format!("Black has 6 discs and 4 moves\n{board}White lost"), &[NO_SIDE]);
}

#[test]
fn each_of_several_boards_has_its_own_caption() {
    let both = [after_tiger(), *line("f5f6").end()];
    let [first, second] = both.map(|it| plain(&it));
    let beside: String =
        first.lines().zip(second.lines()).map(|(a, b)| format!("{a}     {b}\n")).collect();
    for file in [
        format!("White to move\n{first}\nBlack to move\n{second}"),
        format!("White to move\nby Ann\n{first}Black to move\nby Ben\n{second}"),
        format!("{first}White to move\n{second}Black to move"),
        format!("{first}\nWhite to move\n\n{second}\nBlack to move"),
        format!("{beside}White to move         Black to move"),
    ] {
        assert_eq!(starts(&file), both, "{file}");
    }
    check(format!("{first}\nBlack to move\n{second}"), &["", NO_SIDE]);
}

#[test]
fn moves_beside_a_position_are_played_from_it() {
    let position = after_tiger();
    let (board, one_line) = (plain(&position), position.to_string());
    let squares = &one_line[..64];
    for file in [
        format!("{board}White to move\n\nf4 f6"),
        format!("Moves: f4 f6\n{board}White to move"),
        format!("f4f6\n{one_line}"),
        format!("https://example.org/?moves=f4f6&board={squares}%20O"),
        format!("https://example.org/?board={squares}+O&moves=f4f6"),
        format!("https://example.org/?board={squares}&turn=white&moves=f4f6"),
        "position fen 8/8/3P4/3Ppp2/2ppp3/2pP4/8/8 w - - 0 1 moves f4 f6".to_owned(),
    ] {
        check(&file, &["f4f6"]);
        assert_eq!(starts(&file), [position], "{file}");
    }
}

#[test]
fn a_position_on_one_line_may_be_fen_or_have_its_side_in_words() {
    let position = after_tiger();
    let slashed = rows(&position, ["X", "O", "-"], "").join("/");
    for file in [
        "FEN: 8/8/3P4/3Ppp2/2ppp3/2pP4/8/8 w".to_owned(),
        "8/8/2XO4/2XXX3/3OXX2/3O4/8/8 o".to_owned(),
        format!("{slashed} O"),
        rows(&position, ["●", "○", "－"], "").concat() + " ○",
        format!("White to move: {}", slashed.replace('/', "")),
        format!("{}\nWhite", slashed.replace('/', "")),
        format!("{} White to move, best is f4", slashed.replace('/', "")),
    ] {
        check(&file, &[""]);
        assert_eq!(starts(&file), [position], "{file}");
    }
    check("8/8/8/3pP3/3Pp3/8/8/8", &[NO_SIDE]);
    check("8/8/8/3pP3/3Pp2/8/8/8 b", &["game 1: the position has 63 squares, but a board has 64"]);
    check(
        format!("{} X", &START[..50]),
        &["game 1: the position has 50 squares, but a board has 64"],
    );
    let chess = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    check(chess, &["game 1: it is a game of chess, not of Othello"]);
}

#[test]
fn a_numbered_board_may_begin_in_mid_game() {
    let board =
        plain(&after_tiger()).replace("X X X - -", "X X X 6 -").replace("O - - -", "O - 7 -");
    let board = board.replace("3 - - X O - 7", "3 - - X O - -");
    check(&board, &["f4f6"]);
    assert_eq!(starts(&board), [after_tiger()]);
}

#[test]
fn a_board_with_a_slip_is_reported_and_never_guessed() {
    let board = plain(&after_tiger()) + "White to move";
    let bare = laid_out(&rows(&after_tiger(), ["X", "O", "-"], ""), "ROW") + "White to move";
    for file in [
        board.replace("4 - - X", "4 - X"),
        board.replace("4 - - X", "4 - - - X"),
        board.replace("7 - - - - - - - -\n", ""),
        bare.replace("--XXX", "-XXX"),
        bare.replace("--XXX", "---XXX"),
        bare.replacen("--------\n", "", 1),
        laid_out(&rows(&after_tiger(), ["1", "2", "0"], " "), "ROW"),
    ] {
        check(file, &[UNCLEAR]);
    }
    let without_letters = laid_out(&rows(&after_tiger(), ["X", "O", " "], " "), "N ROW") + "O";
    let found = exchange::read_text(&without_letters).unwrap();
    assert!(found.records.iter().all(|game| *game.line.start() == after_tiger()));
}

#[test]
fn a_board_of_another_size_is_named() {
    for size in [6, 10] {
        let empty = vec!["-"; size].join(" ") + "\n";
        let middle = |discs| format!("{0}{discs} {0}\n", "- ".repeat(size / 2 - 1));
        let half = empty.repeat(size / 2 - 1);
        let board = format!("{half}{}{}{half}", middle("O X"), middle("X O"));
        let labelled: String =
            (1..).zip(board.lines()).map(|(n, row)| format!("{n:2} {row}\n")).collect();
        let problem = format!("game 1: the board size is \"{size}\"; only 8x8 games can be read");
        for file in [board.clone(), labelled, board.replace([' ', '\n'], "") + " X"] {
            check(file + "\nBlack to move", &[&problem]);
        }
    }
}
