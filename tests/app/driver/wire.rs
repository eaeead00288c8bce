//! Two copies of the program, joined by queues in place of TCP and mDNS. No socket is opened.

use pm_othello::app::Event;
use pm_othello::effect::{Answer, Invitation, NearbyGame, NetAnswer, NetError, NetOrder, Ticket};
use pm_othello::formats::wire::Code;
use pm_othello::system_error::SystemError;

use super::Driver;

/// A copy, and one of its sockets.
type End = (usize, Ticket);

/// Where a copy that listens on every interface is found.
const ADDRESSES: [&str; 2] = ["192.168.1.20", "10.0.0.5"];

pub struct Pair {
    pub copies: [Driver; 2],
    listener: Option<(End, Code)>,
    connections: Vec<[End; 2]>,
    /// The host's ends of the connections whose guest has another code.
    wrong_guesses: Vec<End>,
    announcement: Option<(End, NearbyGame)>,
    searches: Vec<End>,
    accepted: u64,
}

impl Pair {
    pub fn new(copies: [Driver; 2]) -> Pair {
        let (listener, connections, wrong_guesses, announcement, searches) = Default::default();
        Pair { copies, listener, connections, wrong_guesses, announcement, searches, accepted: 0 }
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
        match (order, other) {
            (NetOrder::Listen { address, code }, _) => self.listen(from, &address, code),
            (NetOrder::Connect { code, .. }, _) => self.connect(from, &code),
            (NetOrder::CheckProof, Some(guest)) if self.wrong_guesses.contains(&from) => {
                self.connections.retain(|ends| !ends.contains(&from));
                for end in [from, guest] {
                    self.tell(end, NetAnswer::Closed(NetError::WrongCode));
                }
            }
            (NetOrder::CheckProof, Some(guest)) => {
                self.tell(from, NetAnswer::Connected);
                self.tell(guest, NetAnswer::Connected);
            }
            (NetOrder::Send(line), Some(other)) => self.tell(other, NetAnswer::Line(line)),
            (NetOrder::Announce { number, addresses }, _) => {
                self.announcement = Some((from, NearbyGame { number, address: addresses[0] }));
                self.tell_searchers();
            }
            (NetOrder::Discover, _) => {
                self.searches.push(from);
                self.tell_searchers();
            }
            (NetOrder::Close, Some(other)) => {
                self.connections.retain(|ends| !ends.contains(&from));
                self.tell(other, NetAnswer::Closed(NetError::ClosedByPeer));
            }
            (NetOrder::Close, None) => self.release(|end| end == from),
            (NetOrder::CheckProof | NetOrder::Send(_), None) => {}
        }
        true
    }

    fn listen(&mut self, from: End, address: &str, code: Option<Code>) {
        let code = code.unwrap_or_else(|| "AC34XY".parse().unwrap());
        let addresses = match address.strip_prefix("0.0.0.0") {
            Some(port) => ADDRESSES.map(|it| format!("{it}{port}").parse().unwrap()).into(),
            None => vec![address.parse().unwrap()],
        };
        self.listener = Some((from, code.clone()));
        self.tell(from, NetAnswer::Listening(Invitation { addresses, code }));
    }

    fn connect(&mut self, from: End, guess: &Code) {
        let Some((listener, code)) = self.listener.clone() else {
            let refused = NetError::System(SystemError::ConnectionRefused);
            return self.tell(from, NetAnswer::Closed(refused));
        };
        self.accepted += 1;
        let caller = (listener.0, Ticket(Ticket::FIRST_ACCEPTED.0 + self.accepted));
        self.connections.push([from, caller]);
        self.wrong_guesses.extend((*guess != code).then_some(caller));
        self.tell(listener, NetAnswer::Accepted(caller.1));
        self.tell(caller, NetAnswer::ProofOffered);
    }

    /// Ends the listener, the announcement and the searches that are meant.
    fn release(&mut self, is_meant: impl Fn(End) -> bool) {
        self.listener.take_if(|(end, _)| is_meant(*end));
        self.searches.retain(|&end| !is_meant(end));
        if self.announcement.take_if(|(end, _)| is_meant(*end)).is_some() {
            self.tell_searchers();
        }
    }

    fn tell_searchers(&mut self) {
        for end in self.searches.clone() {
            self.tell(end, NetAnswer::Found(Vec::from_iter(self.announced())));
        }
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
        self.release(|(owner, _)| owner == copy);
        self.cut();
        self.copies[copy] = self.copies[copy].twin(flags);
        self.carry();
    }

    pub fn is_listening(&self) -> bool {
        self.listener.is_some()
    }

    pub fn announced(&self) -> Option<NearbyGame> {
        self.announcement.map(|(_, game)| game)
    }

    pub fn is_searching(&self) -> bool {
        !self.searches.is_empty()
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
