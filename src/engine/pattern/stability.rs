//! Discs that can never be turned.

use std::array::from_fn;

use once_cell::sync::Lazy;

use super::board::{
    COLUMNS, Cell, EMPTY, FILLINGS, OURS, ROWS, SearchBoard, THEIRS, crossings, digits, turned,
};

pub(super) const EDGES: [usize; 4] = [ROWS, ROWS + 7, COLUMNS, COLUMNS + 7];

/// For each filling of an edge, which cells hold a disc that no play along it will turn.
fn stable_on_edges() -> Vec<[bool; 8]> {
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

/// The rows that are no edges, a byte for each square.
type InnerRows = [[u8; 8]; 6];

/// The tables that stable discs are counted with.
pub(super) struct Stability {
    /// For each filling of a row, a 2 for each of the opponent's discs between its ends: what the
    /// disc takes off the mover's margin.
    inner_discs: Box<[[u8; 8]; 8192]>,
    /// For each filling of an edge, what its stable discs take off. A corner lies on two edges,
    /// so counts 1 on each.
    edges: Box<[u8; 8192]>,
    /// For each cell, all ones on the squares that share no line with it.
    out_of_reach: [InnerRows; 64],
}

impl Stability {
    pub fn get() -> &'static Stability {
        static TABLES: Lazy<Stability> = Lazy::new(Stability::new);
        &TABLES
    }

    fn new() -> Stability {
        let (mut inner_discs, mut edges) = (Box::new([[0; 8]; 8192]), Box::new([0; 8192]));
        for (number, stable) in stable_on_edges().into_iter().enumerate() {
            for (place, _) in digits(number).iter().enumerate().filter(|&(_, &it)| it == THEIRS) {
                let is_end = place % 7 == 0;
                inner_discs[number][place] = if is_end { 0 } else { 2 };
                edges[number] += u8::from(stable[place]) * if is_end { 1 } else { 2 };
            }
        }
        let out_of_reach = from_fn(|cell| {
            let shares_line = |other: usize| {
                let mut pairs = crossings(cell as Cell).into_iter().zip(crossings(other as Cell));
                pairs.any(|((line, _), (other_line, _))| line == other_line)
            };
            from_fn(|row| from_fn(|column| u8::from(!shares_line(8 * row + 8 + column)) * u8::MAX))
        });
        Stability { inner_discs, edges, out_of_reach }
    }

    /// Tries to end the search of a position early. If the opponent's stable discs alone keep the
    /// mover's margin at or below `alpha`, returns that upper bound. `cells` are the empty squares.
    #[inline(always)]
    pub fn cut(&self, board: &SearchBoard, cells: &[Cell], alpha: i32) -> Option<i32> {
        // Stable discs seldom decide anything but a lopsided game.
        if alpha < 2 * cells.len() as i32 {
            return None;
        }
        Some(self.best_possible_margin(board, cells)).filter(|&ceiling| ceiling <= alpha)
    }

    /// Counts the opponent's stable discs on the edges, and those whose four lines are full.
    #[inline(always)]
    fn best_possible_margin(&self, board: &SearchBoard, cells: &[Cell]) -> i32 {
        let mut inner: InnerRows = from_fn(|row| self.inner_discs[board.number(row + 1) % 8192]);
        let inner = inner.as_flattened_mut();
        for &cell in cells {
            let kept = self.out_of_reach[usize::from(cell % 64)].as_flattened();
            for (disc, kept) in inner.iter_mut().zip(kept) {
                *disc &= kept;
            }
        }
        let mut lost = inner.iter().sum::<u8>();
        for edge in EDGES {
            lost += self.edges[board.number(edge) % 8192];
        }
        64 - i32::from(lost)
    }
}
