//! Exercises: the lessons, the puzzles and a person's own mistakes, and how an answer is judged.
//!
//! Knows nothing of the library, of time or of pixels. An [`Attempt`] says when it needs the
//! engine or has a reply to play, and the session supplies the answer or the pause.

mod attempt;
mod exercise;
mod lessons;
mod progress;
mod puzzles;
pub mod source;

pub use attempt::{Attempt, Feedback};
pub use exercise::{Exercise, Mistake};
pub use lessons::{Answer, LESSONS, Lesson, MIDDLE_PUZZLES, MiddlePuzzle, Task, lesson_named};
pub use progress::{Achievement, Progress};
pub use puzzles::puzzles;
pub use source::{GRADES, Puzzle};
