//! The thread that works on the database for the window. The first order starts it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::Database;
use crate::effect::{Answer, DatabaseOrder, Ticket};
use crate::io::AnswerSender;

/// How long the program's end waits for a change to be rolled back. Failing that, the next use of
/// the database does it.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub struct Worker {
    database: Database,
    answers: AnswerSender,
    thread: Option<Thread>,
    /// Tickets only grow. Every change up to this one is canceled.
    canceled: Arc<AtomicU64>,
    /// Only this search is still wanted.
    last_search: Arc<AtomicU64>,
}

struct Thread {
    orders: Sender<(Ticket, DatabaseOrder)>,
    /// Is disconnected when the thread ends.
    running: Receiver<()>,
}

impl Worker {
    pub(in crate::io) fn new(database: Database, answers: AnswerSender) -> Worker {
        let (canceled, last_search) = Default::default();
        Worker { database, answers, thread: None, canceled, last_search }
    }

    pub fn order(&mut self, ticket: Ticket, order: DatabaseOrder) {
        match order {
            DatabaseOrder::Cancel => return self.canceled.store(ticket.0, Ordering::Relaxed),
            _ if order.is_search() => self.last_search.store(ticket.0, Ordering::Relaxed),
            _ => {}
        }
        let thread = self.thread.take().unwrap_or_else(|| self.start());
        // The thread outlives this sender.
        _ = thread.orders.send((ticket, order));
        self.thread = Some(thread);
    }

    fn start(&self) -> Thread {
        let (orders, queue) = mpsc::channel::<(Ticket, DatabaseOrder)>();
        let (alive, running) = mpsc::channel();
        let (database, answers) = (self.database.clone(), self.answers.clone());
        let (canceled, last_search) = (Arc::clone(&self.canceled), Arc::clone(&self.last_search));
        thread::spawn(move || {
            let _alive: Sender<()> = alive;
            for (ticket @ Ticket(number), order) in queue {
                if !order.is_search() || number == last_search.load(Ordering::Relaxed) {
                    let is_canceled = || number <= canceled.load(Ordering::Relaxed);
                    let mut answer = |answer| answers.send(Answer::Database(ticket, answer));
                    database.carry_out(order, &is_canceled, &mut answer);
                }
            }
        });
        Thread { orders, running }
    }

    /// Cancels a change that is under way.
    pub fn finish(self) {
        self.canceled.store(u64::MAX, Ordering::Relaxed);
        if let Some(Thread { orders, running }) = self.thread {
            drop(orders);
            _ = running.recv_timeout(LONGEST_WAIT);
        }
    }
}
