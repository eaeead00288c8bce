//! What the user can ask of the session in order to play, and to keep games. Each command passes
//! the work to the parts concerned. Those for studying are in `studying.rs`.

use super::library::{self, Target};
use super::mail::{self, Received};
use super::variations::Variations;
use super::{
    Click, DatabaseEvent, DatabaseRequest, Edit, GameSetting, GivenStart, Hosting, Joining,
    LibraryCommand, Mode, Session, SessionEvent, SwitchReason, context, turn,
};
use crate::database::FoundGame;
use crate::engine::Level;
use crate::formats::letter::Mail;
use crate::formats::wire::{Message, Offer};
use crate::game::{Details, Game, GameId, Ruling, Scheme, Settings};
use crate::rules::{Line, Side, Square};

impl Session {
    // Playing

    /// A click on a square, which the mode gives its meaning.
    pub fn click(&mut self, square: Square) {
        match self.turn().click(square) {
            Err(refusal) => {
                self.outbox.report(SessionEvent::Refused(refusal));
                self.note_unplayed(&[square]);
            }
            Ok(Click::Move) => {
                self.play.set_paused(false);
                let context = context(&self.library, &self.play, self.now);
                self.network.send_move(square, context, &mut self.outbox);
                self.gameplay().place_disc(square);
                let turn = turn(&self.library, &self.play, &self.network, self.now);
                self.engine.coach_mut().watch(turn);
            }
            Ok(Click::Put(disc)) => self.gameplay().edit_position(Edit::Put(square, disc)),
            Ok(Click::MoveInExercise) => {
                self.play.answer_exercise(square, &mut self.outbox);
            }
            Ok(Click::Explore) => self.explorer().play(square),
        }
    }

    pub fn move_now(&mut self) {
        self.play.hurry_reply(self.now.elapsed);
        self.engine.cut_move_short(&mut self.outbox);
    }

    /// Pauses or resumes; over the network, asks to.
    pub fn toggle_pause(&mut self) {
        match (self.network.is_connected(), self.play.is_paused()) {
            (true, true) => self.ask(Offer::Resume),
            (true, false) => self.ask(Offer::Pause),
            (false, is_paused) => self.gameplay().set_paused(!is_paused),
        }
    }

    pub fn resign(&mut self) {
        if let Some(loser) = self.turn().resigner() {
            self.network.send(&Message::Resign { ply: self.game().line.plies() }, &mut self.outbox);
            self.forfeit(Ruling::Resignation { winner: !loser });
        }
    }

    pub fn can_undo(&self) -> bool {
        let needs_consent = self.network.is_connected() && !self.turn().is_reviewing();
        self.has_something_to_undo() && (!needs_consent || self.can_ask(Offer::TakeBack))
    }

    fn has_something_to_undo(&self) -> bool {
        match *self.play.mode() {
            Mode::Demonstration { ref demonstration, .. } => demonstration.can_go_back(),
            _ if self.can_undo_tree_edit() => true,
            Mode::Review(_) | Mode::Explore(_) => self.turn().shown().discs() > 0,
            Mode::Exercise { ref attempt, .. } => attempt.line().plies() > 0,
            Mode::SetUp { ref editor, .. } => editor.can_undo(),
            Mode::Live => {
                let turn = self.turn();
                self.library.is_latest_change()
                    || turn.undo_target().is_some()
                    || turn.undo_walks_back()
            }
        }
    }

    /// Reverses the latest change, be it to the library, to a variation or a person's move. In an
    /// earlier position or a recorded game it otherwise walks back, since looking never changes the game.
    pub fn undo(&mut self) {
        match self.play.mode() {
            Mode::Demonstration { .. } => self.walk(-1),
            _ if self.can_undo_tree_edit() => self.explorer().edit(Variations::undo),
            Mode::Review(_) | Mode::Explore(_) => self.explorer().walk(-1),
            Mode::Exercise { .. } => self.play.take_back_answer(&mut self.outbox),
            Mode::SetUp { .. } => self.gameplay().edit_position(Edit::Undo),
            Mode::Live if self.library.is_latest_change() => {
                self.edit_library(LibraryCommand::Undo)
            }
            Mode::Live if self.turn().undo_walks_back() => self.explorer().walk(-1),
            Mode::Live if self.network.is_connected() => self.ask(Offer::TakeBack),
            Mode::Live => {
                if let Some(ply) = self.turn().undo_target() {
                    self.gameplay().take_back(ply);
                }
            }
        }
    }

    pub fn redo(&mut self) {
        match self.play.mode() {
            Mode::Review(_) | Mode::Explore(_) => self.explorer().walk(1),
            Mode::Exercise { .. } | Mode::Demonstration { .. } => {}
            Mode::SetUp { .. } => self.gameplay().edit_position(Edit::Redo),
            Mode::Live => self.gameplay().redo(),
        }
    }

    fn can_undo_tree_edit(&self) -> bool {
        !self.library.is_latest_change()
            && self.turn().node().is_some_and(|node| self.play.variations.can_undo(&node))
    }

    pub fn set_details(&mut self, details: Details) {
        self.gameplay().set_details(details);
    }

    // New games

    /// The game begins as soon as the engine has found a near-even opening.
    pub const fn start_balanced(&mut self) {
        self.engine.find_balanced_opening();
    }

    pub fn new_game(&mut self) {
        let game = self.new_games.as_preferred(&self.preferences, self.now);
        self.start(game);
    }

    pub fn start_from_one_of(&mut self, openings: &[Line]) {
        if let Some(opening) = self.engine.choose_opening(openings) {
            self.start_at(GivenStart::Opening(Box::new(opening)));
        }
    }

