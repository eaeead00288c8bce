//! The one connection to the other player, and the pings that show that it is alive.

use std::time::Duration;

use crate::effect::{Effect, NetOrder, Ticket};
use crate::formats::wire::Message;
use crate::session::Outbox;

const PING_INTERVAL: Duration = Duration::from_secs(3);
/// Several pings, and longer than the host may keep a guest waiting behind wrong guesses.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

pub struct Connection {
    pub ticket: Ticket,
    /// False until the handshake is over.
    pub is_established: bool,
    /// The guest has come back to this game, and has sent nothing since the welcome.
    pub may_repeat_move: bool,
    last_heard: Duration,
    last_ping: Duration,
}

impl Connection {
    pub const fn new(ticket: Ticket, is_established: bool, now: Duration) -> Connection {
        Connection {
            ticket,
            is_established,
            may_repeat_move: false,
            last_heard: now,
            last_ping: now,
        }
    }

    pub fn send(&self, message: &Message, outbox: &mut Outbox) {
        outbox.order(Effect::Net(self.ticket, NetOrder::Send(message.to_string())));
    }

    pub const fn note_heard(&mut self, now: Duration) {
        self.last_heard = now;
    }

    pub fn has_timed_out(&self, now: Duration) -> bool {
        now >= self.last_heard + LONGEST_SILENCE
    }

    pub fn ping_if_due(&mut self, now: Duration, outbox: &mut Outbox) {
        if now >= self.last_ping + PING_INTERVAL {
            self.last_ping = now;
            if self.is_established {
                self.send(&Message::Ping, outbox);
            }
        }
    }

    pub fn deadline(&self) -> Duration {
        (self.last_ping + PING_INTERVAL).min(self.last_heard + LONGEST_SILENCE)
    }
}
