//! TCP listeners and connections, as lines of text. Every wait is on a thread of its own.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::AnswerSender;
use crate::effect::{Answer, NetAnswer, NetError, NetOrder, Ticket};
use crate::formats::wire::{MAX_LINE_BYTES, MAX_LINES_PER_SECOND};

/// The standard library cannot interrupt `accept`, so a listener polls. It accepts one
/// connection at each poll, which also bounds the threads that a flood of them can start.
const ACCEPT_INTERVAL: Duration = Duration::from_millis(25);
const TIMEOUT: Duration = Duration::from_secs(10);
/// Closing a socket with unread input can destroy what was just sent, so the peer gets this long.
const LINGER: Duration = Duration::from_millis(500);

/// What a ticket stands for. Removing it from the map closes it.
enum Socket {
    /// `None` while it is being bound.
    Listener(Option<TcpListener>),
    Connection(Sender<String>),
}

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
        let shared = self.shared.clone();
        match order {
            NetOrder::Listen(address) => {
                shared.sockets().insert(ticket, Socket::Listener(None));
                thread::spawn(move || shared.report_end(ticket, shared.listen(ticket, &address)));
            }
            NetOrder::Connect(address) => {
                let lines = shared.add_connection(ticket);
                thread::spawn(move || match connect(&address) {
                    Ok(stream) => {
                        shared.report(ticket, NetAnswer::Connected);
                        shared.exchange_lines(ticket, stream, &lines);
                    }
                    Err(error) => shared.report_end(ticket, Err(error)),
                });
            }
            NetOrder::Send(line) => {
                if let Some(Socket::Connection(lines)) = shared.sockets().get(&ticket) {
                    // If the writer has gone, the reader reports why.
                    let _ = lines.send(line);
                }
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

    fn report(&self, ticket: Ticket, answer: NetAnswer) {
        self.sender.send(Answer::Net(ticket, answer));
    }

    /// Says nothing about a socket that the program has closed itself.
    fn report_end(&self, ticket: Ticket, outcome: Result<(), NetError>) {
        let was_open = self.sockets().remove(&ticket).is_some();
        if let (Err(error), true) = (outcome, was_open) {
            self.report(ticket, NetAnswer::Closed(error));
        }
    }

    fn add_connection(&self, ticket: Ticket) -> Receiver<String> {
        let (sender, lines) = mpsc::channel();
        self.sockets().insert(ticket, Socket::Connection(sender));
        lines
    }

    fn listen(&self, ticket: Ticket, address: &str) -> Result<(), NetError> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = address_to_join(listener.local_addr()?);
        match self.sockets().get_mut(&ticket) {
            Some(socket) => *socket = Socket::Listener(Some(listener)),
            None => return Ok(()),
        }
        self.report(ticket, NetAnswer::Listening(address.to_string()));
        loop {
            let accepted = match self.sockets().get(&ticket) {
                Some(Socket::Listener(Some(listener))) => listener.accept(),
                _ => return Ok(()),
            };
            // A client that has already disconnected is no reason to stop listening.
            if let Ok((stream, _)) = accepted {
                let accepted_as = Ticket(self.next_accepted.fetch_add(1, Ordering::Relaxed));
                let (lines, shared) = (self.add_connection(accepted_as), self.clone());
                self.report(ticket, NetAnswer::Accepted(accepted_as));
                thread::spawn(move || shared.exchange_lines(accepted_as, stream, &lines));
            }
            thread::sleep(ACCEPT_INTERVAL);
        }
    }

    /// Reads on another thread, and writes on this one until the connection is closed.
    fn exchange_lines(self, ticket: Ticket, mut stream: TcpStream, lines: &Receiver<String>) {
        let input = match prepare(&stream) {
            Ok(input) => input,
            Err(error) => return self.report_end(ticket, Err(error.into())),
        };
        let reader = self.clone();
        thread::spawn(move || reader.report_end(ticket, reader.read_lines(ticket, input)));
        let sent = lines.iter().try_for_each(|line| stream.write_all((line + "\n").as_bytes()));
        self.report_end(ticket, sent.map_err(NetError::from));
        // These fail only if the connection has ended already.
        let _ = stream.shutdown(Shutdown::Write);
        drop(self);
        thread::sleep(LINGER);
        let _ = stream.shutdown(Shutdown::Both);
    }

    fn read_lines(&self, ticket: Ticket, stream: TcpStream) -> Result<(), NetError> {
        let mut input = BufReader::new(stream);
        let (mut second, mut count) = (Instant::now(), 0);
        loop {
            let mut line = Vec::new();
            input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
            if second.elapsed() >= Duration::from_secs(1) {
                (second, count) = (Instant::now(), 0);
            }
            count += 1;
            let fault = match line.last() {
                _ if count > MAX_LINES_PER_SECOND => NetError::TooManyLines,
                Some(b'\n') => {
                    let text = String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).into();
                    self.report(ticket, NetAnswer::Line(text));
                    continue;
                }
                _ if line.len() == MAX_LINE_BYTES => NetError::LineTooLong,
                _ => NetError::ClosedByPeer,
            };
            return Err(fault);
        }
    }
}

/// Returns a second handle, for reading.
fn prepare(stream: &TcpStream) -> io::Result<TcpStream> {
    // On some systems an accepted socket is non-blocking like its listener.
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    stream.try_clone()
}

fn connect(address: &str) -> Result<TcpStream, NetError> {
    let mut outcome = Err(NetError::NameWithoutAddress);
    for candidate in address.to_socket_addrs()? {
        outcome = outcome.or_else(|_| Ok(TcpStream::connect_timeout(&candidate, TIMEOUT)?));
    }
    outcome
}

/// For a listener on every interface, this computer's address on the local network.
fn address_to_join(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let rank = |address: &IpAddr| (address.is_loopback(), address.is_ipv6());
    let best = interfaces.iter().map(if_addrs::Interface::ip).min_by_key(rank);
    SocketAddr::new(best.unwrap_or(bound.ip()), bound.port())
}
