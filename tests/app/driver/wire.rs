//! Two copies of the program, joined by queues in place of TCP.

use pm_othello::app::Event;
use pm_othello::effect::{Answer, NetAnswer, NetError, NetOrder, Ticket};
use pm_othello::system_error::SystemError;

use super::Driver;

/// A copy, and one of its sockets.
type End = (usize, Ticket);

pub struct Pair {
    pub copies: [Driver; 2],
    listener: Option<End>,
    connections: Vec<[End; 2]>,
    accepted: u64,
}

impl Pair {
    pub fn new(copies: [Driver; 2]) -> Pair {
        Pair { copies, listener: None, connections: Vec::new(), accepted: 0 }
    }

    /// Carries orders until there are none.
    pub fn carry(&mut self) {
        while self.carry_one(0) || self.carry_one(1) {}
    }

    pub fn carry_one(&mut self, copy: usize) -> bool {
        let Some((ticket, order)) = self.copies[copy].net_orders.pop_front() else { return false };
        let from = (copy, ticket);
        let other = self
            .connections
            .iter()
            .find_map(|&[a, b]| (a == from).then_some(b).or((b == from).then_some(a)));
        match (order, other, self.listener) {
            (NetOrder::Listen(address), ..) => {
                self.listener = Some(from);
                self.tell(from, NetAnswer::Listening(address));
            }
            (NetOrder::Connect(_), _, Some(listener)) => {
                self.accepted += 1;
                let caller = Ticket(Ticket::FIRST_ACCEPTED.0 + self.accepted);
                self.connections.push([from, (listener.0, caller)]);
                self.tell(listener, NetAnswer::Accepted(caller));
                self.tell(from, NetAnswer::Connected);
            }
            (NetOrder::Connect(_), ..) => {
                self.tell(from, NetAnswer::Closed(NetError::System(SystemError::ConnectionRefused)))
            }
            (NetOrder::Send(line), Some(other), _) => self.tell(other, NetAnswer::Line(line)),
            (NetOrder::Close, Some(other), _) => {
                self.connections.retain(|ends| !ends.contains(&from));
                self.tell(other, NetAnswer::Closed(NetError::ClosedByPeer));
            }
            (NetOrder::Close, ..) => _ = self.listener.take_if(|listener| *listener == from),
            (NetOrder::Send(_), None, _) => {}
        }
        true
    }

    fn tell(&mut self, (copy, ticket): End, answer: NetAnswer) {
        self.copies[copy].send(Event::Answer(Answer::Net(ticket, answer)));
    }

    /// Breaks the connections, losing what was on its way.
    pub fn cut(&mut self) {
        for end in std::mem::take(&mut self.connections).into_iter().flatten() {
            self.tell(end, NetAnswer::Closed(NetError::System(SystemError::ConnectionReset)));
        }
        self.carry();
    }

    /// Ends one copy without a word, and starts it again.
    pub fn replace(&mut self, copy: usize, flags: &[&str]) {
        self.copies[copy].has_quit = true;
        self.copies[copy].net_orders.clear();
        self.listener.take_if(|&mut (owner, _)| owner == copy);
        self.cut();
        self.copies[copy] = self.copies[copy].twin(flags);
        self.carry();
    }

    pub fn is_listening(&self) -> bool {
        self.listener.is_some()
    }

    pub fn keys(&mut self, copy: usize, keys: &str) {
        self.copies[copy].keys(keys);
        self.carry();
    }

    /// Each move is made on the copy whose turn it is.
    pub fn play(&mut self, transcript: &str) {
        for square in transcript.as_bytes().chunks(2) {
            let has_turn = |copy: &&mut Driver| copy.game().mover().unwrap().is_person();
            self.copies.iter_mut().find(has_turn).unwrap().place(str::from_utf8(square).unwrap());
            self.carry();
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.copies.iter_mut().for_each(|copy| copy.wait(1000));
            self.carry();
        }
    }
}
