//! Exercises: the lessons, the puzzles, a person's own mistakes and their openings, and how an
//! answer is judged.
//!
//! Knows nothing of the library, of time or of pixels. An [`Attempt`] says when it needs the
//! engine or has a reply to play, and the session supplies the answer or the pause.

mod attempt;
mod exercise;
mod lessons;
mod progress;
mod puzzles;
mod recall;
pub mod repertoire;
pub mod source;

pub use attempt::{Attempt, Feedback, Prepared};
pub use exercise::{Exercise, Mistake, OpeningLine};
pub use lessons::{Answer, LESSONS, Lesson, MIDDLE_PUZZLES, MiddlePuzzle, Task, lesson_named};
pub use progress::{Achievement, Progress};
pub use puzzles::puzzles;
pub use recall::Recall;
pub use source::{GRADES, Puzzle};
