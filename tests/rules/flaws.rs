//! What is wrong with a position that has been set up.

use pm_othello::rules::{Board, Position, Side, Square, Unplayable, Unreachable};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn start_with(changes: &[(&str, Option<Side>)]) -> Position {
    let mut position = Position::start();
    for &(name, disc) in changes {
        position.board.set(square(name), disc);
    }
    position
}

#[test]
fn no_position_of_a_real_game_is_unreachable_and_only_a_pass_or_the_end_is_unplayable() {
    let mut chance = fastrand::Rng::with_seed(1994);
    for _ in 0..20 {
        let mut position = Position::start();
        while !position.is_over() {
            let expected = position.must_pass().then_some(Unplayable::Blocked);
            assert_eq!(Unplayable::find(&position), expected);
            let next = chance.choice(position.legal_squares().collect::<Vec<_>>());
            position = next.and_then(|it| position.after(it)).unwrap_or(position.passed());
            assert_eq!(Unreachable::find(&position.board), None, "{position}");
        }
        assert!(Unplayable::find(&position).is_some());
    }
}

#[test]
fn each_reason_why_no_game_can_begin_is_told_apart() {
    let (black, white) = (Some(Side::Black), Some(Side::White));
    let find = |changes: &[_]| Unplayable::find(&start_with(changes));
    assert_eq!(find(&[("e5", None)]), Some(Unplayable::EmptyCenter(square("e5"))));
    let all_black = [("d4", black), ("e5", black)];
    assert_eq!(find(&all_black), Some(Unplayable::WipedOut(Side::White)));
    assert_eq!(find(&[&all_black[..], &[("a1", white)]].concat()), Some(Unplayable::NobodyCanMove));
    let only_white_moves = [&all_black[..], &[("a1", white), ("b1", black)]].concat();
    assert_eq!(find(&only_white_moves), Some(Unplayable::Blocked));
    let board = Board::from_fn(|it| Some(Side::BOTH[it.index() % 2]));
    assert_eq!(Unplayable::find(&Position { board, to_move: Side::Black }), Some(Unplayable::Full));
}

#[test]
fn a_disc_must_be_joined_to_the_rest_and_have_had_something_to_turn() {
    let black = Some(Side::Black);
    let find = |changes: &[_]| Unreachable::find(&start_with(changes).board);
    assert_eq!(find(&[("a1", black), ("a2", black)]), Some(Unreachable::CutOff(square("a1"))));
    assert_eq!(find(&[("f5", black), ("g5", black)]), None);
    // Behind g6 lie f5 and e4, but behind g4 only f5, with e6 empty.
    assert_eq!(find(&[("f5", black), ("g6", black)]), None);
    let lone = Some(Unreachable::TurnedNothing(square("g4")));
    assert_eq!(find(&[("f5", black), ("g4", black)]), lone);
}
