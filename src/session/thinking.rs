//! Thinking without limit about the position on show. The move values on the board and the Lines
//! page both show its results.

use crate::engine::{Stage, Thought};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThinkingState {
    Off,
    /// Neither side can move, or the move is the computer's.
    NoMove,
    /// The engine has something more urgent to do.
    Waiting,
    Working,
    Stopped,
    Proved,
}

#[derive(Default)]
pub struct Thinking {
    is_on: bool,
    position: Option<Position>,
    thought: Thought,
    /// Holds until another position is on show.
    is_stopped: bool,
    has_engine: bool,
}

impl Thinking {
    pub const fn is_on(&self) -> bool {
        self.is_on
    }

    pub const fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    /// Turns it on, or lets it go on after a stop.
    pub const fn start(&mut self) {
        (self.is_on, self.is_stopped) = (true, false);
    }

    /// What has been found stays on show.
    pub const fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// It is empty until the engine has reported on the position on show.
    pub const fn thought(&self) -> &Thought {
        &self.thought
    }

    pub(super) fn thought_about(&self, position: &Position) -> Option<&Thought> {
        (self.position.as_ref() == Some(position)).then_some(&self.thought)
    }

    pub fn state(&self) -> ThinkingState {
        match self.position {
            _ if !self.is_on => ThinkingState::Off,
            None => ThinkingState::NoMove,
            _ if self.thought.stage == Stage::Proved => ThinkingState::Proved,
            _ if self.is_stopped => ThinkingState::Stopped,
            _ if self.has_engine => ThinkingState::Working,
            _ => ThinkingState::Waiting,
        }
    }

    /// `shown` is the position on show, if the engine may advise there.
    pub(super) fn follow(&mut self, shown: Option<Position>) {
        let position = shown.filter(|it| self.is_on && it.board.can_move(it.to_move));
        if position != self.position {
            *self = Thinking { is_on: self.is_on, position, ..Thinking::default() };
        }
    }

    /// The position that the engine is to think about, if it has nothing else to do.
    pub(super) fn wanted(&self) -> Option<Position> {
        self.position.filter(|_| !self.is_stopped && self.thought.stage != Stage::Proved)
    }

    pub(super) const fn set_has_engine(&mut self, has_engine: bool) {
        self.has_engine = has_engine;
    }

    /// A search that was interrupted begins again, and is not shown until it has caught up.
    pub(super) fn on_thought(&mut self, thought: Thought) {
        let reach = |it: &Thought| (it.stage, it.moves_done);
        self.is_stopped |= thought.is_final;
        if reach(&thought) >= reach(&self.thought) {
            self.thought = thought;
        }
    }
}
