//! The middle of the program: whose turn it is, and everything that follows from that. Knows
//! nothing of pixels or words.
//!
//! [`Session`] only wires its parts together. Each part owns its state, is given what it reads,
//! and returns what happened. The owner calls [`Session::advance`] with the time, then any answers
//! and commands, then [`Session::settle`], and collects the effects and events.

mod coach;
mod commands;
mod database;
mod debrief;
mod demonstration;
mod editor;
mod engine_tasks;
mod entering;
mod event;
mod explanations;
mod explorer;
mod game_setting;
mod gameplay;
mod hints;
mod library;
pub mod mail;
mod mode;
mod network;
mod new_game;
mod outbox;
mod play;
mod practice;
mod preferences;
mod reviewing;
mod studying;
mod thinking;
mod training;
mod turn;
mod variations;

use std::time::Duration;

use fastrand::Rng;

pub use self::coach::Coach;

pub use self::database::{DatabaseEvent, DatabaseRequest, DatabaseTasks, Scope};
pub use self::debrief::{Debrief, Habit};
pub use self::demonstration::{Demonstration, Stage};
pub use self::editor::{Edit, Editor};
pub use self::engine_tasks::EngineTasks;
pub use self::event::{Deferred, LibraryEdit, Refusal, SessionEvent, StoreFailure};
pub use self::explanations::{Explanations, Subject};
use self::explorer::Explorer;
pub use self::game_setting::GameSetting;
use self::gameplay::Gameplay;
pub use self::library::{LibraryCommand, OpenLibrary, TransferKind, TransferProgress};
use self::library::{LibraryContext, StartedCommand, Target};
pub use self::mode::{Click, Mode, Shown};
pub use self::network::{Announced, DisconnectReason, Hosting, Joining, Network, NetworkState};
use self::network::{NetworkContext, PeerEvent};
use self::new_game::NewGames;
pub use self::new_game::{GivenStart, Seeds};
use self::outbox::Outbox;
use self::play::{Play, SwitchReason};
pub use self::practice::PracticeLines;
pub use self::preferences::{Overrides, Preferences};
pub use self::studying::Attention;
pub use self::thinking::{Thinking, ThinkingState};
use self::training::Training;
pub use self::training::{chosen_mistakes, mistakes_of_side, own_mistakes};
pub use self::turn::Turn;
pub use self::variations::{TreeEdit, VariationCommand};
use crate::effect::{
    DatabaseAnswer, Effect, FileOrder, NetAnswer, Now, StoreAnswer, Stored, Ticket,
};
use crate::engine::Report;
use crate::formats::wire::{Message, Offer};
use crate::game::{Face, Game, Library, Ruling, Seat, Settings};
use crate::rules::{Line, Position};
use crate::training::Progress;

/// A running clock asks to be woken every second, so a longer silence means that the machine slept.
const LONGEST_WAKING_GAP: Duration = Duration::from_secs(5);

