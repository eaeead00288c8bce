//! What an exercise says: above the board, on its page of the notebook, and on the message line.

use crate::app::board_style::BoardStyle;
use crate::rules::{Move, Square};
use crate::text::{Phrase, training};
use crate::training::{
    Attempt, Exercise, Feedback, GRADES, LESSONS, MIDDLE_PUZZLES, Task, puzzles,
};

const GRADE_NAMES: [Phrase; GRADES as usize] =
    [training::grade_1, training::grade_2, training::grade_3, training::grade_4, training::grade_5];

/// Grades count from 1.
pub fn grade_name(grade: u8) -> &'static str {
    GRADE_NAMES[usize::from(grade) - 1]()
}

pub fn heading(exercise: &Exercise) -> String {
    match *exercise {
        Exercise::Lesson { lesson, task } => {
            training::lesson_heading(lesson + 1, task + 1, LESSONS[lesson].tasks.len())
        }
        Exercise::Middle(index) => training::middle_heading(index + 1, MIDDLE_PUZZLES.len()),
        Exercise::Puzzle(index) => training::puzzle_heading(index + 1, puzzles().len()),
        Exercise::Mistake(it) => training::mistake_heading(it.game_number, it.move_number),
    }
}

/// The title and the text of the notebook's page.
pub fn page(exercise: &Exercise) -> (String, String) {
    match *exercise {
        Exercise::Lesson { lesson, task } => {
            let lesson = &LESSONS[lesson];
            let text = match lesson.tasks[task].marks {
                [] => (lesson.text)().to_owned(),
                _ => format!("{}\n\n{}", (lesson.text)(), training::marked((lesson.marked)())),
            };
            ((lesson.title)().to_owned(), text)
        }
        Exercise::Middle(index) => {
            let lesson = &LESSONS[MIDDLE_PUZZLES[index].lesson];
            ((lesson.title)().to_owned(), (lesson.text)().to_owned())
        }
        Exercise::Puzzle(index) => {
            let puzzle = &puzzles()[index];
            let title =
                training::puzzle_title(grade_name(puzzle.grade), puzzle.position.board.empties());
            (title, training::puzzle_text().to_owned())
        }
        Exercise::Mistake(it) => {
            (training::mistake_title().to_owned(), training::mistake_text(it.played, it.discs_lost))
        }
    }
}

/// Said when no exercise follows this one.
pub fn no_more(exercise: &Exercise) -> &'static str {
    match exercise {
        Exercise::Lesson { .. } => training::course_ended(),
        Exercise::Middle(_) => training::middle_ended(),
        Exercise::Puzzle(_) => training::puzzles_ended(),
        Exercise::Mistake(_) => training::mistakes_ended(),
    }
}

pub fn message(attempt: &Attempt, style: BoardStyle) -> String {
    match (attempt.tried(), attempt.feedback()) {
        (Some(square), Some(feedback)) => judgement(attempt.exercise(), square, feedback),
        (Some(square), None) if attempt.has_reply() => training::still_winning(square),
        (Some(square), None) if !attempt.is_asking() => training::weighing(square),
        _ if attempt.is_answer_wanted() => {
            attempt.shown_answer().map_or(training::seeking_answer().to_owned(), training::answer)
        }
        _ => question(attempt, style),
    }
}

fn question(attempt: &Attempt, style: BoardStyle) -> String {
    let opponent = style.name(!attempt.side());
    let question = match (*attempt.exercise(), attempt.line().moves().last()) {
        (_, Some(Move::Place(reply))) => return training::replied(opponent, reply),
        (_, Some(Move::Pass)) => return training::passed(opponent),
        (Exercise::Lesson { lesson, task }, None) => {
            (LESSONS[lesson].tasks[task].question)().into()
        }
        (Exercise::Middle(index), None) => (MIDDLE_PUZZLES[index].task.question)().into(),
        (Exercise::Puzzle(_), None) => training::play_and_win().to_owned(),
        (Exercise::Mistake(mistake), None) => training::find_better(mistake.played),
    };
    training::you_are(style.name(attempt.side()), question)
}

fn judgement(exercise: &Exercise, square: Square, feedback: Feedback) -> String {
    let words = exercise.task().map_or("", |task: &Task| task.words_for(square));
    match feedback {
        Feedback::Right => training::right(words),
        Feedback::Wrong => training::wrong(square, words),
        Feedback::GivesCorner(corner) => training::gives_corner(square, corner, words),
        Feedback::Won { margin } => training::won(margin),
        Feedback::WinLost { margin: 0 } => training::only_draws(square),
        Feedback::WinLost { margin } => training::loses(square, -margin),
        Feedback::Best => training::best(square),
        Feedback::AsGoodAs(best) => training::as_good(square, best),
        Feedback::SameAsInGame => training::same_as_in_game(square),
        Feedback::Costs { discs } => training::costs(square, discs),
    }
}
