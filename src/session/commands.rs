//! What the user can ask of the session. Each command passes the work to the parts concerned.

use std::path::PathBuf;

use super::library::{Successor, Target, UndoEntry};
use super::mail::{self, Received};
use super::variations::Variations;
use super::{
    Click, Deferred, Edit, Explorer, GivenStart, Hosting, Joining, LibraryEdit, Mode, Play,
    Session, SessionEvent, SwitchReason, VariationCommand, context, turn,
};
use crate::engine::Level;
use crate::formats::exchange::Record;
use crate::formats::letter::{Answer, Mail};
use crate::formats::wire::{Message, Offer};
use crate::game::{
    Clock, Details, Face, Forfeit, ForfeitCause, Game, GameId, Scheme, Seat, Settings,
};
use crate::rules::{BySide, Line, Side, Square};
use crate::training::Exercise;

impl Session {
    // Playing

    /// A click on a square, which the mode gives its meaning.
    pub fn click(&mut self, square: Square) {
        match self.turn().click(square) {
            Err(refusal) => self.outbox.report(SessionEvent::Refused(refusal)),
            Ok(Click::Move) => {
                self.play.set_paused(false);
                let context = context(&self.library, &self.play, self.now);
                self.network.send_move(square, context, &mut self.outbox);
                self.place_disc(square);
                let turn = turn(&self.library, &self.play, &self.network, self.now);
                self.engine.coach_mut().watch(turn);
            }
            Ok(Click::Put(disc)) => self.edit_position(Edit::Put(square, disc)),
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
            (false, is_paused) => self.set_paused(!is_paused),
        }
    }

    pub fn resign(&mut self) {
        if let Some(loser) = self.turn().resigner() {
            self.network.send(&Message::Resign { ply: self.game().line.plies() }, &mut self.outbox);
            self.forfeit(Forfeit { loser, cause: ForfeitCause::Resignation });
        }
    }

    pub fn can_undo(&self) -> bool {
        match *self.play.mode() {
            _ if self.can_undo_tree_edit() => true,
            Mode::Review(_) | Mode::Explore(_) => self.turn().shown().discs() > 0,
            Mode::Exercise { ref attempt, .. } => attempt.line().plies() > 0,
            Mode::SetUp { ref editor, .. } => editor.can_undo(),
            Mode::Live => {
                self.library.history().is_latest_change() || self.turn().undo_target().is_some()
            }
        }
    }

    /// Reverses the latest change, be it to the library, to a variation or a person's move. In an
    /// earlier position it otherwise walks back, since looking never changes the game.
    pub fn undo(&mut self) {
        match self.play.mode() {
            _ if self.can_undo_tree_edit() => self.explorer().edit(Variations::undo),
            Mode::Review(_) | Mode::Explore(_) => self.explorer().walk(-1),
            Mode::Exercise { .. } => self.play.take_back_answer(&mut self.outbox),
            Mode::SetUp { .. } => self.edit_position(Edit::Undo),
            Mode::Live if self.library.history().is_latest_change() => self.undo_library_edit(),
            Mode::Live if self.network.is_connected() => self.ask(Offer::TakeBack),
            Mode::Live => {
                if let Some(ply) = self.turn().undo_target() {
                    self.take_back(ply);
                }
            }
        }
    }

    pub fn redo(&mut self) {
        match self.play.mode() {
            Mode::Review(_) | Mode::Explore(_) => self.explorer().walk(1),
            Mode::Exercise { .. } => {}
            Mode::SetUp { .. } => self.edit_position(Edit::Redo),
            Mode::Live => {
                self.variations.forget_edits();
                self.play.redo(self.library.edit_game(), self.now.elapsed, &mut self.outbox);
            }
        }
    }

    // Looking back, and asking the engine

    /// Shows the position after that many discs; any number past the last returns to the game.
    pub fn show(&mut self, discs: usize) {
        self.play.show(self.library.game(), discs, &mut self.outbox);
    }

    pub fn ask_for_hint(&mut self, is_explained: bool) {
        let turn = turn(&self.library, &self.play, &self.network, self.now);
        self.engine.ask_for_hint(is_explained, turn, &mut self.outbox);
    }

