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
const READS_PER_TURN: usize = 100;

pub struct Worker {
    orders: Sender<StoreOrder>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub(in crate::io) fn start(store: Store, post: AnswerSender) -> Worker {
        let (orders, queue) = mpsc::channel();
        let (first_saves, turns) = Default::default();
        let clerk = Clerk { store, post, first_saves, turns, scan: None };
        Worker { orders, thread: thread::spawn(move || clerk.work(&queue)) }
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

struct Clerk {
    store: Store,
    post: AnswerSender,
    /// Games that have no file yet. The latest has the next turn, since it is the one in hand.
    first_saves: HashMap<GameId, StoreOrder>,
    turns: Vec<GameId>,
    scan: Option<Scan>,
}

impl Clerk {
    fn work(mut self, queue: &Receiver<StoreOrder>) {
        loop {
            let order = match queue.try_recv() {
                Ok(order) => Ok(order),
                Err(TryRecvError::Empty) if self.save_next() | self.scan_on() => continue,
                Err(TryRecvError::Disconnected) if self.save_next() => continue,
                Err(_) => queue.recv(),
            };
            let Ok(order) = order else { return };
            self.take(order);
        }
    }

    fn take(&mut self, order: StoreOrder) {
        match order {
            StoreOrder::Scan(ticket, store) => {
                self.scan = begin_scan(ticket, store).map_err(|it| self.answer(Some(it))).ok();
                self.add_unwritten_to_scan();
            }
            StoreOrder::Save { ref game, .. } => {
                let id = game.id;
                if self.first_saves.remove(&id).is_some() || self.store.sightings.contains_key(&id)
                {
                    self.carry_out(order);
                } else {
                    self.first_saves.insert(id, order);
                    self.turns.push(id);
                }
            }
            StoreOrder::Remove(id) => {
                self.first_saves.remove(&id);
                self.carry_out(order);
            }
            StoreOrder::SaveSettings(_) => self.carry_out(order),
        }
    }

    fn carry_out(&mut self, order: StoreOrder) {
        let answer = self.store.carry_out(order);
        self.answer(answer);
    }

    fn answer(&self, answer: Option<StoreAnswer>) {
        answer.into_iter().for_each(|answer| self.post.send(Answer::Store(answer)));
    }

    /// Returns false if there was nothing to do.
    fn save_next(&mut self) -> bool {
        let Some(id) = self.turns.pop() else { return false };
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
    fn scan_on(&mut self) -> bool {
        let Some(mut scan) = self.scan.take() else { return false };
        if (0..READS_PER_TURN).all(|_| self.store.scan_one(&mut scan)) {
            self.scan = Some(scan);
        } else {
            self.answer(Some(self.store.end_scan(scan)));
        }
        true
    }
}
