//! An exercise on the board: the moves tried in it, and what is said of them.

mod opening;

use std::collections::VecDeque;

use self::opening::Lookups;
pub use self::opening::Prepared;
use super::{Achievement, Answer, Exercise, LESSONS, MIDDLE_PUZZLES, Mistake, Task, puzzles};
use crate::engine::{MoveValue, PlayedMove, Value, Verdict};
use crate::rules::{Line, Move, Position, Side, Square};

/// What is said of the person's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// A right move in a lesson. The lesson's own words say why.
    Right,
    Wrong,
    /// A wrong move for which the lesson has only general advice, and which opens this corner.
    GivesCorner(Square),
    /// A puzzle has been played to its end, and won by this many discs.
    Won {
        margin: i32,
    },
    /// The move lets a puzzle's win slip. Against the best defence it ends with this margin.
    WinLost {
        margin: i32,
    },
    /// The move is the one that the review found.
    Best,
    /// Another move, which a review would not call a mistake.
    AsGoodAs(Square),
    SameAsInGame,
    Costs {
        discs: i32,
    },
    /// The prepared lines go no further.
    LineEnded,
    /// The move is in none of them. `cost` is in discs, and comes once the engine has weighed both.
    OffTheLines {
        prepared: Square,
        cost: Option<i32>,
    },
}

