//! What an exercise says: above the board, on its page of the notebook, and on the message line.

use crate::app::board_style::BoardStyle;
use crate::rules::{Move, Square, opening};
use crate::text::{Phrase, game, opening_name, practice, training};
use crate::training::{
    Attempt, Exercise, Feedback, GRADES, LESSONS, MIDDLE_PUZZLES, Task, puzzles,
};

const GRADE_NAMES: [Phrase; GRADES as usize] =
    [training::grade_1, training::grade_2, training::grade_3, training::grade_4, training::grade_5];

/// Grades count from 1.
pub fn grade_name(grade: u8) -> &'static str {
    GRADE_NAMES[usize::from(grade) - 1]()
}

pub fn heading(attempt: &Attempt) -> String {
    match *attempt.exercise() {
        Exercise::Opening(it) => match opening::opening_name(attempt.line()) {
            Some(name) => practice::named_heading(it.number, opening_name(name)),
            None => practice::heading(it.number),
        },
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
        Exercise::Opening(_) => (practice::page_title().to_owned(), practice::page().to_owned()),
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
        Exercise::Mistake(_) | Exercise::Opening(_) => training::mistakes_ended(),
    }
}

pub fn message(attempt: &Attempt, style: BoardStyle) -> String {
    match (attempt.tried(), attempt.feedback()) {
        (_, Some(Feedback::LineEnded)) => line_ended(attempt, style),
        (_, None) if attempt.is_opening() && !attempt.is_answer_wanted() => in_line(attempt, style),
        (Some(square), Some(feedback)) => judgement(attempt.exercise(), square, feedback),
        (Some(square), None) if attempt.has_reply() => training::still_winning(square),
        (Some(square), None) if !attempt.is_asking() => training::weighing(square),
        _ if attempt.is_answer_wanted() => {
            attempt.shown_answer().map_or(training::seeking_answer().to_owned(), training::answer)
        }
        _ => question(attempt, style),
    }
}

/// The other side's move, if that was the last.
fn reply(attempt: &Attempt, style: BoardStyle) -> String {
    let last = attempt.line().squares().next_back().filter(|&it| Some(it) != attempt.tried());
    let opponent = style.name(!attempt.side());
    last.map_or_else(String::new, |square| game::side_played(opponent, square) + " ")
}

fn line_ended(attempt: &Attempt, style: BoardStyle) -> String {
    match attempt.line().plies() {
        0 => practice::no_lines().to_owned(),
        _ => reply(attempt, style) + practice::line_ended(),
    }
}

fn in_line(attempt: &Attempt, style: BoardStyle) -> String {
    let (line, side) = (attempt.line(), attempt.side());
    match attempt.tried() {
        Some(square) if line.end().to_move != side && attempt.has_reply() => {
            practice::in_lines(square)
        }
        _ if line.end().to_move != side => game::side_to_move(style.name(!side)),
        _ if line.plies() == 0 => training::you_are(style.name(side), practice::your_move()),
        _ => reply(attempt, style) + practice::your_move(),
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
        (Exercise::Opening(_), None) => practice::your_move().to_owned(),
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
        Feedback::LineEnded => practice::line_ended().to_owned(),
        Feedback::OffTheLines { prepared, cost } => match cost {
            None => practice::off_lines(square, prepared),
            Some(..=0) => practice::off_lines_but_good(square, prepared),
            Some(discs) => practice::off_lines_at_cost(square, prepared, discs),
        },
    }
}
