//! What the evaluation sees in a position: how its lines and a few groups of squares are filled.
//! All of it is looked up by the numbers of the lines.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;
use once_cell::sync::Lazy;

use crate::engine::pattern::board::{
    ANTIDIAGONALS, COLUMNS, Cell, DIAGONALS, EMPTY, FILLINGS, LINES, PlaceTable, ROWS, SearchBoard,
    crossings, digits,
};
use crate::engine::pattern::stability::EDGES;

/// A group of squares that occurs several times on the board, with a weight for each filling.
/// This lists, for each digit of a filling, the digit that it becomes in the mirror image.
pub type Shape = &'static [usize];

const LINE: Shape = &[7, 6, 5, 4, 3, 2, 1, 0];

/// In the order of their tables: an edge with its X-squares; a block of 2 by 5 in a corner; the
/// second, third and fourth lines from an edge; the long diagonals.
pub const SHAPES: [Shape; 6] =
    [&[7, 6, 5, 4, 3, 2, 1, 0, 9, 8], &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], LINE, LINE, LINE, LINE];

/// The block of 3 by 3 squares in a corner.
pub const CORNER: Shape = &[0, 3, 6, 1, 4, 7, 2, 5, 8];

pub const fn fillings(shape: Shape) -> usize {
    3usize.pow(shape.len() as u32)
}

/// The instances of all the shapes.
pub const PATTERNS: usize = 26;

/// Where each shape's table starts, and where the last one ends.
const STARTS: [u32; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + fillings(SHAPES[shape]) as u32;
        shape += 1;
    }
    starts
};

pub const PATTERN_ENTRIES: usize = STARTS[SHAPES.len()] as usize;

/// Each kind of line has vectors of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Edge,
    Second,
    Inner,
    LongDiagonal,
    ShortDiagonal,
}

/// How many views there are. A view is the filling of a line together with one of its empty
/// squares, and mirror images count as the same view. View 0 stands for a square that is not empty.
pub const VIEWS: usize = 1 + 4 * FILLINGS / 3;

/// The table of vectors has the views of each kind of line, then the fillings of a corner block,
/// then those of an edge as read from a corner.
pub const FIRST_CORNER_VECTOR: usize = (LineKind::ShortDiagonal as usize + 1) * VIEWS;
pub const FIRST_EDGE_VECTOR: usize = FIRST_CORNER_VECTOR + fillings(CORNER);
pub const VECTORS: usize = FIRST_EDGE_VECTOR + FILLINGS;

/// The views of one filling get neighboring numbers, since they are fetched together.
fn number_views() -> PlaceTable<u16> {
    let (mut views, mut count) = (PlaceTable::new(|_, _| 0), 0);
    for (line, place) in lines_with_empty_place() {
        if views.of(number(line.into_iter()))[place] == 0 {
            count += 1;
            views.set(number(line.into_iter()), place, count);
            views.set(number(line.into_iter().rev()), 7 - place, count);
        }
    }
    views
}

/// The number that has these digits, the lowest first.
fn number(digits: impl DoubleEndedIterator<Item = u8>) -> usize {
    digits.rev().fold(0, |number, digit| 3 * number + usize::from(digit))
}

/// The first vector of the kind of line that this is.
const fn first_vector(line: usize) -> u16 {
    let kind = match (line < DIAGONALS, line % 8) {
        (true, 0 | 7) => LineKind::Edge,
        (true, 1 | 6) => LineKind::Second,
        (true, _) => LineKind::Inner,
        _ if line == DIAGONALS + 7 || line == ANTIDIAGONALS + 7 => LineKind::LongDiagonal,
        _ => LineKind::ShortDiagonal,
    };
    (kind as usize * VIEWS) as u16
}

/// The vector of each place in each line of a position.
pub struct LineVectors([[u16; 8]; LINES]);

impl LineVectors {
    /// The indices of the vectors for a cell's row, column and two diagonals. They are all zero
    /// unless the cell is empty.
    #[inline(always)]
    pub fn of_square(&self, cell: Cell) -> [u16; 4] {
        let [a, b, c, d] = crossings(cell);
        [self.0[a.0][a.1], self.0[b.0][b.1], self.0[c.0][c.1], self.0[d.0][d.1]]
    }
}

/// The parts of one line that patterns are put together from. Pairs are for its two ends, each
/// read inward.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct LineParts {
    three: [u8; 2],
    five: [u8; 2],
    reversed: u16,
    /// The second cell from each end.
    seconds: u8,
}

