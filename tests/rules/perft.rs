//! The published sizes of the game tree, in which a pass is a ply and a finished game a leaf.

use pm_othello::rules::{Move, Position};

const PUBLISHED: [u64; 10] = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284];

fn leaves(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let below = |next: Position| leaves(&next, depth - 1);
    let placed = position.legal_squares().map(|square| position.play(Move::Place(square)).unwrap());
    match placed.map(below).sum() {
        0 => position.play(Move::Pass).map_or(1, below),
        count => count,
    }
}

/// The first passes come at the ninth ply.
#[test]
fn the_plain_board_gives_the_published_counts() {
    for (depth, expected) in (1..=9).zip(PUBLISHED) {
        assert_eq!(leaves(&Position::start(), depth), expected, "depth {depth}");
    }
}
