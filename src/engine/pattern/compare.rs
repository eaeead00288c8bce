//! Valuing a few moves against each other in one search whose result can be repeated.
//!
//! The search runs on the calling thread, from an empty table, and never reads the clock.

use std::sync::atomic::AtomicBool;

use super::evaluation::Evaluator;
use super::probcut::Selectivity;
use super::root::{Goal, Root};
use super::transposition::{Effort, TranspositionTable};
use super::worker::SearchContext;
use crate::engine::{MoveValue, Value};
use crate::rules::{Position, Square};

/// The table has at most 16 MiB.
pub(super) const MOST_TABLE_DOUBLINGS: u8 = 14;

/// How far a comparison looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookahead {
    /// So many moves, at least one.
    Moves(u8),
    /// To the end of the game, but with unlikely lines cut off, so the values are estimates.
    SelectiveEnd,
    Exact,
}

/// The values of the `leaders` best moves and of the legal ones among `named`, best first. Moves
/// that a symmetry of the position makes equal count as one. `None` if stopped.
pub fn compare_moves(
    position: &Position,
    leaders: usize,
    named: &[Square],
    lookahead: Lookahead,
    stop: &AtomicBool,
) -> Option<Vec<MoveValue>> {
    let mut root = Root::new(position, Goal::Leaders(leaders.max(1)));
    if root.moves.is_empty() {
        return Some(Vec::new());
    }
    for each in &mut root.moves {
        each.is_named = each.squares.iter().any(|square| named.contains(square));
    }
    let passes = schedule(&root, lookahead);
    let last = *passes.last()?;
    let table = &table_for(last.depth, root.empties, MOST_TABLE_DOUBLINGS);
    let context =
        SearchContext { evaluator: Evaluator::new(), table, stop, deadline: None, sync: None };
    for effort in passes {
        root.pass(context, effort, 1, &mut 0, &mut |_| ()).ok()?;
    }
    let proved = last == Effort { depth: root.empties, selectivity: Selectivity::NO_CUTS };
    let wanted = root.moves.iter().enumerate().filter(|(rank, it)| *rank < leaders || it.is_named);
    let values = wanted.flat_map(|(_, each)| {
        let value = Value { centidiscs: each.score, proved };
        each.squares.iter().map(move |&square| MoveValue { square, value })
    });
    Some(values.collect())
}

/// An empty table of 1 KiB, doubled for each move of depth that the endgame solver leaves to it.
pub(super) fn table_for(depth: u8, empties: u8, most_doublings: u8) -> TranspositionTable {
    TranspositionTable::resident(1024 << depth.min(empties.saturating_sub(6)).min(most_doublings))
}

pub(super) fn schedule(root: &Root, lookahead: Lookahead) -> Vec<Effort> {
    match lookahead {
        Lookahead::Moves(depth) => root.schedule(depth.max(1)),
        Lookahead::Exact => root.schedule(root.empties),
        Lookahead::SelectiveEnd => {
            let mut passes = root.schedule(root.empties);
            passes.retain(|effort| effort.depth < root.empties);
            passes.push(Effort { depth: root.empties, selectivity: Selectivity::MIDGAME });
            passes
        }
    }
}
