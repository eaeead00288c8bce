//! The best-known openings, and their names.

use std::collections::HashMap;

use once_cell::sync::Lazy;

use super::{Line, Position, Square, Symmetry};

const TABLE: &str = include_str!("../../resources/openings.ron");

static OPENINGS: Lazy<Vec<Opening>> = Lazy::new(|| {
    let table: Vec<(&str, &str)> = ron::from_str(TABLE).expect("the table of openings is RON");
    table.into_iter().map(|(name, moves)| Opening { name, moves }).collect()
});

/// Each opening's position, in all four orientations.
static NAMES: Lazy<HashMap<Position, &'static str>> = Lazy::new(|| {
    let oriented = |it: &Opening| Symmetry::KEEPING_START.map(|by| (*it.line(by).end(), it.name));
    openings().iter().flat_map(oriented).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: &'static str,
    moves: &'static str,
}

impl Opening {
    /// Every opening is written as beginning with f5. The other three first moves are mirror
    /// images.
    pub const FIRST_MOVE: Square = Square::A1.wrapping_offset(5, 4);

    /// # Panics
    /// Unless the symmetry is one of [`Symmetry::KEEPING_START`].
    pub fn line(&self, symmetry: Symmetry) -> Line {
        let square = |name: &str| name.parse::<Square>().expect("an opening is made of squares");
        let squares = self.moves.split(' ').map(|name| symmetry.square(square(name)));
        Line::from_squares(Position::start(), squares).expect("an opening is legal")
    }
}

/// Each opening comes before those that continue it.
pub fn openings() -> &'static [Opening] {
    &OPENINGS
}

/// The last named opening that a line has passed through, by whatever order of moves.
pub fn opening_name(line: &Line) -> Option<&'static str> {
    line.positions().filter_map(|position| NAMES.get(&position).copied()).last()
}
