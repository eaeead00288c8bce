//! The board turned and mirrored so that a given square lies in the triangle a1, d1, d4. One rule
//! then serves a square and all its images.

use crate::rules::{Board, Side, Square};

/// What a square holds, from the mover's side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Mine,
    Theirs,
}

/// A square's name as the rules spell it, such as `b"c1"`.
pub type Name = &'static [u8; 2];

pub struct View<'a> {
    board: &'a Board,
    mover: Side,
    from_right: bool,
    from_bottom: bool,
    /// Never set on a diagonal, so at every corner the row is "the row".
    transposed: bool,
    /// What the square is called in this view.
    pub name: [u8; 2],
}

const fn mirrored(coordinate: i32, mirror: bool) -> i32 {
    if mirror { 7 - coordinate } else { coordinate }
}

impl<'a> View<'a> {
    pub fn of(square: Square, board: &'a Board, mover: Side) -> View<'a> {
        let (from_right, from_bottom) = (square.column() > 3, square.row() > 3);
        let column = mirrored(square.column(), from_right) as u8;
        let row = mirrored(square.row(), from_bottom) as u8;
        let name = [b'a' + column.max(row), b'1' + column.min(row)];
        View { board, mover, from_right, from_bottom, transposed: row > column, name }
    }

    /// The view with row and column exchanged.
    pub const fn transposed(&self) -> View<'a> {
        View { transposed: !self.transposed, ..*self }
    }

    pub fn at(&self, &[letter, digit]: Name) -> Cell {
        let (along, across) = (i32::from(letter - b'a'), i32::from(digit - b'1'));
        let (column, row) = if self.transposed { (across, along) } else { (along, across) };
        let square =
            Square::new(mirrored(column, self.from_right), mirrored(row, self.from_bottom));
        match square.and_then(|square| self.board.get(square)) {
            None => Cell::Empty,
            Some(side) if side == self.mover => Cell::Mine,
            Some(_) => Cell::Theirs,
        }
    }

    pub fn mine(&self, name: Name) -> bool {
        self.at(name) == Cell::Mine
    }

    pub fn theirs(&self, name: Name) -> bool {
        self.at(name) == Cell::Theirs
    }

    pub fn empty(&self, name: Name) -> bool {
        self.at(name) == Cell::Empty
    }

    pub fn filled(&self, name: Name) -> bool {
        !self.empty(name)
    }
}
