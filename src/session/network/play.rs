//! What passes between two seated players: moves, fallen flags, and offers that need consent.
//!
//! An offer names the ply at which it was made and its maker may not move until it is answered, so
//! an offer that crosses a move is declined and both boards stay the same.

use std::time::Duration;

use super::DisconnectReason;
use crate::formats::wire::{Message, Offer};
use crate::game::{Clock, ForfeitCause, Game, Seat};
use crate::rules::{BySide, Line, Side, Square};
use crate::session::{Session, SessionEvent, turn};

impl Session {
    pub(in crate::session) fn send_move(&mut self, square: Square) {
        self.answer(false);
        let game = self.game();
        let spent = game.clock.as_ref().map_or(Duration::ZERO, |clock| clock.turn);
        self.send(&Message::Move { ply: game.line.plies(), square, spent });
    }

    pub(super) fn hear_peer(&mut self, message: Message) -> Result<(), DisconnectReason> {
        let side = self.game().seats.find(Seat::is_remote).ok_or(DisconnectReason::Nonsense)?;
        match message {
            Message::Move { ply, square, spent } => self.hear_move(side, ply, square, spent)?,
            Message::Resign { ply } => {
                self.hear_forfeit(side, side, ForfeitCause::Resignation, ply)
            }
            Message::Flag { loser, ply } => {
                let left = self.game().time_left(loser).ok_or(DisconnectReason::Nonsense)?;
                if loser != side && left > turn::REMOTE_GRACE {
                    return Err(DisconnectReason::Nonsense);
                }
                self.hear_forfeit(side, loser, ForfeitCause::Time, ply);
            }
            Message::Ask { offer, ply } => self.hear_offer(side, offer, ply)?,
            Message::Accept => self.hear_answer(!side, true)?,
            Message::Decline => self.hear_answer(!side, false)?,
            Message::Withdraw => self.answer(false),
            Message::Ping => {}
            Message::Bye => return Err(DisconnectReason::Left),
            Message::Join(_) | Message::Welcome(_) | Message::Refuse(_) => {
                return Err(DisconnectReason::Nonsense);
            }
        }
        Ok(())
    }

    /// Our moves that crossed the message are taken back. If the game ended here too meanwhile,
    /// both copies keep the same one of the two ends: the earlier.
    fn hear_forfeit(&mut self, sender: Side, loser: Side, cause: ForfeitCause, ply: usize) {
        let game = self.game();
        let heard = game.last_placement(|side| side == sender).map_or(0, |last| last + 1);
        let ply = ply.max(heard).min(game.line.plies());
        let rank = |ply, loser, cause| (ply, loser == Side::White, cause == ForfeitCause::Time);
        let ours = game.forfeit.map(|it| rank(game.line.plies(), it.loser, it.cause));
        if ours.is_none_or(|ours| rank(ply, loser, cause) < ours) {
            self.take_back(ply);
            self.forfeit(loser, cause);
        }
    }

    fn hear_move(
        &mut self,
        side: Side,
        ply: usize,
        square: Square,
        spent: Duration,
    ) -> Result<(), DisconnectReason> {
        let game = self.game();
        // The move may have crossed our resignation or a fallen flag.
        if game.forfeit.is_some() {
            return Ok(());
        }
        let in_turn = ply == game.line.plies() && game.position().to_move == side;
        if !in_turn || self.paused || self.question().is_some() || !game.position().is_legal(square)
        {
            return Err(DisconnectReason::BadMove);
        }
        // The mover's own reading counts, so that neither player pays for a slow connection.
        if let Some(clock) = &mut self.edit_game().clock {
            clock.turn = spent;
        }
        self.place_disc(square);
        Ok(())
    }

    /// Our offer, until it is answered.
    pub(in crate::session) fn open_offer(&self) -> Option<Offer> {
        self.peer()?.offer
    }

    /// Our offer, while we still want it answered.
    pub fn awaited_offer(&self) -> Option<Offer> {
        self.peer().filter(|peer| !peer.withdrawn)?.offer
    }

