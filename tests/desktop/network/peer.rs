//! The program's own sockets without its window, so that a test can say what it likes through them.

use std::net::SocketAddr;

use pm_othello::effect::{Answer, Effect, NetAnswer, NetError, NetOrder, Ticket};
use pm_othello::io::Io;
use tempfile::TempDir;

use crate::desktop::until;

pub struct Peer {
    io: Io,
    connection: Ticket,
    _data: TempDir,
}

impl Peer {
    fn start(order: NetOrder) -> Peer {
        let data = tempfile::tempdir().unwrap();
        let (io, _) = Io::start(data.path().to_owned(), || {});
        let mut peer = Peer { io, connection: Ticket(1), _data: data };
        peer.order(order);
        peer
    }

    pub fn guest(address: impl ToString, code: &str) -> Peer {
        Peer::start(NetOrder::Connect { address: address.to_string(), code: code.parse().unwrap() })
    }

    /// Listens on a free port of that loopback address.
    pub fn host(address: &str, code: &str) -> (Peer, SocketAddr) {
        let address = format!("{address}:0");
        let mut host = Peer::start(NetOrder::Listen { address, code: code.parse().ok() });
        let NetAnswer::Listening(invitation) = host.next() else { panic!("it cannot listen") };
        (host, invitation.addresses[0])
    }

    fn order(&mut self, order: NetOrder) {
        self.io.order(Effect::Net(self.connection, order));
    }

    pub fn send(&mut self, line: &str) {
        self.order(NetOrder::Send(line.to_owned()));
    }

    /// The next answer other than a ping. A host lets its caller's proof be checked meanwhile.
    #[track_caller]
    pub fn next(&mut self) -> NetAnswer {
        loop {
            match until("an answer from the network", || self.io.next_answer()) {
                Answer::Net(_, NetAnswer::Accepted(caller)) => self.connection = caller,
                Answer::Net(_, NetAnswer::ProofOffered) => self.order(NetOrder::CheckProof),
                Answer::Net(_, NetAnswer::Line(line)) if line == "ping" => {}
                Answer::Net(_, answer) => return answer,
                _ => {}
            }
        }
    }

    /// The lines that come before the connection ends, and why it ends.
    #[track_caller]
    pub fn read_to_end(&mut self) -> (Vec<String>, NetError) {
        let mut lines = Vec::new();
        loop {
            match self.next() {
                NetAnswer::Line(line) => lines.push(line),
                NetAnswer::Closed(cause) => return (lines, cause),
                _ => {}
            }
        }
    }
}
