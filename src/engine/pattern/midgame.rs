//! Principal-variation alpha-beta search, fail-soft.
//!
//! A search whose depth equals the number of empty squares reaches the end of the game. It runs
//! here too, until so few are left that the leaner code of `endgame` is quicker.

use std::mem::take;

use super::board::{Cell, Flips};
use super::ordering::{Candidate, Moves, take_best};
use super::probcut::Selectivity;
use super::transposition::{Effort, Entry, NO_CELL};
use super::worker::{Node, Score, Stopped, Worker};
use super::{DISC, INFINITY, endgame};

/// From this depth on, a subtree is worth a look in the table for each move, and worth sharing out.
const LARGE_DEPTH: u8 = 5;
/// Up to this depth, evaluating each move to rank it costs more than it saves.
const SMALL_DEPTH: u8 = 2;

/// The progress of the search of one position.
struct NodeSearch<'a> {
    node: &'a Node,
    key: u64,
    effort: Effort,
    alpha: i32,
    beta: i32,
    best: i32,
    best_cell: Cell,
}

impl Worker<'_> {
    /// The score for the side to move if it lies between `alpha` and `beta`, otherwise a bound.
    pub fn search(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Score {
        let empties = node.empties.count();
        let depth = depth.min(empties as u8);
        let solving = usize::from(depth) == empties;
        if solving && empties <= endgame::MOST_EMPTIES && beta == alpha + 1 {
            self.poll()?;
            let (empties, alpha) = (node.empties.shortened(), alpha.div_euclid(DISC));
            let margin = self.solver.solve(&node.board, empties, alpha);
            self.nodes += take(&mut self.solver.nodes);
            return Ok(margin * DISC);
        }
        match depth {
            0 => Ok(self.evaluator.estimate(&node.board, node.empties.cells(), empties)),
            1 => self.evaluator.instructions().run(
                #[inline(always)]
                || self.search_leaves(node, alpha, beta),
            ),
            _ => self.search_deeply(node, depth, alpha, beta),
        }
    }

    #[inline(always)]
    fn search_leaves(&mut self, node: &Node, alpha: i32, beta: i32) -> Score {
        if beta == alpha + 1
            && let Some(score) = self.probable_cut(node, 1, alpha)?
        {
            return Ok(score);
        }
        let killer = self.history.killer(node);
        let flips = self.move_tables.flips(&node.board, killer);
        let mut best = if flips.any() { self.leaf(node, killer, flips) } else { -INFINITY };
        if best >= beta {
            return Ok(best);
        }
        let mut moves = Moves::new(self.move_tables, &node.board, &node.empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            return self.search_blocked(node, 1, alpha, beta);
        }
        self.history.rank(node, moves);
        for next in 0..moves.len() {
            let Candidate { cell, flips, .. } = take_best(&mut moves[next..]);
            if cell != killer {
                best = best.max(self.leaf(node, cell, flips));
                if best >= beta {
                    self.history.record_cutoff(node, cell);
                    break;
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn leaf(&mut self, node: &Node, cell: Cell, flips: Flips) -> i32 {
        self.nodes += 1;
        let cells = node.empties.cells();
        -self.evaluator.estimate(
            &self.move_tables.play(&node.board, cell, flips),
            cells,
            cells.len() - 1,
        )
    }

    /// A pass costs no depth, so that all the leaves have the same number of discs.
    fn search_blocked(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Score {
        let passed = node.pass();
        if self.move_tables.mobility(&passed.board, passed.empties.cells()) == 0 {
            return Ok(node.final_score());
        }
        Ok(-self.search(&passed, depth, -beta, -alpha)?)
    }

    fn search_deeply(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Score {
        self.poll()?;
        let (key, effort) = (node.board.key(), Effort { depth, selectivity: self.selectivity });
        let known = self.context.table.probe(key);
        if let Some(score) = known.and_then(|entry| entry.cutoff_score(effort, alpha, beta)) {
            return Ok(score);
        }
        if beta == alpha + 1
            && let Some(score) = self.early_cut(node, depth, alpha)?
        {
            return Ok(score);
        }
        let mut moves = Moves::new(self.move_tables, &node.board, &node.empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            return self.search_blocked(node, depth, alpha, beta);
        }
        if beta == alpha + 1
            && let Some(score) = self.known_refutation(node, moves, effort, beta)
        {
            return Ok(score);
        }
        let mut state =
            NodeSearch { node, key, effort, alpha, beta, best: -INFINITY, best_cell: NO_CELL };
        let killer = if depth <= SMALL_DEPTH { self.history.killer(node) } else { NO_CELL };
        self.search_moves(&mut state, moves, known.map_or(killer, |entry| entry.best))?;
        if state.best >= beta {
            self.history.record_cutoff(node, state.best_cell);
        }
        self.context.table.store(key, Entry::new(state.best, alpha, beta, state.best_cell, effort));
        Ok(state.best)
    }

    /// The result of a null-window search, if it can be had without looking at the moves.
    fn early_cut(&mut self, node: &Node, depth: u8, alpha: i32) -> Result<Option<i32>, Stopped> {
        let cells = node.empties.cells();
        if usize::from(depth) == cells.len()
            && let Some(ceiling) =
                self.solver.stability.cut(&node.board, cells, alpha.div_euclid(DISC))
        {
            return Ok(Some(ceiling * DISC));
        }
        self.probable_cut(node, depth, alpha)
    }

    /// The enhanced transposition cut-off: a move may lead to a position known to be good enough.
    fn known_refutation(
        &self,
        node: &Node,
        moves: &[Candidate],
        effort: Effort,
        beta: i32,
    ) -> Option<i32> {
        if effort.depth < LARGE_DEPTH || effort.selectivity != Selectivity::NO_CUTS {
            return None;
        }
        let next = Effort { depth: effort.depth - 1, ..effort };
        moves.iter().find_map(|candidate| {
            let key = self.move_tables.play(&node.board, candidate.cell, candidate.flips).key();
            let score = -self.context.table.probe(key)?.cutoff_score(next, -beta, -beta + 1)?;
            (score >= beta).then_some(score)
        })
    }

    fn search_moves(
        &mut self,
        state: &mut NodeSearch,
        moves: &mut [Candidate],
        first_choice: Cell,
    ) -> Result<(), Stopped> {
        let depth = state.effort.depth;
        // The table's move often cuts off, and then the others need no ranking.
        let mut rest = moves;
        if let Some(index) = rest.iter().position(|candidate| candidate.cell == first_choice) {
            rest.swap(0, index);
            let child = self.child(state.node, rest[0]);
            if self.search_move(state, &child, first_choice)? {
                return Ok(());
            }
            rest = &mut rest[1..];
        }
        if depth <= SMALL_DEPTH {
            self.history.rank(state.node, rest);
        } else if rest.len() > 1 {
            self.rank(state.node, rest, depth, state.alpha)?;
        }
        let sync = self.context.sync.filter(|_| depth >= LARGE_DEPTH);
        let mut deferred = 0;
        for next in 0..rest.len() {
            let candidate = take_best(&mut rest[next..]);
            let child = self.child(state.node, candidate);
            if state.best > -INFINITY
                && sync.is_some_and(|sync| sync.is_busy_with(child.board.key()))
            {
                rest[deferred] = candidate;
                deferred += 1;
            } else if self.search_move(state, &child, candidate.cell)? {
                return Ok(());
            }
        }
        for &candidate in &rest[..deferred] {
            let child = self.child(state.node, candidate);
            if self.search_move(state, &child, candidate.cell)? {
                break;
            }
        }
        Ok(())
    }

    /// Searches one more move, and tells whether that ends the search of the position.
    fn search_move(
        &mut self,
        state: &mut NodeSearch,
        child: &Node,
        cell: Cell,
    ) -> Result<bool, Stopped> {
        let (alpha, beta, depth) = (state.alpha.max(state.best), state.beta, state.effort.depth);
        let first = state.best == -INFINITY;
        let score = match self.context.sync.filter(|_| depth >= LARGE_DEPTH) {
            Some(sync) => {
                // Another thread may have finished this position in the meantime.
                if let Some(entry) = self.context.table.probe(state.key)
                    && let Some(score) = entry.cutoff_score(state.effort, state.alpha, beta)
                {
                    (state.best, state.best_cell) = (score, entry.best);
                    return Ok(true);
                }
                sync.while_busy(child.board.key(), || {
                    self.scout(child, depth - 1, alpha, beta, first)
                })?
            }
            None => self.scout(child, depth - 1, alpha, beta, first)?,
        };
        if score > state.best {
            (state.best, state.best_cell) = (score, cell);
        }
        Ok(score >= beta)
    }

    /// The score of the move that led to `child`. Moves after the first are expected to be worse,
    /// which a null window shows more cheaply.
    #[inline(always)]
    pub fn scout(&mut self, child: &Node, depth: u8, alpha: i32, beta: i32, first: bool) -> Score {
        if !first && beta > alpha + 1 && depth > 1 {
            let score = -self.search(child, depth, -alpha - 1, -alpha)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, -beta, -alpha)?)
    }
}
