//! The host's door. Callers are told nothing until they give the code, wait their turn after
//! anyone's wrong guess, and are sent away if they say nothing.

use std::time::Duration;

use super::{DisconnectReason, Hosting, Link, NetworkState, Peer, Role};
use crate::effect::{Effect, NetAnswer, NetOrder, Ticket};
use crate::formats::wire::{Code, Message, Refusal, Request};
use crate::session::{Session, SessionEvent};

const MAX_CALLERS: usize = 8;
const TIME_TO_SPEAK: Duration = Duration::from_secs(5);
/// Shared by all callers, so that guessing on many connections is no faster.
const DELAY_AFTER_WRONG_GUESS: Duration = Duration::from_secs(1);

pub(super) struct Door {
    pub(super) hosting: Hosting,
    code: Code,
    listener: Ticket,
    address: Option<String>,
    /// In order of arrival.
    callers: Vec<Caller>,
    shut_until: Duration,
    /// What became of the last caller or guest.
    pub(super) last: Option<DisconnectReason>,
}

struct Caller {
    ticket: Ticket,
    arrived: Duration,
    request: Option<Request>,
}

impl Door {
    pub(super) fn state(&self) -> NetworkState<'_> {
        let (address, last) = (self.address.as_deref(), self.last.as_ref());
        NetworkState::Hosting { address, code: &self.code, last }
    }

    pub(super) fn shut(self, effects: &mut Vec<Effect>) {
        let tickets = self.callers.iter().map(|caller| caller.ticket).chain([self.listener]);
        effects.extend(tickets.map(|ticket| Effect::Net(ticket, NetOrder::Close)));
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        let due = |caller: &Caller| match caller.request {
            Some(_) => self.shut_until,
            None => caller.arrived + TIME_TO_SPEAK,
        };
        self.callers.iter().map(due).min()
    }

    /// A full porch makes room by losing a silent caller, or else the newcomer.
    fn admit(&mut self, ticket: Ticket, now: Duration, effects: &mut Vec<Effect>) {
        self.callers.push(Caller { ticket, arrived: now, request: None });
        if self.callers.len() > MAX_CALLERS
            && let Some(silent) = self.callers.iter().position(|caller| caller.request.is_none())
        {
            effects.push(Effect::Net(self.callers.remove(silent).ticket, NetOrder::Close));
        }
    }

    fn hear(&mut self, index: usize, line: &str, effects: &mut Vec<Effect>) {
        let caller = &mut self.callers[index];
        match line.parse() {
            Ok(Message::Join(request)) if caller.request.is_none() => {
                caller.request = Some(request);
            }
            other => {
                self.last =
                    Some(other.err().map_or(DisconnectReason::Nonsense, DisconnectReason::from));
                turn_away(self.callers.remove(index).ticket, Refusal::Protocol, effects);
            }
        }
    }

    /// Judges the next request if its time has come, and returns the caller if the code is right.
    fn next_guest(
        &mut self,
        now: Duration,
        effects: &mut Vec<Effect>,
    ) -> Option<(Ticket, Request)> {
        let silent = |it: &mut Caller| it.request.is_none() && now >= it.arrived + TIME_TO_SPEAK;
        let gone = self.callers.extract_if(.., silent);
        effects.extend(gone.map(|caller| Effect::Net(caller.ticket, NetOrder::Close)));

        let waiting = |caller: &Caller| caller.request.is_some() && now >= self.shut_until;
        let caller = self.callers.remove(self.callers.iter().position(waiting)?);
        let request = caller.request?;
        if request.code == self.code {
            return Some((caller.ticket, request));
        }
        self.shut_until = now + DELAY_AFTER_WRONG_GUESS;
        self.last = Some(DisconnectReason::Refused(Refusal::Code));
        turn_away(caller.ticket, Refusal::Code, effects);
        None
    }
}

fn turn_away(ticket: Ticket, refusal: Refusal, effects: &mut Vec<Effect>) {
    let orders = [NetOrder::Send(Message::Refuse(refusal).to_string()), NetOrder::Close];
    effects.extend(orders.map(|order| Effect::Net(ticket, order)));
}

impl Session {
    pub fn host(&mut self, hosting: Hosting) {
        self.disconnect();
        let listener = self.ticket();
        self.effects.push(Effect::Net(listener, NetOrder::Listen(hosting.address.clone())));
        let door = Door {
            code: hosting.code.clone().unwrap_or_else(|| Code::random(&mut self.entropy)),
            hosting,
            listener,
            address: None,
            callers: Vec::new(),
            shut_until: Duration::ZERO,
            last: None,
        };
        self.link = Some(Link { role: Role::Host(door), peer: None });
    }

    pub(super) fn door(&mut self) -> Option<&mut Door> {
        match &mut self.link.as_mut()?.role {
            Role::Host(door) => Some(door),
            Role::Guest(_) => None,
        }
    }

    pub(super) fn hear_at_door(&mut self, ticket: Ticket, answer: NetAnswer) {
        let door = match &mut self.link {
            Some(Link { role: Role::Host(door), .. }) => Some(door),
            _ => None,
        };
        match (door, answer) {
            (Some(door), answer) if ticket == door.listener => match answer {
                NetAnswer::Listening(address) => door.address = Some(address),
                NetAnswer::Accepted(it) => door.admit(it, self.now.elapsed, &mut self.effects),
                NetAnswer::Closed(cause) => {
                    self.disconnect();
                    self.cues
                        .push(SessionEvent::Disconnected(DisconnectReason::CannotListen(cause)));
                }
                NetAnswer::Connected | NetAnswer::Line(_) => {}
            },
            // It slipped in as the listener was closing.
            (_, NetAnswer::Accepted(stray)) => {
                self.effects.push(Effect::Net(stray, NetOrder::Close))
            }
            (Some(door), answer) => {
                match (door.callers.iter().position(|caller| caller.ticket == ticket), answer) {
                    (Some(index), NetAnswer::Line(line)) => {
                        door.hear(index, &line, &mut self.effects)
                    }
                    (Some(index), _) => drop(door.callers.remove(index)),
                    (None, _) => {}
                }
            }
            (None, _) => {}
        }
        self.tend_door();
    }

    pub(super) fn tend_door(&mut self) {
        let now = self.now.elapsed;
        while let Some(Link { role: Role::Host(door), peer }) = &mut self.link
            && let Some((ticket, request)) = door.next_guest(now, &mut self.effects)
        {
            if peer.is_some() {
                turn_away(ticket, Refusal::Busy, &mut self.effects);
            } else {
                let hosting = door.hosting.clone();
                door.hosting.resume = true;
                self.welcome(&hosting, Peer::new(ticket, true, now), request);
            }
        }
    }
}
