//! Keeping the engine on the one task that matters most. Each task names what it is about, so a
//! change of position makes it unwanted, and a late answer finds no ticket to match.

use std::time::Duration;

use fastrand::Rng;

use super::play::ComputersTurn;
use super::{Outbox, Preferences, SessionEvent, Turn};
use crate::effect::{Effect, EngineOrder, Ticket};
use crate::engine::{Explanation, Job, MoveRequest, MoveValue, Report, Verdict};
use crate::game::Game;
use crate::rules::{Line, Position, Square};

/// A search that has run for less than this is not worth a question.
const LONG_THOUGHT: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    position: Position,
    pub square: Square,
    /// The 1994 opponent gives none.
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum EngineTask {
    Move(ComputersTurn),
    Hint(Position),
    Values(Position),
    Exercise(Position),
    Analysis(Line),
    Opening,
}

/// A result that the game has to take up.
pub(super) enum Found {
    Reply(ComputersTurn, Square),
    Opening(Line),
    ExerciseValues(Position, Vec<MoveValue>),
}

struct Running {
    task: EngineTask,
    ticket: Ticket,
    since: Duration,
    percent: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WantedHint {
    For(Position),
    AfterReply,
}

pub struct EngineTasks {
    /// Seeds the computer's play, so that a game can be repeated.
    rng: Rng,
    running: Option<Running>,
    wanted_hint: Option<WantedHint>,
    hint: Option<Hint>,
    wants_values: bool,
    values: Option<(Position, Vec<MoveValue>)>,
    wanted_analysis: Option<Line>,
    analysis: Option<(Line, Vec<Verdict>)>,
    wants_opening: bool,
}

impl EngineTasks {
    pub(super) const fn new(rng: Rng) -> EngineTasks {
        EngineTasks {
            rng,
            running: None,
            wanted_hint: None,
            hint: None,
            wants_values: false,
            values: None,
            wanted_analysis: None,
            analysis: None,
            wants_opening: false,
        }
    }

    /// Another game is on the board.
    pub(super) fn forget_requests(&mut self) {
        self.wanted_hint = None;
        self.wanted_analysis = None;
        self.wants_opening = false;
    }

    fn move_search(&self) -> Option<&Running> {
        self.running.as_ref().filter(|it| matches!(it.task, EngineTask::Move(_)))
    }

    /// How far the computer is with its move, in percent, while it searches.
    pub fn thought_progress(&self) -> Option<u8> {
        self.move_search().map(|search| search.percent)
    }

    /// How long the computer has thought, if that is long enough to be a loss.
    pub fn long_thought(&self, now: Duration) -> Option<Duration> {
        let spent = now.saturating_sub(self.move_search()?.since);
        (spent >= LONG_THOUGHT).then_some(spent)
    }

    /// The search then reports the best move that it has so far.
    pub(super) fn cut_move_short(&self, outbox: &mut Outbox) {
        if let Some(search) = self.move_search() {
            outbox.order(Effect::Engine(EngineOrder::Stop(search.ticket)));
        }
    }

    pub(super) fn ask_for_hint(&mut self, turn: Turn, outbox: &mut Outbox) {
        self.wanted_hint =
            Some(turn.position_to_advise().map_or(WantedHint::AfterReply, WantedHint::For));
        if let Some(hint) = self.hint.as_ref().filter(|it| it.explanation.is_some()) {
            outbox.report(SessionEvent::Hinted(hint.square));
            self.wanted_hint = None;
        }
    }

    pub const fn awaits_hint(&self) -> bool {
        self.wanted_hint.is_some()
    }

    pub const fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Marks a move as the hint does, without asking the engine.
    pub(super) fn mark_as_hint(&mut self, position: Position, square: Square) {
        self.hint = Some(Hint { position, square, explanation: None });
    }

    pub const fn shows_values(&self) -> bool {
        self.wants_values
    }

    pub const fn toggle_values(&mut self) {
        self.wants_values = !self.wants_values;
    }

    /// The legal moves of the position on show, best first, as far as they are known.
    pub fn values(&self) -> &[MoveValue] {
        self.values.as_ref().map_or(&[], |(_, values)| values)
    }

    pub(super) fn analyze(&mut self, game: &Game) {
        if self.analysis(game).is_none() {
            self.wanted_analysis = Some(game.line.clone());
        }
    }

    pub fn cancel_analysis(&mut self) {
        self.wanted_analysis = None;
    }

    /// In percent, while an analysis is wanted.
    pub fn analysis_progress(&self) -> Option<u8> {
        self.wanted_analysis.as_ref()?;
        Some(self.running.as_ref().map_or(0, |running| running.percent))
    }

    /// A verdict on each disc of the game, if it has been analyzed as it stands.
    pub fn analysis(&self, game: &Game) -> Option<&[Verdict]> {
        let (line, verdicts) = self.analysis.as_ref()?;
        (*line == game.line).then_some(verdicts)
    }

    /// A new game begins as soon as the engine has found a near-even opening.
    pub const fn find_balanced_opening(&mut self) {
        self.wants_opening = true;
    }

