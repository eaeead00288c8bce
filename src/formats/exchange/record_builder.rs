//! A record that is being read. It replays moves as they come and remembers the first fault.

use super::problem::excerpt;
use super::{Fault, Problem, Record, Ruling};
use crate::rules::{Line, Move, Position, Side};

#[derive(Debug, Default)]
pub struct RecordBuilder {
    pub record: Record,
    fault: Option<(Option<usize>, Fault)>,
}

impl RecordBuilder {
    /// The position reached, unless a fault has ended the replay.
    pub fn position(&self) -> Option<&Position> {
        self.fault.is_none().then(|| self.record.line.end())
    }

    pub fn has_moves(&self) -> bool {
        self.record.line.plies() > 0
    }

    pub fn set_up(&mut self, start: Result<Position, Fault>) {
        match start {
            Ok(_) if self.has_moves() => self.fail(Fault::LateSetUp),
            Ok(start) => self.record.line = Line::new(start),
            Err(fault) => self.fail(fault),
        }
    }

    /// Plays for whichever side can move. A pass need not be written, but one that is must be due.
    pub fn play(&mut self, attempt: Move) {
        if self.fault.is_some() {
            return;
        }
        let line = &mut self.record.line;
        let outcome = match attempt {
            Move::Place(square) => line.place(square),
            Move::Pass => line.play(attempt),
        };
        match outcome {
            Ok(()) => {}
            Err(illegal) if !line.end().is_over() => self.fail_at_move(illegal.into()),
            // Some programs close every game with passes.
            Err(_) if attempt == Move::Pass => {}
            Err(_) => self.fail_at_move(Fault::AfterTheEnd(attempt)),
        }
    }

    /// Like [`RecordBuilder::play`], for formats that say whose move it is.
    pub fn play_as(&mut self, side: Side, attempt: Move) {
        let Some(&position) = self.position() else { return };
        let blocked = || !position.board.can_move(position.to_move);
        let in_turn = match attempt {
            Move::Place(_) => (side == position.to_move) != blocked(),
            Move::Pass => side == position.to_move,
        };
        if in_turn || position.is_over() {
            self.play(attempt);
        } else {
            self.fail_at_move(Fault::OutOfTurn { attempt, side });
        }
    }

    /// Notes text that stands where a move should. After the end of the game none is expected.
    pub fn fail_as_not_a_move(&mut self, text: &str) {
        if self.position().is_some_and(|position| !position.is_over()) {
            self.fail_at_move(Fault::NotAMove(excerpt(text)));
        }
    }

    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert((None, fault));
    }

    pub fn fail_at_move(&mut self, fault: Fault) {
        self.fault.get_or_insert_with(|| (Some(self.record.line.squares().count() + 1), fault));
    }

    /// `game` is the record's place in its file.
    pub fn finish(mut self, game: usize) -> Result<Record, Problem> {
        if let Some((move_number, fault)) = self.fault {
            return Err(Problem { game, move_number, fault });
        }
        // Programs disagree on how to score empty squares, so the finished board decides the score.
        let is_plain = matches!(self.record.ruling, Some(Ruling::Win { .. } | Ruling::Margin(_)));
        if is_plain && self.record.line.end().is_over() {
            self.record.ruling = None;
        }
        Ok(self.record)
    }
}
