//! Lists of legal moves, and guesses at which to try first.

use super::board::{Cell, Flips, MoveTables, SearchBoard};
use super::empties::{Empties, square_priority};
use super::move_order::{self, Prospect};
use super::worker::{Node, Score, Stopped, Worker};
use super::{DISC, INFINITY};

#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pub flips: Flips,
    pub cell: Cell,
    /// Where the cell is in the list of empty squares.
    pub index: u8,
    /// The higher, the sooner it is tried.
    pub order_score: i16,
}

pub(super) struct Moves<const N: usize> {
    candidates: [Candidate; N],
    count: usize,
}

impl<const N: usize> Moves<N> {
    #[inline(always)]
    pub fn new(move_tables: &MoveTables, board: &SearchBoard, empties: &Empties<N>) -> Self {
        let mut moves = Moves { candidates: [Candidate::default(); N], count: 0 };
        // Writing every candidate and keeping the legal ones spares an unpredictable branch.
        for (index, &cell) in empties.cells().iter().enumerate() {
            let flips = move_tables.flips(board, cell);
            moves.candidates[moves.count % N] =
                Candidate { flips, cell, index: index as u8, order_score: 0 };
            moves.count += usize::from(flips.any());
        }
        moves
    }

    #[inline(always)]
    pub fn as_slice(&mut self) -> &mut [Candidate] {
        &mut self.candidates[..self.count.min(N)]
    }
}

/// Brings the move with the highest `order_score` to the front. Most lists are dropped after one or
/// two moves, so this beats sorting.
#[inline(always)]
pub(super) fn take_best(moves: &mut [Candidate]) -> Candidate {
    let ranks =
        moves.iter().enumerate().map(|(i, m)| i32::from(m.order_score) << 8 | (255 - i as i32));
    let best = 255 - (ranks.max().unwrap_or(255) & 255);
    moves.swap(0, best as usize);
    moves[0]
}

/// Added to a cell's history score for each cut-off. After 32 of them, all scores are halved.
const CUTOFF_BONUS: i16 = 8;
const MOST_HISTORY_SCORE: i16 = 32 * CUTOFF_BONUS;

/// Killer moves and the history heuristic, for ordering near the leaves. Neighboring positions
/// differ little, so a square that caused a cut-off in one tends to do so in the next.
pub(super) struct History {
    /// The latest cell to cause a cut-off, by the number of empty squares.
    killers: [Cell; 64],
    /// By the parity of the empty squares, which stands for the side to move as passes are rare.
    scores: [[i16; 64]; 2],
}

impl History {
    pub fn new() -> History {
        History {
            killers: [0; 64],
            scores: [std::array::from_fn(|cell| square_priority(cell as Cell) as i16); 2],
        }
    }

    #[inline(always)]
    pub fn killer(&self, node: &Node) -> Cell {
        self.killers[node.empties.count() % 64]
    }

    #[inline(always)]
    pub fn rank(&self, node: &Node, moves: &mut [Candidate]) {
        let scores = &self.scores[node.empties.count() % 2];
        moves.iter_mut().for_each(|each| each.order_score = scores[usize::from(each.cell % 64)]);
    }

    #[inline(always)]
    pub fn record_cutoff(&mut self, node: &Node, cell: Cell) {
        self.killers[node.empties.count() % 64] = cell;
        let scores = &mut self.scores[node.empties.count() % 2];
        scores[usize::from(cell % 64)] += CUTOFF_BONUS;
        if scores[usize::from(cell % 64)] > MOST_HISTORY_SCORE {
            scores.iter_mut().for_each(|score| *score /= 2);
        }
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub fn child(&mut self, node: &Node, candidate: Candidate) -> Node {
        self.nodes += 1;
        Node {
            board: self.move_tables.play(&node.board, candidate.cell, candidate.flips),
            empties: node.empties.without(candidate.index),
        }
    }

    /// Sets the `order_score` of moves that are to be searched to `depth`.
    pub fn rank(
        &mut self,
        node: &Node,
        moves: &mut [Candidate],
        depth: u8,
        alpha: i32,
    ) -> Result<(), Stopped> {
        if usize::from(depth) >= node.empties.count() {
            return self.rank_for_solving(node, moves, look_ahead(depth), alpha);
        }
        for candidate in moves {
            let child = self.child(node, *candidate);
            let mut order_score = self.glance(&child, depth.saturating_sub(5) / 4, alpha)?;
            if depth > 3 {
                // Few replies make a small tree, and any move that refutes is as good as the best.
                order_score -= 40 * replies(self.move_tables, &child.board, child.empties.cells());
            }
            candidate.order_score = (order_score + square_priority(candidate.cell)) as i16;
        }
        Ok(())
    }

    /// The same for moves that are to be solved, in the order that has been learned.
    pub fn rank_for_solving(
        &mut self,
        node: &Node,
        moves: &mut [Candidate],
        look_ahead: u8,
        alpha: i32,
    ) -> Result<(), Stopped> {
        for candidate in moves {
            let child = self.child(node, *candidate);
            let has_estimate = move_order::table(node.empties.count()) > 0;
            let estimate = if has_estimate { self.glance(&child, look_ahead, alpha)? } else { 0 };
            let mut prospect = [Prospect::new(candidate.cell, child.board, estimate)];
            move_order::score(node.empties.cells(), &mut prospect);
            candidate.order_score = prospect[0].order_score();
        }
        Ok(())
    }

    /// The value of the move that led to `child`, or a bound if it is far below `alpha`.
    fn glance(&mut self, child: &Node, depth: u8, alpha: i32) -> Score {
        let ceiling = if depth == 0 { INFINITY } else { (12 * DISC - alpha).min(INFINITY) };
        Ok(-self.search(child, depth, -INFINITY, ceiling)?)
    }
}

/// How deep the search is that ranks the moves of a position that is to be solved.
pub(super) const fn look_ahead(empties: u8) -> u8 {
    empties.saturating_sub(16) / 3
}

/// The legal moves among `cells`, with corners counted twice.
#[inline(always)]
fn replies(move_tables: &MoveTables, board: &SearchBoard, cells: &[Cell]) -> i32 {
    let weight = |cell| 1 + i32::from(square_priority(cell) == square_priority(0));
    cells.iter().map(|&cell| i32::from(move_tables.flips(board, cell).any()) * weight(cell)).sum()
}
