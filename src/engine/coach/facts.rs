//! What the rules alone say about a board: the things that explanations count and point at.

use super::Edge;
use crate::rules::{Board, Position, Side, Square};

/// A row, a column and the two diagonals, each in one of its two directions.
const AXES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub const EDGES: [Edge; 4] = {
    let [a1, h1, a8, h8] = Square::CORNERS;
    [[a1, h1], [a1, a8], [h1, h8], [a8, h8]]
};

pub fn is_corner(square: Square) -> bool {
    Square::CORNERS.contains(&square)
}

fn neighbors(square: Square) -> impl Iterator<Item = Square> {
    let steps = AXES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
    steps.filter_map(move |(x, y)| square.offset(x, y))
}

/// The empty corner that this square touches, which makes it an X-square or a C-square.
pub fn empty_corner_beside(board: &Board, square: Square) -> Option<Square> {
    neighbors(square).find(|&next| is_corner(next) && board.get(next).is_none())
}

pub fn is_x_square(board: &Board, square: Square) -> bool {
    let is_diagonal = |it: Square| it.row() != square.row() && it.column() != square.column();
    empty_corner_beside(board, square).is_some_and(is_diagonal)
}

/// The discs that have changed sides between two boards.
pub fn turned(before: &Board, after: &Board) -> Vec<Square> {
    Square::all()
        .filter(|&it| before.get(it).is_some_and(|was| after.get(it) != Some(was)))
        .collect()
}

/// Discs in a line that a move would turn, and the disc of its own side that closes the line.
pub struct Run {
    pub discs: Vec<Square>,
    pub anchor: Square,
}

/// What `side` would turn by playing on this empty square.
pub fn runs(board: &Board, side: Side, square: Square) -> impl Iterator<Item = Run> + '_ {
    let steps = AXES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
    steps.filter_map(move |(x, y)| {
        let mut ray = (1..8).map_while(|far| square.offset(far * x, far * y));
        let discs: Vec<_> = ray.clone().take_while(|&it| board.get(it) == Some(!side)).collect();
        let anchor = ray.nth(discs.len()).filter(|&it| board.get(it) == Some(side))?;
        (!discs.is_empty()).then_some(Run { discs, anchor })
    })
}

pub fn open_corners(position: &Position) -> impl Iterator<Item = Square> + '_ {
    Square::CORNERS.into_iter().filter(|&corner| position.is_legal(corner))
}

/// The side's corners less the other side's.
pub fn corner_lead(board: &Board, side: Side) -> i32 {
    let owners = Square::CORNERS.into_iter().filter_map(|corner| board.get(corner));
    owners.map(|owner| if owner == side { 1 } else { -1 }).sum()
}

/// Legal moves that are not next to an empty corner, and open no corner to the other side.
pub fn safe_moves(board: &Board, side: Side) -> Vec<Square> {
    let is_safe = |&square: &Square| {
        let mut after = *board;
        after.place(side, square);
        let opens = |corner| after.is_legal(!side, corner) && !board.is_legal(!side, corner);
        empty_corner_beside(board, square).is_none() && !Square::CORNERS.into_iter().any(opens)
    };
    board.legal_squares(side).filter(is_safe).collect()
}

/// The side's discs that are next to an empty square.
pub fn frontier(board: &Board, side: Side) -> Vec<Square> {
    let is_exposed = |square| neighbors(square).any(|next| board.get(next).is_none());
    Square::all().filter(|&square| board.get(square) == Some(side) && is_exposed(square)).collect()
}

/// Discs that can never be turned, because along each axis the line is full, or they touch the
/// border or another such disc of their side. Rarer kinds of stability are not seen.
pub fn stable_discs(board: &Board, side: Side) -> Vec<Square> {
    let mut stable = [false; 64];
    loop {
        let is_held = |square: Square, (x, y): (i32, i32)| {
            let is_backed =
                |way| square.offset(way * x, way * y).is_none_or(|it| stable[it.index()]);
            let mut line = (-7..=7).filter_map(|far| square.offset(far * x, far * y));
            is_backed(1) || is_backed(-1) || line.all(|it| board.get(it).is_some())
        };
        let found: Vec<_> = Square::all()
            .filter(|&square| board.get(square) == Some(side))
            .filter(|&square| AXES.into_iter().all(|axis| is_held(square, axis)))
            .collect();
        if found.iter().all(|square| stable[square.index()]) {
            return found;
        }
        for square in found {
            stable[square.index()] = true;
        }
    }
}

/// The empty squares that are joined to this one, itself first.
pub fn region(board: &Board, square: Square) -> Vec<Square> {
    let mut region = vec![square];
    let mut visited = 0;
    while let Some(&inside) = region.get(visited) {
        for next in neighbors(inside) {
            if board.get(next).is_none() && !region.contains(&next) {
                region.push(next);
            }
        }
        visited += 1;
    }
    region
}

/// The move goes between two opposing discs on an edge that still has a corner to be won.
pub fn is_wedge(position: &Position, square: Square) -> bool {
    let along = match (square.column() % 7 == 0, square.row() % 7 == 0) {
        (false, true) => (1, 0),
        (true, false) => (0, 1),
        _ => return false,
    };
    let at = |far: i32| square.offset(far * along.0, far * along.1);
    let is_opposing =
        |far| at(far).and_then(|it| position.board.get(it)) == Some(!position.to_move);
    let mut corners = (-7..=7).filter_map(at).filter(|&it| is_corner(it));
    is_opposing(1) && is_opposing(-1) && corners.any(|it| position.board.get(it).is_none())
}

/// The eight squares of an edge.
pub fn squares_of([from, to]: Edge) -> impl Iterator<Item = Square> {
    let (x, y) = ((to.column() - from.column()).signum(), (to.row() - from.row()).signum());
    (0..8).filter_map(move |far| from.offset(far * x, far * y))
}

pub fn is_on(edge: Edge, square: Square) -> bool {
    squares_of(edge).any(|it| it == square)
}
