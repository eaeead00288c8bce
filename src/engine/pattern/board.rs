//! The pattern engine's mailbox board. It keeps every row, column and diagonal as a number in base
//! 3, with a digit for each square.
//!
//! A move is made with two table look-ups for each of its four lines. The first, by the line's
//! number, says which discs are turned. The second gives an array to add to the board, which
//! updates every line that crosses those discs. Playing makes a new board, so no move is ever
//! unmade.

use std::array;
use std::cmp::Ordering;
use std::hint::select_unpredictable;

use once_cell::sync::Lazy;

use crate::rules::{Position, Square};

/// The digits for the opponent's disc, an empty square and the mover's disc. They are in this order
/// so that subtracting a line's number from the greatest possible one swaps the sides.
pub const THEIRS: u8 = 0;
pub const EMPTY: u8 = 1;
pub const OURS: u8 = 2;

/// How many ways there are to fill a line.
pub(super) const FILLINGS: usize = 6561;
const ALL_OURS: u16 = FILLINGS as u16 - 1;
const ALL_EMPTY: u16 = ALL_OURS / 2;

/// The index of the first line of each kind. Within a line a cell's digit is at its column, or in a
/// column at its row. Short diagonals are padded with empty cells, across which nothing can be
/// turned.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 8;
pub(super) const DIAGONALS: usize = 16;
pub(super) const ANTIDIAGONALS: usize = 31;
pub(super) const LINES: usize = 46;
/// After the lines comes the mover's lead in discs, counted from `ALL_EMPTY`.
const LEAD: usize = LINES;
const NUMBERS: usize = 48;

/// The most ways in which a disc can turn others along a line: 3 to one side by 4 to the other.
const OUTCOMES: usize = 12;

/// A square as `8 * row + column`.
pub(super) type Cell = u8;

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct SearchBoard([u16; NUMBERS]);

/// Which discs a move turns along each of its four lines. Each byte numbers one of the `OUTCOMES`
/// possibilities.
#[derive(Clone, Copy, Default)]
pub(super) struct Flips([u8; 4]);

impl Flips {
    /// Whether the move is legal.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }
}

/// The line and the digit of a cell in each direction.
#[inline(always)]
pub(super) const fn crossings(cell: Cell) -> [(usize, usize); 4] {
    let (row, column) = (cell as usize / 8 % 8, cell as usize % 8);
    [
        (ROWS + row, column),
        (COLUMNS + column, row),
        (DIAGONALS + 7 + row - column, column),
        (ANTIDIAGONALS + row + column, column),
    ]
}

pub(super) fn digits(number: usize) -> [u8; 8] {
    array::from_fn(|place| (number / 3usize.pow(place as u32) % 3) as u8)
}

/// How many discs the mover turns before and after `place` by playing there.
pub(super) fn turned(line: &[u8; 8], place: usize) -> (usize, usize) {
    fn run<'a>(cells: impl Iterator<Item = &'a u8>) -> usize {
        let end = cells.enumerate().find(|&(_, &digit)| digit != THEIRS);
        end.filter(|&(_, &digit)| digit == OURS).map_or(0, |(length, _)| length)
    }
    if line[place] != EMPTY {
        return (0, 0);
    }
    (run(line[..place].iter().rev()), run(line[place + 1..].iter()))
}

/// A look-up table with an entry for each of the eight places in each filling of a line.
///
/// It is padded to 65,536 fillings, so that the compiler can see that any `u16` is in bounds and
/// omits the check. The padding is never read.
pub(super) struct PlaceTable<T = u8>(Box<[[T; 8]; 1 << 16]>);

impl<T: Copy + Default> PlaceTable<T> {
    /// Fills the table by calling `entry` for each empty place. Places that hold a disc get 0.
    pub fn new(entry: impl Fn(&[u8; 8], usize) -> T) -> Self {
        let mut table = boxed_array([T::default(); 8]);
        for (number, places) in table.iter_mut().enumerate().take(FILLINGS) {
            let line = digits(number);
            for place in (0..8).filter(|&place| line[place] == EMPTY) {
                places[place] = entry(&line, place);
            }
        }
        PlaceTable(table)
    }

    #[inline(always)]
    pub fn of(&self, number: usize) -> &[T; 8] {
        &self.0[number]
    }

