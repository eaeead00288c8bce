//! Carries out the orders of network play. Every wait is on a thread of its own, which sleeps until
//! something happens: nothing here polls.

mod cipher;
mod connection;
mod discovery;
mod listener;

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use self::connection::Connection;
use self::listener::Listener;
use super::AnswerSender;
use crate::effect::{Answer, NetAnswer, NetError, NetOrder, Ticket};

/// Closing a socket with unread input can destroy what was just sent, so the peer gets this long.
const LINGER: Duration = Duration::from_millis(500);

/// What a ticket stands for. Removing it from the map closes it, and ends its threads.
enum Socket {
    /// `None` while it is being bound.
    Listener(Option<Listener>),
    Connection(Connection),
    /// An announcement or a search, whose thread waits for this sender to be dropped.
    Discovery {
        _running: Sender<()>,
    },
}

/// What each thread gets.
#[derive(Clone)]
struct Shared {
    sender: AnswerSender,
    sockets: Arc<Mutex<HashMap<Ticket, Socket>>>,
    next_accepted: Arc<AtomicU64>,
    /// Held by each thread that may still have something to send.
    _unfinished: Sender<()>,
}

pub struct Sockets {
    shared: Shared,
    all_done: Receiver<()>,
}

impl Sockets {
    pub(super) fn new(sender: AnswerSender) -> Sockets {
        let (_unfinished, all_done) = mpsc::channel();
        let next_accepted = Arc::new(Ticket::FIRST_ACCEPTED.0.into());
        Sockets {
            shared: Shared { sender, sockets: Arc::default(), next_accepted, _unfinished },
            all_done,
        }
    }

    pub fn order(&self, ticket: Ticket, order: NetOrder) {
        let shared = &self.shared;
        match order {
            NetOrder::Listen { address, code } => {
                shared.start(ticket, Socket::Listener(None), move |shared| {
                    listener::listen(shared, ticket, &address, code)
                });
            }
            NetOrder::Connect { address, code } => connection::call(shared, ticket, address, code),
            NetOrder::CheckProof => shared.with_connection(ticket, Connection::check_proof),
            NetOrder::Send(line) => shared.with_connection(ticket, |it| it.send(line)),
            NetOrder::Announce { number, addresses } => {
                let (_running, closed) = mpsc::channel();
                shared.start(ticket, Socket::Discovery { _running }, move |_| {
                    discovery::announce(number, &addresses, &closed)
                });
            }
            NetOrder::Discover => {
                let (_running, closed) = mpsc::channel();
                shared.start(ticket, Socket::Discovery { _running }, move |shared| {
                    discovery::search(
                        |games| shared.report(ticket, NetAnswer::Found(games)),
                        &closed,
                    )
                });
            }
            NetOrder::Close => drop(shared.sockets().remove(&ticket)),
        }
    }

    /// Closes everything, and gives what is unsent a moment to go.
    pub fn finish(self) {
        self.shared.sockets().clear();
        drop(self.shared);
        let _ = self.all_done.recv_timeout(LINGER);
    }
}

impl Shared {
    fn sockets(&self) -> MutexGuard<'_, HashMap<Ticket, Socket>> {
        self.sockets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the socket under its ticket for as long as `work` runs, on a new thread.
    fn start(
        &self,
        ticket: Ticket,
        socket: Socket,
        work: impl FnOnce(&Shared) -> Result<(), NetError> + Send + 'static,
    ) {
        self.sockets().insert(ticket, socket);
        let shared = self.clone();
        thread::spawn(move || shared.report_end(ticket, work(&shared)));
    }

    fn with_connection(&self, ticket: Ticket, work: impl FnOnce(&Connection)) {
        if let Some(Socket::Connection(connection)) = self.sockets().get(&ticket) {
            work(connection);
        }
    }

    fn report(&self, ticket: Ticket, answer: NetAnswer) {
        self.sender.send(Answer::Net(ticket, answer));
    }

    /// Closes the socket and reports the failure, unless the program has closed it already.
    fn report_end(&self, ticket: Ticket, outcome: Result<(), NetError>) {
        let was_open = self.sockets().remove(&ticket).is_some();
        if let (Err(error), true) = (outcome, was_open) {
            self.report(ticket, NetAnswer::Closed(error));
        }
    }
}
