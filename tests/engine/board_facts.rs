//! The things that explanations count, worked out the slow and obvious way.

use std::collections::BTreeSet;

use pm_othello::rules::{Position, Side, Square};

use crate::games::{after, random_game};

pub fn is_corner(square: Square) -> bool {
    square.row() % 7 == 0 && square.column() % 7 == 0
}

pub fn distance(a: Square, b: Square) -> i32 {
    (a.column() - b.column()).abs().max((a.row() - b.row()).abs())
}

fn holding(position: &Position, disc: Option<Side>) -> Vec<Square> {
    Square::all().filter(|&square| position.board.get(square) == disc).collect()
}

pub fn frontier(position: &Position, side: Side) -> usize {
    let empty = holding(position, None);
    let is_open = |&disc: &Square| empty.iter().any(|&square| distance(disc, square) == 1);
    holding(position, Some(side)).into_iter().filter(is_open).count()
}

pub fn safe_moves(position: &Position, side: Side) -> Vec<Square> {
    let [own, other] = [side, !side].map(|to_move| Position { to_move, ..*position });
    let corners: Vec<_> = holding(position, None).into_iter().filter(|&it| is_corner(it)).collect();
    let is_safe = |&square: &Square| {
        corners.iter().all(|&corner| {
            let is_opened = after(&own, square).is_legal(corner) && !other.is_legal(corner);
            distance(square, corner) != 1 && !is_opened
        })
    };
    own.legal_squares().filter(is_safe).collect()
}

/// The discs that no line with an empty square can reach from both sides, found round by round.
pub fn stable_squares(position: &Position, side: Side) -> BTreeSet<Square> {
    let empty = holding(position, None);
    let mut stable = BTreeSet::new();
    for _ in 0..24 {
        let is_open = |disc: Square, (x, y): (i32, i32)| {
            let is_in_line =
                |at: &Square| (at.column() - disc.column()) * y == (at.row() - disc.row()) * x;
            let ends = [disc.offset(x, y), disc.offset(-x, -y)];
            empty.iter().any(is_in_line)
                && ends.iter().all(|end| end.is_some_and(|it| !stable.contains(&it)))
        };
        let is_held =
            |&disc: &Square| ![(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&it| is_open(disc, it));
        stable = holding(position, Some(side)).into_iter().filter(is_held).collect();
    }
    stable
}

pub fn stable(position: &Position, side: Side) -> usize {
    stable_squares(position, side).len()
}

pub fn region(position: &Position, square: Square) -> Vec<Square> {
    let empty = holding(position, None);
    let grow = |region: Vec<Square>, _| {
        let touches = |&at: &Square| region.iter().any(|&inside| distance(at, inside) <= 1);
        empty.iter().copied().filter(touches).collect()
    };
    (0..empty.len()).fold(vec![square], grow)
}

#[test]
fn a_disc_that_is_called_stable_is_never_turned() {
    for game in (0..10).map(random_game) {
        let mut seen = [BTreeSet::new(), BTreeSet::new()];
        for position in game.positions() {
            for (side, seen) in Side::BOTH.into_iter().zip(&mut seen) {
                seen.extend(stable_squares(&position, side));
                assert!(seen.iter().all(|&square| position.board.get(square) == Some(side)));
            }
        }
        assert!(seen.iter().any(|discs| !discs.is_empty()));
    }
}
