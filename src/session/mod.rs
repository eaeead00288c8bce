//! The middle of the program: whose turn it is, and everything that follows from that. Knows
//! nothing of pixels or words.
//!
//! [`Session`] only wires its parts together. Each part owns its state, is given what it reads,
//! and returns what happened. The owner calls [`Session::advance`] with the time, then any answers
//! and commands, then [`Session::settle`], and collects the effects and events.

mod coach;
mod commands;
mod editor;
mod engine_tasks;
mod event;
mod explanations;
mod explorer;
mod library;
pub mod mail;
mod mode;
mod network;
mod new_game;
mod outbox;
mod play;
mod preferences;
mod thinking;
mod training;
mod turn;
mod variations;

use std::time::Duration;

use fastrand::Rng;

pub use self::coach::Coach;
pub use self::editor::{Edit, Editor};
use self::engine_tasks::EngineResult;
pub use self::engine_tasks::{EngineTasks, Hint};
pub use self::event::{Deferred, LibraryEdit, Refusal, SessionEvent, StoreFailure};
pub use self::explanations::{Explanations, Subject};
pub use self::explorer::Explorer;
pub use self::library::OpenLibrary;
use self::library::{StoreOutcome, Target};
pub use self::mode::{Click, Mode, Shown};
use self::network::{Context, PeerEvent};
pub use self::network::{DisconnectReason, Hosting, Joining, Network, NetworkState};
pub use self::new_game::GivenStart;
use self::new_game::NewGames;
pub use self::outbox::Outbox;
use self::play::Play;
pub use self::preferences::{Overrides, Preferences};
pub use self::thinking::{Thinking, ThinkingState};
use self::training::Training;
pub use self::training::own_mistakes;
pub use self::turn::Turn;
use self::variations::Variations;
pub use self::variations::{TreeEdit, VariationCommand};
use crate::effect::{NetAnswer, Now, StoreAnswer, Stored, Ticket};
use crate::engine::Report;
use crate::formats::wire::{Message, Offer};
use crate::game::{Forfeit, ForfeitCause, Game, Library, Seat, Settings};
use crate::rules::{Line, Position, Square};
use crate::training::Progress;

/// A running clock asks to be woken every second, so a longer silence means that the machine slept.
const LONGEST_WAKING_GAP: Duration = Duration::from_secs(5);

/// The two sources of chance.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// Decides the computer's play, and can be given so that a game repeats.
    pub play: u64,
    /// For what must not repeat: games' identities and network codes.
    pub entropy: u64,
}

/// Why another game is put on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SwitchReason {
    /// It goes on at once, unless it is timed and so waits for Start.
    Play,
    /// Leafing through the library must not run a clock or make the computer move.
    Browse,
    /// Like browsing, but Undo goes on reversing edits to the library.
    LibraryEdit,
    /// The connection stays, and nothing waits.
    Network,
}

pub struct Session {
    now: Now,
    preferences: Preferences,
    library: OpenLibrary,
    play: Play,
    engine: EngineTasks,
    network: Network,
    new_games: NewGames,
    training: Training,
    variations: Variations,
    outbox: Outbox,
}

impl Session {
    pub fn new(now: Now, stored: Stored, overrides: Overrides, seeds: Seeds) -> Session {
        let Stored { home, settings, progress, last, problems } = stored;
        let preferences = Preferences::new(settings, overrides);
        let mut entropy = Rng::with_seed(seeds.entropy);
        let mut new_games = NewGames::new(entropy.fork());
        let has_last = last.is_some();
        let (store, game) = last.unwrap_or_else(|| {
            (home.clone(), new_games.with(preferences.new_game_seats(), Line::default(), now))
        });
        // A game against the computer goes on by itself; clocks and self-play wait to be resumed.
        let is_paused = game.clock.is_some() || !game.has_seat(Seat::is_person);
        // An untouched game may have been set up by the flags of an earlier run.
        let is_outdated = game.is_untouched()
            && game.opening_plies == 0
            && (game.seats != preferences.new_game_seats()
                || game.handicap() != preferences.new_game_handicap());
        let mut session = Session {
            now,
            preferences,
            library: OpenLibrary::new(home, Library::new(store, game)),
            play: Play::new(now.elapsed, is_paused),
            engine: EngineTasks::new(Rng::with_seed(seeds.play)),
            network: Network::new(entropy),
            new_games,
            training: Training::new(progress),
            variations: Variations::default(),
            outbox: Outbox::default(),
        };
        if has_last && !is_outdated {
            session.apply_flags_to_game(overrides);
        } else {
            session.new_game();
        }
        session.outbox.take_events();
        session.library.persistence_mut().report_problems(problems, &mut session.outbox);
        session.rescan();
        session
    }