    /// Takes back the move that the coach objects to, and any that were made meanwhile.
    pub fn accept_coachs_offer(&mut self) {
        if let Some(verdict) = self.engine.coach().offer() {
            self.take_back(verdict.ply);
        }
    }

    pub fn explain_move(&mut self, square: Option<Square>) {
        self.engine.explain_move(square, turn(&self.library, &self.play, &self.network, self.now));
    }

    /// The engine has one task at a time, so a clock or a computer that needs it is paused.
    pub fn analyze(&mut self) {
        self.engine.set_analyzing(true);
        let turn = self.turn();
        if turn.is_computers_turn() || turn.is_under_way() && turn.game.clock.is_some() {
            self.set_paused(true);
        }
    }

    // Variations and comments

    pub const fn explorer(&mut self) -> Explorer<'_> {
        let Session { library, play, variations, outbox, .. } = self;
        Explorer { library, play, variations, outbox }
    }

    pub fn run_variation_command(&mut self, command: VariationCommand) {
        match command {
            VariationCommand::TryMoves => self.explorer().try_moves(),
            VariationCommand::Reply => {
                self.variations.want_reply(self.shown());
                self.ask_for_hint(false);
            }
            VariationCommand::MainLine => self.explorer().return_to_main_line(),
            VariationCommand::Previous => self.explorer().go_to_alternative(true),
            VariationCommand::Next => self.explorer().go_to_alternative(false),
            VariationCommand::Promote => self.explorer().edit(Variations::promote),
            VariationCommand::Delete => self.explorer().edit(Variations::delete),
            VariationCommand::PlayOn => {
                let Some(line) = self.turn().node().map(|node| node.line()) else { return };
                let edit = LibraryEdit::Branched(self.game().number);
                let game = self.new_games.playing_on(line, &self.preferences, self.now);
                self.switch_game(Target::Added(game), SwitchReason::Play);
                self.outbox.report(SessionEvent::LibraryEdited(edit));
            }
        }
    }

    fn can_undo_tree_edit(&self) -> bool {
        !self.library.history().is_latest_change()
            && self.turn().node().is_some_and(|node| self.variations.can_undo(&node))
    }

    pub fn set_details(&mut self, details: Details) {
        self.play.set_details(self.library.edit_game(), details);
    }

    // Exercises

    /// A clock stays stopped afterwards, until the person is ready to resume.
    pub fn start_exercise(&mut self, exercise: Exercise) {
        if self.game().clock.is_some() {
            self.set_paused(true);
        }
        self.play.start_exercise(exercise, &mut self.outbox);
    }

    pub fn leave_exercise(&mut self) {
        self.play.leave_exercise(self.now.elapsed, &mut self.outbox);
    }

    pub fn show_answer(&mut self) {
        self.play.show_answer(&mut self.outbox);
    }

    // Setting up a position

    /// A clock stays stopped afterwards, as after an exercise.
    pub fn set_up(&mut self) {
        self.set_paused(self.play.is_paused() || self.game().clock.is_some());
        self.play.set_up(self.shown(), &mut self.outbox);
    }

    pub fn edit_position(&mut self, edit: Edit) {
        self.play.edit_position(edit);
    }

    pub fn cancel_set_up(&mut self) {
        self.play.cancel_set_up(self.now.elapsed, &mut self.outbox);
    }

    // New games

    pub fn new_game(&mut self) {
        let game = self.preferred_game();
        self.start(game);
    }

    /// A new game whose first moves are given.
    pub(super) fn start_from(&mut self, opening: Line) {
        let game = Game { opening_plies: opening.plies(), line: opening, ..self.preferred_game() };
        self.start(game);
    }

    pub fn start_from_one_of(&mut self, openings: &[Line]) {
        if let Some(opening) = self.engine.choose_opening(openings) {
            self.start_from(opening);
        }
    }

    pub fn start_at(&mut self, start: GivenStart) {
        let game = self.new_games.at(start, &self.preferences, self.now);
        self.start(game);
    }

    /// One game by mail, whoever the settings have playing new games.
    pub fn start_by_mail(&mut self, seats: BySide<Seat>) {
        let game = self.new_games.with(seats, Line::default(), self.now);
        self.start(game);
    }

    /// Player starts and Computer starts.
    pub fn start_against_computer(&mut self, person: Side) {
        let seats = self.preferences.against_computer(person);
        self.change_settings(|settings| settings.set_seats(seats));
        self.new_game();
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

    /// Holds at once, for every computer in this game and in new ones.
    pub fn set_level(&mut self, level: Level) {
        self.preferences.set_level(level, &mut self.outbox);
        self.library.reseat(self.game().seats_with_levels(|_| level));
        if !(self.game().can_reseat() && self.game().has_seat(Seat::is_computer)) {
            let plays_next = self.preferences.new_game_seats().find(Seat::is_computer).is_some();
            let deferred = Deferred::Level { level, plays_next };
            self.outbox.report(SessionEvent::SettingDeferred(deferred));
        }
    }

    /// New players take over this game as well as new ones.
    pub fn set_seats(&mut self, seats: BySide<Seat>) {
        self.preferences.set_seats(&seats, self.library.game(), &mut self.outbox);
        self.fit_handicap();
        self.library.reseat(seats);
        if !self.game().can_reseat() {
            self.outbox.report(SessionEvent::SettingDeferred(Deferred::Players));
        }
    }

    /// A handicap holds for new games, and for this one if it is untouched.
    pub fn set_handicap(&mut self, corners: u8) {
        self.change_settings(|settings| settings.handicap = corners);
        if !self.fit_handicap() {
            self.outbox.report(SessionEvent::SettingDeferred(Deferred::Handicap));
        }
    }

    /// Begins an untouched game again if its handicap is not that of new games, and says if it did.
    fn fit_handicap(&mut self) -> bool {
        let game = self.game();
        let differs = game.handicap() != self.preferences.new_game_handicap();
        let begins_again = differs && game.is_untouched() && game.opening_plies == 0;
        if begins_again {
            self.new_game();
        }
        begins_again
    }

    /// A new time control holds for new games, and for this one if it stands at its start.
    pub fn set_time(&mut self, timed: bool, minutes: u32) {
        self.change_settings(|settings| (settings.timed, settings.minutes) = (timed, minutes));
        let (game, clock) = (self.game(), self.preferences.new_game_clock(&self.game().seats));
        let allowance = |clock: &Option<Clock>| clock.as_ref().map(|clock| clock.allowance);
        if allowance(&game.clock) == allowance(&clock) {
            return;
        }
        if game.can_change_clock() {
            self.play.set_paused(clock.is_some());
            self.library.edit_game().clock = clock;
        } else {
            self.outbox.report(SessionEvent::SettingDeferred(Deferred::Clock));
        }
    }

    pub fn set_face(&mut self, face: Face) {
        self.change_settings(|settings| settings.view.face = face);
        self.fit_game_to_face();
    }

    /// In the 1994 face a game goes on only if that program could have played it.
    pub(super) fn fit_game_to_face(&mut self) {
        if self.is_classic() {
            let game = self.game();
            let fits = game.lone_person().is_some()
                && game.has_seat(Seat::is_computer)
                && game.handicap().is_none();
            if !fits || game.clock.is_some() || game.is_over() || game.is_untouched() {
                return self.new_game();
            }
            self.play = Play::new(self.now.elapsed, false);
        }
        self.fit_handicap();
        let seats = self.game().seats_with_levels(|level| self.preferences.level_in_face(level));
        self.library.reseat(seats);
    }

    // The library

    pub fn select(&mut self, id: GameId) {
        self.leave_exercise();
        self.select_for(id, SwitchReason::Browse);
    }

    fn select_for(&mut self, id: GameId, reason: SwitchReason) {
        if id != self.game().id && self.library().get(id).is_some() {
            self.switch_game(Target::Stored(id), reason);
        }
    }

    pub fn duplicate(&mut self, id: GameId) {
        let Some(original) = self.library.games().get(id) else { return };
        let (number, copy) = (original.number, self.new_games.duplicate(original, self.now));
        let entry = UndoEntry::Duplicated { copy: copy.id, previous: self.game().id };
        self.switch_game(Target::Added(copy), SwitchReason::LibraryEdit);
        self.library.history_mut().push(entry);
        self.outbox.report(SessionEvent::LibraryEdited(LibraryEdit::Duplicated(number)));
    }

    /// Moves a game to another store, or without one deletes it. If it is on the board, a
    /// neighbour takes its place, or a new game if it has none.
    pub fn take_out(&mut self, id: GameId, destination: Option<PathBuf>) {
        let successor = (id == self.game().id).then(|| {
            let neighbor = self.library().previous().or_else(|| self.library().next());
            let target =
                neighbor.map_or_else(|| Target::Added(self.preferred_game()), Target::Stored);
            self.switch_game(target, SwitchReason::LibraryEdit);
            if neighbor.is_some() {
                Successor::Neighbor
            } else {
                Successor::Created(self.game().id)
            }
        });
        self.library.take_out(id, destination, successor, &mut self.outbox);
    }

    /// Undoes the last Duplicate, Delete or Move to store.
    pub fn undo_library_edit(&mut self) {
        if let Some(entry) = self.library.history_mut().pop() {
            self.undo_edit(entry);
        }
    }

    pub(super) fn undo_edit(&mut self, entry: UndoEntry) {
        self.library.restore(&entry, &mut self.outbox);
        if let Some(id) = entry.game_to_show(self.game().id, self.network.is_connected()) {
            self.select_for(id, SwitchReason::LibraryEdit);
        }
        self.library.finish_undo(entry, &mut self.outbox);
    }

    /// Adds games from a file or the clipboard, and puts the first on the board.
    pub fn import(&mut self, records: Vec<Record>) {
        let games = records.len();
        for (index, record) in records.into_iter().enumerate() {
            let game = self.new_games.imported(record, self.now);
            if index == 0 {
                self.switch_game(Target::New(game), SwitchReason::Play);
                self.store_changes();
            } else {
                self.library.add(game, &mut self.outbox);
            }
        }
        self.outbox.report(SessionEvent::LibraryEdited(LibraryEdit::Imported { games }));
    }

    pub fn rescan(&mut self) {
        self.library.rescan(&mut self.outbox);
    }

    /// The library goes over to that store once it has been read.
    pub fn open_store(&mut self, store: PathBuf) {
        self.library.persistence_mut().scan(store, &mut self.outbox);
    }

    // The network

    pub fn host(&mut self, hosting: Hosting) {
        self.leave_exercise();
        self.disconnect();
        self.network.host(hosting, &mut self.outbox);
    }

    pub fn join(&mut self, joining: Joining) {
        self.leave_exercise();
        self.disconnect();
        self.network.join(joining, self.now.elapsed, &mut self.outbox);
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

    /// What has been sent can no longer be taken back.
    pub fn note_letter_sent(&mut self) {
        let game = self.library.edit_game();
        game.mailed_plies = game.line.plies();
    }

    pub fn receive(&mut self, mail: &Mail) {
        match mail::receive(mail, self.library.games()) {
            Some(Received::Invitation(letter)) => {
                let name = &self.preferences.settings().name;
                let game = mail::invited_game(letter, name, &mut self.new_games, self.now);
                self.switch_game(Target::New(game), SwitchReason::Play);
                self.outbox.report(SessionEvent::Invited);
            }
            Some(Received::Answer(id, answer)) => self.play_mailed_moves(id, &answer),
            Some(Received::Refused(game, refusal)) => {
                self.outbox.report(SessionEvent::LetterRefused { refusal, game });
            }
            None => {}
        }
    }

    fn play_mailed_moves(&mut self, id: GameId, answer: &Answer) {
        self.select(id);
        self.show(usize::MAX);
        for square in answer.moves.iter().filter_map(|played| played.square()) {
            self.pass_if_blocked();
            self.place_disc(square);
        }
        self.pass_if_blocked();
        self.note_letter_sent();
        if let Some(forfeit) =
            mail::correspondents_resignation(self.game()).filter(|_| answer.resigns)
        {
            self.forfeit(forfeit);
        }
    }
}
