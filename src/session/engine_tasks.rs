//! Keeping the engine on the one job that matters most. Each errand names what it is about, so a
//! change of position makes it unwanted, and a late answer finds no ticket to match.

use std::time::Duration;

use super::{Session, SessionEvent};
use crate::effect::{Effect, EngineOrder, Ticket};
use crate::engine::{Explanation, Job, Level, MoveRequest, MoveValue, Report, Verdict};
use crate::game::Seat;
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
enum Errand {
    Move(Position, Level),
    Hint(Position),
    Values(Position),
    Analysis(Line),
    Opening,
}

struct Running {
    errand: Errand,
    ticket: Ticket,
    since: Duration,
    percent: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintWish {
    For(Position),
    AfterReply,
}

#[derive(Default)]
pub(super) struct Errands {
    running: Option<Running>,
    /// A move that has been found but not yet shown.
    reply: Option<(Errand, Square)>,
    hint_wish: Option<HintWish>,
    hint: Option<Hint>,
    wants_values: bool,
    values: Option<(Position, Vec<MoveValue>)>,
    wanted_analysis: Option<Line>,
    analysis: Option<(Line, Vec<Verdict>)>,
    wants_opening: bool,
}

impl Errands {
    pub(super) fn forget_wishes(&mut self) {
        self.hint_wish = None;
        self.wanted_analysis = None;
        self.wants_opening = false;
    }
}

impl Session {
    fn move_errand(&self) -> Option<Errand> {
        let level = self.game().mover()?.level().filter(|_| self.is_under_way())?;
        Some(Errand::Move(*self.game().position(), level))
    }

    pub fn is_computers_turn(&self) -> bool {
        self.move_errand().is_some()
    }

    /// The computer's move is found, and waits only to be shown.
    pub(super) fn holds_reply(&self) -> bool {
        let reply = self.errands.reply.as_ref();
        reply.is_some_and(|(errand, _)| Some(errand) == self.move_errand().as_ref())
    }

    pub(super) fn due_reply(&mut self) -> Option<Square> {
        let due = self.holds_reply() && self.now.elapsed >= self.hold_until;
        self.errands.reply.take_if(|_| due).map(|(_, square)| square)
    }

    fn search(&self) -> Option<&Running> {
        self.errands.running.as_ref().filter(|it| matches!(it.errand, Errand::Move(..)))
    }

    /// How far the computer is with its move, in percent, while it searches.
    pub fn thought_progress(&self) -> Option<u8> {
        self.search().map(|search| search.percent)
    }

    /// How long the computer has thought, if that is long enough to be a loss.
    pub fn long_thought(&self) -> Option<Duration> {
        let spent = self.now.elapsed.saturating_sub(self.search()?.since);
        (spent >= LONG_THOUGHT).then_some(spent)
    }

    pub fn move_now(&mut self) {
        self.hold_until = self.now.elapsed;
        let stop = self.search().map(|search| Effect::Engine(EngineOrder::Stop(search.ticket)));
        self.effects.extend(stop);
    }

    /// The engine may be consulted about this game.
    pub fn may_consult(&self) -> bool {
        !self.is_network_game()
    }

    /// The position on show, if someone other than the computer has a move to find there.
    fn open_position(&self) -> Option<Position> {
        let open = self.is_reviewing() || !self.game().is_over() && !self.is_computers_turn();
        (open && self.may_consult()).then(|| self.shown())
    }

    pub fn can_hint(&self) -> bool {
        self.open_position().is_some()
            || self.is_computers_turn() && self.game().has_seat(Seat::is_person)
    }

    pub fn ask_for_hint(&mut self) {
        self.errands.hint_wish =
            Some(self.open_position().map_or(HintWish::AfterReply, HintWish::For));
        if let Some(hint) = self.errands.hint.as_ref().filter(|it| it.explanation.is_some()) {
            self.cues.push(SessionEvent::Hinted(hint.square));
            self.errands.hint_wish = None;
        }
    }

    pub const fn awaits_hint(&self) -> bool {
        self.errands.hint_wish.is_some()
    }

    pub const fn hint(&self) -> Option<&Hint> {
        self.errands.hint.as_ref()
    }

    /// Shows the position before a move of the analysis, with the best move as its hint.
    pub fn show_verdict(&mut self, index: usize) {
        if let Some(&verdict) = self.analysis().and_then(|verdicts| verdicts.get(index)) {
            self.show(index);
            let (position, square) = (self.shown(), verdict.best.square);
            self.errands.hint = Some(Hint { position, square, explanation: None });
        }
    }

    pub const fn shows_values(&self) -> bool {
        self.errands.wants_values
    }

    pub const fn toggle_values(&mut self) {
        self.errands.wants_values = !self.errands.wants_values;
    }

    /// The legal moves of the position on show, best first, as far as they are known.
    pub fn values(&self) -> &[MoveValue] {
        self.errands.values.as_ref().map_or(&[], |(_, values)| values)
    }

    /// The engine has one job at a time, so a clock or a computer that needs it is paused.
    pub fn analyze(&mut self) {
        if self.analysis().is_none() {
            self.errands.wanted_analysis = Some(self.game().line.clone());
        }
        if self.is_computers_turn() || self.is_under_way() && self.game().clock.is_some() {
            self.set_paused(true);
        }
    }

