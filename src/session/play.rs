//! Playing the game on the board: the mode, the pause, and when the computer's move shows. Every
//! disc, pass and take-back of play goes through here, whoever makes it.

use std::time::Duration;

use super::variations::Variations;
use super::{Demonstration, Edit, Editor, Mode, Outbox, SessionEvent};
use crate::engine::Level;
use crate::game::{Details, Game, Ruling, Seat};
use crate::rules::{Line, Move, Position, Square};
use crate::training::{Attempt, Exercise};

/// Long enough to see one's own move before the reply.
const REPLY_PAUSE: Duration = Duration::from_millis(400);
/// Long enough to read that someone passed, or to follow the computer against itself.
const WATCHING_PAUSE: Duration = Duration::from_millis(900);
/// The 1994 program's wait after a pass.
const PASS_PAUSE_1994: Duration = Duration::from_millis(500);

/// Why another game is put on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SwitchReason {
    /// It goes on at once, unless it is timed and so waits for Start.
    Play,
    /// Leafing through the library must not run a clock or make the computer move.
    Browse,
    /// Like browsing, but Undo goes on reversing edits to the library.
    LibraryEdit,
    /// The connection stays, and nothing waits.
    Network,
}

impl SwitchReason {
    /// Whether that game begins its time on the board paused.
    pub fn pauses(self, game: &Game) -> bool {
        match self {
            SwitchReason::Play => game.clock.is_some(),
            SwitchReason::Browse | SwitchReason::LibraryEdit => game.goes_on_by_itself(),
            SwitchReason::Network => false,
        }
    }
}

/// The computer is to move in this position, at this level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputersTurn {
    pub position: Position,
    pub level: Level,
}

pub struct Play {
    mode: Mode,
    is_paused: bool,
    /// The computer's move, once it is found and until it is shown.
    reply: Option<(ComputersTurn, Square)>,
    /// The reply is not shown before this, so that a person can follow the play.
    reply_at: Duration,
    /// The position that was being set up when that was last cancelled.
    abandoned: Option<Position>,
    pub(super) variations: Variations,
}

impl Play {
    /// For a game that has just been put on the board.
    pub fn new(now: Duration, is_paused: bool) -> Play {
        let reply_at = now + REPLY_PAUSE;
        let variations = Variations::default();
        Play { mode: Mode::Live, is_paused, reply: None, reply_at, abandoned: None, variations }
    }

    /// Resets the state of play for another game on the board. A position that was being set up is
    /// kept, so that Redo can bring it back in the next set-up.
    pub fn begin_anew(&mut self, now: Duration, is_paused: bool) {
        let abandoned = match &self.mode {
            Mode::SetUp { editor, .. } if editor.can_undo() => Some(*editor.position()),
            _ => self.abandoned,
        };
        *self = Play { abandoned, ..Play::new(now, is_paused) };
    }

    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub const fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Applies the edited details. If that makes a finished game unfinished, the game is paused, so
    /// that no clock or computer goes on before the person is ready.
    pub(super) fn set_details(&mut self, game: &mut Game, details: Details) {
        let was_over = game.is_over();
        details.apply(game);
        if was_over && !game.is_over() {
            self.set_paused(game.goes_on_by_itself());
        }
    }

    /// Shows the position after that many discs; any number past the last returns to the game.
    /// What hides the game stays on show.
    pub fn show(&mut self, game: &Game, discs: usize, outbox: &mut Outbox) {
        self.end_demonstration(outbox);
        let mode = if discs < game.placed_discs() { Mode::Review(discs) } else { Mode::Live };
        if self.mode != mode && !matches!(self.mode, Mode::Exercise { .. } | Mode::SetUp { .. }) {
            self.mode = mode;
            outbox.report(SessionEvent::PositionChanged);
        }
    }

    pub fn explore(&mut self, line: Line, outbox: &mut Outbox) {
        self.mode = Mode::Explore(line);
        outbox.report(SessionEvent::PositionChanged);
    }

    pub fn start_exercise(&mut self, exercise: Exercise, outbox: &mut Outbox) {
        self.end_demonstration(outbox);
        let before = match std::mem::take(&mut self.mode) {
            Mode::Exercise { before, .. } => before,
            mode => Box::new(mode),
        };
        self.mode = Mode::Exercise { attempt: Box::new(Attempt::new(exercise)), before };
        outbox.report(SessionEvent::PositionChanged);
    }

    pub fn answer_exercise(&mut self, square: Square, outbox: &mut Outbox) {
        if let Some(attempt) = self.attempt_mut() {
            _ = attempt.place(square);
            outbox.report(SessionEvent::Placed);
        }
    }

    pub fn take_back_answer(&mut self, outbox: &mut Outbox) {
        if let Some(attempt) = self.attempt_mut() {
            attempt.take_back();
            outbox.report(SessionEvent::PositionChanged);
        }
    }

    pub fn show_answer(&mut self, outbox: &mut Outbox) {
        let Some(attempt) = self.attempt_mut() else { return };
        attempt.show_answer();
        outbox.report(SessionEvent::PositionChanged);
        if let Some(square) = attempt.shown_answer() {
            outbox.report(SessionEvent::Hinted(square));
        }
    }

    /// Does nothing unless an exercise is on show.
    pub fn leave_exercise(&mut self, now: Duration, outbox: &mut Outbox) {
        if let Mode::Exercise { before, .. } = &mut self.mode {
            self.mode = std::mem::take(before);
            self.reply_at = now + REPLY_PAUSE;
            outbox.report(SessionEvent::PositionChanged);
        }
    }

