//! One thread's part in a search, and what the threads share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::DISC;
use super::board::{MoveTables, SearchBoard};
use super::empties::Empties;
use super::endgame::EndgameSolver;
use super::evaluation::{CachedEvaluator, Evaluator};
use super::ordering::History;
use super::probcut::Selectivity;
use super::transposition::{Effort, TranspositionTable};
use crate::rules::Square;

/// Nodes between two looks at the clock and the stop flag: well under a millisecond.
const POLL_NODES: u64 = 2048;

/// The search was told to stop or ran out of time, so its unfinished result is unusable.
pub(super) struct Stopped;

pub(super) type Score = Result<i32, Stopped>;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: SearchBoard,
    pub empties: Empties,
}

impl Node {
    pub fn new(board: SearchBoard) -> Node {
        Node { empties: Empties::new(&board), board }
    }

    /// The position after a move, if it is legal.
    pub fn play(&self, square: Square) -> Option<Node> {
        let board = self.board.play(square)?;
        let index =
            self.empties.cells().iter().position(|&cell| usize::from(cell) == square.index())?;
        Some(Node { board, empties: self.empties.without(index as u8) })
    }

    pub fn pass(&self) -> Node {
        Node { board: self.board.pass(), empties: self.empties }
    }

    pub fn final_score(&self) -> i32 {
        self.board.final_margin(self.empties.count()) * DISC
    }
}

/// What all the threads of one pass over the root have in common.
#[derive(Clone, Copy)]
pub(super) struct SearchContext<'a> {
    pub evaluator: Evaluator<'a>,
    pub table: &'a TranspositionTable,
    pub stop: &'a AtomicBool,
    pub deadline: Option<Instant>,
    /// `None` if there is only one thread.
    pub sync: Option<&'a ThreadSync>,
}

/// Threads search the same tree, and each defers the moves that another is busy with: Weill's
/// ABDADA, with the busy positions in a small table of their own.
pub(super) struct ThreadSync {
    /// One of the threads has the result.
    pub finished: AtomicBool,
    busy: [AtomicU64; 1024],
}

impl ThreadSync {
    pub fn new() -> ThreadSync {
        ThreadSync { finished: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; _] }
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.busy[key as usize % self.busy.len()]
    }

    pub fn is_busy_with(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Marks a position as busy for the time of `search`.
    pub fn while_busy<T>(&self, key: u64, search: impl FnOnce() -> T) -> T {
        let marked = self.slot(key).compare_exchange(0, key, Relaxed, Relaxed).is_ok();
        let result = search();
        if marked {
            self.slot(key).store(0, Relaxed);
        }
        result
    }
}

pub(super) struct Worker<'a> {
    pub context: SearchContext<'a>,
    pub move_tables: &'static MoveTables,
    pub evaluator: CachedEvaluator<'a>,
    pub solver: EndgameSolver,
    pub selectivity: Selectivity,
    pub history: History,
    /// The positions reached so far.
    pub nodes: u64,
    next_poll: u64,
    /// Called with the count of nodes each time the stop flag is checked.
    on_poll: &'a mut dyn FnMut(u64),
}

impl<'a> Worker<'a> {
    pub fn new(
        context: SearchContext<'a>,
        effort: Effort,
        on_poll: &'a mut dyn FnMut(u64),
    ) -> Self {
        Worker {
            context,
            move_tables: MoveTables::get(),
            evaluator: CachedEvaluator::new(context.evaluator, effort.depth),
            solver: EndgameSolver::new(context.evaluator.instructions, effort.depth),
            selectivity: effort.selectivity,
            history: History::new(),
            nodes: 0,
            next_poll: 0,
            on_poll,
        }
    }

    #[inline(always)]
    pub fn poll(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_poll { Ok(()) } else { self.check_for_stop() }
    }

    #[cold]
    fn check_for_stop(&mut self) -> Result<(), Stopped> {
        (self.on_poll)(self.nodes);
        let SearchContext { stop, deadline, sync, .. } = self.context;
        if stop.load(Relaxed)
            || sync.is_some_and(|sync| sync.finished.load(Relaxed))
            || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Stopped);
        }
        self.next_poll = self.nodes + POLL_NODES;
        Ok(())
    }
}
