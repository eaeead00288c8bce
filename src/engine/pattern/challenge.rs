//! Looking for a better move than one whose value is known.
//!
//! A review goes through a game backwards, so the value of the move played is that of the next
//! position. Each other move then needs only a search with a null window, and finds the table full
//! of what the later positions left in it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::compare::{Lookahead, MOST_TABLE_DOUBLINGS, schedule, table_for};
use super::evaluation::Evaluator;
use super::probcut::Selectivity;
use super::root::{Goal, Root};
use super::transposition::{Effort, TranspositionTable};
use super::worker::SearchContext;
use super::{DISC, WIPEOUT};
use crate::engine::{MoveValue, Value};
use crate::rules::{Position, Side, Square};

/// A table that serves a whole endgame has at most 64 MiB.
const MOST_ENDGAME_DOUBLINGS: u8 = 16;
/// A wipeout within this many moves is looked for before one that takes the rest of the game.
const QUICK_WIPEOUT: u8 = 6;

/// Every method returns `None` if it is stopped.
pub struct Challenger<'a> {
    table: TranspositionTable,
    threads: usize,
    stop: &'a AtomicBool,
}

impl<'a> Challenger<'a> {
    /// For exact searches of positions with up to so many empty squares. Their results depend
    /// neither on the threads nor on what is in the table.
    pub fn for_endgame(empties: u8, threads: usize, stop: &'a AtomicBool) -> Self {
        let table = table_for(empties, empties, MOST_ENDGAME_DOUBLINGS);
        Challenger { table, threads: threads.max(1), stop }
    }

    /// For one search of this position. It has one thread, so that an estimate can be repeated.
    pub fn for_position(position: &Position, depth: u8, stop: &'a AtomicBool) -> Self {
        let table = table_for(depth, position.board.empties(), MOST_TABLE_DOUBLINGS);
        Challenger { table, threads: 1, stop }
    }

    /// The exact value of a move. It is also `None` if the move is not legal.
    pub fn solve_move(&self, position: &Position, square: Square) -> Option<MoveValue> {
        let mut root = Root::new(position, Goal::BestMove);
        root.moves.retain(|each| each.squares.contains(&square));
        root.moves.first()?;
        let passes = schedule(&root, Lookahead::Exact);
        self.search(&mut root, passes)?;
        Some(MoveValue { square, value: Value { centidiscs: root.moves[0].score, proved: true } })
    }

    /// The best move, which is `known` unless another is worth more. Of several others that are
    /// proved equal, it is the first in the order of the squares.
    pub fn best_move(
        &self,
        position: &Position,
        known: MoveValue,
        lookahead: Lookahead,
    ) -> Option<MoveValue> {
        let mut root = root_with(position, known);
        if lookahead == Lookahead::Exact {
            // Margins differ by whole discs, so these bonuses do nothing but break ties.
            for (rank, each) in (1..).zip(&mut root.moves) {
                each.bonus = DISC - rank;
            }
        }
        let passes = schedule(&root, lookahead);
        self.search(&mut root, passes)?;
        let best = root.moves.first()?;
        let value = Value { centidiscs: best.score, proved: lookahead == Lookahead::Exact };
        Some(if best.is_known { known } else { MoveValue { square: best.squares[0], value } })
    }

    /// Whether each of these moves is proved to end with all the discs for `winner`. The search
    /// gives up after about `most_nodes` positions for a move.
    pub fn proves_wipeout(
        &self,
        position: &Position,
        squares: &[Square],
        winner: Side,
        most_nodes: u64,
    ) -> Option<bool> {
        let root = Root::new(position, Goal::BestMove);
        let (goal, end) = match winner == position.to_move {
            true => (Goal::Reaching(WIPEOUT), WIPEOUT),
            false => (Goal::Reaching(1 - WIPEOUT), -WIPEOUT),
        };
        let gives_up = AtomicBool::new(false);
        let mut on_poll =
            |nodes| gives_up.store(nodes > most_nodes || self.stop.load(Relaxed), Relaxed);
        let (evaluator, table) = (Evaluator::new(), &self.table);
        let context =
            SearchContext { evaluator, table, stop: &gives_up, deadline: None, sync: None };
        let mut asked =
            root.moves.iter().filter(|it| it.squares.iter().any(|at| squares.contains(at)));
        let is_proved = asked.all(|each| {
            let mut alone = Root::of_one_move(each.clone(), root.empties, goal);
            // No estimate is as large as a wipeout, so even a shallow search without cuts proves one.
            [QUICK_WIPEOUT.min(root.empties), root.empties].into_iter().any(|depth| {
                let effort = Effort { depth, selectivity: Selectivity::NO_CUTS };
                let is_done = alone.pass(context, effort, 1, &mut 0, &mut on_poll).is_ok();
                is_done && alone.moves[0].score == end
            })
        });
        (!self.stop.load(Relaxed)).then_some(is_proved)
    }

    fn search(&self, root: &mut Root, passes: impl IntoIterator<Item = Effort>) -> Option<()> {
        let (evaluator, table, stop) = (Evaluator::new(), &self.table, self.stop);
        let context = SearchContext { evaluator, table, stop, deadline: None, sync: None };
        let mut passes = passes.into_iter();
        passes.try_for_each(|it| root.pass(context, it, self.threads, &mut 0, &mut |_| ()).ok())
    }
}

/// The known move comes first, and the others keep the order of their squares.
fn root_with(position: &Position, known: MoveValue) -> Root {
    let mut root = Root::new(position, Goal::BestMove);
    if let Some(index) = root.moves.iter().position(|each| each.squares.contains(&known.square)) {
        root.moves[..=index].rotate_right(1);
        (root.moves[0].score, root.moves[0].is_known) = (known.value.centidiscs, true);
    }
    root
}
