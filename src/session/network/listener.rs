//! The host's listening socket, and the callers who have connected to it but are not yet playing.
//! Their proofs of the code are checked one at a time, and a caller who says nothing is dropped.

use std::time::Duration;

use super::{Announced, DisconnectReason, Hosting, NetworkState, close};
use crate::effect::{Effect, Invitation, NetAnswer, NetError, NetOrder, Ticket};
use crate::formats::wire::{Message, Request};
use crate::session::Outbox;

const MAX_CALLERS: usize = 8;
/// A caller has this long to offer a proof, and as long again after it to ask for the game.
const TIME_TO_SPEAK: Duration = Duration::from_secs(5);
/// Shared by all callers, so that guessing on many connections is no faster.
const DELAY_AFTER_WRONG_CODE: Duration = Duration::from_secs(1);

pub struct Listener {
    pub hosting: Hosting,
    /// What became of the last caller or guest.
    pub last_failure: Option<DisconnectReason>,
    ticket: Ticket,
    /// Known once the socket is open.
    invitation: Option<Invitation>,
    /// By this a guest tells the game from others on the local network.
    number: u16,
    announcement: Announcement,
    /// In order of arrival.
    callers: Vec<Caller>,
    /// No proof is checked before this.
    next_check: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Announcement {
    None,
    Running(Ticket),
    Failed,
}

struct Caller {
    ticket: Ticket,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Must offer a proof by this time.
    Arrived(Duration),
    /// Has offered one, which waits for its turn.
    Queued,
    BeingChecked,
    /// Knows the code, and must ask for the game by this time.
    Proved(Duration),
}

impl Caller {
    const fn time_limit(&self) -> Option<Duration> {
        match self.stage {
            Stage::Arrived(limit) | Stage::Proved(limit) => Some(limit),
            Stage::Queued | Stage::BeingChecked => None,
        }
    }
}

impl Listener {
    pub fn open(hosting: Hosting, number: u16, outbox: &mut Outbox) -> Listener {
        let (ticket, announcement) = (outbox.ticket(), Announcement::None);
        let (address, code) = (hosting.address.clone(), hosting.code.clone());
        outbox.order(Effect::Net(ticket, NetOrder::Listen { address, code }));
        let (last_failure, invitation, callers, next_check) = Default::default();
        Listener {
            hosting,
            last_failure,
            ticket,
            invitation,
            number,
            announcement,
            callers,
            next_check,
        }
    }

    pub fn close(mut self, outbox: &mut Outbox) {
        self.withdraw_announcement(outbox);
        for ticket in self.callers.iter().map(|caller| caller.ticket).chain([self.ticket]) {
            close(ticket, outbox);
        }
    }

    /// Announces the game on the local network, unless it is open to this computer only.
    pub fn announce(&mut self, outbox: &mut Outbox) {
        let all = self.invitation.iter().flat_map(|it| &it.addresses);
        let addresses: Vec<_> = all.copied().filter(|it| !it.ip().is_loopback()).collect();
        if !addresses.is_empty() {
            let ticket = outbox.ticket();
            outbox
                .order(Effect::Net(ticket, NetOrder::Announce { number: self.number, addresses }));
            self.announcement = Announcement::Running(ticket);
        }
    }

    pub fn withdraw_announcement(&mut self, outbox: &mut Outbox) {
        if let Announcement::Running(ticket) = self.announcement {
            close(ticket, outbox);
        }
        self.announcement = Announcement::None;
    }

    pub const fn state(&self) -> NetworkState<'_> {
        NetworkState::Hosting {
            invitation: self.invitation.as_ref(),
            announced: match self.announcement {
                Announcement::None => Announced::No,
                Announcement::Running(_) => Announced::AsGame(self.number),
                Announcement::Failed => Announced::Failed,
            },
            last: self.last_failure.as_ref(),
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let check = self.next_to_check().map(|_| self.next_check);
        self.callers.iter().filter_map(Caller::time_limit).chain(check).min()
    }

