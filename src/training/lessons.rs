//! The course and its middle-game puzzles, as the build compiles them from `resources/training/`.

use crate::engine::Level;
use crate::rules::{Position, Square};
use crate::text::Phrase;

pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// Sorted by their lessons. Within a lesson, those with the fewest legal moves come first.
pub static MIDDLE_PUZZLES: &[MiddlePuzzle] = include!(concat!(env!("OUT_DIR"), "/middle_game.rs"));

/// The index in [`LESSONS`] of the lesson that has this name.
pub fn lesson_named(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name == name)
}

pub struct Lesson {
    /// The name of its file, without the number. It stays the same if the course is reordered.
    pub name: &'static str,
    pub title: Phrase,
    pub text: Phrase,
    /// What the marked squares of its positions are.
    pub marked: Phrase,
    /// The highest level that the course up to here is enough to beat.
    pub beats: Level,
    pub tasks: &'static [Task],
}

/// A position in which the move that a lesson teaches is clearly the best.
pub struct MiddlePuzzle {
    /// An index into [`LESSONS`].
    pub lesson: usize,
    pub task: Task,
}

/// A position of a lesson or a middle-game puzzle, with an answer to each move that can be played in it.
pub struct Task {
    position: &'static str,
    /// The squares that show the lesson's subject.
    pub marks: &'static [Square],
    pub question: Phrase,
    /// Never empty.
    pub right: &'static [Answer],
    pub wrong: &'static [Answer],
    /// For a wrong move that has no answer of its own.
    pub otherwise: Phrase,
}

pub struct Answer {
    pub square: Square,
    /// Played out on the board after the move, to show its point.
    pub continuation: &'static [Square],
    pub text: Phrase,
}

impl Task {
    /// What the lesson says to a legal move.
    pub fn words_for(&self, square: Square) -> &'static str {
        let answer = self.right.iter().chain(self.wrong).find(|answer| answer.square == square);
        answer.map_or(self.otherwise, |answer| answer.text)()
    }

    pub fn position(&self) -> Position {
        self.position.parse().expect("the build has written a position")
    }
}

/// For the generated code.
const fn square(index: usize) -> Square {
    Square::from_index(index).expect("the build has written a square")
}