impl Feedback {
    pub const fn is_right(self) -> bool {
        matches!(
            self,
            Feedback::Right
                | Feedback::Won { .. }
                | Feedback::Best
                | Feedback::AsGoodAs(_)
                | Feedback::LineEnded
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    exercise: Exercise,
    line: Line,
    /// The person's last move, with the number of plies before it.
    tried: Option<(usize, Square)>,
    /// That move cannot be judged until the engine has answered.
    awaits_engine: bool,
    feedback: Option<Feedback>,
    /// Moves that are about to be played for the person to watch.
    replies: VecDeque<Square>,
    /// In a puzzle, the engine's latest answer, best move first.
    values: Option<(Position, Vec<MoveValue>)>,
    lookups: Lookups,
    shows_answer: bool,
    had_help: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Attempt {
        Attempt {
            exercise,
            line: Line::new(exercise.position()),
            tried: None,
            awaits_engine: false,
            feedback: None,
            replies: VecDeque::new(),
            values: None,
            lookups: Lookups::default(),
            shows_answer: false,
            had_help: false,
        }
    }

    pub const fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The moves from the exercise's position to the one on the board.
    pub const fn line(&self) -> &Line {
        &self.line
    }

    /// The side that the person plays.
    pub const fn side(&self) -> Side {
        match self.exercise {
            Exercise::Opening(line) => line.side,
            _ => self.line.start().to_move,
        }
    }

    pub fn tried(&self) -> Option<Square> {
        self.tried.map(|(_, square)| square)
    }

    /// What is said of the last move. While there is feedback, no further move is taken.
    pub const fn feedback(&self) -> Option<Feedback> {
        self.feedback
    }

    /// Whether it is the person's move.
    pub fn is_asking(&self) -> bool {
        let is_waiting = self.awaits_engine || self.wanted_lookup().is_some();
        self.feedback.is_none() && !is_waiting && self.line.end().to_move == self.side()
    }

    /// Whether the board should mark the legal moves. The person's are marked while they are asked
    /// for one, and the opponent's while feedback is on show, since its text often counts them.
    pub fn marks_legal_moves(&self) -> bool {
        let is_opponents_turn = self.line.end().to_move != self.side();
        self.is_asking()
            || self.feedback.is_some()
                && is_opponents_turn
                && !self.has_reply()
                && !self.is_opening()
    }

    /// The squares that show a lesson's subject. They are about its first position only.
    pub fn subject(&self) -> &'static [Square] {
        self.exercise.task().filter(|_| self.line.plies() == 0).map_or(&[], |task| task.marks)
    }

    /// What the person has earned so far.
    pub fn achievement(&self) -> Option<Achievement> {
        match (self.feedback.is_some_and(Feedback::is_right), self.had_help) {
            _ if self.is_opening() => None,
            (true, false) => Some(Achievement::Solved),
            (true, true) => Some(Achievement::SolvedWithHelp),
            (false, true) => Some(Achievement::Tried),
            (false, false) => None,
        }
    }

    /// Plays the person's move. Returns false, with nothing changed, if it may not be played now.
    pub fn place(&mut self, square: Square) -> bool {
        let ply = self.line.plies();
        if !self.is_asking() || self.line.play(Move::Place(square)).is_err() {
            return false;
        }
        (self.tried, self.shows_answer) = (Some((ply, square)), false);
        self.pass_if_blocked();
        match self.exercise {
            Exercise::Lesson { lesson, task } => {
                self.judge_in_lesson(&LESSONS[lesson].tasks[task], square);
            }
            Exercise::Middle(index) => self.judge_in_lesson(&MIDDLE_PUZZLES[index].task, square),
            Exercise::Puzzle(_) => {
                self.awaits_engine = true;
                self.judge_if_over();
            }
            Exercise::Mistake(it) if square == it.best => self.conclude(Feedback::Best),
            Exercise::Mistake(it) if square == it.played => self.conclude(Feedback::SameAsInGame),
            Exercise::Mistake(_) => self.awaits_engine = true,
            Exercise::Opening(_) => {}
        }
        true
    }

    fn judge_in_lesson(&mut self, task: &Task, square: Square) {
        let find = |answers: &'static [Answer]| answers.iter().find(|it| it.square == square);
        let (right, wrong) = (find(task.right), find(task.wrong));
        self.replies.extend(right.or(wrong).iter().flat_map(|answer| answer.continuation));
        let start = *self.line.start();
        let opens = |square, corner| {
            start.play(Move::Place(square)).is_ok_and(|after| after.is_legal(corner))
        };
        let is_given_away = |&corner: &Square| {
            opens(square, corner) && task.right.iter().all(|it| !opens(it.square, corner))
        };
        let feedback = match (right, wrong, Square::CORNERS.into_iter().find(is_given_away)) {
            (Some(_), ..) => Feedback::Right,
            (None, None, Some(corner)) => {
                self.replies.push_back(corner);
                Feedback::GivesCorner(corner)
            }
            _ => Feedback::Wrong,
        };
        self.conclude(feedback);
    }

    fn judge_if_over(&mut self) {
        if self.feedback.is_none() && self.line.end().is_over() && !self.is_opening() {
            let margin = self.margin(Value::at_end(self.line.end()));
            let is_won = margin > 0;
            self.conclude(if is_won {
                Feedback::Won { margin }
            } else {
                Feedback::WinLost { margin }
            });
        }
    }

    /// A value of the position on the board, as the person's margin in discs.
    fn margin(&self, value: Value) -> i32 {
        if self.line.end().to_move == self.side() { value.discs() } else { -value.discs() }
    }

    fn conclude(&mut self, feedback: Feedback) {
        (self.feedback, self.awaits_engine) = (Some(feedback), false);
        self.had_help |= !feedback.is_right();
    }

    fn pass_if_blocked(&mut self) {
        // The rules refuse a pass unless it is forced.
        _ = self.line.play(Move::Pass);
    }

    /// The position of a puzzle in which the engine should solve every move, if there is one.
    pub fn wanted_values(&self) -> Option<Position> {
        let position = *self.line.end();
        let is_known = self.values.as_ref().is_some_and(|(known, _)| *known == position);
        let is_puzzle = matches!(self.exercise, Exercise::Puzzle(_));
        (is_puzzle && self.feedback.is_none() && !is_known).then_some(position)
    }

    /// `values` has every legal move of `position` with its exact value, best first.
    pub fn on_values(&mut self, position: Position, values: Vec<MoveValue>) {
        let Some(&best) = values.first().filter(|_| self.wanted_values() == Some(position)) else {
            return;
        };
        (self.values, self.awaits_engine) = (Some((position, values)), false);
        self.replies.extend((position.to_move != self.side()).then_some(best.square));
        let margin = self.margin(best.value);
        if margin <= 0 {
            self.conclude(Feedback::WinLost { margin });
        }
    }

    /// A new try at a mistake, or a move of an opening, which the engine should judge as a review would.
    pub fn wanted_verdict(&self) -> Option<PlayedMove> {
        let Exercise::Mistake(Mistake { position, .. }) = self.exercise else {
            return self.move_to_weigh();
        };
        let (ply, square) = self.tried.filter(|_| self.awaits_engine)?;
        Some(PlayedMove { ply, position, square })
    }

    pub fn on_verdict(&mut self, verdict: Verdict) {
        match self.exercise {
            _ if self.wanted_verdict() != Some(verdict.played_move()) => {}
            Exercise::Mistake(_) if verdict.is_mistake() => {
                self.conclude(Feedback::Costs { discs: verdict.loss() });
            }
            Exercise::Mistake(mistake) => self.conclude(Feedback::AsGoodAs(mistake.best)),
            _ => self.on_weighed(verdict.played),
        }
    }

    /// The move whose fault the feedback should name: a wrong try at a puzzle or a mistake, or, once
    /// a mistake is put right, the move that was played in the game. Lessons have their own words.
    pub fn move_to_explain(&self) -> Option<PlayedMove> {
        let (ply, tried) = self.tried?;
        let square = match (self.feedback?, self.exercise) {
            (Feedback::WinLost { .. } | Feedback::Costs { .. } | Feedback::SameAsInGame, _) => {
                tried
            }
            (Feedback::Wrong, Exercise::Middle(_)) => tried,
            (Feedback::Best | Feedback::AsGoodAs(_), Exercise::Mistake(mistake)) => mistake.played,
            _ => return None,
        };
        Some(PlayedMove { ply, position: self.line.position_at(ply), square })
    }

    pub fn has_reply(&self) -> bool {
        !self.replies.is_empty()
    }

    /// Plays the defence, or the next move of a lesson's continuation.
    pub fn play_reply(&mut self) {
        if let Some(square) = self.replies.pop_front()
            && self.line.place(square).is_ok()
        {
            self.pass_if_blocked();
            self.judge_if_over();
        }
    }

    /// Takes back the person's last move and all that followed it. With none to take back, the
    /// exercise starts again.
    pub fn take_back(&mut self) {
        self.line.split_off(self.tried.take().map_or(0, |(ply, _)| ply));
        self.had_help |= self.feedback.is_some();
        (self.feedback, self.awaits_engine, self.shows_answer) = (None, false, false);
        self.replies.clear();
        // A reply is chosen as its values arrive, so they must arrive again.
        self.values = None;
        self.lookups.forget_position();
    }

    pub fn can_show_answer(&self) -> bool {
        !self.shows_answer && self.feedback.map_or(self.is_asking(), |it| !it.is_right())
    }

    /// Asks for the answer to be shown. A wrong move on the board is taken back first.
    pub fn show_answer(&mut self) {
        if self.can_show_answer() {
            if self.feedback.is_some() {
                self.take_back();
            }
            (self.shows_answer, self.had_help) = (true, true);
        }
    }

    pub const fn is_answer_wanted(&self) -> bool {
        self.shows_answer
    }

    /// The right move, once it has been asked for and is known.
    pub fn shown_answer(&self) -> Option<Square> {
        match self.exercise {
            _ if !self.shows_answer => None,
            Exercise::Lesson { .. } | Exercise::Middle(_) => {
                Some(self.exercise.task()?.right[0].square)
            }
            Exercise::Mistake(mistake) => Some(mistake.best),
            Exercise::Opening(_) => self.lookups.prepared,
            Exercise::Puzzle(index) if self.line.plies() == 0 => Some(puzzles()[index].answer),
            Exercise::Puzzle(_) => {
                let (_, values) = self.values.as_ref().filter(|(at, _)| at == self.line.end())?;
                Some(values.first()?.square)
            }
        }
    }
}
