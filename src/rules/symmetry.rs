//! The eight ways to turn or mirror the board.

use serde::{Deserialize, Serialize};

use super::{Board, Position, Square};

/// A turn or a mirror image of the board, seen with a1 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Symmetry {
    #[default]
    Identity,
    /// a1 and h1 change places.
    MirrorLeftRight,
    /// a1 and a8 change places.
    MirrorTopBottom,
    HalfTurn,
    /// Mirrored in a1-h8, so that rows and columns change places.
    Diagonal,
    /// Clockwise: a1 goes to h1.
    QuarterTurnRight,
    /// Counterclockwise: a1 goes to a8.
    QuarterTurnLeft,
    /// Mirrored in a8-h1.
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::MirrorLeftRight,
        Symmetry::MirrorTopBottom,
        Symmetry::HalfTurn,
        Symmetry::Diagonal,
        Symmetry::QuarterTurnRight,
        Symmetry::QuarterTurnLeft,
        Symmetry::AntiDiagonal,
    ];

    /// The four that leave the start position as it is, and so turn a game into a game.
    pub const KEEPING_START: [Symmetry; 4] =
        [Symmetry::Identity, Symmetry::HalfTurn, Symmetry::Diagonal, Symmetry::AntiDiagonal];

    /// Where the square goes.
    pub const fn square(self, square: Square) -> Square {
        let (column, row) = (square.column(), square.row());
        let (column, row) = match self {
            Symmetry::Identity => (column, row),
            Symmetry::MirrorLeftRight => (7 - column, row),
            Symmetry::MirrorTopBottom => (column, 7 - row),
            Symmetry::HalfTurn => (7 - column, 7 - row),
            Symmetry::Diagonal => (row, column),
            Symmetry::QuarterTurnRight => (7 - row, column),
            Symmetry::QuarterTurnLeft => (row, 7 - column),
            Symmetry::AntiDiagonal => (7 - row, 7 - column),
        };
        Square::new(column, row).expect("an image of a square is on the board")
    }

    /// The board with each disc moved to the image of its square.
    pub fn board(self, board: &Board) -> Board {
        Board::from_fn(|square| board.get(self.inverse().square(square)))
    }

    pub fn position(self, position: &Position) -> Position {
        Position { board: self.board(&position.board), ..*position }
    }

    /// The least board string among a position's images, which names them all.
    pub fn least_image(position: &Position) -> String {
        let images = Symmetry::ALL.map(|it| it.position(position).to_string());
        images.into_iter().min().unwrap_or_default()
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::QuarterTurnRight => Symmetry::QuarterTurnLeft,
            Symmetry::QuarterTurnLeft => Symmetry::QuarterTurnRight,
            own_inverse => own_inverse,
        }
    }

    /// This symmetry followed by `next`.
    pub fn then(self, next: Symmetry) -> Symmetry {
        // b1 lies on no axis, so its image tells the symmetries apart.
        const B1: Square = Square::new(1, 0).expect("b1 is on the board");
        let image = next.square(self.square(B1));
        let composed = Symmetry::ALL.into_iter().find(|each| each.square(B1) == image);
        composed.expect("two symmetries make a symmetry")
    }
}