    pub fn start_at(&mut self, start: GivenStart) {
        let game = self.new_games.at(start, &self.preferences, self.now);
        self.start(game);
    }

    /// Starts a game against the computer with the person on that side, and stores these seats for
    /// later games. The menu items Player starts and Computer starts call this.
    pub fn start_against_computer(&mut self, person: Side) {
        let seats = self.preferences.against_computer(person);
        self.change_settings(|settings| settings.set_seats(seats));
        self.new_game();
    }

    /// The same at another level. The person keeps the side that they last had against the computer.
    pub fn start_against_level(&mut self, level: Level) {
        self.preferences.set_level(level, &mut self.outbox);
        self.start_against_computer(self.game().lone_person().unwrap_or(Side::Black));
    }

    fn start(&mut self, game: Game) {
        self.switch_game(Target::New(game), SwitchReason::Play);
        self.outbox.report(SessionEvent::NewGame);
    }

    // Settings

    /// Changes the settings and stores them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(change, &mut self.outbox);
    }

    /// Shows a scheme without choosing it. `None` goes back to the chosen one.
    pub const fn preview_scheme(&mut self, scheme: Option<Scheme>) {
        self.preferences.preview_scheme(scheme);
    }

    pub fn set(&mut self, setting: GameSetting) {
        setting.store(&mut self.preferences, self.library.game(), &mut self.outbox);
        self.fit_game_to(setting);
    }

    pub(super) fn fit_game_to(&mut self, setting: GameSetting) {
        let is_new = setting.needs_new_game(&self.preferences, self.game());
        if is_new {
            self.new_game();
        }
        setting.apply(is_new, self.gameplay());
    }

    // The library

    pub fn select(&mut self, id: GameId) {
        self.gameplay().leave_exercise();
        if self.library.is_off_board(id) {
            self.switch_game(Target::Stored(id), SwitchReason::Browse);
        }
    }

    pub fn edit_library(&mut self, command: LibraryCommand) {
        // The edit may be to the game that waits behind the visitor.
        if !matches!(
            command,
            LibraryCommand::Rescan
                | LibraryCommand::ListDeleted
                | LibraryCommand::Retry
                | LibraryCommand::Stop
        ) {
            self.end_visit();
        }
        self.in_library(|library, context| {
            Some(library::commands::begin(library, command, context))
        });
    }

    // The database

    pub fn use_database(&mut self, request: DatabaseRequest) {
        self.database.carry_out(request, &mut self.outbox);
    }

    /// Shows a game that a search has found, in the position that was looked for.
    pub fn study(&mut self, found: &FoundGame) {
        if let Some(id) = found.id {
            self.select(id);
        } else {
            let here = self.turn().node().map(|node| node.path).unwrap_or_default();
            let way_back = self.library.way_back().unwrap_or(here);
            self.switch_game(Target::Stored(self.library().own_current().id), SwitchReason::Browse);
            let game = self.new_games.imported(found.reached.turn(&found.record), self.now);
            self.library.admit_visitor(game, way_back);
            self.play.set_paused(false);
        }
        self.show(found.reached.placed);
        if self.library().has_visitor() {
            self.outbox.report(SessionEvent::Database(DatabaseEvent::Visiting));
        }
    }

    /// Returns to the person's own game, where they left it.
    pub fn end_visit(&mut self) {
        if let Some(way_back) = self.library.way_back() {
            self.select(self.library().own_current().id);
            self.explorer().show(way_back);
        }
    }

    pub fn keep_visitor(&mut self) {
        self.library.keep_visitor(&mut self.outbox);
    }

    // The network

    pub fn host(&mut self, hosting: Hosting) {
        self.gameplay().leave_exercise();
        self.disconnect();
        self.network.host(hosting, &mut self.outbox);
    }

    pub fn join(&mut self, joining: Joining) {
        self.gameplay().leave_exercise();
        self.disconnect();
        self.network.join(joining, self.now.elapsed, &mut self.outbox);
    }

    /// Begins or ends the search for games on the local network.
    pub fn look_for_games(&mut self, is_wanted: bool) {
        self.network.look_for_games(is_wanted, &mut self.outbox);
    }

    pub fn disconnect(&mut self) {
        let event = self.network.disconnect(&mut self.outbox);
        self.apply_peer_events(event);
    }

    pub fn ask(&mut self, offer: Offer) {
        self.network.ask(offer, context(&self.library, &self.play, self.now), &mut self.outbox);
    }

    pub fn withdraw_offer(&mut self) {
        self.network.withdraw_offer(&mut self.outbox);
    }

    /// Answers the other player's offer.
    pub fn answer(&mut self, accepts: bool) {
        let context = context(&self.library, &self.play, self.now);
        let event = self.network.answer(accepts, context, &mut self.outbox);
        self.apply_peer_events(event);
    }

    // Mail

    /// Notes that the moves so far have been mailed, so that they can no longer be taken back.
    pub fn note_letter_sent(&mut self) {
        self.gameplay().note_letter_sent();
    }

    pub fn receive(&mut self, mail: &Mail) {
        match mail::receive(mail, self.library.games()) {
            Some(Received::Invitation(letter)) => {
                let name = &self.preferences.settings().name;
                let game = mail::invited_game(letter, name, &mut self.new_games, self.now);
                self.switch_game(Target::New(game), SwitchReason::Play);
                self.outbox.report(SessionEvent::Invited);
            }
            Some(Received::Answer(id, answer)) => {
                self.select(id);
                self.gameplay().play_mailed_moves(&answer);
            }
            Some(Received::Refused(game, refusal)) => {
                self.outbox.report(SessionEvent::LetterRefused { refusal, game });
            }
            None => {}
        }
    }
}
