//! A live game with another copy of the program. The other player is just a seat; this module
//! gets them into it, carries the moves, and checks everything that they send.

mod handshake;
mod listener;
mod play;

use std::time::Duration;

use super::{Session, SessionEvent};
use crate::effect::{Effect, NetAnswer, NetOrder, Ticket};
use crate::formats::wire::{Code, Message, Offer, Refusal, WireError};
use crate::game::Seat;
use crate::rules::Side;

const PING_INTERVAL: Duration = Duration::from_secs(3);
/// Several pings, and longer than the host may keep a guest waiting behind wrong guesses.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    /// `ADDRESS:PORT` to listen on.
    pub address: String,
    /// Without one, a random code is made.
    pub code: Option<Code>,
    pub name: String,
    pub side: Side,
    pub minutes: Option<u32>,
    /// Go on with the game on the board, if it is an unfinished network game.
    pub resume: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joining {
    pub address: String,
    pub code: Code,
    pub name: String,
}

/// Why a connection, or an attempt at one, came to an end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    CannotListen(String),
    CannotConnect(String),
    Lost(String),
    Left,
    Silent,
    Refused(Refusal),
    /// The other side speaks this version of the protocol.
    Version(u32),
    Nonsense,
    /// A move out of turn or against the rules.
    BadMove,
    /// The host's copy of the game is not the one stored here.
    Conflict,
}

impl From<WireError> for DisconnectReason {
    fn from(error: WireError) -> DisconnectReason {
        match error {
            WireError::Version(version) => DisconnectReason::Version(version),
            WireError::Nonsense => DisconnectReason::Nonsense,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkState<'a> {
    Idle,
    /// `address` is known once the listener is open; `last` tells of the latest caller.
    Hosting {
        address: Option<&'a str>,
        code: &'a Code,
        last: Option<&'a DisconnectReason>,
    },
    Joining {
        address: &'a str,
    },
    Connected,
}

pub(super) struct Link {
    role: Role,
    peer: Option<Peer>,
}

enum Role {
    Host(listener::Door),
    Guest(Joining),
}

struct Peer {
    ticket: Ticket,
    /// False while a guest waits to be welcomed.
    seated: bool,
    last_heard: Duration,
    last_ping: Duration,
    /// Our offer and theirs, each until it is answered.
    offer: Option<Offer>,
    question: Option<Offer>,
    withdrawn: bool,
}

impl Peer {
    const fn new(ticket: Ticket, seated: bool, now: Duration) -> Peer {
        let (offer, question) = (None, None);
        Peer { ticket, seated, last_heard: now, last_ping: now, offer, question, withdrawn: false }
    }
}

impl Session {
    pub fn network_state(&self) -> NetworkState<'_> {
        match self.link.as_ref().map(|link| &link.role) {
            None => NetworkState::Idle,
            Some(_) if self.is_connected() => NetworkState::Connected,
            Some(Role::Host(door)) => door.state(),
            Some(Role::Guest(joining)) => NetworkState::Joining { address: &joining.address },
        }
    }

    fn peer(&self) -> Option<&Peer> {
        self.link.as_ref()?.peer.as_ref()
    }

    fn peer_mut(&mut self) -> Option<&mut Peer> {
        self.link.as_mut()?.peer.as_mut()
    }

    pub fn is_connected(&self) -> bool {
        self.peer().is_some_and(|peer| peer.seated)
    }

    /// The game on the board is being played over the network, connected or not.
    pub fn is_network_game(&self) -> bool {
        self.game().has_seat(Seat::is_remote) && !self.game().is_over()
    }

    pub fn lacks_peer(&self) -> bool {
        self.is_network_game() && !self.is_connected()
    }

    pub fn join(&mut self, joining: Joining) {
        self.disconnect();
        let ticket = self.ticket();
        self.effects.push(Effect::Net(ticket, NetOrder::Connect(joining.address.clone())));
        let peer = Some(Peer::new(ticket, false, self.now.elapsed));
        self.link = Some(Link { role: Role::Guest(joining), peer });
    }

    /// Ends the connection, and any listening or waiting for one.
    pub fn disconnect(&mut self) {
        self.send(&Message::Bye);
        self.drop_peer();
        if let Some(Link { role: Role::Host(door), .. }) = self.link.take() {
            door.shut(&mut self.effects);
        }
    }

    fn drop_peer(&mut self) {
        if self.is_connected() {
            self.set_paused(true);
        }
        if let Some(peer) = self.link.as_mut().and_then(|link| link.peer.take()) {
            self.effects.push(Effect::Net(peer.ticket, NetOrder::Close));
        }
    }

    /// A host goes on listening while there is a game to come back to.
    fn rupture(&mut self, rupture: DisconnectReason) {
        self.drop_peer();
        let unfinished = self.is_network_game();
        match self.door() {
            Some(door) if unfinished => door.last = Some(rupture),
            _ => {
                self.disconnect();
                self.cues.push(SessionEvent::Disconnected(rupture));
            }
        }
    }

    /// Does nothing unless someone is connected.
    pub(super) fn send(&mut self, message: &Message) {
        if let Some(peer) = self.peer().filter(|peer| peer.seated) {
            self.effects.push(Effect::Net(peer.ticket, NetOrder::Send(message.to_string())));
        }
    }

    pub fn hear_net(&mut self, ticket: Ticket, answer: NetAnswer) {
        let now = self.now.elapsed;
        let Some(peer) = self.peer_mut().filter(|peer| peer.ticket == ticket) else {
            return self.hear_at_door(ticket, answer);
        };
        peer.last_heard = now;
        let outcome = match (answer, peer.seated) {
            (NetAnswer::Line(line), seated) => match line.parse() {
                Ok(message) if seated => self.hear_peer(message),
                Ok(message) => self.hear_host(message),
                Err(error) => Err(DisconnectReason::from(error)),
            },
            (NetAnswer::Closed(cause), true) => Err(DisconnectReason::Lost(cause)),
            (NetAnswer::Closed(cause), false) => Err(DisconnectReason::CannotConnect(cause)),
            (NetAnswer::Connected, _) => return self.knock(ticket),
            (NetAnswer::Listening(_) | NetAnswer::Accepted(_), _) => Ok(()),
        };
        if let Err(rupture) = outcome {
            self.rupture(rupture);
        }
    }

    pub(super) fn tend_link(&mut self) {
        let now = self.now.elapsed;
        if let Some(peer) = self.peer_mut() {
            if now >= peer.last_heard + LONGEST_SILENCE {
                self.rupture(DisconnectReason::Silent);
            } else if now >= peer.last_ping + PING_INTERVAL {
                peer.last_ping = now;
                self.send(&Message::Ping);
            }
        }
        self.tend_door();
    }

    pub(super) fn link_deadline(&self) -> Option<Duration> {
        let link = self.link.as_ref()?;
        let peer = (link.peer.as_ref())
            .map(|peer| (peer.last_ping + PING_INTERVAL).min(peer.last_heard + LONGEST_SILENCE));
        let door = match &link.role {
            Role::Host(door) => door.deadline(),
            Role::Guest(_) => None,
        };
        peer.into_iter().chain(door).min()
    }
}
