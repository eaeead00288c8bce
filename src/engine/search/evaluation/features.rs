//! What the evaluation sees in a position: a few counts, and how certain groups of squares are
//! filled. Nearly all of it is looked up by the numbers of the lines.

use std::sync::LazyLock;

use super::Term;
use crate::engine::search::board::{
    ANTIDIAGONALS, COLUMNS, Cell, DIAGONALS, EMPTY, OURS, PlaceTable, SearchBoard, THEIRS, digits,
    turned,
};
use crate::engine::search::stability::{EDGES, stable_on_edges};

/// The term that each of [`Features::counts`] belongs to.
pub const COUNTS: [Term; 11] = [
    Term::Mobility,
    Term::Mobility,
    Term::PotentialMobility,
    Term::PotentialMobility,
    Term::Corners,
    Term::XSquares,
    Term::CSquares,
    Term::StableDiscs,
    Term::Discs,
    Term::Parity,
    Term::Parity,
];

/// A group of squares that occurs several times on the board, with a weight for each filling.
#[derive(Clone, Copy)]
pub struct Shape {
    pub term: Term,
    pub instances: usize,
    /// For each digit of a filling, the digit that it becomes in the shape's mirror image.
    pub mirror: &'static [usize],
}

impl Shape {
    pub const fn fillings(&self) -> usize {
        3usize.pow(self.mirror.len() as u32)
    }
}

const fn inner(instances: usize, mirror: &'static [usize]) -> Shape {
    Shape { term: Term::InnerLines, instances, mirror }
}

/// In the order of [`Features::entries`] and of their tables.
pub const SHAPES: [Shape; 11] = [
    // An edge with its X-squares; the blocks of 3 by 3 and of 2 by 5 in a corner.
    Shape { term: Term::Edges, instances: 4, mirror: &[7, 6, 5, 4, 3, 2, 1, 0, 9, 8] },
    Shape { term: Term::CornerRegions, instances: 4, mirror: &[0, 3, 6, 1, 4, 7, 2, 5, 8] },
    Shape { term: Term::CornerRegions, instances: 8, mirror: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
    // The second, third and fourth lines from an edge.
    inner(4, &[7, 6, 5, 4, 3, 2, 1, 0]),
    inner(4, &[7, 6, 5, 4, 3, 2, 1, 0]),
    inner(4, &[7, 6, 5, 4, 3, 2, 1, 0]),
    // The diagonals of eight to four squares.
    inner(2, &[7, 6, 5, 4, 3, 2, 1, 0]),
    inner(4, &[6, 5, 4, 3, 2, 1, 0]),
    inner(4, &[5, 4, 3, 2, 1, 0]),
    inner(4, &[4, 3, 2, 1, 0]),
    inner(4, &[3, 2, 1, 0]),
];

/// The instances of all the shapes.
pub const PATTERNS: usize = 46;

/// Where each shape's table starts, and where the last one ends.
const STARTS: [u32; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + SHAPES[shape].fillings() as u32;
        shape += 1;
    }
    starts
};

pub const TABLE_ENTRIES: usize = STARTS[SHAPES.len()] as usize;

#[derive(Clone, Copy)]
pub struct Features {
    /// As [`COUNTS`] names them. Where a term has two, the mover's comes first; the others are
    /// the mover's less the opponent's. Parity is 1 in the first if odd, in the second if even.
    pub counts: [i16; COUNTS.len()],
    /// Each pattern's place in the tables.
    pub entries: [u32; PATTERNS],
}

impl Features {
    pub fn new(board: &SearchBoard) -> Features {
        FeatureTables::get().features(board, &std::array::from_fn::<_, 64, _>(|cell| cell as Cell))
    }
}

/// The parts of one line that patterns are put together from. Pairs are for its two ends, each
/// read inward.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct LineParts {
    three: [u8; 2],
    five: [u8; 2],
    /// The second cell from each end.
    seconds: u8,
    /// The mover's lead in discs on the end cells, next to empty end cells, and in stable discs
    /// between the end cells if the line is an edge.
    ends: i8,
    exposed: i8,
    stable: i8,
}

impl LineParts {
    fn new(line: [u8; 8], stable: [bool; 8]) -> LineParts {
        let read = |places: &[usize]| places.iter().rev().fold(0, |all, &i| all * 3 + line[i]);
        let lead = |place: usize| line[place].cast_signed() - EMPTY.cast_signed();
        let exposed = |end: usize, next: usize| if line[end] == EMPTY { lead(next) } else { 0 };
        LineParts {
            three: [read(&[0, 1, 2]), read(&[7, 6, 5])],
            five: [read(&[0, 1, 2, 3, 4]), read(&[7, 6, 5, 4, 3])],
            seconds: read(&[1, 6]),
            ends: lead(0) + lead(7),
            exposed: exposed(0, 1) + exposed(7, 6),
            stable: (1..7).filter(|&place| stable[place]).map(lead).sum(),
        }
    }
}

/// The tables that features are read with.
pub(in crate::engine::search) struct FeatureTables {
    /// Padded to a power of two, which spares a test of the bounds.
    parts: Box<[LineParts; 8192]>,
    /// Four flags for an empty cell: the mover can play it; the opponent can; the opponent has a
    /// disc next to it; the mover has.
    access: PlaceTable,
}

