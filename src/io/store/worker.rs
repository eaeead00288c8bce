//! The thread that writes and reads the stores. A move is never kept waiting behind long work:
//! reading a whole store, or storing the games of a large import, is done between other orders.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use super::{Scan, Store, begin_scan};
use crate::effect::{Answer, StoreAnswer, StoreOrder};
use crate::game::{Game, GameId};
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
        let (first_saves, first_save_order) = Default::default();
        let queue = StoreQueue { store, sender, first_saves, first_save_order, scan: None };
        Worker { orders, thread: thread::spawn(move || queue.work(&incoming)) }
    }

    pub fn order(&self, order: StoreOrder) {
        // The thread outlives this sender.
        let _ = self.orders.send(order);
    }

    /// Waits for every write. A scan is given up.
    pub fn finish(self) {
        drop(self.orders);
        let _ = self.thread.join();
    }
}

/// Decides which order the store carries out next.
struct StoreQueue {
    store: Store,
    sender: AnswerSender,
    /// Games that have no file yet. The latest is written first, since it is the one on the board.
    first_saves: HashMap<GameId, StoreOrder>,
    first_save_order: Vec<GameId>,
    scan: Option<Scan>,
}

impl StoreQueue {
    fn work(mut self, incoming: &Receiver<StoreOrder>) {
        loop {
            let order = match incoming.try_recv() {
                Ok(order) => Ok(order),
                Err(TryRecvError::Empty) if self.save_next() | self.continue_scan() => continue,
                Err(TryRecvError::Disconnected) if self.save_next() => continue,
                Err(_) => incoming.recv(),
            };
            let Ok(order) = order else { return };
            self.on_order(order);
        }
    }

    fn on_order(&mut self, order: StoreOrder) {
        match order {
            StoreOrder::Scan(ticket, store) => {
                self.scan = begin_scan(ticket, store).map_err(|it| self.answer(Some(it))).ok();
                self.add_unwritten_to_scan();
            }
            StoreOrder::Save { ref game, .. } => {
                let id = game.id;
                if self.first_saves.remove(&id).is_some() || self.store.stamps.contains_key(&id) {
                    self.carry_out(order);
                } else {
                    self.first_saves.insert(id, order);
                    self.first_save_order.push(id);
                }
            }
            StoreOrder::Remove(id) => {
                self.first_saves.remove(&id);
                self.carry_out(order);
            }
            StoreOrder::SaveSettings(_) | StoreOrder::MergeProgress(_) => self.carry_out(order),
        }
    }

    fn carry_out(&mut self, order: StoreOrder) {
        let answer = self.store.carry_out(order);
        self.answer(answer);
    }

    fn answer(&self, answer: Option<StoreAnswer>) {
        if let Some(answer) = answer {
            self.sender.send(Answer::Store(answer));
        }
    }

    /// Returns false if there was nothing to do.
    fn save_next(&mut self) -> bool {
        let Some(id) = self.first_save_order.pop() else { return false };
        if let Some(order) = self.first_saves.remove(&id) {
            self.carry_out(order);
        }
        true
    }

    /// A scan must find every game that was saved before it was ordered, written yet or not.
    fn add_unwritten_to_scan(&mut self) {
        let Some(scan) = &mut self.scan else { return };
        scan.games.extend(self.first_saves.values().filter_map(|order| match order {
            StoreOrder::Save { store, game } if *store == scan.store => Some(Game::clone(game)),
            _ => None,
        }));
    }

    /// Returns false if there was nothing to do.
    fn continue_scan(&mut self) -> bool {
        let Some(mut scan) = self.scan.take() else { return false };
        if (0..READS_PER_STEP).all(|_| self.store.scan_one(&mut scan)) {
            self.scan = Some(scan);
        } else {
            self.answer(Some(self.store.end_scan(scan)));
        }
        true
    }
}
