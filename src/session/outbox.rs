//! What the parts of the session have to say: effects for the outside, and events for the app.

use super::SessionEvent;
use crate::effect::{Effect, Ticket};

#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    events: Vec<SessionEvent>,
    last_events: Vec<SessionEvent>,
    tickets_given: u64,
}

impl Outbox {
    pub fn order(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn report(&mut self, event: SessionEvent) {
        self.events.push(event);
    }

    /// For news that must still be on show after whatever else the command reports.
    pub fn report_last(&mut self, event: SessionEvent) {
        self.last_events.push(event);
    }

    pub const fn ticket(&mut self) -> Ticket {
        self.tickets_given += 1;
        Ticket(self.tickets_given)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        self.events.drain(..).chain(self.last_events.drain(..)).collect()
    }
}
