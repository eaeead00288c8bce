//! One TCP connection, on two threads. One opens it and then reads. The other writes the session's
//! lines, and shuts the socket down once the connection is closed, which also ends the first.

use std::io::BufReader;
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::cipher::{self, Cipher};
use super::{LINGER, Shared, Socket};
use crate::effect::{NetAnswer, NetError, Ticket};
use crate::formats::address;
use crate::formats::wire::{Code, MAX_LINES_PER_SECOND};

/// For connecting, and for sending a line.
const TIMEOUT: Duration = Duration::from_secs(10);

/// The way to a connection's threads. If they have ended, they have reported why.
pub struct Connection {
    lines: Sender<String>,
    turn: Sender<()>,
}

impl Connection {
    pub fn send(&self, line: String) {
        let _ = self.lines.send(line);
    }

    pub fn check_proof(&self) {
        let _ = self.turn.send(());
    }
}

/// Connects to a host.
pub fn call(shared: &Shared, ticket: Ticket, address: String, code: Code) {
    let ((lines, to_send), (turn, _)) = (mpsc::channel(), mpsc::channel());
    shared.start(ticket, Socket::Connection(Connection { lines, turn }), move |shared| {
        run(shared, ticket, connect(&address)?, to_send, |input, output| {
            cipher::open_as_guest(input, output, &code)
        })
    });
}

/// Takes up a connection that `listener` has accepted.
pub fn answer(shared: &Shared, listener: Ticket, ticket: Ticket, stream: TcpStream, code: Code) {
    let ((lines, to_send), (turn, turn_has_come)) = (mpsc::channel(), mpsc::channel());
    shared.start(ticket, Socket::Connection(Connection { lines, turn }), move |shared| {
        shared.report(listener, NetAnswer::Accepted(ticket));
        run(shared, ticket, stream, to_send, |input, output| {
            cipher::open_as_host(input, output, &code, || {
                shared.report(ticket, NetAnswer::ProofOffered);
                turn_has_come.recv().map_err(|_| NetError::ClosedByPeer)
            })
        })
    });
}

fn connect(address: &str) -> Result<TcpStream, NetError> {
    let mut outcome = Err(NetError::NameWithoutAddress);
    for candidate in address::split(address).to_socket_addrs()? {
        outcome = outcome.or_else(|_| Ok(TcpStream::connect_timeout(&candidate, TIMEOUT)?));
    }
    outcome
}

/// Starts the writer, opens the connection, and reads until it ends.
fn run(
    shared: &Shared,
    ticket: Ticket,
    mut stream: TcpStream,
    to_send: Receiver<String>,
    open: impl FnOnce(&mut BufReader<TcpStream>, &mut TcpStream) -> Result<Cipher, NetError>,
) -> Result<(), NetError> {
    // An accepted socket is non-blocking, like its listener.
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    let (mut input, output) = (BufReader::new(stream.try_clone()?), stream.try_clone()?);
    let cipher = Arc::new(OnceLock::new());
    let (writer, writers_cipher) = (shared.clone(), Arc::clone(&cipher));
    thread::spawn(move || write_lines(writer, ticket, output, &writers_cipher, &to_send));

    let opened = open(&mut input, &mut stream)?;
    let cipher = cipher.get_or_init(|| opened);
    shared.report(ticket, NetAnswer::Connected);
    let (mut second, mut count) = (Instant::now(), 0);
    loop {
        let line = cipher.receive(&mut input)?;
        if second.elapsed() >= Duration::from_secs(1) {
            (second, count) = (Instant::now(), 0);
        }
        count += 1;
        if count > MAX_LINES_PER_SECOND {
            return Err(NetError::TooManyLines);
        }
        shared.report(ticket, NetAnswer::Line(line));
    }
}

/// A line that is ordered before the connection is open has no key to go under, and is dropped.
fn write_lines(
    shared: Shared,
    ticket: Ticket,
    mut output: TcpStream,
    cipher: &OnceLock<Cipher>,
    lines: &Receiver<String>,
) {
    let send = |line: String| cipher.get().map_or(Ok(()), |it| it.send(&mut output, &line));
    shared.report_end(ticket, lines.iter().try_for_each(send));
    // These fail only if the connection has ended already.
    let _ = output.shutdown(Shutdown::Write);
    drop(shared);
    thread::sleep(LINGER);
    let _ = output.shutdown(Shutdown::Both);
}
