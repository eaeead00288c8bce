//! The kinds of exercise, and which one follows which.

use super::{LESSONS, Lesson, MIDDLE_PUZZLES, Progress, Task, puzzles};
use crate::rules::{Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Indices into [`LESSONS`] and its tasks.
    Lesson {
        lesson: usize,
        task: usize,
    },
    /// An index into [`MIDDLE_PUZZLES`].
    Middle(usize),
    /// An ending: an index into [`puzzles`].
    Puzzle(usize),
    Mistake(Mistake),
    Opening(OpeningLine),
}

/// One run through the person's prepared openings. The session knows which lines those are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningLine {
    pub start: Position,
    /// The person's.
    pub side: Side,
    /// It counts the runs, from 1.
    pub number: usize,
}

/// One of the person's own moves that a review has called a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub game_number: u32,
    pub move_number: usize,
    pub position: Position,
    pub played: Square,
    pub best: Square,
    pub discs_lost: i32,
}

impl Exercise {
    /// Each position of one lesson.
    pub fn of_lesson(lesson: usize) -> impl Iterator<Item = Exercise> + Clone {
        let tasks = LESSONS.get(lesson).map_or(0, |lesson| lesson.tasks.len());
        (0..tasks).map(move |task| Exercise::Lesson { lesson, task })
    }

    /// Where to take a lesson up: at its first position that is not done, or else at its start.
    pub fn resume_lesson(lesson: usize, progress: &Progress) -> Option<Exercise> {
        let mut tasks = Exercise::of_lesson(lesson);
        tasks.clone().find(|task| !progress.is_done(&task.position())).or(tasks.next())
    }

    /// The question and its answers, for an exercise that is judged without the engine.
    pub fn task(&self) -> Option<&'static Task> {
        match *self {
            Exercise::Lesson { lesson, task } => Some(&LESSONS[lesson].tasks[task]),
            Exercise::Middle(index) => Some(&MIDDLE_PUZZLES[index].task),
            Exercise::Puzzle(_) | Exercise::Mistake(_) | Exercise::Opening(_) => None,
        }
    }

    /// The lesson of which this is the last position.
    pub fn ended_lesson(&self) -> Option<&'static Lesson> {
        let Exercise::Lesson { lesson, task } = *self else { return None };
        Some(&LESSONS[lesson]).filter(|lesson| task + 1 == lesson.tasks.len())
    }

    pub fn position(&self) -> Position {
        match *self {
            Exercise::Lesson { lesson, task } => LESSONS[lesson].tasks[task].position(),
            Exercise::Middle(index) => MIDDLE_PUZZLES[index].task.position(),
            Exercise::Puzzle(index) => puzzles()[index].position,
            Exercise::Mistake(mistake) => mistake.position,
            Exercise::Opening(line) => line.start,
        }
    }

    /// The exercise after this one. Lessons follow in order until the course ends. Among puzzles or
    /// mistakes it is the next one that is not done, going round to any that were skipped.
    pub fn next(&self, progress: &Progress, mistakes: &[Mistake]) -> Option<Exercise> {
        let all: Vec<Exercise> = match *self {
            Exercise::Lesson { lesson, task } => {
                return (lesson..LESSONS.len()).flat_map(Exercise::of_lesson).nth(task + 1);
            }
            Exercise::Opening(line) => {
                return Some(Exercise::Opening(OpeningLine { number: line.number + 1, ..line }));
            }
            Exercise::Middle(_) => (0..MIDDLE_PUZZLES.len()).map(Exercise::Middle).collect(),
            Exercise::Puzzle(_) => (0..puzzles().len()).map(Exercise::Puzzle).collect(),
            Exercise::Mistake(_) => mistakes.iter().copied().map(Exercise::Mistake).collect(),
        };
        let (earlier, later) = all.split_at(all.iter().position(|it| it == self).unwrap_or(0));
        let mut others = later.iter().chain(earlier).filter(|&other| other != self);
        others.find(|other| !progress.is_done(&other.position())).copied()
    }
}