    pub fn set(&mut self, number: usize, place: usize, entry: T) {
        self.0[number][place] = entry;
    }
}

impl PlaceTable {
    /// The entries for the four lines through a cell.
    #[inline(always)]
    pub fn around(&self, board: &SearchBoard, cell: Cell) -> [u8; 4] {
        let [a, b, c, d] = crossings(cell);
        let entry = |(line, place): (usize, usize)| self.0[board.number(line)][place];
        [entry(a), entry(b), entry(c), entry(d)]
    }

    /// For every cell, the bitwise or of the entries of its four lines. While many cells are empty
    /// this is quicker than going through a list of them, since the loop is the same every time.
    pub fn merged_for_all(&self, board: &SearchBoard) -> [u8; 64] {
        let mut cells = [0; 64];
        for (row, cells) in cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let in_row = self.0[board.number(ROWS + row)];
            for (column, cell) in cells.iter_mut().enumerate() {
                let [_, b, c, d] = self.around(board, (8 * row + column) as Cell);
                *cell = in_row[column] | b | c | d;
            }
        }
        cells
    }
}

/// Builds the array on the heap, where `Box::new` would go by way of the stack.
fn boxed_array<T: Clone, const N: usize>(filler: T) -> Box<[T; N]> {
    vec![filler; N].try_into().unwrap_or_else(|_| unreachable!("the vector has the array's length"))
}

/// The tables that moves are made with.
pub(super) struct MoveTables {
    outcomes: PlaceTable,
    /// How many discs the mover turns, and sixteen times as many as the opponent would.
    counts: PlaceTable,
    /// By cell, direction and outcome; padded so that any byte is in bounds as an outcome.
    changes: Box<[SearchBoard; 64 * 4 * OUTCOMES + 256]>,
}

impl MoveTables {
    pub fn get() -> &'static MoveTables {
        static TABLES: Lazy<MoveTables> = Lazy::new(MoveTables::new);
        &TABLES
    }

    fn new() -> MoveTables {
        // With `place` cells before it, a move turns from none to all but one of them.
        let choices_before = |place: usize| place.max(1);
        let outcomes = PlaceTable::new(|line, place| {
            let (before, after) = turned(line, place);
            (after * choices_before(place) + before) as u8
        });
        let counts = PlaceTable::new(|line, place| {
            let count = |(before, after)| (before + after) as u8;
            count(turned(line, place)) + 16 * count(turned(&line.map(|digit| OURS - digit), place))
        });
        let mut changes = boxed_array(SearchBoard([0; NUMBERS]));
        for (index, change) in changes.iter_mut().enumerate().take(64 * 4 * OUTCOMES) {
            let (cell, direction) = ((index / OUTCOMES / 4) as Cell, index / OUTCOMES % 4);
            let (outcome, choices) =
                (index % OUTCOMES, choices_before(crossings(cell)[direction].1));
            let (columns, rows) = [(1, 0), (0, 1), (1, 1), (1, -1)][direction];
            (-((outcome % choices) as i32)..=(outcome / choices) as i32)
                .filter(|&steps| steps != 0)
                .filter_map(|steps| square(cell).offset(steps * columns, steps * rows))
                .for_each(|turned| change.add_to_cell(turned.index() as Cell, 2));
            if direction == 0 {
                change.add_to_cell(cell, 1);
            }
        }
        MoveTables { outcomes, counts, changes }
    }

    #[inline(always)]
    pub fn flips(&self, board: &SearchBoard, cell: Cell) -> Flips {
        Flips(self.outcomes.around(board, cell))
    }

    /// The position after a legal move, as the opponent sees it.
    #[inline(always)]
    pub fn play(&self, board: &SearchBoard, cell: Cell, flips: Flips) -> SearchBoard {
        let change = |direction: usize| {
            let first = (usize::from(cell % 64) * 4 + direction) * OUTCOMES;
            &self.changes[first + usize::from(flips.0[direction])].0
        };
        let (a, b, c, d) = (change(0), change(1), change(2), change(3));
        let mut next = [0; NUMBERS];
        for i in 0..NUMBERS {
            next[i] = ALL_OURS - (board.0[i] + a[i] + b[i] + c[i] + d[i]);
        }
        SearchBoard(next)
    }

    /// The mover's final margin, when `cell` is the only empty one.
    #[inline(always)]
    pub fn last_margin(&self, board: &SearchBoard, cell: Cell) -> i32 {
        let [a, b, c, d] = self.counts.around(board, cell).map(i32::from);
        let ours = a % 16 + b % 16 + c % 16 + d % 16;
        let theirs = (a + b + c + d - ours) >> 4;
        let lead = board.lead();
        let unplayed = if lead > 0 { lead + 1 } else { lead - 1 };
        let passed = select_unpredictable(theirs > 0, lead - 2 * theirs - 1, unplayed);
        select_unpredictable(ours > 0, lead + 2 * ours + 1, passed)
    }

    /// How many discs the mover would turn at a cell, and sixteen times as many as the opponent
    /// would. The sum wraps around, so it is only a guide.
    #[inline(always)]
    pub fn turned_by_each(&self, board: &SearchBoard, cell: Cell) -> u8 {
        let [a, b, c, d] = self.counts.around(board, cell);
        a.wrapping_add(b).wrapping_add(c).wrapping_add(d)
    }

    /// How many moves the mover has, on a board with many empty cells.
    pub fn full_mobility(&self, board: &SearchBoard) -> u8 {
        self.outcomes.merged_for_all(board).iter().map(|&outcome| u8::from(outcome != 0)).sum()
    }

    /// How many of the cells the mover can play.
    #[inline(always)]
    pub fn mobility(&self, board: &SearchBoard, cells: &[Cell]) -> usize {
        cells.iter().map(|&cell| usize::from(self.flips(board, cell).any())).sum()
    }
}

