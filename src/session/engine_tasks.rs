//! Keeping the engine on the one task that matters most. Each task names what it is about, so a
//! change of position makes it unwanted, and a late answer finds no ticket to match.

use std::time::Duration;

use fastrand::Rng;

use super::coach::Coach;
use super::debrief::Debrief;
use super::explanations::{Explanations, Subject};
use super::hints::{Hint, Hints};
use super::play::ComputersTurn;
use super::reviewing::Reviewing;
use super::{Outbox, Preferences, SessionEvent, Thinking, Turn};
use crate::effect::{Effect, EngineOrder, Ticket};
use crate::engine::{
    Explanation, Job, MoveRequest, MoveValue, PlayedMove, Report, Thoroughness, Verdict,
};
use crate::game::Game;
use crate::rules::{Line, Position, Square};

/// A search that has run for less than this is not worth a question.
const LONG_THOUGHT: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq, Eq)]
enum EngineTask {
    Move(ComputersTurn),
    Hint(Position),
    Think(Position),
    Puzzle(Position),
    Retry(PlayedMove),
    Review(Line, Thoroughness),
    Coach(PlayedMove),
    Explain(Subject),
    /// The kind of one of the person's mistakes.
    Theme(Verdict),
    Opening,
}

/// A result that the game has to take up.
pub(super) enum EngineResult {
    Reply(ComputersTurn, Square),
    Opening(Line),
    Verdict(Verdict),
    /// On the move just made, which the person is offered to take back.
    CostlyMove(Verdict),
    PuzzleValues(Position, Vec<MoveValue>),
    RetryVerdict(Verdict),
}

struct Running {
    task: EngineTask,
    ticket: Ticket,
    since: Duration,
    percent: u8,
}

pub struct EngineTasks {
    /// Seeds the computer's play, so that a game can be repeated.
    rng: Rng,
    running: Option<Running>,
    hints: Hints,
    thinking: Thinking,
    reviewing: Reviewing,
    debrief: Debrief,
    explanations: Explanations,
    coach: Coach,
    wants_opening: bool,
}

impl EngineTasks {
    pub(super) fn new(rng: Rng) -> EngineTasks {
        EngineTasks {
            rng,
            running: None,
            hints: Hints::default(),
            thinking: Thinking::default(),
            reviewing: Reviewing::new(),
            debrief: Debrief::default(),
            explanations: Explanations::default(),
            coach: Coach::default(),
            wants_opening: false,
        }
    }

    /// Another game is on the board.
    pub(super) fn forget_requests(&mut self) {
        self.hints.withdraw_request();
        self.reviewing = Reviewing::new();
        self.explanations.dismiss();
        self.coach = Coach::default();
        self.wants_opening = false;
    }

    fn move_search(&self) -> Option<&Running> {
        self.running.as_ref().filter(|it| matches!(it.task, EngineTask::Move(_)))
    }

    /// How far the computer is with its move, in percent, while it searches.
    pub fn thought_progress(&self) -> Option<u8> {
        self.move_search().map(|search| search.percent)
    }

    /// Returns how long the computer has searched for its move, once that is `LONG_THOUGHT` or
    /// more. The app then asks before it throws the search away.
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

    /// A hint that `is_explained` lets the person go on to point at other moves.
    pub(super) fn ask_for_hint(&mut self, is_explained: bool, turn: Turn, outbox: &mut Outbox) {
        self.explanations.dismiss();
        if let Some(hint) = self.hints.ask(is_explained, turn) {
            self.give_hint(hint, outbox);
        }
    }

    pub const fn awaits_hint(&self) -> bool {
        self.hints.is_awaited()
    }

    pub const fn hint(&self) -> Option<&Hint> {
        self.hints.shown()
    }

    /// The hint's reasons, if they were asked for.
    pub fn explained_hint(&self) -> Option<&Explanation> {
        self.hint()?.explanation.as_ref().filter(|_| self.hints.is_explained())
    }

    /// If the square is not legal, the next legal one that is pointed at is explained.
    pub(super) fn explain_move(&mut self, square: Option<Square>, turn: Turn) {
        if let Some(position) = turn.position_to_advise() {
            self.hints = Hints::default();
            self.explanations.ask(position, square);
        }
    }

    pub const fn explanations(&self) -> &Explanations {
        &self.explanations
    }

