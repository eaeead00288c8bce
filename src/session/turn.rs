//! Taking turns: placing, passing, the clock, pausing, resigning, undo and redo.

use std::time::Duration;

use super::{Refusal, Session, SessionEvent};
use crate::effect::Now;
use crate::formats::wire::{Message, Offer};
use crate::game::{Forfeit, ForfeitCause, Seat};
use crate::rules::{Move, Side, Square};

/// Long enough to see one's own move before the reply.
pub(super) const REPLY_PAUSE: Duration = Duration::from_millis(400);
/// Long enough to read that someone passed, or to follow the computer against itself.
const WATCHING_PAUSE: Duration = Duration::from_millis(900);
/// The 1994 program's wait after a pass.
const CLASSIC_PASS_PAUSE: Duration = Duration::from_millis(500);
/// A running clock asks to be woken every second, so a longer silence means that the machine slept.
const LONGEST_WAKING_GAP: Duration = Duration::from_secs(5);
/// A remote player reports their own fallen flag; this allows for the report's journey.
pub(super) const REMOTE_GRACE: Duration = Duration::from_secs(5);

impl Session {
    /// Lets time pass. Called before each event, so that no move beats a flag that has fallen.
    pub fn advance(&mut self, now: Now) {
        let passed = now.elapsed.saturating_sub(self.now.elapsed);
        self.now = now;
        if self.is_clock_running() && passed <= LONGEST_WAKING_GAP {
            if let Some(clock) = &mut self.library.current_mut().clock {
                clock.turn += passed;
            }
            if self.time_to_flag().is_some_and(|left| left.is_zero()) {
                let side = self.game().position().to_move;
                self.send(&Message::Flag { loser: side, ply: self.game().line.plies() });
                self.forfeit(side, ForfeitCause::Time);
            }
        }
        self.tend_link();
    }

    /// The wait that lets a person follow the play is not charged to the computer.
    fn is_clock_running(&self) -> bool {
        self.game().clock.is_some() && self.is_under_way() && !self.holds_reply()
    }

    fn time_to_flag(&self) -> Option<Duration> {
        let game = self.game();
        let clock = game.clock.as_ref()?;
        let grace = if game.mover()?.is_remote() { REMOTE_GRACE } else { Duration::ZERO };
        let used = clock.used(&game.line, game.position().to_move);
        Some((clock.allowance + grace).saturating_sub(used))
    }

    /// When the running clock next shows another second.
    pub(super) fn next_clock_change(&self) -> Option<Duration> {
        let fraction = self.time_to_flag().filter(|_| self.is_clock_running())?.subsec_nanos();
        let wait = if fraction == 0 { 1_000_000_000 } else { fraction };
        Some(self.now.elapsed + Duration::from_nanos(wait.into()))
    }

    /// Neither over nor paused, and everyone is present.
    pub fn is_under_way(&self) -> bool {
        !self.paused && !self.game().is_over() && !self.lacks_peer()
    }

    pub fn is_paused(&self) -> bool {
        self.paused && !self.game().is_over()
    }

    /// A timed game whose clock has never run.
    pub fn awaits_start(&self) -> bool {
        let game = self.game();
        let unused = |side| game.time_left(side) == game.clock.as_ref().map(|it| it.allowance);
        self.is_paused() && game.line.plies() == game.fixed && Side::BOTH.into_iter().all(unused)
    }

    pub fn can_pause(&self) -> bool {
        !self.game().is_over() && !self.lacks_peer()
    }

