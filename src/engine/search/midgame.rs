//! Principal-variation alpha-beta search, fail-soft.
//!
//! A search whose depth equals the number of empty squares reaches the end of the game. It runs
//! here too, until so few are left that the leaner code of `endgame` is quicker.

use super::lines::{Cell, Flips};
use super::ordering::{Candidate, Moves, take_best};
use super::probcut::Caution;
use super::table::{Effort, Entry, NO_CELL};
use super::worker::{Node, Score, Stopped, Worker};
use super::{DISC, INFINITY, endgame, stability};

/// From this depth on, a subtree is worth a look in the table for each move, and worth sharing out.
const LARGE_DEPTH: u8 = 5;
/// Up to this depth, evaluating each move to rank it costs more than it saves.
const SMALL_DEPTH: u8 = 2;

/// The progress of the search of one position.
struct Frame<'a> {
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
            return Ok(
                self.solve(&node.lines, node.empties.shortened(), alpha.div_euclid(DISC)) * DISC
            );
        }
        match depth {
            0 => Ok(self.evaluate(&node.lines, node.empties.cells(), empties)),
            1 => self.search_leaves(node, alpha, beta),
            _ => self.search_deeply(node, depth, alpha, beta),
        }
    }

    fn search_leaves(&mut self, node: &Node, alpha: i32, beta: i32) -> Score {
        let killer = self.history.killer(node);
        let flips = self.mover.flips(&node.lines, killer);
        let mut best = if flips.any() { self.leaf(node, killer, flips) } else { -INFINITY };
        if best >= beta {
            return Ok(best);
        }
        let mut moves = Moves::new(self.mover, &node.lines, &node.empties);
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
                    self.history.reward(node, cell);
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
        -self.evaluate(&self.mover.play(&node.lines, cell, flips), cells, cells.len() - 1)
    }

    /// A pass costs no depth, so that all the leaves have the same number of discs.
    fn search_blocked(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Score {
        let passed = node.pass();
        if self.mover.mobility(&passed.lines, passed.empties.cells()) == 0 {
            return Ok(node.final_score());
        }
        Ok(-self.search(&passed, depth, -beta, -alpha)?)
    }

    fn search_deeply(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Score {
        self.poll()?;
        let (key, effort) = (node.lines.key(), Effort { depth, caution: self.caution });
        let known = self.shared.table.probe(key);
        if let Some(score) = known.and_then(|entry| entry.settles(effort, alpha, beta)) {
            return Ok(score);
        }
        let mut moves = Moves::new(self.mover, &node.lines, &node.empties);
        let moves = moves.as_slice();
        if moves.is_empty() {
            return self.search_blocked(node, depth, alpha, beta);
        }
        if beta == alpha + 1
            && let Some(score) = self.early_cut(node, moves, effort, alpha)?
        {
            return Ok(score);
        }
        let mut frame =
            Frame { node, key, effort, alpha, beta, best: -INFINITY, best_cell: NO_CELL };
        let killer = if depth <= SMALL_DEPTH { self.history.killer(node) } else { NO_CELL };
        self.search_moves(&mut frame, moves, known.map_or(killer, |entry| entry.best))?;
        if frame.best >= beta {
            self.history.reward(node, frame.best_cell);
        }
        self.shared.table.store(key, Entry::new(frame.best, alpha, beta, frame.best_cell, effort));
        Ok(frame.best)
    }

    /// The result of a null-window search, if it can be had without searching the moves.
    fn early_cut(
        &mut self,
        node: &Node,
        moves: &[Candidate],
        effort: Effort,
        alpha: i32,
    ) -> Result<Option<i32>, Stopped> {
        if usize::from(effort.depth) == node.empties.count() {
            let ceiling = stability::ceiling(&node.lines) * DISC;
            if ceiling <= alpha {
                return Ok(Some(ceiling));
            }
        }
        if effort.depth >= LARGE_DEPTH && effort.caution == Caution::FULL {
            // The enhanced transposition cut-off: a move may lead to a position known to be good.
            let next = Effort { depth: effort.depth - 1, ..effort };
            for candidate in moves {
                let key = self.mover.play(&node.lines, candidate.cell, candidate.flips).key();
                let known = self.shared.table.probe(key);
                if let Some(score) = known.and_then(|entry| entry.settles(next, -alpha - 1, -alpha))
                    && -score > alpha
                {
                    return Ok(Some(-score));
                }
            }
        }
        self.probable_cut(node, effort.depth, alpha)
    }

    fn search_moves(
        &mut self,
        frame: &mut Frame,
        moves: &mut [Candidate],
        favorite: Cell,
    ) -> Result<(), Stopped> {
        let depth = frame.effort.depth;
        // The table's move often cuts off, and then the others need no ranking.
        let mut rest = moves;
        if let Some(index) = rest.iter().position(|candidate| candidate.cell == favorite) {
            rest.swap(0, index);
            let child = self.child(frame.node, rest[0]);
            if self.search_move(frame, &child, favorite)? {
                return Ok(());
            }
            rest = &mut rest[1..];
        }
        if depth <= SMALL_DEPTH {
            self.history.rank(frame.node, rest);
        } else if rest.len() > 1 {
            self.rank(frame.node, rest, depth, frame.alpha)?;
        }
        let team = self.shared.team.filter(|_| depth >= LARGE_DEPTH);
        let mut put_off = 0;
        for next in 0..rest.len() {
            let candidate = take_best(&mut rest[next..]);
            let child = self.child(frame.node, candidate);
            if frame.best > -INFINITY
                && team.is_some_and(|team| team.is_busy_with(child.lines.key()))
            {
                rest[put_off] = candidate;
                put_off += 1;
            } else if self.search_move(frame, &child, candidate.cell)? {
                return Ok(());
            }
        }
        for &candidate in &rest[..put_off] {
            let child = self.child(frame.node, candidate);
            if self.search_move(frame, &child, candidate.cell)? {
                break;
            }
        }
        Ok(())
    }

    /// Searches one more move, and tells whether that ends the search of the position.
    fn search_move(
        &mut self,
        frame: &mut Frame,
        child: &Node,
        cell: Cell,
    ) -> Result<bool, Stopped> {
        let (alpha, beta, depth) = (frame.alpha.max(frame.best), frame.beta, frame.effort.depth);
        let first = frame.best == -INFINITY;
        let score = match self.shared.team.filter(|_| depth >= LARGE_DEPTH) {
            Some(team) => {
                // Another thread may have finished this position in the meantime.
                if let Some(entry) = self.shared.table.probe(frame.key)
                    && let Some(score) = entry.settles(frame.effort, frame.alpha, beta)
                {
                    (frame.best, frame.best_cell) = (score, entry.best);
                    return Ok(true);
                }
                team.occupy(child.lines.key(), || self.scout(child, depth - 1, alpha, beta, first))?
            }
            None => self.scout(child, depth - 1, alpha, beta, first)?,
        };
        if score > frame.best {
            (frame.best, frame.best_cell) = (score, cell);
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
