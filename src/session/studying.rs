//! What the user can ask of the session in order to study: looking back, the engine's advice,
//! variations, exercises, and positions that are set up.

use super::library::Target;
use super::practice::{Practice, PracticeLines};
use super::variations::Variations;
use super::{
    Demonstration, Edit, Explorer, LibraryEdit, Session, SessionEvent, SwitchReason,
    VariationCommand, turn,
};
use crate::engine::{Explanation, Thoroughness};
use crate::rules::{Side, Square};
use crate::training::Exercise;

/// What the user is looking at. It decides what the engine explains and the database looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    /// The square on which the pointer or the cursor has been put.
    pub pointed: Option<Square>,
    pub wants_games_page: bool,
}

impl Session {
    // Looking back, and asking the engine

    /// Shows the position after that many discs; any number past the last returns to the game.
    pub fn show(&mut self, discs: usize) {
        self.play.show(self.library.game(), discs, &mut self.outbox);
    }

    /// Shows the position after these squares, on the main line or in a variation.
    pub fn show_path(&mut self, path: Vec<Square>) {
        self.explorer().show(path);
    }

    /// Goes forward by this many discs along the line on show, or back if the number is negative.
    pub fn walk(&mut self, discs: isize) {
        match self.turn().demonstration() {
            Some(_) => self.play.step_demonstration(discs < 0, &mut self.outbox),
            None => self.explorer().walk(discs),
        }
    }

    pub fn attend(&mut self, attention: Attention) {
        self.engine.explanations_mut().point_at(attention.pointed);
        self.database.search.set_page_wanted(attention.wants_games_page);
    }

    /// In an exercise, this shows the answer.
    pub fn ask_for_hint(&mut self, is_explained: bool) {
        if self.turn().attempt().is_some() {
            return self.gameplay().show_answer();
        }
        let turn = turn(&self.library, &self.play, &self.network, self.now);
        self.engine.ask_for_hint(is_explained, turn, &mut self.outbox);
    }

    /// Takes back the move that the coach objects to, and any that were made meanwhile.
    pub fn accept_coachs_offer(&mut self) {
        if let Some(verdict) = self.engine.coach().offer() {
            self.gameplay().take_back(verdict.ply);
        }
    }

    pub fn explain_move(&mut self, square: Option<Square>) {
        self.engine.explain_move(square, turn(&self.library, &self.play, &self.network, self.now));
    }

    /// The explanation that is on show: that of a move, or else that of a hint.
    pub fn explanation(&self) -> Option<&Explanation> {
        let explanations = self.engine.explanations();
        let hint = self.engine.explained_hint().filter(|_| explanations.subject().is_none());
        let demonstrated = self.turn().demonstration().map(Demonstration::explanation);
        demonstrated.or(explanations.explanation()).or(hint)
    }

    /// Plays the lines of that explanation on the board.
    pub fn demonstrate(&mut self) {
        let demonstration =
            self.explanation().and_then(|it| Demonstration::new(it, self.now.elapsed));
        if let Some(demonstration) = demonstration {
            self.gameplay().demonstrate(demonstration);
        }
    }

    pub fn end_demonstration(&mut self) {
        self.play.end_demonstration(&mut self.outbox);
    }

    /// The engine has one task at a time, so a clock or a computer that needs it is paused.
    pub fn analyze(&mut self, thoroughness: Thoroughness) {
        self.engine.set_review(Some(thoroughness));
        let turn = self.turn();
        if turn.is_computers_turn() || turn.is_under_way() && turn.game.clock.is_some() {
            self.gameplay().set_paused(true);
        }
    }

    pub const fn cancel_analysis(&mut self) {
        self.engine.set_review(None);
    }

    pub const fn toggle_move_values(&mut self) {
        self.engine.thinking_mut().toggle();
    }

    /// Has the engine think without limit about each position that is on show.
    pub const fn start_thinking(&mut self) {
        self.engine.thinking_mut().start();
    }

    pub const fn stop_thinking(&mut self) {
        self.engine.thinking_mut().stop();
    }

    // Variations and comments

    /// Plays a move from the position on show, as a variation unless the game goes that way.
    pub fn follow_move(&mut self, square: Square) {
        self.explorer().play(square);
    }

    /// Adds moves from the position on show as a variation, and returns the path to their end.
    pub fn add_line(&mut self, squares: &[Square]) -> Option<Vec<Square>> {
        self.explorer().add(squares)
    }

    pub fn set_comment(&mut self, path: &[Square], text: String) {
        self.explorer().set_comment(path, text);
    }

    pub(super) const fn explorer(&mut self) -> Explorer<'_> {
        let Session { library, play, outbox, .. } = self;
        Explorer { library, play, outbox }
    }

    pub fn run_variation_command(&mut self, command: VariationCommand) {
        match command {
            VariationCommand::TryMoves => self.explorer().try_moves(),
            VariationCommand::Reply => {
                let position = self.shown();
                self.play.variations.want_reply(position);
                self.ask_for_hint(false);
            }
            VariationCommand::MainLine => self.explorer().return_to_main_line(),
            VariationCommand::Previous => self.explorer().go_to_alternative(true),
            VariationCommand::Next => self.explorer().go_to_alternative(false),
            VariationCommand::Promote => self.explorer().edit(Variations::promote),
            VariationCommand::Delete => self.explorer().edit(Variations::delete),
            VariationCommand::PlayOn => {
                let Some(line) = self.turn().node().map(|node| node.line()) else { return };
                let is_own = !self.library().has_visitor();
                let edit = is_own.then(|| LibraryEdit::Branched(self.game().number));
                let side = line.end().to_move;
                let game = self.new_games.playing_on(line, side, &self.preferences, self.now);
                self.switch_game(Target::Added(game), SwitchReason::Play);
                self.outbox.report(edit.map_or(SessionEvent::NewGame, SessionEvent::LibraryEdited));
            }
        }
    }

    // In place of the game

    pub fn start_exercise(&mut self, exercise: Exercise) {
        self.gameplay().start_exercise(exercise);
    }

    pub fn practice(&mut self, lines: PracticeLines, side: Side) {
        let practice = Practice::new(lines, self.engine.fork_rng());
        self.start_exercise(practice.first_exercise(side));
        self.training.practice = Some(practice);
    }

    /// Goes on from the opening that is being practiced, in a new game against the computer.
    pub fn play_out(&mut self) {
        let Some(attempt) = self.turn().attempt() else { return };
        let (line, side) = (attempt.line().clone(), attempt.side());
        let game = self.new_games.playing_on(line, side, &self.preferences, self.now);
        self.switch_game(Target::Added(game), SwitchReason::Play);
        self.outbox.report(SessionEvent::NewGame);
    }

    pub fn leave_exercise(&mut self) {
        self.gameplay().leave_exercise();
    }

    /// Begins to set up a position, from the one on show.
    pub fn set_up(&mut self) {
        self.gameplay().set_up();
    }

    pub fn edit_position(&mut self, edit: Edit) {
        self.gameplay().edit_position(edit);
    }

    pub fn cancel_set_up(&mut self) {
        self.gameplay().cancel_set_up();
    }
}
