//! Lists of legal moves, and guesses at which to try first.

use super::empties::{Empties, appeal};
use super::lines::{Cell, Flips, Lines, Mover};
use super::worker::{Node, Stopped, Worker};
use super::{DISC, INFINITY};

#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pub flips: Flips,
    pub cell: Cell,
    /// Where the cell is in the list of empty squares.
    pub index: u8,
    /// The higher, the sooner it is tried.
    pub promise: i16,
}

pub(super) struct Moves<const N: usize> {
    candidates: [Candidate; N],
    count: usize,
}

impl<const N: usize> Moves<N> {
    #[inline(always)]
    pub fn new(mover: &Mover, lines: &Lines, empties: &Empties<N>) -> Self {
        let mut moves = Moves { candidates: [Candidate::default(); N], count: 0 };
        // Writing every candidate and keeping the legal ones spares an unpredictable branch.
        for (index, &cell) in empties.cells().iter().enumerate() {
            let flips = mover.flips(lines, cell);
            moves.candidates[moves.count % N] =
                Candidate { flips, cell, index: index as u8, promise: 0 };
            moves.count += usize::from(flips.any());
        }
        moves
    }

    #[inline(always)]
    pub fn as_slice(&mut self) -> &mut [Candidate] {
        &mut self.candidates[..self.count.min(N)]
    }
}

/// Brings the most promising move to the front. Most lists are dropped after one or two moves,
/// so this beats sorting.
#[inline(always)]
pub(super) fn take_best(moves: &mut [Candidate]) -> Candidate {
    let ranks = moves.iter().enumerate().map(|(i, m)| i32::from(m.promise) << 8 | (255 - i as i32));
    let best = 255 - (ranks.max().unwrap_or(255) & 255);
    moves.swap(0, best as usize);
    moves[0]
}

/// What a cut-off earns. When a cell has earned 32 of them, all merits are halved.
const MERIT: i16 = 8;
const MOST_MERIT: i16 = 32 * MERIT;

/// The moves that have lately refuted others near the leaves. Neighboring positions differ little,
/// so the same square tends to be good in all of them.
pub(super) struct History {
    /// The latest, by the number of empty squares.
    killers: [Cell; 64],
    /// How often each cell did, for either side. Passes are too rare to upset whose turn it is.
    merits: [[i16; 64]; 2],
}

impl History {
    pub fn new() -> History {
        History {
            killers: [0; 64],
            merits: [std::array::from_fn(|cell| appeal(cell as Cell) as i16); 2],
        }
    }

    #[inline(always)]
    pub fn killer(&self, node: &Node) -> Cell {
        self.killers[node.empties.count() % 64]
    }

    #[inline(always)]
    pub fn rank(&self, node: &Node, moves: &mut [Candidate]) {
        let merits = &self.merits[node.empties.count() % 2];
        moves.iter_mut().for_each(|each| each.promise = merits[usize::from(each.cell % 64)]);
    }

    #[inline(always)]
    pub fn reward(&mut self, node: &Node, cell: Cell) {
        self.killers[node.empties.count() % 64] = cell;
        let merits = &mut self.merits[node.empties.count() % 2];
        merits[usize::from(cell % 64)] += MERIT;
        if merits[usize::from(cell % 64)] > MOST_MERIT {
            merits.iter_mut().for_each(|merit| *merit /= 2);
        }
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub fn child(&mut self, node: &Node, candidate: Candidate) -> Node {
        self.nodes += 1;
        Node {
            lines: self.mover.play(&node.lines, candidate.cell, candidate.flips),
            empties: node.empties.without(candidate.index),
        }
    }

    /// Sets the promise of moves that are to be searched to `depth`.
    pub fn rank(
        &mut self,
        node: &Node,
        moves: &mut [Candidate],
        depth: u8,
        alpha: i32,
    ) -> Result<(), Stopped> {
        let empties = node.empties.count();
        let solving = usize::from(depth) >= empties;
        let look_ahead =
            if solving { depth.saturating_sub(15) / 3 } else { depth.saturating_sub(5) / 4 };
        for candidate in moves {
            let child = self.child(node, *candidate);
            let ceiling =
                if look_ahead == 0 { INFINITY } else { (12 * DISC - alpha).min(INFINITY) };
            let mut promise = -self.search(&child, look_ahead, -INFINITY, ceiling)?;
            if solving || depth > 3 {
                // Few replies make a small tree, and any move that refutes is as good as the best.
                let replies = self.replies(&child.lines, child.empties.cells());
                promise -= replies * if solving { 220 } else { 40 };
            }
            candidate.promise = (promise + appeal(candidate.cell)) as i16;
        }
        Ok(())
    }

    /// The legal moves among `cells`, with corners counted twice.
    #[inline(always)]
    pub fn replies(&self, lines: &Lines, cells: &[Cell]) -> i32 {
        let weight = |cell| 1 + i32::from(appeal(cell) == appeal(0));
        cells
            .iter()
            .map(|&cell| i32::from(self.mover.flips(lines, cell).any()) * weight(cell))
            .sum()
    }
}