impl FeatureTables {
    pub fn get() -> &'static FeatureTables {
        static TABLES: LazyLock<FeatureTables> = LazyLock::new(FeatureTables::new);
        &TABLES
    }

    fn new() -> FeatureTables {
        let mut parts = Box::new([LineParts::default(); 8192]);
        for (number, stable) in stable_on_edges().into_iter().enumerate() {
            parts[number] = LineParts::new(digits(number), stable);
        }
        let access = PlaceTable::new(|line, place| {
            let playable = |line: &[u8; 8]| u8::from(turned(line, place) != (0, 0));
            let neighbors = &line[place.saturating_sub(1)..(place + 2).min(8)];
            playable(line)
                | playable(&line.map(|digit| OURS - digit)) << 1
                | u8::from(neighbors.contains(&THEIRS)) << 2
                | u8::from(neighbors.contains(&OURS)) << 3
        });
        FeatureTables { parts, access }
    }

    /// `cells` must include every empty one.
    #[inline(always)]
    pub fn features(&self, board: &SearchBoard, cells: &[Cell]) -> Features {
        Features { counts: self.counts(board, cells), entries: self.entries(board) }
    }

    #[inline(always)]
    fn parts(&self, board: &SearchBoard, line: usize) -> &LineParts {
        &self.parts[board.number(line) % 8192]
    }

    /// How many cells have each of the four flags of `access`.
    #[inline(always)]
    fn count_flags(&self, board: &SearchBoard, cells: &[Cell]) -> [u8; 4] {
        if cells.len() > 24 {
            let flags = self.access.merged_for_all(board);
            let count = |flag: u8| flags.iter().map(|&cell| u8::from(cell & flag != 0)).sum();
            return [count(1), count(2), count(4), count(8)];
        }
        const SPREAD: [u32; 16] = {
            let mut spread = [0; 16];
            let mut flags = 0;
            while flags < 16 {
                spread[flags as usize] =
                    u32::from_le_bytes([flags & 1, flags >> 1 & 1, flags >> 2 & 1, flags >> 3]);
                flags += 1;
            }
            spread
        };
        let spread = |&cell| SPREAD[usize::from(self.access.merged(board, cell) % 16)];
        cells.iter().map(spread).sum::<u32>().to_le_bytes()
    }

    #[inline(always)]
    fn counts(&self, board: &SearchBoard, cells: &[Cell]) -> [i16; COUNTS.len()] {
        /// Eight times the root: one more move means more to the side that has few.
        const WORTH: [i16; 256] = {
            let mut worth = [0; 256];
            let mut moves = 0;
            while moves < 256 {
                worth[moves] = (64 * moves).isqrt() as i16;
                moves += 1;
            }
            worth
        };
        let [our_moves, their_moves, our_potential, their_potential] =
            self.count_flags(board, cells);
        let edges = EDGES.map(|edge| self.parts(board, edge));
        let diagonals = [self.parts(board, DIAGONALS + 7), self.parts(board, ANTIDIAGONALS + 7)];
        let corners = edges[0].ends + edges[1].ends;
        // Discs and empty squares make 64, so the lead is odd when the empty squares are.
        let odd = (board.lead() & 1) as i16;
        [
            WORTH[usize::from(our_moves)],
            WORTH[usize::from(their_moves)],
            our_potential.into(),
            their_potential.into(),
            corners.into(),
            (diagonals[0].exposed + diagonals[1].exposed).into(),
            edges.iter().map(|edge| edge.exposed).sum::<i8>().into(),
            edges.iter().map(|edge| edge.stable).sum::<i8>().into(),
            board.lead() as i16,
            odd,
            1 - odd,
        ]
    }

    #[inline(always)]
    fn entries(&self, board: &SearchBoard) -> [u32; PATTERNS] {
        let number = |line: usize| board.number(line) as u32;
        let mut entries = [0; PATTERNS];
        for (side, edge) in EDGES.into_iter().enumerate() {
            let inward = |steps: usize| if side % 2 == 0 { edge + steps } else { edge - steps };
            let [first, second, third] = [0, 1, 2].map(|steps| self.parts(board, inward(steps)));
            entries[side] = STARTS[0] + number(edge) + 6561 * u32::from(second.seconds);
            for end in 0..2 {
                if edge < COLUMNS {
                    let [a, b, c] = [first, second, third].map(|line| u32::from(line.three[end]));
                    entries[4 + 2 * side + end] = STARTS[1] + a + 27 * b + 729 * c;
                }
                entries[8 + 2 * side + end] =
                    STARTS[2] + u32::from(first.five[end]) + 243 * u32::from(second.five[end]);
            }
            for steps in 1..4 {
                entries[12 + 4 * steps + side] = STARTS[2 + steps] + number(inward(steps));
            }
        }
        entries[28] = STARTS[6] + number(DIAGONALS + 7);
        entries[29] = STARTS[6] + number(ANTIDIAGONALS + 7);
        for (shorter, padding) in [(1, 3), (2, 9), (3, 27), (4, 81)] {
            // A diagonal that reaches column a is padded above its digits, the others below.
            let from_a = |line| STARTS[6 + shorter] + number(line) - (6561 - 6561 / padding) / 2;
            let to_h = |line| STARTS[6 + shorter] + number(line) / padding;
            entries[26 + 4 * shorter..][..4].copy_from_slice(&[
                from_a(DIAGONALS + 7 + shorter),
                from_a(ANTIDIAGONALS + 7 - shorter),
                to_h(DIAGONALS + 7 - shorter),
                to_h(ANTIDIAGONALS + 7 + shorter),
            ]);
        }
        entries
    }
}