impl LineParts {
    fn new(line: [u8; 8]) -> LineParts {
        let read = |places: &[usize]| number(places.iter().map(|&place| line[place]));
        LineParts {
            three: [read(&[0, 1, 2]) as u8, read(&[7, 6, 5]) as u8],
            five: [read(&[0, 1, 2, 3, 4]) as u8, read(&[7, 6, 5, 4, 3]) as u8],
            reversed: read(LINE) as u16,
            seconds: read(&[1, 6]) as u8,
        }
    }
}

/// The tables that features are read with.
pub struct FeatureTables {
    /// Padded to a power of two, which spares a test of the bounds.
    parts: Box<[LineParts; 8192]>,
    views: PlaceTable<u16>,
}

impl FeatureTables {
    pub fn get() -> &'static FeatureTables {
        static TABLES: Lazy<FeatureTables> = Lazy::new(FeatureTables::new);
        &TABLES
    }

    fn new() -> FeatureTables {
        let mut parts = Box::new([LineParts::default(); 8192]);
        for number in 0..FILLINGS {
            parts[number] = LineParts::new(digits(number));
        }
        FeatureTables { parts, views: number_views() }
    }

    /// The view of a line from the empty square at `place`.
    pub fn view(&self, line: [u8; 8], place: usize) -> usize {
        self.views.of(number(line.into_iter()))[place].into()
    }

    #[inline(always)]
    fn parts(&self, board: &SearchBoard, line: usize) -> &LineParts {
        &self.parts[board.number(line) % 8192]
    }

    #[inline(always)]
    pub fn line_vectors<S: Simd>(&self, simd: S, board: &SearchBoard) -> LineVectors {
        let mut lines = [[0; 8]; LINES];
        for (line, vectors) in lines.iter_mut().enumerate() {
            let views = u16x8::load_array_ref(simd, self.views.of(board.number(line)));
            *vectors = (views + first_vector(line)).to_array();
        }
        LineVectors(lines)
    }

    /// The filling of the block of 3 by 3 squares in a quadrant's corner.
    #[inline(always)]
    pub fn corner_block(&self, board: &SearchBoard, quadrant: usize) -> usize {
        let row = |steps: usize| if quadrant < 2 { ROWS + steps } else { ROWS + 7 - steps };
        let three = |steps| usize::from(self.parts(board, row(steps)).three[quadrant % 2]);
        three(0) + 27 * three(1) + 729 * three(2)
    }

    /// The vectors of the corner block and the two edges of a quadrant.
    #[inline(always)]
    pub fn corner_vectors(&self, board: &SearchBoard, quadrant: usize) -> [usize; 3] {
        let (lower, right) = (quadrant / 2, quadrant % 2);
        let edge = |line: usize, from_end: usize| match from_end {
            0 => board.number(line),
            _ => self.parts(board, line).reversed.into(),
        };
        [
            FIRST_CORNER_VECTOR + self.corner_block(board, quadrant),
            FIRST_EDGE_VECTOR + edge(ROWS + 7 * lower, right),
            FIRST_EDGE_VECTOR + edge(COLUMNS + 7 * right, lower),
        ]
    }

    /// Each pattern's place in the tables of weights.
    #[inline(always)]
    pub fn patterns(&self, board: &SearchBoard) -> [u32; PATTERNS] {
        let number = |line: usize| board.number(line) as u32;
        let mut entries = [0; PATTERNS];
        for (side, edge) in EDGES.into_iter().enumerate() {
            let inward = |steps: usize| if side % 2 == 0 { edge + steps } else { edge - steps };
            let (first, second) = (self.parts(board, edge), self.parts(board, inward(1)));
            entries[side] = STARTS[0] + number(edge) + 6561 * u32::from(second.seconds);
            for end in 0..2 {
                entries[4 + 2 * side + end] =
                    STARTS[1] + u32::from(first.five[end]) + 243 * u32::from(second.five[end]);
            }
            for steps in 1..4 {
                entries[8 + 4 * steps + side] = STARTS[1 + steps] + number(inward(steps));
            }
        }
        entries[24] = STARTS[5] + number(DIAGONALS + 7);
        entries[25] = STARTS[5] + number(ANTIDIAGONALS + 7);
        entries
    }
}

/// Every filling of a line with each of its empty places.
pub fn lines_with_empty_place() -> impl Iterator<Item = ([u8; 8], usize)> {
    let places = |line: [u8; 8]| (0..8).map(move |place| (line, place));
    (0..FILLINGS).map(digits).flat_map(places).filter(|&(line, place)| line[place] == EMPTY)
}
