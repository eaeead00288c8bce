//! The opening book, from the engine's own deep searches. `tools/book.rs` writes it.
//!
//! A line of the file has a transcript that reaches a position, or `-` for the start, and then its
//! good moves as `square:value`, in hundredths of a disc.

use std::collections::HashMap;

use once_cell::sync::Lazy;

use super::DISC;
use crate::engine::{MoveValue, Value};
use crate::rules::{Line, Position, Square, Symmetry};

const FILE: &str = include_str!("../../../resources/book.txt");
/// The most that chance adds to a value. Unlike a search's, it stays this high to the book's end,
/// or the games would run together again.
const NOISE: i32 = 5 * DISC / 2;

/// Read when Champion first moves.
static BOOK: Lazy<HashMap<Position, Vec<MoveValue>>> = Lazy::new(|| {
    FILE.lines().map(|line| entry(line).expect("the book's moves are legal")).collect()
});

fn entry(line: &str) -> Option<(Position, Vec<MoveValue>)> {
    let mut words = line.split(' ');
    let position = *Line::from_transcript(words.next()?.trim_start_matches('-'))?.end();
    let moves = words.map(|word| {
        let (square, value) = word.split_once(':')?;
        let value = Value { centidiscs: value.parse().ok()?, proved: false };
        Some(MoveValue { square: square.parse().ok().filter(|&it| position.is_legal(it))?, value })
    });
    Some((position, moves.collect::<Option<_>>()?))
}

/// The book's moves for a position, in whatever orientation and by whatever order it was reached.
pub fn book_moves(position: &Position) -> Vec<MoveValue> {
    let mut found: Vec<MoveValue> = Vec::new();
    for symmetry in Symmetry::ALL {
        for each in BOOK.get(&symmetry.position(position)).into_iter().flatten() {
            let square = symmetry.inverse().square(each.square);
            if found.iter().all(|other| other.square != square) {
                found.push(MoveValue { square, ..*each });
            }
        }
    }
    found
}

/// The best of the book's moves, after chance has added to each value.
pub(super) fn choose(position: &Position, chance: &mut fastrand::Rng) -> Option<Square> {
    let moves = book_moves(position).into_iter();
    let with_noise = moves.map(|each| (each.value.centidiscs + chance.i32(0..=NOISE), each.square));
    with_noise.max().map(|(_, square)| square)
}
