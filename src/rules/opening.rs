//! The names of the best-known openings.

use std::collections::HashMap;

use once_cell::sync::Lazy;

use super::{Line, Position, Square, Symmetry};

const TABLE: &str = include_str!("../../resources/openings.ron");

/// Each opening's position, in all four orientations.
static NAMES: Lazy<HashMap<Position, &'static str>> = Lazy::new(|| {
    let table: Vec<(&str, &str)> = ron::from_str(TABLE).expect("the table of openings is RON");
    let oriented = |(name, moves)| Symmetry::KEEPING_START.map(|it| (position(moves, it), name));
    table.into_iter().flat_map(oriented).collect()
});

/// The last named opening that a line has passed through, by whatever order of moves.
pub fn opening_name(line: &Line) -> Option<&'static str> {
    line.positions().filter_map(|position| NAMES.get(&position).copied()).last()
}

fn position(moves: &str, symmetry: Symmetry) -> Position {
    let square = |name: &str| name.parse::<Square>().expect("an opening is made of squares");
    let squares = moves.split(' ').map(|name| symmetry.square(square(name)));
    *Line::from_squares(Position::start(), squares).expect("an opening is legal").end()
}
