//! The thread on which the engine thinks.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use super::AnswerSender;
use crate::effect::{Answer, EngineOrder, Ticket};
use crate::engine::{Engine, Job};

/// Long enough for most replies, whose search goes on from what the last one found.
const KEEP_MEMORY_FOR: Duration = Duration::from_secs(45);

pub struct Worker {
    jobs: Sender<(Ticket, Job, Arc<AtomicBool>)>,
    /// A flag is gone once its job is done.
    stop_flags: HashMap<Ticket, Weak<AtomicBool>>,
}

impl Worker {
    pub(super) fn start(sender: AnswerSender) -> Worker {
        let (jobs, queue) = mpsc::channel::<(Ticket, Job, Arc<AtomicBool>)>();
        thread::spawn(move || {
            let mut engine = Engine::new(thread::available_parallelism().map_or(1, NonZero::get));
            while let Some((ticket, job, stop)) = next_job(&queue, &mut engine) {
                // Only a move is still wanted after it is stopped.
                if matches!(job, Job::Move(_)) || !stop.load(Ordering::Relaxed) {
                    engine.run(&job, &stop, &mut |report| {
                        sender.send(Answer::Engine(ticket, report))
                    });
                }
            }
        });
        Worker { jobs, stop_flags: HashMap::new() }
    }

    pub fn order(&mut self, order: EngineOrder) {
        match order {
            EngineOrder::Think(ticket, job) => {
                let stop = Arc::new(AtomicBool::new(false));
                self.stop_flags.retain(|_, flag| flag.strong_count() > 0);
                self.stop_flags.insert(ticket, Arc::downgrade(&stop));
                // The thread outlives this sender.
                let _ = self.jobs.send((ticket, *job, stop));
            }
            EngineOrder::Stop(ticket) => {
                if let Some(stop) = self.stop_flags.get(&ticket).and_then(Weak::upgrade) {
                    stop.store(true, Ordering::Relaxed);
                }
            }
        }
    }
}

/// Waits for a job. If none comes soon, the engine gives up its memory and the thread sleeps on.
fn next_job<T>(queue: &Receiver<T>, engine: &mut Engine) -> Option<T> {
    if engine.searcher().holds_memory() {
        match queue.recv_timeout(KEEP_MEMORY_FOR) {
            Ok(job) => return Some(job),
            Err(_) => engine.searcher().release_memory(),
        }
    }
    queue.recv().ok()
}
