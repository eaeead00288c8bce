//! The network's vectors while they are fitted. Those that symmetry makes equal are one.

use fastrand::Rng;
use pm_othello::engine::pattern::evaluation::features::{
    CORNER, FIRST_CORNER_VECTOR, FeatureTables, LineKind, Shape, VECTORS, VIEWS, fillings,
    lines_with_empty_place,
};
use pm_othello::engine::pattern::evaluation::weights::{CHANNELS, VECTOR_UNIT, Weights};
use pm_othello::engine::pattern::{EMPTY, OURS, THEIRS};

use crate::row::Row;

/// The most that a stored number may be, so that two can be added in a byte.
const MOST: f32 = 63.0 / VECTOR_UNIT as f32;

#[derive(Clone)]
pub struct Vectors {
    rows: Vec<Row>,
    /// For each vector, the first of those that are equal to it.
    canonical: Vec<u32>,
}

impl Vectors {
    pub fn new(rng: &mut Rng) -> Vectors {
        let mut rows = vec![Row::ZERO; VECTORS];
        let mut canonical: Vec<u32> = (0..VECTORS as u32).collect();
        // Views start as a random mix of plain facts, so that a rare one is never far off.
        let meanings: [Row; 4] = std::array::from_fn(|_| Row::random(0.3, rng));
        for (line, place) in lines_with_empty_place() {
            let mut row = Row::ZERO;
            for (meaning, fact) in meanings.iter().zip(facts(&line, place)) {
                row.add(meaning, fact);
            }
            let own = FeatureTables::get().view(line, place);
            for first in (0..FIRST_CORNER_VECTOR).step_by(VIEWS) {
                rows[first + own] = row;
            }
            let first = LineKind::ShortDiagonal as usize * VIEWS;
            canonical[first + own] = (first + least_shifted_view(line, place)) as u32;
        }
        for (filling, least) in least_of_mirror_images(CORNER).enumerate() {
            canonical[FIRST_CORNER_VECTOR + filling] = (FIRST_CORNER_VECTOR + least) as u32;
        }
        Vectors { rows, canonical }
    }

    pub fn from_weights(weights: Weights) -> Vectors {
        let number = |stored: u8| f32::from(stored.cast_signed()) / VECTOR_UNIT as f32;
        let rows = (0..VECTORS).map(|index| Row(weights.vector(index).map(number))).collect();
        Vectors { rows, ..Vectors::new(&mut Rng::with_seed(0)) }
    }

    pub fn canonical(&self, index: usize) -> usize {
        self.canonical[index] as usize
    }

    pub fn sum<const N: usize>(&self, indices: [usize; N]) -> Row {
        let mut sum = Row::ZERO;
        for index in indices {
            sum.add(&self.rows[index], 1.0);
        }
        sum
    }

    pub fn adjust(&mut self, index: usize, direction: &Row, step: f32) {
        let row = &mut self.rows[index];
        row.add(direction, step);
        *row = row.within(-MOST, MOST);
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for &index in &self.canonical {
            let stored =
                |number: f32| ((number * VECTOR_UNIT as f32).round() as i8).cast_unsigned();
            bytes.extend::<[u8; CHANNELS]>(self.rows[index as usize].0.map(stored));
        }
    }
}

/// For each filling of a shape, the lesser of itself and its mirror image.
pub fn least_of_mirror_images(shape: Shape) -> impl Iterator<Item = usize> {
    (0..fillings(shape)).map(move |filling| {
        let moved = |(from, &to): (usize, &usize)| {
            filling / 3usize.pow(from as u32) % 3 * 3usize.pow(to as u32)
        };
        filling.min(shape.iter().enumerate().map(moved).sum())
    })
}

/// A short diagonal is padded with empty cells at either end, so its shifts must share a vector.
fn least_shifted_view(mut line: [u8; 8], mut place: usize) -> usize {
    while place > 0 && line[0] == EMPTY {
        line.rotate_left(1);
        place -= 1;
    }
    let tables = FeatureTables::get();
    let mut least = tables.view(line, place);
    while place < 7 && line[7] == EMPTY {
        line.rotate_right(1);
        place += 1;
        least = least.min(tables.view(line, place));
    }
    least
}

/// For the mover and then the opponent: whether it can play at `place`, and how many of the
/// neighbors are the other's.
fn facts(line: &[u8; 8], place: usize) -> [f32; 4] {
    let before: Vec<u8> = line[..place].iter().rev().copied().collect();
    let rays = [&before[..], &line[place + 1..]];
    let of_side = |own: u8, other: u8| {
        let touching = rays.iter().filter(|ray| ray.first() == Some(&other));
        let is_closed = |ray: &&[u8]| ray.iter().find(|&&digit| digit != other) == Some(&own);
        [f32::from(u8::from(touching.clone().any(is_closed))), touching.count() as f32 / 2.0]
    };
    let ([a, b], [c, d]) = (of_side(OURS, THEIRS), of_side(THEIRS, OURS));
    [a, b, c, d]
}
