//! The 1994 opponent's rules are written for the squares in the triangle a1, d1, d4. A view turns
//! and mirrors the board so that a given square lies there, and one rule then serves all the
//! squares that are symmetric to it.

use crate::rules::{Board, Side, Square, Symmetry};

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
    /// Takes a square of this view to the real board. It never exchanges rows and columns for a
    /// square on a diagonal, so at every corner the row is "the row".
    to_board: Symmetry,
    /// What the square is called in this view.
    pub name: [u8; 2],
}

impl<'a> View<'a> {
    pub fn of(square: Square, board: &'a Board, mover: Side) -> View<'a> {
        let mirror = match (square.column() > 3, square.row() > 3) {
            (false, false) => Symmetry::Identity,
            (true, false) => Symmetry::MirrorLeftRight,
            (false, true) => Symmetry::MirrorTopBottom,
            (true, true) => Symmetry::HalfTurn,
        };
        let image = mirror.square(square);
        let (column, row) = (image.column() as u8, image.row() as u8);
        let name = [b'a' + column.max(row), b'1' + column.min(row)];
        let view = View { board, mover, to_board: mirror, name };
        if row > column { view.transposed() } else { view }
    }

    /// The view with row and column exchanged.
    pub fn transposed(&self) -> View<'a> {
        View { to_board: Symmetry::Diagonal.then(self.to_board), ..*self }
    }

    pub fn at(&self, &[letter, digit]: Name) -> Cell {
        let square = Square::from_chars(letter.into(), digit.into());
        match square.and_then(|square| self.board.get(self.to_board.square(square))) {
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
