//! A live game with another copy of the program. This part reads the game and never changes it:
//! it checks what the other player sends, and returns a [`PeerEvent`] for the session to apply.

mod connection;
mod event;
mod handshake;
mod listener;
mod messages;
mod nearby;
mod offers;

use std::time::Duration;

use fastrand::Rng;

use self::connection::Connection;
pub(super) use self::event::PeerEvent;
pub use self::event::{Announced, DisconnectReason, Hosting, Joining, NetworkState};
use self::listener::Listener;
use self::nearby::Nearby;
use self::offers::Offers;
use super::{NewGames, Outbox, SessionEvent};
use crate::effect::{Effect, NetAnswer, NetOrder, Now, Ticket};
use crate::formats::wire::{Message, Offer, Request};
use crate::game::{Game, Library};
use crate::rules::Square;

/// A remote player reports their own fallen flag; this allows for the report's journey.
pub(super) const REMOTE_GRACE: Duration = Duration::from_secs(5);

/// All that the network reads of the rest of the session.
#[derive(Clone, Copy)]
pub(super) struct NetworkContext<'a> {
    pub now: Now,
    pub library: &'a Library,
    pub is_paused: bool,
}

impl<'a> NetworkContext<'a> {
    const fn game(self) -> &'a Game {
        self.library.current()
    }
}

/// All that the rules of taking turns need to know of the network.
#[derive(Clone, Copy)]
pub(super) struct PeerStatus {
    pub is_connected: bool,
    /// Our offer, until it is answered. We may not move meanwhile.
    pub our_offer: Option<Offer>,
    pub their_offer: Option<Offer>,
}

enum Role {
    Idle,
    Host(Box<Listener>),
    Guest(Joining),
}

pub struct Network {
    role: Role,
    connection: Option<Connection>,
    offers: Offers,
    nearby: Nearby,
    new_games: NewGames,
    /// Draws the numbers under which games are announced.
    numbers: Rng,
}

impl Network {
    pub(super) fn new(mut entropy: Rng) -> Network {
        let (new_games, offers) = (NewGames::new(entropy.fork()), Offers::default());
        let (role, nearby) = (Role::Idle, Nearby::default());
        Network { role, connection: None, offers, nearby, new_games, numbers: entropy }
    }

