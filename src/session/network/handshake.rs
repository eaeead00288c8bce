//! Agreeing on the game. The host's copy counts, provided that it is the guest's copy give or take
//! the moves that were on their way when the two were parted.

use super::{DisconnectReason, Hosting, Joining, Peer, Role};
use crate::effect::{Effect, NetOrder, Ticket};
use crate::formats::wire::{Message, Request, Welcome};
use crate::game::{Clock, Forfeit, ForfeitCause, Game, Seat};
use crate::rules::{BySide, Line, Move, Side};
use crate::session::{Session, SessionEvent};

fn seats(local: Side, name: String, remote_name: String) -> BySide<Seat> {
    let (here, there) = (Seat::Person(name), Seat::Remote(remote_name));
    if local == Side::Black { BySide::new(here, there) } else { BySide::new(there, here) }
}

/// Two players at one computer share a library, which then holds both their copies. The last bit of
/// the identity tells them apart: it is set if the host began as White.
fn is_hosts_copy(game: &Game) -> bool {
    game.seats.white.is_person() == (game.identity & 1 == 1)
}

/// The host may know of one move by the guest that the guest's store missed, or lack one.
fn is_same_game(ours: &Game, theirs: &Line, guest: Side) -> bool {
    let (ours_moves, their_moves) = (ours.line.moves(), theirs.moves());
    let common = ours_moves.len().min(their_moves.len());
    let longer = if ours_moves.len() > common { ours_moves } else { their_moves };
    let by_guest = |&ply: &usize| longer[ply] != Move::Pass && ours.side_at(ply) == guest;
    ours_moves[..common] == their_moves[..common]
        && (common..longer.len()).filter(by_guest).count() <= 1
}

impl Session {
    /// Changes the game on the board without ending the connection, as that otherwise would.
    pub(super) fn keeping_link(&mut self, change: impl FnOnce(&mut Session)) {
        let link = self.link.take();
        change(self);
        self.link = link;
        self.paused = false;
        self.review = None;
    }

    pub(super) fn welcome(&mut self, hosting: &Hosting, peer: Peer, request: Request) {
        let resumed = self.game_to_resume(hosting, &request);
        let host_side = resumed.and_then(Game::lone_person).unwrap_or(hosting.side);
        let resumed = resumed.map(|game| game.id);
        self.keeping_link(|session| {
            if let Some(id) = resumed {
                session.select(id);
            } else {
                let seats = seats(host_side, hosting.name.clone(), request.name);
                let clock = hosting.minutes.map(Clock::minutes);
                let game = session.blank_game(seats, Line::default());
                let identity = game.identity & !1 | u64::from(host_side == Side::White);
                session.begin(Game { identity, clock, ..game });
            }
        });
        if let Some(link) = &mut self.link {
            link.peer = Some(peer);
        }
        let game = self.game();
        self.send(&Message::Welcome(Box::new(Welcome {
            identity: game.identity,
            host_side,
            line: game.line.clone(),
            clock: game.clock.clone(),
            name: game.seats[host_side].name().to_owned(),
        })));
        let (forfeit, ply) = (self.game().forfeit, self.game().line.plies());
        match forfeit {
            Some(Forfeit { loser, cause: ForfeitCause::Time }) => {
                self.send(&Message::Flag { loser, ply })
            }
            Some(Forfeit { loser, .. }) if loser == host_side => {
                self.send(&Message::Resign { ply })
            }
            _ => {}
        }
        self.cues.push(SessionEvent::Joined);
    }

    /// The guest's game, or else the host's. One that has ended here meanwhile is always taken up,
    /// so that the guest learns the result.
    fn game_to_resume(&self, hosting: &Hosting, request: &Request) -> Option<&Game> {
        let find = |identity| {
            let is_copy =
                |game: &&Game| game.identity == identity && game.has_seat(Seat::is_remote);
            self.library.games().filter(is_copy).min_by_key(|game| !is_hosts_copy(game))
        };
        let claimed = request.interrupted.and_then(find);
        let on_board = (hosting.resume && self.is_network_game()).then(|| self.game().identity);
        claimed.filter(|game| hosting.resume || game.is_over()).or_else(|| find(on_board?))
    }

    fn joining(&self) -> Option<&Joining> {
        match &self.link.as_ref()?.role {
            Role::Guest(joining) => Some(joining),
            Role::Host(_) => None,
        }
    }

    pub(super) fn knock(&mut self, ticket: Ticket) {
        if let Some(Joining { code, name, .. }) = self.joining().cloned() {
            let interrupted = self.is_network_game().then(|| self.game().identity);
            let message = Message::Join(Request { code, interrupted, name });
            self.effects.push(Effect::Net(ticket, NetOrder::Send(message.to_string())));
        }
    }

    pub(super) fn hear_host(&mut self, message: Message) -> Result<(), DisconnectReason> {
        match message {
            Message::Welcome(welcome) => self.take_seat(*welcome),
            Message::Refuse(refusal) => Err(DisconnectReason::Refused(refusal)),
            _ => Err(DisconnectReason::Nonsense),
        }
    }

    fn take_seat(&mut self, welcome: Welcome) -> Result<(), DisconnectReason> {
        let Welcome { identity, host_side, line, clock, name: host_name } = welcome;
        let is_ours = |game: &&Game| game.identity == identity && game.seats[host_side].is_remote();
        let stored = self.library.games().find(is_ours).cloned();
        if stored.as_ref().is_some_and(|ours| !is_same_game(ours, &line, !host_side)) {
            return Err(DisconnectReason::Conflict);
        }
        let name = self.joining().map(|joining| joining.name.clone()).unwrap_or_default();
        self.keeping_link(|session| {
            if let Some(ours) = &stored {
                session.select(ours.id);
                let game = session.edit_game();
                (game.line, game.clock, game.forfeit) = (line, clock, None);
            } else {
                let game = session.blank_game(seats(!host_side, name, host_name), line);
                session.begin(Game { identity, clock, ..game });
            }
        });
        if let Some(peer) = self.peer_mut() {
            peer.seated = true;
        }
        self.cues.push(SessionEvent::Joined);
        if let Some(ours) = stored {
            self.repeat_what_was_lost(&ours, !host_side);
        }
        Ok(())
    }

    /// Sends again a move or a resignation that the host never heard.
    fn repeat_what_was_lost(&mut self, ours: &Game, side: Side) {
        if let Some(Move::Place(square)) = ours.line.moves().get(self.game().line.plies())
            && self.refusal(*square).is_none()
        {
            self.place(*square);
        }
        if ours.forfeit.is_some_and(|forfeit| forfeit.loser == side) {
            self.resign();
        }
    }
}