    /// The other player's offer, until we answer it.
    pub fn question(&self) -> Option<Offer> {
        self.peer()?.question
    }

    fn makes_sense(&self, offer: Offer, asker: Side) -> bool {
        let game = self.game();
        match offer {
            Offer::TakeBack => game.forfeit.is_none() && self.last_disc_of(asker).is_some(),
            Offer::Pause => self.is_under_way(),
            Offer::Resume => self.is_paused(),
            Offer::Rematch => game.is_over(),
        }
    }

    fn last_disc_of(&self, asker: Side) -> Option<usize> {
        self.game().last_placement(|side| side == asker)
    }

    pub fn can_ask(&self, offer: Offer) -> bool {
        let quiet = self.open_offer().is_none() && self.question().is_none();
        let sensible = self.game().lone_person().is_some_and(|side| self.makes_sense(offer, side));
        self.is_connected() && quiet && sensible
    }

    pub fn ask(&mut self, offer: Offer) {
        if self.can_ask(offer)
            && let Some(peer) = self.peer_mut()
        {
            (peer.offer, peer.withdrawn) = (Some(offer), false);
            self.send(&Message::Ask { offer, ply: self.game().line.plies() });
        }
    }

    pub fn withdraw_offer(&mut self) {
        if let Some(peer) = self.peer_mut().filter(|peer| peer.offer.is_some()) {
            peer.withdrawn = true;
            self.send(&Message::Withdraw);
        }
    }

    fn hear_offer(
        &mut self,
        asker: Side,
        offer: Offer,
        ply: usize,
    ) -> Result<(), DisconnectReason> {
        let current = ply == self.game().line.plies() && self.makes_sense(offer, asker);
        let peer = self
            .peer_mut()
            .filter(|peer| peer.question.is_none())
            .ok_or(DisconnectReason::Nonsense)?;
        peer.question = Some(offer);
        if !current || peer.offer.is_some() {
            self.answer(false);
        }
        Ok(())
    }

    /// Answers the other player's offer, if there is one.
    pub fn answer(&mut self, accept: bool) {
        let Some(offer) = self.peer_mut().and_then(|peer| peer.question.take()) else { return };
        let asker = self.game().seats.find(Seat::is_remote);
        let granted = asker.filter(|&asker| accept && self.makes_sense(offer, asker));
        self.send(if granted.is_some() { &Message::Accept } else { &Message::Decline });
        if let Some(asker) = granted {
            self.carry_out(offer, asker);
        }
    }

    fn hear_answer(&mut self, asker: Side, accepted: bool) -> Result<(), DisconnectReason> {
        let peer = self.peer_mut().ok_or(DisconnectReason::Nonsense)?;
        let (offer, withdrawn) =
            (peer.offer.take().ok_or(DisconnectReason::Nonsense)?, peer.withdrawn);
        if accepted && self.makes_sense(offer, asker) {
            self.carry_out(offer, asker);
        }
        if accepted || !withdrawn {
            self.cues.push(SessionEvent::Answered { offer, accepted });
        }
        Ok(())
    }

    fn carry_out(&mut self, offer: Offer, asker: Side) {
        match offer {
            Offer::TakeBack => {
                self.last_disc_of(asker).into_iter().for_each(|it| self.take_back(it))
            }
            Offer::Pause | Offer::Resume => self.set_paused(offer == Offer::Pause),
            Offer::Rematch => self.keeping_link(Session::begin_rematch),
        }
    }

    /// Both copies derive the same game, with the colours changed over, and with them the last bit of
    /// the identity.
    fn begin_rematch(&mut self) {
        let last = self.game().clone();
        let seats = BySide::new(last.seats.white, last.seats.black);
        let clock = last.clock.map(|it| Clock { allowance: it.allowance, ..Clock::minutes(0) });
        let game = self.blank_game(seats, Line::default());
        self.begin(Game { identity: last.identity.wrapping_add(1), clock, ..game });
        self.cues.push(SessionEvent::NewGame);
    }
}
