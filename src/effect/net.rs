//! What the session asks of the network, and what it hears back. Encryption stays in `io`, so the
//! session sees only lines, and only from a copy that has proved that it knows the code.

use std::io;
use std::net::SocketAddr;

use super::Ticket;
use crate::formats::wire::Code;
use crate::system_error::SystemError;

/// The ticket names a listener, a connection, an announcement or a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetOrder {
    /// Listens on `ADDRESS:PORT`. Without a code, a random one is made.
    Listen { address: String, code: Option<Code> },
    /// Connects to `ADDRESS:PORT`, where the address may be a name.
    Connect { address: String, code: Code },
    /// Checks the proof of a caller who has offered one. The answer is `Connected` or `Closed`.
    /// A caller learns nothing about the code before this, so the session can ration guesses.
    CheckProof,
    /// One line, without its end.
    Send(String),
    /// Announces a game on the local network, under this number.
    Announce { number: u16, addresses: Vec<SocketAddr> },
    /// Looks for the games that are announced on the local network.
    Discover,
    /// Ends whatever the ticket names, after what was sent has gone out. It is not answered.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetAnswer {
    Listening(Invitation),
    /// This listener has a new caller, of whom the rest is told under the given ticket.
    Accepted(Ticket),
    /// The caller claims to know the code, and waits for [`NetOrder::CheckProof`].
    ProofOffered,
    /// The other copy has proved that it knows the code, and lines may now pass.
    Connected,
    Line(String),
    /// All the games that are announced now. It is sent whenever they change.
    Found(Vec<NearbyGame>),
    /// It failed or ended.
    Closed(NetError),
}

/// What the other player needs to know in order to join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// There is at least one, and the likeliest to work is first.
    pub addresses: Vec<SocketAddr>,
    pub code: Code,
}

/// A game that is announced on the local network. Anyone there can claim to have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NearbyGame {
    pub number: u16,
    pub address: SocketAddr,
}

/// Why a listener, a connection, an announcement or a search failed or ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    System(SystemError),
    NameWithoutAddress,
    ClosedByPeer,
    TooManyLines,
    LineTooLong,
    /// The other end does not open a connection as this program does.
    NotOthello,
    /// The other end speaks this version of the protocol.
    Version(u32),
    /// The two ends have different codes.
    WrongCode,
    /// A message was changed, repeated or reordered on its way.
    Altered,
    /// mDNS is turned off, or its port cannot be opened.
    NoDiscovery,
}

impl From<io::Error> for NetError {
    fn from(error: io::Error) -> NetError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => NetError::ClosedByPeer,
            _ => NetError::System(SystemError::from(&error)),
        }
    }
}