    pub fn cancel_analysis(&mut self) {
        self.errands.wanted_analysis = None;
    }

    /// In percent, while an analysis is wanted.
    pub fn analysis_progress(&self) -> Option<u8> {
        self.errands.wanted_analysis.as_ref()?;
        Some(self.errands.running.as_ref().map_or(0, |running| running.percent))
    }

    /// A verdict on each disc of this game, if it has been analyzed as it stands.
    pub fn analysis(&self) -> Option<&[Verdict]> {
        let (line, verdicts) = self.errands.analysis.as_ref()?;
        (*line == self.game().line).then_some(verdicts)
    }

    /// Begins a new game as soon as the engine has found a near-even opening.
    pub const fn start_balanced(&mut self) {
        self.errands.wants_opening = true;
    }

    pub(super) fn direct_engine(&mut self) {
        self.drop_stale_results();
        let wanted = self.wanted_errand();
        if self.errands.running.as_ref().map(|running| &running.errand) == wanted.as_ref() {
            return;
        }
        self.stop_engine();
        if let Some(errand) = wanted {
            let (ticket, job) = (self.ticket(), self.job(&errand));
            self.effects.push(Effect::Engine(EngineOrder::Think(ticket, Box::new(job))));
            self.errands.running =
                Some(Running { errand, ticket, since: self.now.elapsed, percent: 0 });
        }
    }

    pub(super) fn stop_engine(&mut self) {
        if let Some(running) = self.errands.running.take() {
            self.effects.push(Effect::Engine(EngineOrder::Stop(running.ticket)));
        }
    }

    fn drop_stale_results(&mut self) {
        let (open, computers_turn) = (self.open_position(), self.is_computers_turn());
        let (holds_reply, valued) = (self.holds_reply(), self.valued_position());
        let errands = &mut self.errands;
        errands.reply.take_if(|_| !holds_reply);
        errands.hint.take_if(|hint| Some(hint.position) != open);
        errands.values.take_if(|(position, _)| Some(*position) != valued);
        errands.wanted_analysis.take_if(|line| *line != self.library.current().line);
        errands.hint_wish = match errands.hint_wish {
            Some(HintWish::AfterReply) if computers_turn => Some(HintWish::AfterReply),
            Some(HintWish::AfterReply) => open.map(HintWish::For),
            wish => wish.filter(|_| wish == open.map(HintWish::For)),
        };
    }

    fn valued_position(&self) -> Option<Position> {
        self.open_position().filter(|_| self.errands.wants_values && !self.is_classic())
    }

    fn wanted_errand(&self) -> Option<Errand> {
        let errands = &self.errands;
        let hint = match errands.hint_wish {
            Some(HintWish::For(position)) => Some(Errand::Hint(position)),
            _ => None,
        };
        (errands.wants_opening.then_some(Errand::Opening))
            .or_else(|| self.move_errand().filter(|_| errands.reply.is_none()))
            .or_else(|| errands.wanted_analysis.clone().map(Errand::Analysis))
            .or(hint)
            .or_else(|| self.valued_position().map(Errand::Values))
    }

    fn job(&mut self, errand: &Errand) -> Job {
        match *errand {
            Errand::Move(position, level) => self.move_job(position, level),
            // Kept from 1994: the hint is what the opponent's own level would play.
            Errand::Hint(position) if self.is_classic() => self.move_job(position, self.level()),
            Errand::Hint(position) => Job::Advise(position),
            Errand::Values(position) => Job::Values(position),
            Errand::Analysis(ref line) => Job::Analyze(line.clone()),
            Errand::Opening => Job::BalancedOpening { seed: self.play_rng.u64(..) },
        }
    }

    fn move_job(&mut self, position: Position, level: Level) -> Job {
        Job::Move(MoveRequest {
            position,
            level,
            seed: self.play_rng.u64(..),
            move_time: Duration::from_secs(self.settings.champion_seconds.into()),
            time_left: self.game().time_left(position.to_move),
        })
    }

    pub fn hear_engine(&mut self, ticket: Ticket, report: Report) {
        let Some(running) = self.errands.running.as_mut().filter(|it| it.ticket == ticket) else {
            return;
        };
        match (running.errand.clone(), report) {
            (_, Report::Progress(percent)) => return running.percent = percent,
            (Errand::Values(position), Report::Values(values)) => {
                return self.errands.values = Some((position, values));
            }
            (Errand::Hint(position), Report::Move(square)) => {
                self.give_hint(position, square, None)
            }
            (Errand::Hint(position), Report::Advice(advice)) => {
                self.give_hint(position, advice.square, Some(advice.explanation));
            }
            (errand, Report::Move(square)) => self.errands.reply = Some((errand, square)),
            (Errand::Analysis(line), Report::Analysis(verdicts)) => {
                self.errands.wanted_analysis = None;
                self.errands.analysis = Some((line, verdicts));
            }
            (Errand::Opening, Report::Opening(line)) => self.start_from(line),
            _ => return,
        }
        self.errands.running = None;
    }

    fn give_hint(&mut self, position: Position, square: Square, explanation: Option<Explanation>) {
        self.errands.hint_wish = None;
        self.errands.hint = Some(Hint { position, square, explanation });
        self.cues.push(SessionEvent::Hinted(square));
    }
}
