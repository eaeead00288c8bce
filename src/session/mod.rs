//! The middle of the program: whose turn it is, and everything that follows from that. Knows
//! nothing of pixels or words.
//!
//! The owner calls [`Session::advance`] with the time, then any commands, then
//! [`Session::settle`], and collects the effects and cues.

mod engine_tasks;
mod event;
mod mail;
mod network;
mod new_game;
mod overrides;
mod review;
mod shelf;
mod storage;
mod turn;

use std::time::Duration;

use fastrand::Rng;

use crate::effect::{Effect, Now, Stored, Ticket};
use crate::game::{Face, Game, Library, Seat, Settings};
use crate::rules::Line;

pub use engine_tasks::Hint;
pub use event::{LibraryEdit, Refusal, SessionEvent, Trouble};
pub use network::{DisconnectReason, Hosting, Joining, NetworkState};
pub use overrides::Overrides;

/// The two sources of chance.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// Decides the computer's play, and can be given so that a game repeats.
    pub play: u64,
    /// For what must not repeat: games' identities and network codes.
    pub entropy: u64,
}

pub struct Session {
    now: Now,
    library: Library,
    /// In force for this run: the stored settings with the overrides applied.
    settings: Settings,
    overridden: overrides::Overridden,
    play_rng: Rng,
    entropy: Rng,
    paused: bool,
    /// The computer's next move is not shown before this, so that a person can follow the play.
    hold_until: Duration,
    /// How many discs had been placed in the position on show, if it is not the last.
    review: Option<usize>,
    errands: engine_tasks::Errands,
    storage: storage::Storage,
    reversals: shelf::Reversals,
    link: Option<network::Link>,
    last_ticket: Ticket,
    effects: Vec<Effect>,
    cues: Vec<SessionEvent>,
}

impl Session {
    pub fn new(now: Now, stored: Stored, overrides: Overrides, seeds: Seeds) -> Session {
        let Stored { home, mut settings, last, problems } = stored;
        let overridden = overrides.apply(&mut settings);
        let mut entropy = Rng::with_seed(seeds.entropy);
        let resumed = last.is_some();
        let (store, game) = last.unwrap_or_else(|| {
            let seats = settings.seats.clone();
            (home.clone(), Game::new(entropy.u64(..), now.calendar, seats, Line::default()))
        });
        let mut session = Session {
            now,
            library: Library::new(store, game),
            settings,
            overridden,
            play_rng: Rng::with_seed(seeds.play),
            entropy,
            paused: false,
            hold_until: now.elapsed + turn::REPLY_PAUSE,
            review: None,
            errands: engine_tasks::Errands::default(),
            storage: storage::Storage::new(home),
            reversals: shelf::Reversals::default(),
            link: None,
            last_ticket: Ticket(0),
            effects: Vec::new(),
            cues: Vec::new(),
        };
        if resumed {
            session.resume_last_game(overrides);
        } else {
            session.new_game();
        }
        session.cues.clear();
        session.report_problems(problems);
        session.rescan();
        session
    }

    /// A game against the computer goes on by itself; clocks and self-play wait to be resumed.
    fn resume_last_game(&mut self, overrides: Overrides) {
        let game = self.game();
        // An untouched game may have been set up by the flags of an earlier run.
        let is_blank = game.is_untouched() && game.fixed == 0;
        if is_blank && game.seats != self.starter_seats() {
            return self.new_game();
        }
        self.paused = game.clock.is_some() || !game.has_seat(Seat::is_person);
        if let Some(level) = overrides.level {
            self.change_game_levels(|_| level);
        }
        if self.is_classic() {
            self.enter_classic_face();
        }
        // The flags' opponent enters the stored game only with a move.
        if !self.game().is_untouched() {
            self.overlook_change();
        }
    }

    pub const fn game(&self) -> &Game {
        self.library.current()
    }

    pub const fn library(&self) -> &Library {
        &self.library
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_classic(&self) -> bool {
        self.settings.view.face == Face::Classic
    }

    /// Does whatever now follows: passes, the computer's move, searches and storing.
    pub fn settle(&mut self) {
        self.pass_if_blocked();
        if let Some(square) = self.due_reply() {
            self.place_disc(square);
            self.pass_if_blocked();
        }
        self.direct_engine();
        self.store_changes();
    }

    /// When [`Session::advance`] is next needed, if ever.
    pub fn deadline(&self) -> Option<Duration> {
        let reply = self.holds_reply().then_some(self.hold_until);
        [reply, self.next_clock_change(), self.link_deadline()].into_iter().flatten().min()
    }

    /// Readies everything for the program's end.
    pub fn close(&mut self) {
        self.disconnect();
        self.set_paused(true);
        self.stop_engine();
        self.store_changes();
        self.retry_unsaved();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn take_cues(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.cues)
    }

    pub const fn ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }
}
