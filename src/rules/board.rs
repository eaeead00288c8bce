//! The mailbox: 64 cells inside a border, so that a walk in any direction stops by itself.

use super::{BySide, Side, Square};

/// One border cell serves as the end of a row and the start of the next.
const ROW: usize = 9;
const CELLS: usize = 10 * ROW + 1;
const DIRECTIONS: [isize; 8] = [-10, -9, -8, -1, 1, 8, 9, 10];

/// The discs on the board. Border cells are for ever empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([Option<Side>; CELLS]);

#[inline]
const fn cell(square: Square) -> usize {
    (square.row() as usize + 1) * ROW + square.column() as usize + 1
}

fn count_discs<const N: usize>(cells: &[Option<Side>; N]) -> BySide<u8> {
    let mut count = BySide::new(0, 0);
    for cell in cells {
        count.black += u8::from(matches!(cell, Some(Side::Black)));
        count.white += u8::from(matches!(cell, Some(Side::White)));
    }
    count
}

impl Board {
    pub const EMPTY: Board = Board([None; CELLS]);

    pub fn from_fn(mut disc: impl FnMut(Square) -> Option<Side>) -> Board {
        let mut board = Board::EMPTY;
        Square::all().for_each(|square| board.set(square, disc(square)));
        board
    }

    #[inline]
    pub const fn get(&self, square: Square) -> Option<Side> {
        self.0[cell(square)]
    }

    pub const fn set(&mut self, square: Square, disc: Option<Side>) {
        self.0[cell(square)] = disc;
    }

    pub fn discs(&self) -> BySide<u8> {
        count_discs(&self.0)
    }

    pub fn empties(&self) -> u8 {
        let discs = self.discs();
        64 - discs.black - discs.white
    }

    /// The disc count with the empty squares given to the leader, or shared in a draw.
    pub fn tournament_score(&self) -> BySide<u8> {
        let discs = self.discs();
        BySide::from_fn(|side| match discs[side].cmp(&discs[!side]) {
            std::cmp::Ordering::Greater => 64 - discs[!side],
            std::cmp::Ordering::Equal => 32,
            std::cmp::Ordering::Less => discs[side],
        })
    }

    pub fn is_legal(&self, side: Side, square: Square) -> bool {
        self.get(square).is_none()
            && DIRECTIONS.iter().any(|&step| self.bracketed(side, cell(square), step) > 0)
    }

    /// How many discs of each side lie on the squares around this one.
    pub fn neighbors(&self, square: Square) -> BySide<u8> {
        let around = DIRECTIONS.map(|step| self.0[cell(square).wrapping_add_signed(step)]);
        count_discs(&around)
    }

    pub fn legal_squares(&self, side: Side) -> impl Iterator<Item = Square> + '_ {
        Square::all().filter(move |&square| self.is_legal(side, square))
    }

    pub fn can_move(&self, side: Side) -> bool {
        self.legal_squares(side).next().is_some()
    }

    /// Places a disc and turns what it brackets. An illegal move returns false and changes nothing.
    pub fn place(&mut self, side: Side, square: Square) -> bool {
        if self.get(square).is_some() {
            return false;
        }
        let origin = cell(square);
        for step in DIRECTIONS {
            for distance in 1..=self.bracketed(side, origin, step) {
                self.0[origin.wrapping_add_signed(step * distance)] = Some(side);
                self.0[origin] = Some(side);
            }
        }
        self.0[origin].is_some()
    }

    /// How many opposing discs lie between `origin` and a disc of `side`, going by `step`.
    fn bracketed(&self, side: Side, origin: usize, step: isize) -> isize {
        let mut at = origin.wrapping_add_signed(step);
        let mut run = 0;
        while self.0[at] == Some(!side) {
            at = at.wrapping_add_signed(step);
            run += 1;
        }
        if self.0[at] == Some(side) { run } else { 0 }
    }
}
