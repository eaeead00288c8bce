//! What the network is asked to do, and what it reports.

use std::time::Duration;

use crate::effect::{Invitation, NetError};
use crate::formats::wire::{Code, Offer, ParseMessageError};
use crate::game::{Clock, Game, GameId, Ruling};
use crate::rules::{Line, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    /// `ADDRESS:PORT` to listen on.
    pub address: String,
    /// Without one, a random code is made.
    pub code: Option<Code>,
    pub name: String,
    pub side: Side,
    /// The clock of a new game, if that is to be timed.
    pub clock: Option<Clock>,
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
    CannotListen(NetError),
    CannotConnect(NetError),
    Lost(NetError),
    Left,
    Silent,
    WrongCode,
    /// The host has an opponent already.
    Busy,
    /// The other side speaks this version of the protocol.
    Version(u32),
    Nonsense,
    /// A move out of turn or against the rules.
    BadMove,
    /// The host's copy of the game is not the one stored here.
    Conflict,
}

impl DisconnectReason {
    /// Why a connection ended with this error. `other` wraps one that has no words of its own.
    pub(super) fn of(cause: NetError, other: fn(NetError) -> DisconnectReason) -> DisconnectReason {
        match cause {
            NetError::WrongCode => DisconnectReason::WrongCode,
            NetError::Version(version) => DisconnectReason::Version(version),
            cause => other(cause),
        }
    }
}

impl From<ParseMessageError> for DisconnectReason {
    fn from(_: ParseMessageError) -> DisconnectReason {
        DisconnectReason::Nonsense
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkState<'a> {
    Idle,
    /// `invitation` is known once the listener is open; `last` tells of the latest caller.
    Hosting {
        invitation: Option<&'a Invitation>,
        announced: Announced,
        last: Option<&'a DisconnectReason>,
    },
    Joining {
        address: &'a str,
    },
    Connected,
}

/// Whether a game whose host is waiting is announced on the local network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announced {
    /// It is open to this computer only.
    No,
    /// Join lists it under this number.
    AsGame(u16),
    Failed,
}

/// What is to happen to the game, because of the other player. It has been checked already.
pub enum PeerEvent {
    /// The handshake ended in a new game.
    Started(Box<Game>),
    /// The handshake ended in a game that the host has stored.
    Resumed(GameId),
    /// The same, for the guest, who takes the host's copy and then repeats what it lacks.
    Rejoined {
        id: GameId,
        line: Box<Line>,
        clock: Option<Clock>,
        unheard_move: Option<Square>,
        unheard_resignation: bool,
    },
    /// `spent` is the mover's own reading, so that neither player pays for a slow connection.
    Moved {
        square: Square,
        spent: Duration,
    },
    /// The game ended after `ply` moves.
    Forfeited {
        ply: usize,
        forfeit: Ruling,
    },
    TookBack(usize),
    /// The game is to pause (true) or resume (false). The cause is an accepted offer, the host's
    /// welcome message, or the end of the connection.
    Paused(bool),
    Rematch,
    /// An offer waits for the user's answer.
    Asked,
    Answered {
        offer: Offer,
        accepted: bool,
    },
}