    /// Whether the ticket names the listening socket, its announcement or one of its callers.
    pub fn owns(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
            || self.announcement == Announcement::Running(ticket)
            || self.callers.iter().any(|caller| caller.ticket == ticket)
    }

    /// Returns the request of a caller who knows the code. That caller is then ours no longer.
    ///
    /// # Errors
    /// If the listening socket has failed, or a caller has given the code away.
    pub fn on_answer(
        &mut self,
        ticket: Ticket,
        answer: NetAnswer,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<Option<Request>, DisconnectReason> {
        if let Some(index) = self.callers.iter().position(|caller| caller.ticket == ticket) {
            let request = self.on_caller(index, answer, now, outbox);
            // Version 1 began by sending the code in clear, so that code must let nobody in now.
            if let Some(exposed) =
                self.last_failure.take_if(|it| *it == DisconnectReason::Version(1))
            {
                return Err(exposed);
            }
            self.on_tick(now, outbox);
            return Ok(request);
        }
        match answer {
            NetAnswer::Listening(invitation) => {
                self.invitation = Some(invitation);
                self.announce(outbox);
            }
            NetAnswer::Accepted(caller) => self.add_caller(caller, now, outbox),
            NetAnswer::Closed(cause) if ticket == self.ticket => {
                return Err(DisconnectReason::CannotListen(cause));
            }
            NetAnswer::Closed(_) => self.announcement = Announcement::Failed,
            _ => {}
        }
        Ok(None)
    }

    /// Drops the callers who are late, and has the next proof checked if its time has come.
    pub fn on_tick(&mut self, now: Duration, outbox: &mut Outbox) {
        let is_late = |it: &mut Caller| it.time_limit().is_some_and(|limit| now >= limit);
        for caller in self.callers.extract_if(.., is_late) {
            close(caller.ticket, outbox);
        }
        if let Some(index) = self.next_to_check().filter(|_| now >= self.next_check) {
            self.callers[index].stage = Stage::BeingChecked;
            outbox.order(Effect::Net(self.callers[index].ticket, NetOrder::CheckProof));
        }
    }

    fn next_to_check(&self) -> Option<usize> {
        let first_at = |stage| self.callers.iter().position(|caller| caller.stage == stage);
        first_at(Stage::Queued).filter(|_| first_at(Stage::BeingChecked).is_none())
    }

    /// With too many waiting, drops the oldest that has offered no proof, which may be the new one.
    fn add_caller(&mut self, ticket: Ticket, now: Duration, outbox: &mut Outbox) {
        self.callers.push(Caller { ticket, stage: Stage::Arrived(now + TIME_TO_SPEAK) });
        let is_silent = |caller: &Caller| matches!(caller.stage, Stage::Arrived(_));
        if self.callers.len() > MAX_CALLERS
            && let Some(silent) = self.callers.iter().position(is_silent)
        {
            close(self.callers.remove(silent).ticket, outbox);
        }
    }

    fn on_caller(
        &mut self,
        index: usize,
        answer: NetAnswer,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Option<Request> {
        match answer {
            NetAnswer::ProofOffered => self.callers[index].stage = Stage::Queued,
            NetAnswer::Connected => self.callers[index].stage = Stage::Proved(now + TIME_TO_SPEAK),
            NetAnswer::Line(line) => {
                let caller = self.callers.remove(index);
                if let Ok(Message::Join(request)) = line.parse() {
                    return Some(request);
                }
                self.last_failure = Some(DisconnectReason::Nonsense);
                close(caller.ticket, outbox);
            }
            NetAnswer::Closed(cause) => {
                // However the check has failed, the caller may have learned that the guess was wrong.
                if self.callers.remove(index).stage == Stage::BeingChecked {
                    self.next_check = now + DELAY_AFTER_WRONG_CODE;
                }
                // A caller who merely hangs up is no news.
                if !matches!(cause, NetError::ClosedByPeer | NetError::System(_)) {
                    self.last_failure =
                        Some(DisconnectReason::of(cause, |_| DisconnectReason::Nonsense));
                }
            }
            NetAnswer::Listening(_) | NetAnswer::Accepted(_) | NetAnswer::Found(_) => {}
        }
        None
    }
}