    fn apply_flags_to_game(&mut self, overrides: Overrides) {
        if let Some(level) = overrides.level {
            self.library.reseat(self.game().seats_with_levels(|_| level));
        }
        if self.is_classic() {
            self.fit_game_to_face();
        }
        // The flags' opponent enters the stored game only with a move.
        if !self.game().is_untouched() {
            self.library.persistence_mut().set_changed(false);
        }
    }

    pub const fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub const fn open_library(&self) -> &OpenLibrary {
        &self.library
    }

    pub const fn engine(&self) -> &EngineTasks {
        &self.engine
    }

    pub const fn engine_mut(&mut self) -> &mut EngineTasks {
        &mut self.engine
    }

    pub const fn network(&self) -> &Network {
        &self.network
    }

    pub const fn training_progress(&self) -> &Progress {
        self.training.progress()
    }

    pub const fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }

    pub fn turn(&self) -> Turn<'_> {
        turn(&self.library, &self.play, &self.network, self.now)
    }

    pub const fn game(&self) -> &Game {
        self.library.game()
    }

    pub const fn library(&self) -> &Library {
        self.library.games()
    }

    pub const fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub fn is_classic(&self) -> bool {
        self.preferences.is_classic()
    }

    /// The position on show.
    pub fn shown(&self) -> Position {
        self.turn().shown().position()
    }

    pub fn can_ask(&self, offer: Offer) -> bool {
        self.network.can_ask(offer, context(&self.library, &self.play, self.now))
    }

    /// Lets time pass. Called before each event, so that no move beats a flag that has fallen.
    pub fn advance(&mut self, now: Now) {
        let passed = now.elapsed.saturating_sub(self.now.elapsed);
        self.now = now;
        // The computer is not charged for the time in which the coach has the engine.
        let awaits_coach =
            self.engine.coach().judging().is_some() && self.turn().is_computers_turn();
        if self.turn().is_clock_running() && !awaits_coach && passed <= LONGEST_WAKING_GAP {
            self.library.charge_clock(passed);
            if self.turn().time_to_flag().is_some_and(|left| left.is_zero()) {
                let (loser, ply) = (self.game().position().to_move, self.game().line.plies());
                self.network.send(&Message::Flag { loser, ply }, &mut self.outbox);
                self.forfeit(Forfeit { loser, cause: ForfeitCause::Time });
            }
        }
        let events =
            self.network.on_tick(context(&self.library, &self.play, now), &mut self.outbox);
        self.apply_peer_events(events);
    }

    /// Does whatever now follows: passes, the computer's move, searches and storing.
    pub fn settle(&mut self) {
        let turn_now = turn(&self.library, &self.play, &self.network, self.now);
        if self.engine.follow_coach(turn_now, &self.preferences) {
            self.set_paused(false);
        }
        self.pass_if_blocked();
        if let Some(square) =
            self.play.take_due_reply(self.turn().computers_turn(), self.now.elapsed)
        {
            self.place_disc(square);
            self.pass_if_blocked();
        }
        let advice = self.engine.hint().map(|hint| hint.square);
        let turn_now = turn(&self.library, &self.play, &self.network, self.now);
        if let Some(square) = self.variations.take_reply(turn_now, advice) {
            self.click(square);
        }
        self.training.settle(self.play.attempt_mut(), self.now.elapsed, &mut self.outbox);
        let turn = turn(&self.library, &self.play, &self.network, self.now);
        self.engine.sync(turn, &self.preferences, &mut self.outbox);
        if self.engine.gives_advice() && self.turn().attempt().is_none() {
            self.library.note_hint();
        }
        self.store_changes();
    }

    /// When [`Session::advance`] is next needed, if ever.
    pub fn deadline(&self) -> Option<Duration> {
        let turn = self.turn();
        [
            turn.reply_time(),
            turn.next_clock_change(),
            self.network.deadline(),
            self.training.deadline(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Readies everything for the program's end.
    pub fn close(&mut self) {
        self.disconnect();
        self.set_paused(true);
        self.engine.stop(&mut self.outbox);
        self.store_changes();
        self.library.retry_unsaved(&mut self.outbox);
        self.training.save(&mut self.outbox);
    }

    pub fn on_engine_report(&mut self, ticket: Ticket, report: Report) {
        match self.engine.on_report(ticket, report, &mut self.outbox) {
            Some(EngineResult::Reply(turn, square)) => self.play.hold_reply(turn, square),
            Some(EngineResult::RetryVerdict(verdict)) => {
                if let Some(attempt) = self.play.attempt_mut() {
                    attempt.on_verdict(verdict);
                }
            }
            Some(EngineResult::PuzzleValues(position, values)) => {
                if let Some(attempt) = self.play.attempt_mut() {
                    attempt.on_values(position, values);
                }
            }
            Some(EngineResult::Verdict(verdict)) => self.library.add_verdict(verdict),
            Some(EngineResult::CostlyMove(verdict)) => {
                self.library.add_verdict(verdict);
                self.set_paused(true);
                self.outbox.report(SessionEvent::CoachSpoke);
            }
            Some(EngineResult::Opening(line)) => self.start_from(line),
            None => {}
        }
    }

    pub fn on_store_answer(&mut self, answer: StoreAnswer) {
        if let StoreAnswer::Progress { stored: Some(stored), .. } = &answer {
            self.training.on_stored(stored.clone());
        }
        match self.library.on_answer(answer, &mut self.outbox) {
            Some(StoreOutcome::NotMoved(entry, failure)) => {
                self.undo_edit(entry);
                self.outbox.report(SessionEvent::StoreFailed(failure));
            }
            Some(StoreOutcome::Opened(store, mut others)) => {
                let opened = LibraryEdit::StoreOpened { games: others.len() };
                let last = others.pop().unwrap_or_else(|| self.preferred_game());
                self.switch_game(Target::OtherStore { store, last, others }, SwitchReason::Browse);
                self.outbox.report(SessionEvent::LibraryEdited(opened));
            }
            None => {}
        }
    }

    pub fn on_net_answer(&mut self, ticket: Ticket, answer: NetAnswer) {
        let context = context(&self.library, &self.play, self.now);
        let events = self.network.on_answer(ticket, answer, context, &mut self.outbox);
        self.apply_peer_events(events);
    }

    fn apply_peer_events(&mut self, events: impl IntoIterator<Item = PeerEvent>) {
        for event in events {
            match event {
                PeerEvent::Started(game) => self.begin_network_game(Target::New(*game)),
                PeerEvent::Resumed(id) => self.begin_network_game(Target::Stored(id)),
                PeerEvent::Rejoined { id, line, clock, unheard_move, unheard_resignation } => {
                    self.begin_network_game(Target::Stored(id));
                    let game = self.library.edit_game();
                    (game.line, game.clock, game.forfeit) = (*line, clock, None);
                    if let Some(square) = unheard_move.filter(|&it| self.turn().click(it).is_ok()) {
                        self.click(square);
                    }
                    if unheard_resignation {
                        self.resign();
                    }
                }
                PeerEvent::Moved { square, spent } => {
                    if let Some(clock) = &mut self.library.edit_game().clock {
                        clock.turn = spent;
                    }
                    self.place_disc(square);
                }
                PeerEvent::Forfeited { ply, forfeit } => {
                    self.take_back(ply);
                    self.forfeit(forfeit);
                }
                PeerEvent::TookBack(ply) => self.take_back(ply),
                PeerEvent::Paused(is_paused) => self.set_paused(is_paused),
                PeerEvent::Rematch => {
                    let game = self.new_games.rematch(self.library.game(), self.now);
                    self.switch_game(Target::New(game), SwitchReason::Network);
                    self.outbox.report(SessionEvent::NewGame);
                }
                PeerEvent::Asked => self.outbox.report(SessionEvent::Asked),
                PeerEvent::Answered { offer, accepted } => {
                    self.outbox.report(SessionEvent::Answered { offer, accepted });
                }
            }
        }
    }

    fn begin_network_game(&mut self, target: Target) {
        self.switch_game(target, SwitchReason::Network);
        self.outbox.report(SessionEvent::Joined);
    }

    /// The only way in which another game comes to the board.
    fn switch_game(&mut self, target: Target, reason: SwitchReason) {
        if reason != SwitchReason::Network {
            self.disconnect();
        }
        self.set_paused(true);
        self.store_changes();
        self.library.put_on_board(target, &mut self.outbox);
        let game = self.library.game();
        let is_paused = match reason {
            SwitchReason::Play => game.clock.is_some(),
            SwitchReason::Browse | SwitchReason::LibraryEdit => {
                game.clock.is_some() || game.mover().is_some_and(Seat::is_computer)
            }
            SwitchReason::Network => false,
        };
        self.play = Play::new(self.now.elapsed, is_paused);
        self.engine.forget_requests();
        self.variations = Variations::default();
        if reason != SwitchReason::LibraryEdit {
            self.library.history_mut().note_other_game();
        }
        self.outbox.report(SessionEvent::PositionChanged);
    }

    fn preferred_game(&mut self) -> Game {
        self.new_games.as_preferred(&self.preferences, self.now)
    }

    /// Stopping a clock stores the time that it has used.
    fn set_paused(&mut self, is_paused: bool) {
        let has_clock = self.game().clock.is_some() && !self.game().is_over();
        if is_paused && has_clock && !self.play.is_paused() {
            self.library.persistence_mut().set_changed(true);
        }
        self.play.set_paused(is_paused);
    }

    fn place_disc(&mut self, square: Square) {
        self.variations.forget_edits();
        self.play.place_disc(self.library.edit_game(), square, self.now.elapsed, &mut self.outbox);
        self.preferences.follow_result(self.library.game(), &mut self.outbox);
        // The reply lets a slow flip end first.
        self.play.delay_reply(self.now.elapsed + self.preferences.flip_time() * 5 / 4);
    }

    fn pass_if_blocked(&mut self) {
        if self.game().forfeit.is_none() && self.game().position().must_pass() {
            let (game, is_classic) = (self.library.edit_game(), self.preferences.is_classic());
            self.play.pass(game, is_classic, self.now.elapsed, &mut self.outbox);
        }
    }

    fn take_back(&mut self, ply: usize) {
        self.variations.forget_edits();
        self.play.take_back(self.library.edit_game(), ply, &mut self.outbox);
    }

    /// Neither an earlier position nor an open question may hide the result.
    fn forfeit(&mut self, forfeit: Forfeit) {
        self.variations.forget_edits();
        self.answer(false);
        self.show(usize::MAX);
        play::forfeit(self.library.edit_game(), forfeit, &mut self.outbox);
        self.preferences.follow_result(self.library.game(), &mut self.outbox);
    }

    fn store_changes(&mut self) {
        self.library.store_changes(&mut self.outbox);
        let bookmark = Some(self.library.bookmark());
        if self.settings().last_game != bookmark {
            self.change_settings(|settings| settings.last_game = bookmark);
        }
    }
}

/// Takes the parts one by one, so that the others can be changed while this is read.
fn turn<'a>(library: &'a OpenLibrary, play: &'a Play, network: &Network, now: Now) -> Turn<'a> {
    Turn { game: library.game(), play, peer: network.peer_status(), now: now.elapsed }
}

const fn context<'a>(library: &'a OpenLibrary, play: &Play, now: Now) -> Context<'a> {
    Context { now, library: library.games(), is_paused: play.is_paused() }
}
