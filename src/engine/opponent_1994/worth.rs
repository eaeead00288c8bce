//! What one move is worth to its mover, judged on the board that it leaves.

use super::view::{Cell, View};
use crate::rules::{Board, Side, Square};

/// The cost of turning discs in no, one, two, three, or more directions.
const DIRECTION_COSTS: [i32; 5] = [0, 0, 5, 15, 20];

pub fn of_move(before: &Board, after: &Board, mover: Side, played: Square) -> i32 {
    let view = |square| View::of(square, after, mover);
    let turned = || {
        Square::all().filter(|&square| {
            before.get(square) == Some(!mover) && after.get(square) == Some(mover)
        })
    };
    let flips: i32 = turned().map(|square| flip(&view(square))).sum();
    let directions = turned().filter(|&square| are_neighbors(square, played)).count();
    placement(&view(played), played) + mobility(after, mover) + flips
        - DIRECTION_COSTS[directions.min(4)]
}

const fn are_neighbors(a: Square, b: Square) -> bool {
    (a.column() - b.column()).abs() <= 1 && (a.row() - b.row()).abs() <= 1
}

/// Counts the mover's own next moves, not the replies.
fn mobility(board: &Board, mover: Side) -> i32 {
    let (moves, sum) = board.legal_squares(mover).fold((0, 0), |(moves, sum), square| {
        let view = View::of(square, board, mover);
        let worth = match &view.name {
            b"b1" if view.empty(b"a1") => 20,
            b"b2" if view.empty(b"a1") => 0,
            _ => 40,
        };
        (moves + 1, sum + worth)
    });
    if moves == 1 { 0 } else { sum }
}

fn flip(view: &View) -> i32 {
    match &view.name {
        b"b1" => 255,
        b"c1" if view.mine(b"a1") && view.mine(b"b1") => 150,
        b"c1" | b"d2" | b"d3" => 2,
        b"d1" => 5,
        b"c2" => -10,
        b"c3" => -5,
        b"d4" => 20,
        _ => 0,
    }
}

/// The first case that fits applies.
fn placement(view: &View, played: Square) -> i32 {
    match &view.name {
        b"a1" => corner(view),
        b"b1" | b"b2" if view.theirs(b"a1") => 2,
        b"b1" if view.mine(b"a1") => 175,
        b"b1" => beside_open_corner(view),
        b"c1" => third_on_edge(view, played),
        b"d1" if view.empty(b"e1") && view.theirs(b"f1") => 30,
        b"d1" if view.filled(b"e1") && view.at(b"c1") == view.at(b"e1") => 30,
        b"d1" => 12,
        b"b2" if view.mine(b"a1") => 100,
        b"b2" if view.theirs(b"g1") || view.theirs(b"a7") => -100,
        b"b2" => -200,
        b"c2" if view.filled(b"b1") && view.filled(b"c1") => 25,
        b"c2" if view.theirs(b"d1") => 5,
        b"c2" => -5,
        b"d2" if view.filled(b"c2") || view.filled(b"e2") => 30,
        b"d2" => 18,
        b"c3" if view.filled(b"d3") && view.filled(b"c4") => 50,
        b"d3" if view.filled(b"c3") || view.filled(b"d2") => 40,
        b"c3" | b"d3" => 20,
        _ => 0,
    }
}

fn corner(view: &View) -> i32 {
    let with_gap = |view: &View| {
        (view.empty(b"b1") && view.mine(b"c1") && view.mine(b"c2"))
            .then(|| if view.mine(b"g1") { 100 } else { 150 })
    };
    let without_gap = if view.filled(b"b1") || view.filled(b"a2") { 400 } else { 255 };
    with_gap(view).or_else(|| with_gap(&view.transposed())).unwrap_or(without_gap)
}

/// Goes by where the mover's run along the edge ends.
fn beside_open_corner(view: &View) -> i32 {
    let end = [b"c1", b"d1", b"e1", b"f1", b"g1"].into_iter().find(|name| !view.mine(name));
    match end.map(|name| (name, view.at(name))) {
        Some((_, Cell::Theirs)) => -100,
        Some((b"e1", _)) if view.theirs(b"d2") => 10,
        Some((b"c1" | b"d1" | b"e1", _)) => -150,
        Some((b"g1", _)) if view.mine(b"f2") => -225,
        Some(_) => 10,
        None if view.theirs(b"h1") => -100,
        None => 175,
    }
}

fn third_on_edge(view: &View, played: Square) -> i32 {
    // A slip of 1994, kept: h3 looks at g5 where symmetry would have g3.
    let inner = if Some(played) == Square::from_chars('h', '3') { b"e2" } else { b"c2" };
    match (view.at(b"d1"), view.at(b"e1")) {
        (Cell::Mine | Cell::Theirs, _) if view.empty(inner) => 35,
        (Cell::Empty, Cell::Theirs) => 25,
        (Cell::Empty, Cell::Empty) if view.mine(b"f1") => 35,
        _ => 12,
    }
}
