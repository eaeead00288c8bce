//! Discs that can never be turned.

use std::sync::LazyLock;

use super::board::{COLUMNS, EMPTY, FILLINGS, OURS, ROWS, SearchBoard, THEIRS, digits, turned};

pub(super) const EDGES: [usize; 4] = [ROWS, ROWS + 7, COLUMNS, COLUMNS + 7];

/// For each filling of an edge, which cells hold a disc that no play along it will turn.
pub(super) fn stable_on_edges() -> Vec<[bool; 8]> {
    let lines: Vec<[u8; 8]> = (0..FILLINGS).map(digits).collect();
    let mut fullest_first: Vec<usize> = (0..FILLINGS).collect();
    fullest_first
        .sort_by_cached_key(|&number| lines[number].iter().filter(|&&d| d == EMPTY).count());
    let mut stable = vec![[false; 8]; FILLINGS];
    for number in fullest_first {
        let line = lines[number];
        let mut kept = line.map(|digit| digit != EMPTY);
        // Either side may get any empty cell, by a move that is legal in another direction.
        for place in (0..8).filter(|&place| line[place] == EMPTY) {
            for next in [filled(number, &lines, place), swap(filled(swap(number), &lines, place))] {
                (0..8).for_each(|i| kept[i] &= lines[next][i] == line[i] && stable[next][i]);
            }
        }
        stable[number] = kept;
    }
    stable
}

const fn swap(number: usize) -> usize {
    FILLINGS - 1 - number
}

/// The line's number after the mover has played at `place`.
fn filled(number: usize, lines: &[[u8; 8]], place: usize) -> usize {
    let mut line = lines[number];
    let (before, after) = turned(&line, place);
    line[place - before..=place + after].fill(OURS);
    line.iter().rev().fold(0, |number, &digit| number * 3 + usize::from(digit))
}

/// The most that the mover can win by, given the opponent's stable discs.
pub(super) fn best_possible_margin(board: &SearchBoard) -> i32 {
    // Each stable disc lowers the margin by 2. A corner lies on two edges, so counts 1 on each.
    static STABLE_WEIGHTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let weights = |(number, stable): (usize, [bool; 8])| {
            let line = digits(number);
            (0..8)
                .filter(|&i| stable[i] && line[i] == THEIRS)
                .map(|i| if i % 7 == 0 { 1 } else { 2 })
                .sum()
        };
        stable_on_edges().into_iter().enumerate().map(weights).collect()
    });
    let weights = &*STABLE_WEIGHTS;
    64 - EDGES.iter().map(|&edge| i32::from(weights[board.number(edge)])).sum::<i32>()
}