pub struct Session {
    now: Now,
    preferences: Preferences,
    library: OpenLibrary,
    play: Play,
    engine: EngineTasks,
    network: Network,
    new_games: NewGames,
    training: Training,
    database: DatabaseTasks,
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
        let is_outdated = preferences.is_outdated(&game);
        let mut session = Session {
            now,
            preferences,
            library: OpenLibrary::new(home, Library::new(store, game)),
            play: Play::new(now.elapsed, is_paused),
            engine: EngineTasks::new(Rng::with_seed(seeds.play)),
            network: Network::new(entropy),
            new_games,
            training: Training::new(progress),
            database: DatabaseTasks::default(),
            outbox: Outbox::default(),
        };
        if has_last && !is_outdated {
            session.apply_flags_to_game(overrides);
        } else {
            session.new_game();
        }
        session.outbox.take_events();
        session.library.persistence_mut().report_problems(problems, &mut session.outbox);
        session.library.rescan(&mut session.outbox);
        session
    }

    fn apply_flags_to_game(&mut self, overrides: Overrides) {
        if let Some(level) = overrides.level {
            self.library.reseat(self.game().seats_with_levels(|_| level));
        }
        if self.is_1994() {
            self.fit_game_to(GameSetting::Face(Face::Face1994));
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

    pub const fn network(&self) -> &Network {
        &self.network
    }

    pub const fn database(&self) -> &DatabaseTasks {
        &self.database
    }

    pub const fn training_progress(&self) -> &Progress {
        self.training.progress()
    }

    /// The work for the engine, the disk and the network that has come up since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take_effects()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        self.outbox.take_events()
    }

    /// Orders work on a user's file. The answer, which is for the caller, has the same ticket.
    pub fn order_file(&mut self, order: FileOrder) -> Ticket {
        let ticket = self.outbox.ticket();
        self.outbox.order(Effect::File(ticket, order));
        ticket
    }

    const fn gameplay(&mut self) -> Gameplay<'_> {
        let Session { library, play, preferences, outbox, now, .. } = self;
        Gameplay { library, play, preferences, outbox, now: now.elapsed }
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

    pub fn is_1994(&self) -> bool {
        self.preferences.is_1994()
    }

    /// The position on show.
    pub fn shown(&self) -> Position {
        self.turn().shown().position()
    }

    pub fn can_ask(&self, offer: Offer) -> bool {
        self.network.can_ask(offer, context(&self.library, &self.play, self.now))
    }

    /// Lets time pass. It is called before each event, so that a player whose time has run out
    /// loses before a late move can count.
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
                self.forfeit(Ruling::Timeout { winner: !loser });
            }
        }
        let events =
            self.network.on_tick(context(&self.library, &self.play, now), &mut self.outbox);
        self.apply_peer_events(events);
    }

    /// Does whatever now follows: passes, the computer's move, searches and storing.
    pub fn settle(&mut self) {
        while self.in_library(library::commands::next_due) {}
        let turn_now = turn(&self.library, &self.play, &self.network, self.now);
        if self.engine.follow_coach(turn_now, &self.preferences) {
            self.gameplay().set_paused(false);
        }
        self.gameplay().pass_if_blocked();
        if let Some(square) =
            self.play.take_due_reply(self.turn().computers_turn(), self.now.elapsed)
        {
            self.gameplay().place_disc(square);
            self.gameplay().pass_if_blocked();
        }
        let advice = self.engine.hint().map(|hint| hint.square);
        let shown = self.turn().is_reviewing().then(|| self.shown());
        if let Some(square) = self.play.variations.take_reply(shown, advice) {
            self.click(square);
        }
        if let Some(verdict) =
            self.engine.take_proof(turn(&self.library, &self.play, &self.network, self.now))
        {
            self.library.add_verdict(verdict);
        }
        self.play.follow_demonstration(self.now.elapsed, &mut self.outbox);
        self.training.settle(
            self.play.attempt_mut(),
            self.library.games(),
            self.now,
            &mut self.outbox,
        );
        if self.library.visitor_has_work() {
            self.keep_visitor();
        }
        let turn = turn(&self.library, &self.play, &self.network, self.now);
        self.engine.sync(turn, &self.preferences, &mut self.outbox);
        let search = &mut self.database.search;
        search.sync(turn, &self.library, &self.preferences, &mut self.outbox);
        if search.gives_advice(turn) || self.engine.gives_advice() && !turn.is_game_hidden() {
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
            turn.demonstration().and_then(Demonstration::deadline),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Readies everything for the program's end.
    pub fn close(&mut self) {
        self.disconnect();
        self.gameplay().set_paused(true);
        self.engine.stop(&mut self.outbox);
        self.store_changes();
        self.library.see_visitor_off(&mut self.outbox);
        self.library.store_everything(&mut self.outbox);
        self.training.save(&mut self.outbox);
    }

    pub fn on_engine_report(&mut self, ticket: Ticket, report: Report) {
        let result = self.engine.on_report(ticket, report, &mut self.outbox);
        if let Some(opening) = result.and_then(|result| self.gameplay().apply_result(result)) {
            self.start_at(GivenStart::Opening(Box::new(opening)));
        }
    }

    pub fn on_database_answer(&mut self, ticket: Ticket, answer: DatabaseAnswer) {
        let practice = self.training.practice.as_mut();
        match (practice.and_then(|it| Some((it.take_search(ticket)?, it))), answer) {
            (Some((position, practice)), DatabaseAnswer::Found(found)) => {
                if let Some(attempt) = self.play.attempt_mut() {
                    practice.on_found(position, &found, attempt);
                }
            }
            (Some(_), DatabaseAnswer::Failed(failure)) => {
                self.leave_exercise();
                self.outbox.report(SessionEvent::Database(DatabaseEvent::NotRead(failure)));
            }
            (_, answer) => self.database.on_answer(ticket, answer, &mut self.outbox),
        }
    }

    pub fn on_store_answer(&mut self, answer: StoreAnswer) {
        if let StoreAnswer::Progress { stored: Some(stored), .. } = &answer {
            self.training.on_stored(stored.clone());
        }
        self.in_library(|library, context| library::commands::on_answer(library, answer, context));
    }

    /// Runs a library command. `begin` plans it, the session then puts another game on the board if
    /// the plan asks for that, and the library does the rest. Returns false if `begin` started
    /// nothing.
    fn in_library(
        &mut self,
        begin: impl FnOnce(&mut OpenLibrary, LibraryContext) -> Option<StartedCommand>,
    ) -> bool {
        let Session { library, new_games, preferences, outbox, now, network, .. } = self;
        let (now, is_connected) = (*now, network.is_connected());
        let context = LibraryContext { new_games, preferences, outbox, now, is_connected };
        let Some(StartedCommand { switch, rest }) = begin(library, context) else { return false };
        if let Some((target, reason)) = switch {
            self.switch_game(target, reason);
        }
        library::commands::finish(&mut self.library, rest, &mut self.outbox);
        true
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
                    self.gameplay().take_hosts_copy(*line, clock);
                    if let Some(square) = unheard_move.filter(|&it| self.turn().click(it).is_ok()) {
                        self.click(square);
                    }
                    if unheard_resignation {
                        self.resign();
                    }
                }
                PeerEvent::Moved { square, spent } => {
                    self.gameplay().play_peers_move(square, spent)
                }
                PeerEvent::Forfeited { ply, forfeit } => {
                    self.gameplay().take_back(ply);
                    self.forfeit(forfeit);
                }
                PeerEvent::TookBack(ply) => self.gameplay().take_back(ply),
                PeerEvent::Paused(is_paused) => self.gameplay().set_paused(is_paused),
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
        self.gameplay().set_paused(true);
        self.store_changes();
        let kept = self.library.see_visitor_off(&mut self.outbox);
        self.library.put_on_board(target, &mut self.outbox);
        self.play.begin_anew(self.now.elapsed, reason.pauses(self.library.game()));
        self.engine.forget_requests();
        self.preferences.end_offer_of_help();
        if reason != SwitchReason::LibraryEdit {
            self.library.history_mut().note_other_game();
        }
        self.outbox.report(SessionEvent::PositionChanged);
        if let Some(number) = kept {
            self.outbox.report_last(SessionEvent::Database(DatabaseEvent::VariationsKept(number)));
        }
    }

    /// Ends the game early. Any offer of the other player is declined first, because its question
    /// would stand on the message line in place of the result.
    fn forfeit(&mut self, forfeit: Ruling) {
        self.answer(false);
        self.gameplay().forfeit(forfeit);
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

const fn context<'a>(library: &'a OpenLibrary, play: &Play, now: Now) -> NetworkContext<'a> {
    NetworkContext { now, library: library.games(), is_paused: play.is_paused() }
}
