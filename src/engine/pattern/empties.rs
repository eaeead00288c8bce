//! Lists of the empty squares, the likeliest good moves first.

use super::board::{Cell, SearchBoard};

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

/// The quarter of the board that a cell is in, from 0 at a1 to 3 at h8.
#[inline(always)]
pub const fn quadrant_number(cell: Cell) -> usize {
    (cell / 32 % 2 * 2 + cell / 4 % 2) as usize
}

/// The same as a flag.
#[inline(always)]
const fn quadrant(cell: Cell) -> u8 {
    const FLAGS: [u8; 256] = {
        let (mut flags, mut cell) = ([0; 256], 0);
        while cell < 64 {
            flags[cell as usize] = 1 << quadrant_number(cell);
            cell += 1;
        }
        flags
    };
    FLAGS[cell as usize]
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
        for cell in board.empty_cells() {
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

    /// The list without its entry at `index`.
    #[inline(always)]
    pub fn without(&self, index: u8) -> Self {
        let mut cells = self.cells;
        // Eight cells at a time: bytes that were shifted through memory would be slow to read back.
        let words = self.cells.as_chunks().0;
        for (number, word) in cells.as_chunks_mut().0.iter_mut().enumerate() {
            let next = words.get(number + 1).map_or(0, |&next| u64::from_le_bytes(next));
            let earlier = usize::from(index).saturating_sub(8 * number);
            *word = without_byte(u64::from_le_bytes(*word), earlier, next).to_le_bytes();
        }
        let odd = self.odd ^ quadrant(self.cells[usize::from(index) % N]);
        Empties { cells, count: self.count - 1, odd }
    }

    /// The first eight squares.
    #[inline(always)]
    pub fn few(&self) -> FewEmpties {
        FewEmpties { cells: u64::from_le_bytes(self.shortened().cells), odd: self.odd }
    }

    /// The same squares in a list of `M`, which must have room for them.
    #[inline(always)]
    pub fn shortened<const M: usize>(&self) -> Empties<M> {
        Empties { cells: std::array::from_fn(|i| self.cells[i]), count: self.count, odd: self.odd }
    }
}

/// A list of up to eight empty squares, a byte each, that stays in a register.
#[derive(Clone, Copy)]
pub(super) struct FewEmpties {
    cells: u64,
    odd: u8,
}

impl FewEmpties {
    #[inline(always)]
    pub fn cells(self) -> [Cell; 8] {
        self.cells.to_le_bytes()
    }

    #[inline(always)]
    pub fn cell(self, index: usize) -> Cell {
        (self.cells >> (8 * index)) as Cell
    }

    /// Whether the cell's quadrant has an odd number of empty squares, so that whoever plays
    /// there first may also play there last.
    #[inline(always)]
    pub fn is_odd(self, cell: Cell) -> bool {
        self.odd & quadrant(cell) != 0
    }

    #[inline(always)]
    pub fn without(self, index: usize) -> FewEmpties {
        let cells = without_byte(self.cells, index, 0);
        FewEmpties { cells, odd: self.odd ^ quadrant(self.cell(index)) }
    }
}

/// Closes the gap left by the byte at `index`, and fills up from the `next` word.
#[inline(always)]
fn without_byte(word: u64, index: usize, next: u64) -> u64 {
    let later = u64::MAX.unbounded_shl(8 * index as u32);
    word & !later | (word >> 8 | next << 56) & later
}
