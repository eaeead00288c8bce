//! The thread that writes and reads the stores, in the order asked. A move is never kept waiting
//! behind long work: a whole store is read between other orders, and a batch has a time limit.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use super::{Scan, Store};
use crate::effect::{Answer, StoreOrder};
use crate::io::AnswerSender;

/// About as long as one write takes.
const READS_PER_STEP: usize = 100;

pub struct Worker {
    orders: Sender<StoreOrder>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub(in crate::io) fn start(store: Store, sender: AnswerSender) -> Worker {
        let (orders, incoming) = mpsc::channel();
        Worker { orders, thread: thread::spawn(move || work(store, &incoming, &sender)) }
    }

    pub fn order(&self, order: StoreOrder) {
        // The thread outlives this sender.
        let _ = self.orders.send(order);
    }

    /// Waits for every write that has been ordered. A scan is given up.
    pub fn finish(self) {
        drop(self.orders);
        let _ = self.thread.join();
    }
}

fn work(mut store: Store, incoming: &Receiver<StoreOrder>, sender: &AnswerSender) {
    // That of the library, and that of the deleted games. Each replaces an earlier one of its kind.
    let mut scans: [Option<Scan>; 2] = [None, None];
    loop {
        let order = match scans {
            [Some(_), _] | [_, Some(_)] => incoming.try_recv(),
            [None, None] => incoming.recv().map_err(TryRecvError::from),
        };
        if let Ok(order) = &order {
            for answer in store.notice_vanished(order) {
                sender.send(Answer::Store(answer));
            }
        }
        let answer = match order {
            Ok(StoreOrder::Scan { ticket, store: folder, known }) => {
                let scan = &mut scans[usize::from(store.holds_deleted(&folder))];
                *scan = None;
                Scan::begin(&store, ticket, &folder, &known).map(|begun| *scan = Some(begun)).err()
            }
            Ok(order) => store.answer(order),
            Err(TryRecvError::Empty) => scans
                .iter_mut()
                .find_map(|scan| {
                    scan.take_if(|it| !(0..READS_PER_STEP).all(|_| it.read_next(&mut store)))
                })
                .map(|scan| scan.end(&store)),
            Err(TryRecvError::Disconnected) => return,
        };
        if let Some(answer) = answer {
            sender.send(Answer::Store(answer));
        }
    }
}
