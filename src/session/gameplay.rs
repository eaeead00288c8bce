//! Carrying out what happens in the game on the board, whoever brings it about: a person, the
//! engine, a peer or a letter. It also lays the game aside for an exercise or a position to set up.

use std::time::Duration;

use super::engine_tasks::EngineResult;
use super::{
    Demonstration, Edit, OpenLibrary, Outbox, Play, Preferences, SessionEvent, mail, play,
};
use crate::formats::letter::Answer;
use crate::game::{Clock, Details, Ruling};
use crate::rules::{Line, Square};
use crate::training::Exercise;

/// The parts that playing changes, for the length of one command.
pub struct Gameplay<'a> {
    pub(super) library: &'a mut OpenLibrary,
    pub(super) play: &'a mut Play,
    pub(super) preferences: &'a mut Preferences,
    pub(super) outbox: &'a mut Outbox,
    pub(super) now: Duration,
}

impl Gameplay<'_> {
    /// Stopping a clock stores the time that it has used.
    pub(super) fn set_paused(&mut self, is_paused: bool) {
        let game = self.library.game();
        if is_paused && game.clock.is_some() && !game.is_over() && !self.play.is_paused() {
            self.library.persistence_mut().set_changed(true);
        }
        self.play.set_paused(is_paused);
    }

    pub(super) fn place_disc(&mut self, square: Square) {
        self.play.place_disc(self.library.edit_game(), square, self.now, self.outbox);
        self.follow_result();
        // The reply lets a slow flip end first.
        self.play.delay_reply(self.now + self.preferences.flip_time() * 5 / 4);
    }

    fn follow_result(&mut self) {
        self.preferences.follow_result(self.library.games(), self.outbox);
        self.preferences.follow_losses(self.library.games(), self.outbox);
    }

    pub(super) fn pass_if_blocked(&mut self) {
        let game = self.library.game();
        if game.forfeit.is_none() && game.position().must_pass() {
            let is_1994 = self.preferences.is_1994();
            self.play.pass(self.library.edit_game(), is_1994, self.now, self.outbox);
        }
    }

    pub(super) fn take_back(&mut self, ply: usize) {
        self.play.take_back(self.library.edit_game(), ply, self.outbox);
    }

    pub(super) fn redo(&mut self) {
        self.play.redo(self.library.edit_game(), self.now, self.outbox);
    }

    /// Ends the game early, and returns to its last position so that the result is on show.
    pub(super) fn forfeit(&mut self, forfeit: Ruling) {
        self.play.variations.forget_edits();
        self.play.show(self.library.game(), usize::MAX, self.outbox);
        play::forfeit(self.library.edit_game(), forfeit, self.outbox);
        self.follow_result();
    }

    pub fn set_details(&mut self, details: Details) {
        self.play.set_details(self.library.edit_game(), details);
    }

    /// Returns an opening from which a new game is to start, if that is what was found.
    pub(super) fn apply_result(&mut self, result: EngineResult) -> Option<Line> {
        match (result, self.play.attempt_mut()) {
            (EngineResult::Opening(line), _) => return Some(line),
            (EngineResult::Reply(turn, square), _) => self.play.hold_reply(turn, square),
            (EngineResult::Verdict(verdict), _) => self.library.add_verdict(verdict),
            (EngineResult::CostlyMove(verdict), _) => {
                self.library.add_verdict(verdict);
                self.set_paused(true);
                self.outbox.report(SessionEvent::CoachSpoke);
            }
            (EngineResult::RetryVerdict(verdict), Some(attempt)) => attempt.on_verdict(verdict),
            (EngineResult::PuzzleValues(position, values), Some(attempt)) => {
                attempt.on_values(position, values);
            }
            (EngineResult::RetryVerdict(_) | EngineResult::PuzzleValues(..), None) => {}
        }
        None
    }

    // The network

    pub(super) fn take_hosts_copy(&mut self, line: Line, clock: Option<Clock>) {
        let game = self.library.edit_game();
        (game.line, game.clock, game.forfeit) = (line, clock, None);
    }

    /// Plays the other player's move. Their clock is charged `spent`, which their own computer
    /// measured, so that they do not pay for a slow connection.
    pub(super) fn play_peers_move(&mut self, square: Square, spent: Duration) {
        if let Some(clock) = &mut self.library.edit_game().clock {
            clock.turn = spent;
        }
        self.place_disc(square);
    }

    // Mail

    /// What has been sent can no longer be taken back.
    pub fn note_letter_sent(&mut self) {
        let game = self.library.edit_game();
        game.mailed_plies = game.line.plies();
        game.is_state_mailed = true;
    }

    pub(super) fn play_mailed_moves(&mut self, answer: &Answer) {
        self.play.show(self.library.game(), usize::MAX, self.outbox);
        for square in answer.moves.iter().filter_map(|played| played.square()) {
            self.pass_if_blocked();
            self.place_disc(square);
        }
        self.pass_if_blocked();
        if answer.resigns
            && let Some(forfeit) = mail::correspondents_resignation(self.library.game())
        {
            self.forfeit(forfeit);
        }
        self.note_letter_sent();
    }

    // In place of the game

    pub fn start_exercise(&mut self, exercise: Exercise) {
        self.stop_clock();
        self.play.start_exercise(exercise, self.outbox);
    }

    pub fn leave_exercise(&mut self) {
        self.play.leave_exercise(self.now, self.outbox);
    }

    pub fn show_answer(&mut self) {
        self.play.show_answer(self.outbox);
    }

    pub fn demonstrate(&mut self, demonstration: Demonstration) {
        self.stop_clock();
        self.play.demonstrate(demonstration, self.outbox);
    }

    pub fn set_up(&mut self) {
        self.stop_clock();
        let position = self.play.mode().shown(self.library.game()).position();
        self.play.set_up(position, self.outbox);
    }

    pub fn edit_position(&mut self, edit: Edit) {
        self.play.edit_position(edit);
    }

    pub fn cancel_set_up(&mut self) {
        self.play.cancel_set_up(self.now, self.outbox);
    }

    /// It stays stopped when the game is on show again, until the person is ready to resume.
    fn stop_clock(&mut self) {
        if self.library.game().clock.is_some() {
            self.set_paused(true);
        }
    }
}