    /// Pauses or resumes; over the network, asks to.
    pub fn toggle_pause(&mut self) {
        if self.is_connected() {
            self.ask(if self.paused { Offer::Resume } else { Offer::Pause });
        } else {
            self.set_paused(!self.paused);
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if paused && self.is_clock_running() {
            self.note_change();
        }
        self.paused = paused;
    }

    /// Why a person may not place a disc there now, if they may not.
    pub fn refusal(&self, square: Square) -> Option<Refusal> {
        let game = self.game();
        let obstacle = if self.is_reviewing() {
            (self.is_connected() || self.is_network_game()).then_some(Refusal::Reviewing)
        } else if game.is_over() {
            Some(Refusal::Over)
        } else if self.lacks_peer() {
            Some(Refusal::NotConnected)
        } else if self.paused && (game.clock.is_some() || self.is_connected()) {
            Some(Refusal::Paused)
        } else if !game.mover().is_some_and(Seat::is_person) || self.open_offer().is_some() {
            Some(Refusal::NotYourTurn)
        } else {
            None
        };
        obstacle.or_else(|| (!self.shown().is_legal(square)).then_some(Refusal::Illegal(square)))
    }

    /// A person's move. From an earlier position it starts a duplicate, so the old line survives.
    pub fn place(&mut self, square: Square) {
        if let Some(refusal) = self.refusal(square) {
            return self.cues.push(SessionEvent::Refused(refusal));
        }
        let branch = self.is_reviewing().then(|| self.branch());
        self.paused = false;
        self.send_move(square);
        self.place_disc(square);
        self.cues.extend(branch.map(SessionEvent::LibraryEdit));
    }

    /// Every disc, whoever places it, goes through here. Returns false if the move is illegal.
    pub(super) fn place_disc(&mut self, square: Square) -> bool {
        if self.edit_game().play(Move::Place(square)).is_err() {
            return false;
        }
        let watching = !self.game().has_seat(Seat::is_person);
        self.hold_until = self.now.elapsed + if watching { WATCHING_PAUSE } else { REPLY_PAUSE };
        self.cues.push(SessionEvent::Placed);
        self.cues.extend(self.game().outcome().map(SessionEvent::Ended));
        true
    }

    pub(super) fn pass_if_blocked(&mut self) {
        let blocked = self.game().forfeit.is_none() && self.game().position().must_pass();
        if blocked && self.edit_game().play(Move::Pass).is_ok() {
            let pause = if self.is_classic() { CLASSIC_PASS_PAUSE } else { WATCHING_PAUSE };
            self.hold_until = self.hold_until.max(self.now.elapsed) + pause;
            self.cues.push(SessionEvent::Passed);
        }
    }

    /// The side that Resign would give up: the one person's, or else that of the person to move.
    pub fn resigner(&self) -> Option<Side> {
        let game = self.game();
        let mover = game.mover()?.is_person().then_some(game.position().to_move);
        game.lone_person().or(mover).filter(|_| self.open_offer().is_none())
    }

    pub fn resign(&mut self) {
        if let Some(side) = self.resigner() {
            self.send(&Message::Resign { ply: self.game().line.plies() });
            self.forfeit(side, ForfeitCause::Resignation);
        }
    }

    pub(super) fn forfeit(&mut self, loser: Side, cause: ForfeitCause) {
        if !self.game().is_over() {
            self.edit_game().forfeit(Forfeit { loser, cause });
            self.cues.extend(self.game().outcome().map(SessionEvent::Ended));
        }
    }

    /// The ply that taking back would return to.
    fn undo_target(&self) -> Option<usize> {
        let game = self.game();
        let last = game.last_placement(|side| game.seats[side].is_person());
        match game.forfeit {
            None if game.has_seat(Seat::is_remote) && !self.is_connected() => None,
            None => last,
            // The other player may already have been told.
            Some(_) if game.has_seat(Seat::is_distant) => None,
            Some(Forfeit { cause: ForfeitCause::Time, .. }) => last.or(Some(game.line.plies())),
            Some(_) => Some(game.line.plies()),
        }
    }

    pub fn can_undo(&self) -> bool {
        if self.is_reviewing() {
            self.shown_discs() > 0
        } else {
            self.reversals.is_latest_change() || self.undo_target().is_some()
        }
    }

    /// Reverses the latest change, be it to the library or a person's move. In review it walks
    /// back instead, since looking never changes the game.
    pub fn undo(&mut self) {
        if self.is_reviewing() {
            self.walk(-1);
        } else if self.reversals.is_latest_change() {
            self.reverse();
        } else if self.is_connected() {
            self.ask(Offer::TakeBack);
        } else if let Some(ply) = self.undo_target() {
            self.take_back(ply);
        }
    }

    pub(super) fn take_back(&mut self, ply: usize) {
        self.edit_game().take_back(ply);
        self.review = None;
        self.cues.push(SessionEvent::Moved);
    }

    pub fn can_redo(&self) -> bool {
        let game = self.game();
        let redoable = game.has_undone() && !game.is_over();
        self.is_reviewing() || redoable && !game.has_seat(Seat::is_remote)
    }

    pub fn redo(&mut self) {
        if self.is_reviewing() {
            self.walk(1);
        } else {
            self.edit_game().redo();
            self.hold_until = self.now.elapsed + REPLY_PAUSE;
            self.cues.push(SessionEvent::Moved);
        }
    }
}
