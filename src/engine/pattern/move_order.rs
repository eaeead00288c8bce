//! The order in which the solver tries moves. `tools/order.rs` learns it from the solver's own
//! trees, as a weight for each thing that is seen in the position after a move.
//!
//! Any move that refutes a position ends its search. So the best first try is not the strongest
//! move, but one that is likely to be strong enough and has a small tree.

use super::DISC;
use super::board::{ANTIDIAGONALS, Cell, DIAGONALS, FILLINGS, MoveTables, SearchBoard};
use super::empties::quadrant_number;
use super::endgame::MOST_EMPTIES;
use super::evaluation::features::{CORNER, FeatureTables, fillings};
use super::stability::EDGES;

/// A place is a kind of square together with the number of empty squares in its quadrant.
const PLACES: usize = 10 * 8;

/// Where each part of a table of weights begins. The first is for the empty squares: by place, and
/// by how many discs each side would turn there.
pub const MOVES: usize = PLACES * 256;
pub const EDGE_LINES: usize = MOVES + PLACES;
const DIAGONAL_LINES: usize = EDGE_LINES + FILLINGS;
const CORNERS: usize = DIAGONAL_LINES + FILLINGS;
/// These two are multiplied by a number of discs.
pub const LEAD: usize = CORNERS + fillings(CORNER);
const ESTIMATE: usize = LEAD + 1;
pub const FEATURES: usize = ESTIMATE + 1;

/// One table is for the last dozen moves, and one for earlier ones, which also have an estimate.
pub const TABLES: usize = 2;

static WEIGHTS: &[u8; 2 * TABLES * FEATURES] = include_bytes!("../../../resources/order.bin");

/// The first place of each cell. Cells that are mirror images are of one kind.
const FIRST_PLACE: [u8; 64] = {
    const KINDS: [[u8; 4]; 4] = [[0, 1, 3, 6], [1, 2, 4, 7], [3, 4, 5, 8], [6, 7, 8, 9]];
    const FROM_EDGE: [usize; 8] = [0, 1, 2, 3, 3, 2, 1, 0];
    let (mut places, mut cell) = ([0; 64], 0);
    while cell < 64 {
        places[cell] = 8 * KINDS[FROM_EDGE[cell / 8]][FROM_EDGE[cell % 8]];
        cell += 1;
    }
    places
};

/// A move that is to be judged.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub after: SearchBoard,
    pub cell: Cell,
    /// Its value in discs. It is 0 for the table that uses none.
    estimate: i32,
    pub score: i32,
}

impl Prospect {
    /// `estimate` is in hundredths of a disc.
    #[inline(always)]
    pub const fn new(cell: Cell, after: SearchBoard, estimate: i32) -> Prospect {
        Prospect { after, cell, estimate: estimate.div_euclid(DISC), score: 0 }
    }

    /// The higher, the sooner it is tried. An eighth of the score fits.
    #[inline(always)]
    pub(super) const fn order_score(&self) -> i16 {
        (self.score >> 3) as i16
    }
}

/// Which table applies in a position with so many empty squares.
#[inline(always)]
pub const fn table(empties: usize) -> usize {
    (empties > MOST_EMPTIES) as usize
}

/// Calls `see` with each feature of each move, and how much there is of it. `cells` are the empty
/// squares before the move.
#[inline(always)]
pub fn look_at(
    cells: &[Cell],
    moves: &mut [Prospect],
    mut see: impl FnMut(&mut Prospect, usize, i32),
) {
    let (tables, features) = (MoveTables::get(), FeatureTables::get());
    let mut sizes = [0; 4];
    cells.iter().for_each(|&cell| sizes[quadrant_number(cell)] += 1);
    let place = |cell: Cell, played: Cell| {
        let size = sizes[quadrant_number(cell)]
            - usize::from(quadrant_number(cell) == quadrant_number(played));
        usize::from(FIRST_PLACE[usize::from(cell % 64)]) + size % 8
    };
    // Square by square, since finding a square's lines takes longer than reading them.
    for &cell in cells {
        for each in moves.iter_mut() {
            let turned = tables.turned_by_each(&each.after, cell);
            see(each, 256 * place(cell, each.cell) + usize::from(turned), 1);
        }
    }
    for each in moves {
        see(each, MOVES + place(each.cell, each.cell), 1);
        for (index, edge) in EDGES.into_iter().enumerate() {
            see(each, EDGE_LINES + each.after.number(edge), 1);
            see(each, CORNERS + features.corner_block(&each.after, index), 1);
        }
        see(each, DIAGONAL_LINES + each.after.number(DIAGONALS + 7), 1);
        see(each, DIAGONAL_LINES + each.after.number(ANTIDIAGONALS + 7), 1);
        see(each, LEAD, each.after.lead());
        see(each, ESTIMATE, each.estimate);
    }
}

/// Adds each move's weights to its score.
#[inline(always)]
pub(super) fn score(cells: &[Cell], moves: &mut [Prospect]) {
    let weights: &[[u8; 2]; FEATURES] = &WEIGHTS.as_chunks().0.as_chunks().0[table(cells.len())];
    look_at(
        cells,
        moves,
        #[inline(always)]
        |each, feature, amount| {
            each.score += amount * i32::from(i16::from_le_bytes(weights[feature]));
        },
    );
}
