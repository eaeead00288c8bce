//! Counts the positions that a search visits, and ends it when its nodes or its time are spent.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How many nodes pass between looks at the clock and the stop flag. The first search, of one move
/// ahead, has fewer, so there is always an answer.
const NODES_PER_CHECK: u64 = 512;

/// The search was cut short, and has no score.
pub struct Stopped;

pub struct Budget<'a> {
    nodes: u64,
    next_check: u64,
    node_limit: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(time: Option<Duration>, stop: &'a AtomicBool) -> Budget<'a> {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Budget { nodes: 0, next_check: NODES_PER_CHECK, node_limit: u64::MAX, deadline, stop }
    }

    pub const fn limit_nodes(&mut self, limit: u64) {
        self.node_limit = limit;
    }

    pub fn count_nodes(&mut self, count: usize) -> Result<(), Stopped> {
        self.nodes += count as u64;
        if self.nodes < self.next_check {
            return Ok(());
        }
        self.next_check = self.nodes + NODES_PER_CHECK;
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    /// The percentage of the allowed nodes that has been used. It stays below 100.
    pub fn percent_used(&self) -> u8 {
        (100 * self.nodes / self.node_limit.max(1)).min(99) as u8
    }

    fn is_spent(&self) -> bool {
        self.nodes >= self.node_limit
            || self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
