//! What each move of a position would cost the solver. `tools/order.rs` fits the order of moves to it.

use std::sync::atomic::AtomicBool;

use super::board::{Cell, SearchBoard};
use super::compare::{MOST_TABLE_DOUBLINGS, table_for};
use super::evaluation::Evaluator;
use super::ordering::{Candidate, Moves, look_ahead};
use super::probcut::Selectivity;
use super::transposition::Effort;
use super::worker::{Node, SearchContext, Worker};
use super::{DISC, INFINITY};

/// One move, solved with a null window.
#[derive(Clone, Copy)]
pub struct Trial {
    pub cell: Cell,
    pub after: SearchBoard,
    /// What the search that ranks it expects of it, in hundredths of a disc.
    pub estimate: i32,
    /// Whether the move ends above the bar, so that no other need be tried.
    pub refutes: bool,
    pub nodes: u32,
}

/// Tries every move against a bar in discs, in the order in which the solver would. Each begins
/// with empty tables. Unless it `solves` them, the estimates stand in for the results.
pub fn trials(board: SearchBoard, bar: i32, solves: bool) -> Vec<Trial> {
    let node = Node::new(board);
    let (empties, alpha) = (node.empties.count() as u8, bar * DISC);
    let ahead = if solves { look_ahead(empties) } else { 0 };
    let mut moves = with_worker(0, |worker| Moves::new(worker.move_tables, &board, &node.empties));
    let moves = moves.as_slice();
    with_worker(ahead, |worker| worker.rank_for_solving(&node, moves, ahead, alpha).ok());
    moves.sort_by_key(|each| -each.order_score);
    let search = |each, depth, alpha: i32, beta: i32| {
        with_worker(depth, |worker| {
            let child = worker.child(&node, each);
            let score = worker.search(&child, depth, -beta, -alpha).unwrap_or_default();
            (child.board, -score, worker.nodes as u32)
        })
    };
    let trial = |&each: &Candidate| {
        let (after, estimate, _) = search(each, ahead, -INFINITY, INFINITY);
        let (_, score, nodes) =
            if solves { search(each, empties - 1, alpha, alpha + 1) } else { (after, estimate, 0) };
        Trial { cell: each.cell, after, estimate, refutes: score > alpha, nodes }
    };
    moves.iter().map(trial).collect()
}

fn with_worker<T>(depth: u8, work: impl FnOnce(&mut Worker) -> T) -> T {
    let table = &table_for(depth.saturating_sub(6), u8::MAX, MOST_TABLE_DOUBLINGS);
    let (evaluator, stop) = (Evaluator::new(), &AtomicBool::new(false));
    let context = SearchContext { evaluator, table, stop, deadline: None, sync: None };
    let effort = Effort { depth, selectivity: Selectivity::NO_CUTS };
    work(&mut Worker::new(context, effort, &mut |_| ()))
}
