//! Passes and early ends, which players report other programs getting wrong.

use pm_othello::rules::{Board, BySide, IllegalMove, Move, Position, Side, Square, Symmetry};

use crate::{line, squares};

const BLACK_BLOCKED: &str = "d3c3b3b2b1a1f5d6d7c1";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn after_taking_back_a_move_the_turn_returns_with_it() {
    let mut game = line("f5");
    game.split_off(0);
    let refusal = IllegalMove { attempt: Move::Place(square("e3")), side: Side::Black };
    assert_eq!(game.place(square("e3")), Err(refusal));
    game.place(square("d3")).unwrap();
    assert_eq!(game.end().board.discs(), BySide::new(4, 1));
}

#[test]
fn a_blocked_side_passes_and_the_pass_is_recorded() {
    let mut game = line(BLACK_BLOCKED);
    assert_eq!(game.end().board.discs(), BySide::new(9, 5));
    assert!(game.end().must_pass() && !game.end().is_over());
    game.place(square("e3")).unwrap();
    assert_eq!(game.moves()[10..], [Move::Pass, Move::Place(square("e3"))]);

    game.split_off(8);
    assert_eq!((game.end().board.discs(), game.end().to_move), (BySide::new(6, 6), Side::Black));
}

#[test]
fn a_side_can_be_blocked_twice_running() {
    let end = *line(&format!("{BLACK_BLOCKED}a3")).end();
    assert!(end.to_move == Side::Black && end.must_pass());
}

#[test]
fn a_refused_square_leaves_no_pass_behind() {
    let mut game = line(BLACK_BLOCKED);
    assert_eq!(game.place(square("h8")).unwrap_err().side, Side::White);
    assert_eq!(game, line(BLACK_BLOCKED));
}

#[test]
fn a_side_that_can_move_may_not_pass() {
    assert!(Position::start().play(Move::Pass).is_err());
}

#[test]
fn the_game_goes_on_while_the_trailing_side_can_move() {
    let end = *line("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8").end();
    assert_eq!((end.board.discs(), end.to_move), (BySide::new(17, 3), Side::Black));
    let passed = end.play(Move::Pass).unwrap();
    assert_eq!(passed.legal_squares().collect::<Vec<_>>(), squares("c3g3b4"));
}

#[test]
fn a_wipeout_ends_the_game_at_once_and_wins_the_empty_squares() {
    let game = line(WIPEOUT);
    assert!(game.end().is_over() && game.end().play(Move::Pass).is_err());
    assert_eq!(game.end().board.discs(), BySide::new(13, 0));
    assert_eq!(game.end().board.tournament_score(), BySide::new(64, 0));

    let before = game.position_at(8);
    assert_eq!((before.board.discs(), before.to_move), (BySide::new(7, 5), Side::Black));
}

#[test]
fn a_draw_shares_the_empty_squares() {
    let mut board = Board::EMPTY;
    board.set(Square::A1, Some(Side::Black));
    board.set(Square::H8, Some(Side::White));
    assert_eq!(board.tournament_score(), BySide::new(32, 32));
}

#[test]
fn the_four_orientations_give_the_four_spellings_of_an_opening() {
    let tiger = line("f5d6c3d3c4");
    assert_eq!(tiger.end().board.discs(), BySide::new(6, 3));
    let spellings = Symmetry::KEEPING_START.map(|orientation| {
        tiger.squares().map(|square| orientation.square(square).to_string()).collect::<String>()
    });
    assert_eq!(spellings, ["f5d6c3d3c4", "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"]);
}