fn square(cell: Cell) -> Square {
    Square::from_index(cell.into()).expect("a cell is on the board")
}

impl SearchBoard {
    pub fn new(position: &Position) -> SearchBoard {
        let mut board = SearchBoard([ALL_EMPTY; NUMBERS]);
        for square in Square::all() {
            if let Some(side) = position.board.get(square) {
                board.add_to_cell(
                    square.index() as Cell,
                    if side == position.to_move { 1 } else { -1 },
                );
            }
        }
        board
    }

    /// The position after a move, if it is legal.
    pub fn play(&self, square: Square) -> Option<SearchBoard> {
        let (move_tables, cell) = (MoveTables::get(), square.index() as Cell);
        let flips = move_tables.flips(self, cell);
        flips.any().then(|| move_tables.play(self, cell, flips))
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    pub fn pass(&self) -> SearchBoard {
        let mut next = *self;
        next.0.iter_mut().for_each(|number| *number = ALL_OURS - *number);
        next
    }

    fn add_to_cell(&mut self, cell: Cell, by: i16) {
        for (line, place) in crossings(cell) {
            self.0[line] = self.0[line].wrapping_add_signed(by * 3i16.pow(place as u32));
        }
        self.0[LEAD] = self.0[LEAD].wrapping_add_signed(by);
    }

    #[inline(always)]
    pub(super) fn number(&self, line: usize) -> usize {
        self.0[line].into()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let mut cells = [0; 64];
        let mut count = 0;
        for row in 0..8 {
            let mut number = self.number(ROWS + row);
            for column in 0..8 {
                cells[count % 64] = (8 * row + column) as Cell;
                count += usize::from(number % 3 == usize::from(EMPTY));
                number /= 3;
            }
        }
        cells.into_iter().take(count)
    }

    /// The mover's discs less the opponent's.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        i32::from(self.0[LEAD]) - i32::from(ALL_EMPTY)
    }

    /// The mover's margin in discs if the game ends here.
    #[inline(always)]
    pub(super) fn final_margin(&self, empties: usize) -> i32 {
        match self.lead().cmp(&0) {
            Ordering::Greater => self.lead() + empties as i32,
            Ordering::Equal => 0,
            Ordering::Less => self.lead() - empties as i32,
        }
    }

    /// A hash of the rows, which between them hold the whole position.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let pack = |rows: &[u16]| rows.iter().rev().fold(0, |all, &row| all << 16 | u64::from(row));
        let mix = |word: u64, factor: u64| {
            let product = u128::from(word) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        let top = mix(pack(&self.0[..4]) ^ 0xa076_1d64_78bd_642f, 0x9e37_79b9_7f4a_7c15);
        mix(top ^ pack(&self.0[4..8]), 0xd6e8_feb8_6659_fd93)
    }
}
