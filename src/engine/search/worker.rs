//! One thread's part in a search, and what the threads share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::empties::Empties;
use super::endgame::Notes;
use super::evaluation::{Observer, Weights};
use super::lines::{Cell, Lines, Mover};
use super::ordering::History;
use super::probcut::Caution;
use super::table::{Effort, Table};
use super::{DISC, WIPEOUT};
use crate::rules::Square;

/// Nodes between two looks at the clock and the stop flag: well under a millisecond.
const POLL_NODES: u64 = 2048;

/// The search was told to stop or ran out of time, and what it was working on is void.
pub(super) struct Stopped;

pub(super) type Score = Result<i32, Stopped>;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub lines: Lines,
    pub empties: Empties,
}

impl Node {
    pub fn new(lines: Lines) -> Node {
        Node { empties: Empties::new(&lines), lines }
    }

    /// The position after a move, if it is legal.
    pub fn play(&self, square: Square) -> Option<Node> {
        let lines = self.lines.play(square)?;
        let index =
            self.empties.cells().iter().position(|&cell| usize::from(cell) == square.index())?;
        Some(Node { lines, empties: self.empties.without(index as u8) })
    }

    pub fn pass(&self) -> Node {
        Node { lines: self.lines.pass(), empties: self.empties }
    }

    pub fn final_score(&self) -> i32 {
        self.lines.final_margin(self.empties.count()) * DISC
    }
}

/// What all the threads of one pass over the root have in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub weights: Weights<'a>,
    pub table: &'a Table,
    pub stop: &'a AtomicBool,
    pub deadline: Option<Instant>,
    /// `None` if there is only one thread.
    pub team: Option<&'a Team>,
}

/// Threads search the same tree, and each puts off the moves that another is busy with: Weill's
/// ABDADA, with the busy positions in a small table of their own.
pub(super) struct Team {
    /// One of the threads has the result.
    pub finished: AtomicBool,
    busy: [AtomicU64; 1024],
}

impl Team {
    pub fn new() -> Team {
        Team { finished: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; _] }
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.busy[key as usize % self.busy.len()]
    }

    pub fn is_busy_with(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Marks a position as busy for the time of `search`.
    pub fn occupy<T>(&self, key: u64, search: impl FnOnce() -> T) -> T {
        let marked = self.slot(key).compare_exchange(0, key, Relaxed, Relaxed).is_ok();
        let result = search();
        if marked {
            self.slot(key).store(0, Relaxed);
        }
        result
    }
}

pub(super) struct Worker<'a> {
    pub shared: Shared<'a>,
    pub mover: &'static Mover,
    observer: &'static Observer,
    pub caution: Caution,
    pub notes: Notes,
    pub history: History,
    /// The positions reached so far.
    pub nodes: u64,
    next_poll: u64,
    /// Is told the count of nodes at every poll.
    heartbeat: &'a mut dyn FnMut(u64),
}

impl<'a> Worker<'a> {
    pub fn new(shared: Shared<'a>, effort: Effort, heartbeat: &'a mut dyn FnMut(u64)) -> Self {
        let (mover, observer) = (Mover::get(), Observer::get());
        let (caution, notes) = (effort.caution, Notes::new(effort.depth));
        Worker {
            shared,
            mover,
            observer,
            caution,
            notes,
            history: History::new(),
            nodes: 0,
            next_poll: 0,
            heartbeat,
        }
    }

    #[inline(always)]
    pub fn poll(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_poll { Ok(()) } else { self.look_up() }
    }

    #[cold]
    fn look_up(&mut self) -> Result<(), Stopped> {
        (self.heartbeat)(self.nodes);
        let Shared { stop, deadline, team, .. } = self.shared;
        if stop.load(Relaxed)
            || team.is_some_and(|team| team.finished.load(Relaxed))
            || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Stopped);
        }
        self.next_poll = self.nodes + POLL_NODES;
        Ok(())
    }

    /// The static value of a position with `empties` empty squares, all of them among `cells`.
    pub fn evaluate(&self, lines: &Lines, cells: &[Cell], empties: usize) -> i32 {
        let features = self.observer.features(lines, cells);
        if features.counts[..2] == [0, 0] {
            return lines.final_margin(empties) * DISC;
        }
        // A guess must never look as good as a certain wipeout.
        self.shared.weights.score(&features, empties).clamp(DISC - WIPEOUT, WIPEOUT - DISC)
    }
}
