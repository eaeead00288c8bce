//! The course, as the build compiles it from `resources/training/lessons/`.

use crate::rules::{Position, Square};
use crate::text::Phrase;

pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The index into [`LESSONS`] of the lesson with that name.
pub fn lesson_named(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name == name)
}

pub struct Lesson {
    /// That of its file, without the number.
    pub name: &'static str,
    pub title: Phrase,
    pub text: Phrase,
    pub tasks: &'static [Task],
}

/// A position of a lesson, with an answer to each move that can be played in it.
pub struct Task {
    position: &'static str,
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
