//! Lists of the empty squares, the likeliest good moves first.

use super::board::{Cell, EMPTY, SearchBoard};
use super::last_moves::FewEmpties;

/// How attractive a square is when nothing else is known: corners most, their neighbors least.
#[inline(always)]
pub(super) fn square_priority(cell: Cell) -> i32 {
    #[rustfmt::skip]
    const PRIORITY: [u8; 64] = [
        9, 2, 8, 6, 6, 8, 2, 9,
        2, 1, 3, 4, 4, 3, 1, 2,
        8, 3, 7, 5, 5, 7, 3, 8,
        6, 4, 5, 0, 0, 5, 4, 6,
        6, 4, 5, 0, 0, 5, 4, 6,
        8, 3, 7, 5, 5, 7, 3, 8,
        2, 1, 3, 4, 4, 3, 1, 2,
        9, 2, 8, 6, 6, 8, 2, 9,
    ];
    PRIORITY[usize::from(cell % 64)].into()
}

/// A flag for the quarter of the board that a cell is in.
#[inline(always)]
pub(super) const fn quadrant(cell: Cell) -> u8 {
    1 << (cell / 32 % 2 * 2 + cell / 4 % 2)
}

/// Up to `N` empty squares. The solver uses a short list because that is quicker to copy.
#[derive(Clone, Copy)]
pub(super) struct Empties<const N: usize = 64> {
    cells: [Cell; N],
    count: u8,
    /// The flags of the quadrants that have an odd number of them.
    odd: u8,
}

impl Empties {
    pub fn new(board: &SearchBoard) -> Empties {
        let mut empties = Empties { cells: [0; 64], count: 0, odd: 0 };
        for cell in (0..64).filter(|&cell| board.digit(cell) == EMPTY) {
            empties.cells[usize::from(empties.count)] = cell;
            empties.count += 1;
            empties.odd ^= quadrant(cell);
        }
        empties.cells[..empties.count.into()].sort_by_key(|&cell| -square_priority(cell));
        empties
    }
}

impl<const N: usize> Empties<N> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        usize::from(self.count).min(N)
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.count()]
    }

    /// Whether the cell's quadrant has an odd number of empty squares, so that whoever plays
    /// there first may also play there last.
    #[inline(always)]
    pub fn is_odd(&self, cell: Cell) -> bool {
        self.odd & quadrant(cell) != 0
    }

    /// The list without its entry at `index`.
    #[inline(always)]
    pub fn without(&self, index: u8) -> Self {
        let mut cells = self.cells;
        cells.copy_within(1.., 0);
        for (i, (cell, &kept)) in cells.iter_mut().zip(&self.cells).enumerate() {
            *cell = if (i as u8) < index { kept } else { *cell };
        }
        let odd = self.odd ^ quadrant(self.cells[usize::from(index) % N]);
        Empties { cells, count: self.count - 1, odd }
    }

    /// The first eight squares.
    #[inline(always)]
    pub fn few(&self) -> FewEmpties {
        FewEmpties::new(self.shortened().cells, self.odd)
    }

    /// The same squares in a list of `M`, which must have room for them.
    #[inline(always)]
    pub fn shortened<const M: usize>(&self) -> Empties<M> {
        Empties { cells: std::array::from_fn(|i| self.cells[i]), count: self.count, odd: self.odd }
    }
}
