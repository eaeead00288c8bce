//! Corners that the weaker player is given before the first move.

use crate::rules::{Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub side: Side,
    /// From 1 to [`Handicap::MOST_CORNERS`].
    pub corners: u8,
}

impl Handicap {
    pub const MOST_CORNERS: u8 = 4;

    /// The usual start, with the corners filled in the customary order: a1, h8, h1, a8.
    pub fn start(self) -> Position {
        let [a1, h1, a8, h8] = Square::CORNERS;
        let mut start = Position::start();
        for corner in [a1, h8, h1, a8].into_iter().take(self.corners.into()) {
            start.board.set(corner, Some(self.side));
        }
        start
    }

    /// The handicap whose start this is. A game's handicap is kept only as its start position, so
    /// it goes wherever the game does.
    pub fn of(start: &Position) -> Option<Handicap> {
        let side = start.board.get(Square::A1)?;
        let mut all = (1..=Handicap::MOST_CORNERS).map(|corners| Handicap { side, corners });
        all.find(|handicap| handicap.start() == *start)
    }
}