    /// The exercise that is on show, or that waits for the end of a demonstration.
    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        let mode = match &mut self.mode {
            Mode::Demonstration { before, .. } => &mut **before,
            mode => mode,
        };
        if let Mode::Exercise { attempt, .. } = mode { Some(attempt) } else { None }
    }

    pub fn demonstrate(&mut self, demonstration: Demonstration, outbox: &mut Outbox) {
        self.end_demonstration(outbox);
        let (demonstration, before) =
            (Box::new(demonstration), Box::new(std::mem::take(&mut self.mode)));
        self.mode = Mode::Demonstration { demonstration, before };
        outbox.report(SessionEvent::PositionChanged);
    }

    /// A step that the person asks for. The step after the last ends the demonstration.
    pub fn step_demonstration(&mut self, is_back: bool, outbox: &mut Outbox) {
        self.advance_demonstration(|it| it.step(is_back), outbox);
    }

    /// Takes the next step, if its time has come.
    pub fn follow_demonstration(&mut self, now: Duration, outbox: &mut Outbox) {
        if let Mode::Demonstration { demonstration, .. } = &self.mode
            && demonstration.deadline().is_some_and(|due| due <= now)
        {
            self.advance_demonstration(|it| it.play_on(now), outbox);
        }
    }

    pub fn end_demonstration(&mut self, outbox: &mut Outbox) {
        self.advance_demonstration(|_| false, outbox);
    }

    /// `advance` tells whether the demonstration goes on. Does nothing unless one is on show.
    fn advance_demonstration(
        &mut self,
        advance: impl FnOnce(&mut Demonstration) -> bool,
        outbox: &mut Outbox,
    ) {
        if let Mode::Demonstration { demonstration, before } = &mut self.mode {
            if !advance(demonstration) {
                self.mode = std::mem::take(before);
            }
            outbox.report(SessionEvent::PositionChanged);
        }
    }

    pub fn set_up(&mut self, position: Position, outbox: &mut Outbox) {
        let editor = Box::new(Editor::new(position, self.abandoned));
        self.mode = Mode::SetUp { editor, before: Box::new(std::mem::take(&mut self.mode)) };
        outbox.report(SessionEvent::PositionChanged);
    }

    /// Does nothing unless a position is being set up.
    pub fn edit_position(&mut self, edit: Edit) {
        if let Mode::SetUp { editor, .. } = &mut self.mode {
            editor.apply(edit);
        }
    }

    pub fn cancel_set_up(&mut self, now: Duration, outbox: &mut Outbox) {
        if let Mode::SetUp { editor, before } = &mut self.mode {
            let is_changed = editor.can_undo();
            self.abandoned = is_changed.then(|| *editor.position()).or(self.abandoned);
            self.mode = std::mem::take(before);
            self.reply_at = now + REPLY_PAUSE;
            outbox.report(SessionEvent::PositionChanged);
            if is_changed {
                outbox.report(SessionEvent::SetUpLaidAside);
            }
        }
    }

    /// When the reply to that turn will show, if it has been found.
    pub fn reply_time(&self, turn: Option<ComputersTurn>) -> Option<Duration> {
        self.reply.filter(|&(answered, _)| Some(answered) == turn).map(|_| self.reply_at)
    }

    pub const fn hold_reply(&mut self, turn: ComputersTurn, square: Square) {
        self.reply = Some((turn, square));
    }

    pub fn delay_reply(&mut self, until: Duration) {
        self.reply_at = self.reply_at.max(until);
    }

    pub const fn hurry_reply(&mut self, now: Duration) {
        self.reply_at = now;
    }

    /// Returns the computer's move once it is time to show it. A move that was found for another
    /// turn than this one is dropped.
    pub fn take_due_reply(&mut self, turn: Option<ComputersTurn>, now: Duration) -> Option<Square> {
        self.reply.take_if(|&mut (answered, _)| Some(answered) != turn);
        self.reply.take_if(|_| now >= self.reply_at).map(|(_, square)| square)
    }

    /// Does nothing if the move is illegal.
    pub fn place_disc(&mut self, game: &mut Game, at: Square, now: Duration, outbox: &mut Outbox) {
        self.variations.forget_edits();
        if game.play(Move::Place(at)).is_ok() {
            let is_watched = !game.has_seat(Seat::is_person);
            self.reply_at = now + if is_watched { WATCHING_PAUSE } else { REPLY_PAUSE };
            outbox.report(SessionEvent::Placed);
            report_end(game, outbox);
        }
    }

    /// Does nothing unless the side to move is blocked.
    pub fn pass(&mut self, game: &mut Game, is_1994: bool, now: Duration, outbox: &mut Outbox) {
        if game.play(Move::Pass).is_ok() {
            let pause = if is_1994 { PASS_PAUSE_1994 } else { WATCHING_PAUSE };
            self.reply_at = self.reply_at.max(now) + pause;
            outbox.report(SessionEvent::Passed);
        }
    }

    pub fn take_back(&mut self, game: &mut Game, ply: usize, outbox: &mut Outbox) {
        self.variations.forget_edits();
        game.take_back(ply);
        self.mode = Mode::Live;
        outbox.report(SessionEvent::PositionChanged);
    }

    pub fn redo(&mut self, game: &mut Game, now: Duration, outbox: &mut Outbox) {
        self.variations.forget_edits();
        game.redo();
        self.reply_at = now + REPLY_PAUSE;
        outbox.report(SessionEvent::PositionChanged);
    }
}

/// Ends the game by resignation or on time, unless it has ended already.
pub fn forfeit(game: &mut Game, forfeit: Ruling, outbox: &mut Outbox) {
    if !game.is_over() {
        game.forfeit(forfeit);
        report_end(game, outbox);
    }
}

fn report_end(game: &Game, outbox: &mut Outbox) {
    if let Some(outcome) = game.outcome() {
        outbox.report(SessionEvent::Ended(outcome));
    }
}
