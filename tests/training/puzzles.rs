//! Each puzzle has one winning move, and the build refuses a faulty one.

use pm_othello::rules::{Move, Position};
use pm_othello::training::source::parse_puzzles;
use pm_othello::training::{GRADES, puzzles};

use crate::values;

#[test]
fn the_engine_proves_one_winning_move_in_each() {
    assert!(puzzles().len() >= 200);
    for puzzle in puzzles() {
        let values = values(&puzzle.position);
        assert!(values.len() >= 3 && values.iter().all(|it| it.value.proved));
        let wins = values.iter().filter(|it| it.value.discs() > 0);
        let wins: Vec<_> = wins.map(|it| (it.square, it.value.discs())).collect();
        assert_eq!(wins, [(puzzle.answer, puzzle.margin)], "{}", puzzle.position);
    }
}

/// Plain minimax on the rules alone, so that the engine is not its own only witness.
fn margin(position: Position) -> i32 {
    let moves = position.legal_squares().map(Move::Place).chain([Move::Pass]);
    let best = moves.filter_map(|it| position.play(it).ok()).map(|next| -margin(next)).max();
    best.unwrap_or_else(|| {
        let score = position.board.tournament_score();
        i32::from(score[position.to_move]) - i32::from(score[!position.to_move])
    })
}

#[test]
fn plain_minimax_agrees_on_the_two_easiest_grades() {
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.grade <= 2) {
        let result = |square| (square, -margin(puzzle.position.play(Move::Place(square)).unwrap()));
        let wins = puzzle.position.legal_squares().map(result).filter(|&(_, margin)| margin > 0);
        assert_eq!(wins.collect::<Vec<_>>(), [(puzzle.answer, puzzle.margin)]);
    }
}

#[test]
fn each_grade_has_more_empty_squares_than_the_one_before() {
    let empties = |grade| {
        let of_grade = puzzles().iter().filter(move |puzzle| puzzle.grade == grade);
        of_grade.map(|puzzle| puzzle.position.board.empties())
    };
    for grade in 2..=GRADES {
        assert!(empties(grade - 1).max().unwrap() < empties(grade).min().unwrap(), "{grade}");
    }
}

#[test]
fn the_build_refuses_a_faulty_puzzle_with_its_line() {
    let start = Position::start();
    let other = start.play(Move::Place(crate::square("f5"))).unwrap();
    for (line, fault) in [
        (format!("2 {other} d6"), "expected a grade, a board, a side, a move and a margin"),
        (format!("6 {other} d6 +2"), "the grade must be from 1 to 5"),
        (format!("1 {other} d6 +2"), "the grades must rise"),
        (format!("2 {other} a1 +2"), "a1 is not a legal move for White"),
        (format!("2 {other} d6 +0"), "the margin must be a win"),
        (format!("2 {start} d3 +2"), "an earlier puzzle has this position"),
    ] {
        let source = format!("// A comment.\n2 {start} f5 +2\n{line}\n");
        assert_eq!(parse_puzzles(&source).unwrap_err().to_string(), format!("3: {fault}"));
    }
}