    pub const fn explanations_mut(&mut self) -> &mut Explanations {
        &mut self.explanations
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub(super) const fn coach_mut(&mut self) -> &mut Coach {
        &mut self.coach
    }

    /// Tells whether the coach's offer has just been accepted, so that its pause is to end.
    pub(super) fn follow_coach(&mut self, turn: Turn, preferences: &Preferences) -> bool {
        let is_on = preferences.settings().coach && !preferences.is_1994();
        let taken_back = self.coach.follow(turn, is_on);
        taken_back.inspect(|verdict| self.explanations.keep(verdict)).is_some()
    }

    /// Whether a hint, an explanation or the values of the moves are on show.
    pub(super) fn gives_advice(&self) -> bool {
        self.hint().is_some() || !self.values().is_empty() || self.explanations.subject().is_some()
    }

    pub const fn thinking(&self) -> &Thinking {
        &self.thinking
    }

    pub const fn thinking_mut(&mut self) -> &mut Thinking {
        &mut self.thinking
    }

    /// The legal moves of the position on show, best first, as far as they are known.
    pub fn values(&self) -> &[MoveValue] {
        &self.thinking.thought().values
    }

    /// Starts or stops judging the game's moves. The verdicts reached so far stay with the game.
    pub(super) const fn set_review(&mut self, wanted: Option<Thoroughness>) {
        self.reviewing.want(wanted);
    }

    /// The thoroughness of the review that is under way.
    pub const fn review_under_way(&self) -> Option<Thoroughness> {
        self.reviewing.wanted()
    }

    pub const fn debrief(&self) -> &Debrief {
        &self.debrief
    }

    /// A verdict for the game's review, if thinking without limit has just proved one.
    pub(super) fn take_proof(&mut self, turn: Turn) -> Option<Verdict> {
        self.reviewing.take_proof(turn, self.thinking.thought_about(&turn.shown().position())?)
    }

    pub const fn is_analyzing(&self) -> bool {
        self.reviewing.wanted().is_some()
    }

    /// A new game begins as soon as the engine has found a near-even opening.
    pub const fn find_balanced_opening(&mut self) {
        self.wants_opening = true;
    }

    pub(super) fn fork_rng(&mut self) -> Rng {
        self.rng.fork()
    }

    pub(super) fn choose_opening(&mut self, openings: &[Line]) -> Option<Line> {
        self.rng.choice(openings).cloned()
    }

    /// Drops what no longer fits the board, and starts the task that is now wanted most.
    pub(super) fn sync(&mut self, turn: Turn, preferences: &Preferences, outbox: &mut Outbox) {
        self.hints.follow(turn);
        self.thinking.follow(turn.position_to_think_about().filter(|_| !preferences.is_1994()));
        self.reviewing.follow(turn, !preferences.is_1994(), self.thinking.wanted().is_some());
        self.debrief.follow(turn, preferences.settings());

        if preferences.is_1994() {
            self.explanations = Explanations::default();
        } else {
            let has_hint = self.hint().is_some() || self.awaits_hint();
            self.explanations.follow(turn, self.coach.offer(), has_hint);
        }

        let mistake = self.debrief.unexplained().filter(|_| turn.may_ask_engine());
        let theme = mistake.filter(|_| !preferences.is_1994()).map(EngineTask::Theme);
        let wanted =
            self.most_urgent(turn).or(theme).or(self.thinking.wanted().map(EngineTask::Think));
        self.thinking.set_has_engine(matches!(wanted, Some(EngineTask::Think(_))));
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
        (self.wants_opening.then_some(EngineTask::Opening))
            .or(self.coach.judging().map(EngineTask::Coach))
            .or(reply.map(EngineTask::Move))
            .or_else(|| turn.attempt()?.wanted_values().map(EngineTask::Puzzle))
            .or_else(|| turn.attempt()?.wanted_verdict().map(EngineTask::Retry))
            .or(self.hints.wanted().map(EngineTask::Hint))
            .or_else(|| self.explanations.unexplained().map(EngineTask::Explain))
            .or_else(|| {
                self.reviewing.wanted().map(|it| EngineTask::Review(turn.game.line.clone(), it))
            })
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
            EngineTask::Hint(position) if preferences.is_1994() => {
                move_job(position, preferences.level(game))
            }
            EngineTask::Hint(position) => Job::Advise(position),
            EngineTask::Think(position) => Job::Think(position),
            EngineTask::Review(ref line, wanted) => Job::Review(game.review.request(line, wanted)),
            EngineTask::Coach(played) | EngineTask::Retry(played) => Job::Judge(played),
            EngineTask::Explain(subject) => subject.job(),
            EngineTask::Theme(mistake) => Job::ExplainVerdict(mistake),
            EngineTask::Puzzle(position) => Job::SolveEveryMove(position),
            EngineTask::Opening => Job::BalancedOpening { seed: self.rng.u64(..) },
        }
    }

    pub(super) fn on_report(
        &mut self,
        ticket: Ticket,
        report: Report,
        outbox: &mut Outbox,
    ) -> Option<EngineResult> {
        let running = self.running.as_mut().filter(|it| it.ticket == ticket)?;
        let found = match (running.task.clone(), report) {
            (_, Report::Progress(percent)) => {
                running.percent = percent;
                return None;
            }
            (EngineTask::Think(_), Report::Thought(thought)) => {
                self.thinking.on_thought(thought);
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
            (EngineTask::Review(..), Report::Verdict(verdict)) => {
                return Some(EngineResult::Verdict(verdict));
            }
            (EngineTask::Coach(_), Report::Verdict(verdict)) => {
                let is_costly = self.coach.on_verdict(verdict);
                Some(if is_costly {
                    EngineResult::CostlyMove(verdict)
                } else {
                    EngineResult::Verdict(verdict)
                })
            }
            (EngineTask::Explain(_), Report::Explanation(explanation)) => {
                self.explanations.add(*explanation);
                None
            }
            (EngineTask::Theme(mistake), Report::Explanation(explanation)) => {
                self.debrief.add(mistake, explanation.theme());
                None
            }
            (EngineTask::Move(turn), Report::Move(square)) => {
                Some(EngineResult::Reply(turn, square))
            }
            (EngineTask::Retry(_), Report::Verdict(verdict)) => {
                Some(EngineResult::RetryVerdict(verdict))
            }
            (EngineTask::Puzzle(position), Report::Values(values)) => {
                Some(EngineResult::PuzzleValues(position, values))
            }
            (EngineTask::Opening, Report::Opening(line)) => Some(EngineResult::Opening(line)),
            _ => return None,
        };
        self.running = None;
        found
    }

    fn give_hint(&mut self, hint: Hint, outbox: &mut Outbox) {
        outbox.report(SessionEvent::Hinted(hint.square));
        if self.hints.is_explained() {
            self.explanations.ask(hint.position, None);
        }
        self.hints.show(hint);
    }
}
