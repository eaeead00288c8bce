//! The evaluation itself: the sum of the patterns' weights, and a small neural network over vectors
//! of 16 numbers.
//!
//! For each empty square, the vectors of its four lines are added and negative numbers set to zero.
//! The result can express who may play there, and how well. For each quadrant, the same is done
//! with its squares, its corner block and its edges. A hidden layer turns the sum of the quadrants
//! into a value.

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i16x16, i32x8, u8x16, u8x32};

use super::features::FeatureTables;
use super::weights::{CHANNELS, HIDDEN, PATTERN_UNIT, Weights, phase};
use crate::engine::pattern::DISC;
use crate::engine::pattern::board::{Cell, SearchBoard};
use crate::engine::pattern::empties::quadrant_number;

/// Scales two inputs of the hidden layer: the lead in discs is multiplied by this, and the
/// patterns' sum is divided by it.
pub const LEAD_FACTOR: i32 = 2;
pub const PATTERN_DIVISOR: i32 = 4;
/// Hidden units and the output are each shifted down by this, which keeps them within 32 bits.
pub const SHIFT: u32 = 7;

/// The final margin to expect, in hundredths of a disc. `cells` must include every empty one.
#[inline(always)]
pub fn estimate<S: Simd>(
    simd: S,
    tables: &FeatureTables,
    weights: Weights,
    board: &SearchBoard,
    cells: &[Cell],
    empties: usize,
) -> i32 {
    let table = weights.patterns(phase(empties));
    let mut patterns = 0;
    for entry in tables.patterns(board) {
        patterns += i32::from(table[entry as usize].cast_signed());
    }
    let channels = channels(simd, tables, weights, board, cells);
    let sums = [(LEAD_FACTOR * board.lead()) as i16, (patterns / PATTERN_DIVISOR) as i16];
    patterns * (DISC / PATTERN_UNIT) + output(simd, weights, channels, sums, empties)
}

#[inline(always)]
fn vector<S: Simd>(simd: S, weights: Weights, index: usize) -> i8x16<S> {
    u8x16::load_array_ref(simd, weights.vector(index)).bitcast()
}

#[inline(always)]
fn channels<S: Simd>(
    simd: S,
    tables: &FeatureTables,
    weights: Weights,
    board: &SearchBoard,
    cells: &[Cell],
) -> i16x16<S> {
    let mut quadrants = [u8x16::splat(simd, 0); 4];
    let lines = tables.line_vectors(simd, board);
    for &cell in cells {
        let [a, b, c, d] = lines.of_square(cell);
        // No number is beyond 63, so only the last sum can overflow.
        let straight = vector(simd, weights, a.into()) + vector(simd, weights, b.into());
        let diagonal = vector(simd, weights, c.into()) + vector(simd, weights, d.into());
        let square: u8x16<S> = straight.saturating_add(diagonal).max(0).bitcast();
        let sum = &mut quadrants[quadrant_number(cell)];
        *sum = sum.saturating_add(square);
    }
    let mut channels = i16x16::splat(simd, 0);
    for (quadrant, squares) in quadrants.into_iter().enumerate() {
        let [block, row, column] = tables.corner_vectors(board, quadrant);
        let edges = vector(simd, weights, row) + vector(simd, weights, column);
        let corner = edges.saturating_add(vector(simd, weights, block)).widen();
        let squares = squares.widen();
        let squares: i16x16<S> = squares.0.combine(squares.1).bitcast();
        channels += (corner.0.combine(corner.1) + squares).max(0);
    }
    channels
}

#[inline(always)]
fn output<S: Simd>(
    simd: S,
    weights: Weights,
    channels: i16x16<S>,
    sums: [i16; 2],
    empties: usize,
) -> i32 {
    const PARTS: usize = HIDDEN / 8;
    let part = |row: &[u8], part: usize| u8x32::from_slice(simd, &row[32 * part..][..32]);
    // Two inputs at a time, since one instruction multiplies and adds a pair.
    let mut pairs =
        [i32::from(sums[0].cast_unsigned()) | i32::from(sums[1]) << 16; CHANNELS / 2 + 1];
    pairs[..CHANNELS / 2].copy_from_slice(channels.bitcast::<i32x8<S>>().as_slice());
    let [rows @ .., output] = weights.layer(phase(empties));
    let mut hidden = [i32x8::splat(simd, 0); PARTS];
    for (row, pair) in rows.iter().zip(pairs) {
        let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
        for (index, units) in hidden.iter_mut().enumerate() {
            *units += pair.pairwise_dot_product(part(row, index).bitcast::<i16x16<S>>());
        }
    }
    let mut sum = i32x8::splat(simd, 0);
    for (index, units) in hidden.into_iter().enumerate() {
        let biases: i32x8<S> = part(weights.biases(empties), index).bitcast();
        sum += ((units + biases).max(0) >> SHIFT) * part(output, index).bitcast::<i32x8<S>>();
    }
    sum.reduce_sum() >> SHIFT
}