    pub(super) fn choose_opening(&mut self, openings: &[Line]) -> Option<Line> {
        self.rng.choice(openings).cloned()
    }

    /// Drops what no longer fits the board, and starts the task that is now wanted most.
    pub(super) fn sync(&mut self, turn: Turn, preferences: &Preferences, outbox: &mut Outbox) {
        let to_advise = turn.position_to_advise();
        let to_value = to_advise.filter(|_| self.wants_values && !preferences.is_classic());
        self.hint.take_if(|hint| Some(hint.position) != to_advise);
        self.values.take_if(|(position, _)| Some(*position) != to_value);
        self.wanted_analysis.take_if(|line| *line != turn.game.line);
        self.wanted_hint = match self.wanted_hint {
            Some(WantedHint::AfterReply) if turn.is_computers_turn() => self.wanted_hint,
            Some(WantedHint::AfterReply) => to_advise.map(WantedHint::For),
            wanted => wanted.filter(|_| wanted == to_advise.map(WantedHint::For)),
        };

        let wanted = self.most_urgent(turn).or(to_value.map(EngineTask::Values));
        if self.running.as_ref().map(|running| &running.task) == wanted.as_ref() {
            return;
        }
        self.stop(outbox);
        if let Some(task) = wanted {
            let (ticket, job) = (outbox.ticket(), self.job(&task, turn.game, preferences));
            outbox.order(Effect::Engine(EngineOrder::Think(ticket, Box::new(job))));
            self.running = Some(Running { task, ticket, since: turn.now, percent: 0 });
        }
    }

    pub(super) fn stop(&mut self, outbox: &mut Outbox) {
        if let Some(running) = self.running.take() {
            outbox.order(Effect::Engine(EngineOrder::Stop(running.ticket)));
        }
    }

    fn most_urgent(&self, turn: Turn) -> Option<EngineTask> {
        let reply = turn.computers_turn().filter(|_| turn.reply_time().is_none());
        let hint = match self.wanted_hint {
            Some(WantedHint::For(position)) => Some(EngineTask::Hint(position)),
            _ => None,
        };
        (self.wants_opening.then_some(EngineTask::Opening))
            .or(reply.map(EngineTask::Move))
            .or_else(|| turn.attempt()?.wanted_values().map(EngineTask::Exercise))
            .or_else(|| self.wanted_analysis.clone().map(EngineTask::Analysis))
            .or(hint)
    }

    fn job(&mut self, task: &EngineTask, game: &Game, preferences: &Preferences) -> Job {
        let mut move_job = |position: Position, level| {
            Job::Move(MoveRequest {
                position,
                level,
                seed: self.rng.u64(..),
                move_time: Duration::from_secs(preferences.settings().champion_seconds.into()),
                time_left: game.time_left(position.to_move),
            })
        };
        match *task {
            EngineTask::Move(ComputersTurn { position, level }) => move_job(position, level),
            // Kept from 1994: the hint is what the opponent's own level would play.
            EngineTask::Hint(position) if preferences.is_classic() => {
                move_job(position, preferences.level(game))
            }
            EngineTask::Hint(position) => Job::Advise(position),
            EngineTask::Values(position) => Job::Values(position),
            EngineTask::Analysis(ref line) => Job::Analyze(line.clone()),
            EngineTask::Exercise(position) => Job::ValuesForExercise(position),
            EngineTask::Opening => Job::BalancedOpening { seed: self.rng.u64(..) },
        }
    }

    pub(super) fn on_report(
        &mut self,
        ticket: Ticket,
        report: Report,
        outbox: &mut Outbox,
    ) -> Option<Found> {
        let running = self.running.as_mut().filter(|it| it.ticket == ticket)?;
        let found = match (running.task.clone(), report) {
            (_, Report::Progress(percent)) => {
                running.percent = percent;
                return None;
            }
            (EngineTask::Values(position), Report::Values(values)) => {
                self.values = Some((position, values));
                return None;
            }
            (EngineTask::Hint(position), Report::Move(square)) => {
                self.give_hint(Hint { position, square, explanation: None }, outbox);
                None
            }
            (EngineTask::Hint(position), Report::Advice(advice)) => {
                let (square, explanation) = (advice.square, Some(*advice.explanation));
                self.give_hint(Hint { position, square, explanation }, outbox);
                None
            }
            (EngineTask::Analysis(line), Report::Analysis(verdicts)) => {
                self.wanted_analysis = None;
                self.analysis = Some((line, verdicts));
                None
            }
            (EngineTask::Move(turn), Report::Move(square)) => Some(Found::Reply(turn, square)),
            (EngineTask::Exercise(position), Report::Values(values)) => {
                Some(Found::ExerciseValues(position, values))
            }
            (EngineTask::Opening, Report::Opening(line)) => Some(Found::Opening(line)),
            _ => return None,
        };
        self.running = None;
        found
    }

    fn give_hint(&mut self, hint: Hint, outbox: &mut Outbox) {
        outbox.report(SessionEvent::Hinted(hint.square));
        self.wanted_hint = None;
        self.hint = Some(hint);
    }
}
