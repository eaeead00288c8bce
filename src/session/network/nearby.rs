//! The games that are announced on the local network. They are looked for only while the user is
//! choosing one to join.

use super::close;
use crate::effect::{Effect, NearbyGame, NetAnswer, NetOrder, Ticket};
use crate::session::Outbox;

#[derive(Default)]
pub struct Nearby {
    /// That of the search, while one is wanted.
    ticket: Option<Ticket>,
    games: Vec<NearbyGame>,
    has_failed: bool,
}

impl Nearby {
    pub fn games(&self) -> &[NearbyGame] {
        &self.games
    }

    /// The search could not be made.
    pub const fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Begins or ends the search. What one search has found is forgotten at its end.
    pub(super) fn set_wanted(&mut self, is_wanted: bool, outbox: &mut Outbox) {
        match (self.ticket, is_wanted) {
            (None, true) => {
                let ticket = *self.ticket.insert(outbox.ticket());
                outbox.order(Effect::Net(ticket, NetOrder::Discover));
            }
            (Some(ticket), false) => {
                close(ticket, outbox);
                *self = Nearby::default();
            }
            (None, false) | (Some(_), true) => {}
        }
    }

    pub(super) fn owns(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    pub(super) fn on_answer(&mut self, answer: NetAnswer) {
        match answer {
            NetAnswer::Found(games) => self.games = games,
            _ => self.has_failed = true,
        }
    }
}