    pub fn state(&self) -> NetworkState<'_> {
        match &self.role {
            Role::Idle => NetworkState::Idle,
            _ if self.is_connected() => NetworkState::Connected,
            Role::Host(listener) => listener.state(),
            Role::Guest(joining) => NetworkState::Joining { address: &joining.address },
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_established)
    }

    pub const fn nearby(&self) -> &Nearby {
        &self.nearby
    }

    pub(super) fn look_for_games(&mut self, is_wanted: bool, outbox: &mut Outbox) {
        self.nearby.set_wanted(is_wanted, outbox);
    }

    pub(super) fn peer_status(&self) -> PeerStatus {
        PeerStatus {
            is_connected: self.is_connected(),
            our_offer: self.offers.ours(),
            their_offer: self.offers.theirs(),
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        let listener =
            if let Role::Host(listener) = &self.role { listener.deadline() } else { None };
        self.connection.iter().map(Connection::deadline).chain(listener).min()
    }

    pub(super) fn host(&mut self, hosting: Hosting, outbox: &mut Outbox) {
        self.role = Role::Host(Listener::open(hosting, self.numbers.u16(100..1000), outbox).into());
    }

    pub(super) fn join(&mut self, joining: Joining, now: Duration, outbox: &mut Outbox) {
        let ticket = outbox.ticket();
        let (address, code) = (joining.address.clone(), joining.code.clone());
        outbox.order(Effect::Net(ticket, NetOrder::Connect { address, code }));
        self.connection = Some(Connection::new(ticket, false, now));
        self.role = Role::Guest(joining);
    }

    /// Ends the connection, and any listening or waiting for one.
    pub(super) fn disconnect(&mut self, outbox: &mut Outbox) -> Option<PeerEvent> {
        self.send(&Message::Bye, outbox);
        let event = self.close_connection(outbox);
        if let Role::Host(listener) = std::mem::replace(&mut self.role, Role::Idle) {
            listener.close(outbox);
        }
        event
    }

    fn close_connection(&mut self, outbox: &mut Outbox) -> Option<PeerEvent> {
        let event = self.is_connected().then_some(PeerEvent::Paused(true));
        close(self.connection.take()?.ticket, outbox);
        self.offers = Offers::default();
        event
    }

    /// A host goes on listening while there is a game to come back to.
    fn fail(&mut self, why: DisconnectReason, game: &Game, outbox: &mut Outbox) -> Vec<PeerEvent> {
        let event = self.close_connection(outbox);
        match &mut self.role {
            Role::Host(listener) if game.is_network_game() => {
                listener.last_failure = Some(why);
                listener.announce(outbox);
            }
            _ => {
                self.disconnect(outbox);
                outbox.report(SessionEvent::Disconnected(why));
            }
        }
        Vec::from_iter(event)
    }

    /// Does nothing unless someone is connected.
    pub(super) fn send(&self, message: &Message, outbox: &mut Outbox) {
        if let Some(connection) = self.connection.as_ref().filter(|it| it.is_established) {
            connection.send(message, outbox);
        }
    }

    /// To be called before the move is made. Moving declines the other player's offer.
    pub(super) fn send_move(
        &mut self,
        square: Square,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) {
        self.answer(false, context, outbox);
        let game = context.game();
        let spent = game.clock.as_ref().map_or(Duration::ZERO, |clock| clock.turn);
        self.send(&Message::Move { ply: game.line.plies(), square, spent }, outbox);
    }

    /// Our offer, while we still want it answered.
    pub fn awaited_offer(&self) -> Option<Offer> {
        self.offers.awaited()
    }

    /// The other player's offer, until we answer it.
    pub const fn question(&self) -> Option<Offer> {
        self.offers.theirs()
    }

    pub(super) fn can_ask(&self, offer: Offer, context: NetworkContext) -> bool {
        self.is_connected() && self.offers.can_make(offer, context)
    }

    pub(super) fn ask(&mut self, offer: Offer, context: NetworkContext, outbox: &mut Outbox) {
        if self.is_connected()
            && let Some(message) = self.offers.make(offer, context)
        {
            self.send(&message, outbox);
        }
    }

    pub(super) fn withdraw_offer(&mut self, outbox: &mut Outbox) {
        if let Some(message) = self.offers.withdraw() {
            self.send(&message, outbox);
        }
    }

    /// Answers the other player's offer, if there is one.
    pub(super) fn answer(
        &mut self,
        accepts: bool,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) -> Option<PeerEvent> {
        let (message, event) = self.offers.answer(accepts, context)?;
        self.send(&message, outbox);
        event
    }

    pub(super) fn on_tick(
        &mut self,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) -> Vec<PeerEvent> {
        let (now, mut events) = (context.now.elapsed, Vec::new());
        match &mut self.connection {
            Some(connection) if connection.has_timed_out(now) => {
                events = self.fail(DisconnectReason::Silent, context.game(), outbox);
            }
            Some(connection) => connection.ping_if_due(now, outbox),
            None => {}
        }
        if let Role::Host(listener) = &mut self.role {
            listener.on_tick(now, outbox);
        }
        events
    }

    pub(super) fn on_answer(
        &mut self,
        ticket: Ticket,
        answer: NetAnswer,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) -> Vec<PeerEvent> {
        let now = context.now.elapsed;
        if let Some(connection) = self.connection.as_mut().filter(|it| it.ticket == ticket) {
            connection.note_heard(now);
            let outcome = self.on_connection_answer(answer, context, outbox);
            return outcome.unwrap_or_else(|why| self.fail(why, context.game(), outbox));
        }
        match (&mut self.role, answer) {
            (_, answer) if self.nearby.owns(ticket) => self.nearby.on_answer(answer),
            (Role::Host(listener), answer) if listener.owns(ticket) => {
                match listener.on_answer(ticket, answer, now, outbox) {
                    Ok(Some(request)) => return self.admit(ticket, request, context, outbox),
                    Ok(None) => {}
                    Err(why) => {
                        outbox.report(SessionEvent::Disconnected(why));
                        return Vec::from_iter(self.disconnect(outbox));
                    }
                }
            }
            // The connection was accepted just as its listener was being closed.
            (_, NetAnswer::Accepted(caller)) => close(caller, outbox),
            _ => {}
        }
        Vec::new()
    }

    fn on_connection_answer(
        &mut self,
        answer: NetAnswer,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) -> Result<Vec<PeerEvent>, DisconnectReason> {
        let Some(connection) = &mut self.connection else { return Ok(Vec::new()) };
        match (answer, &self.role) {
            (NetAnswer::Line(line), _) if connection.is_established => {
                let may_repeat_move = std::mem::take(&mut connection.may_repeat_move);
                let response = messages::on_message(
                    line.parse()?,
                    may_repeat_move,
                    &mut self.offers,
                    context,
                )?;
                if let Some(reply) = &response.reply {
                    connection.send(reply, outbox);
                }
                Ok(response.events)
            }
            (NetAnswer::Line(line), Role::Guest(joining)) => {
                let events =
                    handshake::on_welcome(line.parse()?, joining, context, &mut self.new_games)?;
                connection.is_established = true;
                Ok(events)
            }
            (NetAnswer::Connected, Role::Guest(joining)) => {
                connection.send(&handshake::request(joining, context.game()), outbox);
                Ok(Vec::new())
            }
            (NetAnswer::Closed(cause), _) if connection.is_established => {
                Err(DisconnectReason::Lost(cause))
            }
            (NetAnswer::Closed(cause), _) => {
                Err(DisconnectReason::of(cause, DisconnectReason::CannotConnect))
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Welcomes a caller who knows the code, unless the seat is taken.
    fn admit(
        &mut self,
        ticket: Ticket,
        request: Request,
        context: NetworkContext,
        outbox: &mut Outbox,
    ) -> Vec<PeerEvent> {
        let mut connection = Connection::new(ticket, true, context.now.elapsed);
        let (Role::Host(listener), None) = (&mut self.role, &self.connection) else {
            connection.send(&Message::Busy, outbox);
            close(ticket, outbox);
            return Vec::new();
        };
        let admission =
            handshake::welcome(&listener.hosting, request, context, &mut self.new_games);
        for message in &admission.messages {
            connection.send(message, outbox);
        }
        connection.may_repeat_move = admission.is_rejoining;
        self.connection = Some(connection);
        listener.withdraw_announcement(outbox);
        // Whoever connects after this guest goes on with the same game.
        listener.hosting.resume = true;
        admission.events
    }
}

fn close(ticket: Ticket, outbox: &mut Outbox) {
    outbox.order(Effect::Net(ticket, NetOrder::Close));
}
