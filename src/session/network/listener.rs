//! The host's listening socket, and the callers who have connected to it but are not yet playing.
//! They are told nothing until they give the code, and are dropped if they send nothing.

use std::time::Duration;

use super::{DisconnectReason, Hosting, NetworkState};
use crate::effect::{Effect, NetAnswer, NetOrder, Ticket};
use crate::formats::wire::{Code, Message, Refusal, Request};
use crate::session::Outbox;

const MAX_CALLERS: usize = 8;
const TIME_TO_SEND_REQUEST: Duration = Duration::from_secs(5);
/// Shared by all callers, so that guessing on many connections is no faster.
const DELAY_AFTER_WRONG_CODE: Duration = Duration::from_secs(1);

pub struct Listener {
    pub hosting: Hosting,
    /// What became of the last caller or guest.
    pub last_failure: Option<DisconnectReason>,
    code: Code,
    ticket: Ticket,
    address: Option<String>,
    /// In order of arrival.
    callers: Vec<Caller>,
    /// No code is checked before this.
    next_check: Duration,
}

struct Caller {
    ticket: Ticket,
    arrived: Duration,
    request: Option<Request>,
}

impl Listener {
    pub fn open(hosting: Hosting, code: Code, outbox: &mut Outbox) -> Listener {
        let ticket = outbox.ticket();
        outbox.order(Effect::Net(ticket, NetOrder::Listen(hosting.address.clone())));
        let (last_failure, address, callers, next_check) = Default::default();
        Listener { hosting, last_failure, code, ticket, address, callers, next_check }
    }

    pub fn close(self, outbox: &mut Outbox) {
        for ticket in self.callers.iter().map(|caller| caller.ticket).chain([self.ticket]) {
            close(ticket, outbox);
        }
    }

    pub fn state(&self) -> NetworkState<'_> {
        let (address, last) = (self.address.as_deref(), self.last_failure.as_ref());
        NetworkState::Hosting { address, code: &self.code, last }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let due = |caller: &Caller| match caller.request {
            Some(_) => self.next_check,
            None => caller.arrived + TIME_TO_SEND_REQUEST,
        };
        self.callers.iter().map(due).min()
    }

    /// Whether the ticket names the listening socket or one of its callers.
    pub fn owns(&self, ticket: Ticket) -> bool {
        ticket == self.ticket || self.callers.iter().any(|caller| caller.ticket == ticket)
    }

    /// # Errors
    /// If the listening socket has failed.
    pub fn on_answer(
        &mut self,
        ticket: Ticket,
        answer: NetAnswer,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), DisconnectReason> {
        match (self.callers.iter().position(|caller| caller.ticket == ticket), answer) {
            (Some(index), NetAnswer::Line(line)) => self.on_line(index, &line, outbox),
            (Some(index), _) => drop(self.callers.remove(index)),
            (None, NetAnswer::Listening(address)) => self.address = Some(address),
            (None, NetAnswer::Accepted(caller)) => self.add_caller(caller, now, outbox),
            (None, NetAnswer::Closed(cause)) => return Err(DisconnectReason::CannotListen(cause)),
            (None, NetAnswer::Connected | NetAnswer::Line(_)) => {}
        }
        Ok(())
    }

    /// With too many waiting, drops the oldest that has sent nothing, which may be the new one.
    fn add_caller(&mut self, ticket: Ticket, now: Duration, outbox: &mut Outbox) {
        self.callers.push(Caller { ticket, arrived: now, request: None });
        if self.callers.len() > MAX_CALLERS
            && let Some(silent) = self.callers.iter().position(|caller| caller.request.is_none())
        {
            close(self.callers.remove(silent).ticket, outbox);
        }
    }

    fn on_line(&mut self, index: usize, line: &str, outbox: &mut Outbox) {
        let caller = &mut self.callers[index];
        match line.parse() {
            Ok(Message::Join(request)) if caller.request.is_none() => {
                caller.request = Some(request);
            }
            other => {
                self.last_failure =
                    Some(other.err().map_or(DisconnectReason::Nonsense, From::from));
                refuse(self.callers.remove(index).ticket, Refusal::Protocol, outbox);
            }
        }
    }

    /// Checks the next request if its time has come, and returns the caller if the code is right.
    pub fn next_guest(&mut self, now: Duration, outbox: &mut Outbox) -> Option<(Ticket, Request)> {
        let is_late =
            |it: &mut Caller| it.request.is_none() && now >= it.arrived + TIME_TO_SEND_REQUEST;
        for caller in self.callers.extract_if(.., is_late) {
            close(caller.ticket, outbox);
        }

        let is_due = |caller: &Caller| caller.request.is_some() && now >= self.next_check;
        let caller = self.callers.remove(self.callers.iter().position(is_due)?);
        let request = caller.request?;
        if request.code == self.code {
            return Some((caller.ticket, request));
        }
        self.next_check = now + DELAY_AFTER_WRONG_CODE;
        self.last_failure = Some(DisconnectReason::Refused(Refusal::Code));
        refuse(caller.ticket, Refusal::Code, outbox);
        None
    }
}

pub fn refuse(ticket: Ticket, refusal: Refusal, outbox: &mut Outbox) {
    outbox.order(Effect::Net(ticket, NetOrder::Send(Message::Refuse(refusal).to_string())));
    close(ticket, outbox);
}

pub fn close(ticket: Ticket, outbox: &mut Outbox) {
    outbox.order(Effect::Net(ticket, NetOrder::Close));
}
