//! What the commands do that begin an exercise, or go on to the next.

use super::command::Command;
use crate::app::action::Action;
use crate::app::dialogs::Message;
use crate::app::words::exercise_text;
use crate::app::words::level_name::level_name;
use crate::manual::topic;
use crate::session::{NetworkState, Session, chosen_mistakes, mistakes_of_side, own_mistakes};
use crate::text::{button, training};
use crate::training::{Attempt, Exercise, Lesson, Mistake};

/// Whether an exercise or a set-up may begin. Neither may while the network is in use, because the
/// other player would be kept waiting.
pub fn can_start(session: &Session) -> bool {
    session.network().state() == NetworkState::Idle
}

/// The three mistakes that the Graph page leads with.
pub fn telling_mistakes(session: &Session) -> Vec<Mistake> {
    let telling = session.engine().debrief().telling();
    let own = chosen_mistakes(session.library(), &telling);
    telling
        .iter()
        .filter_map(|it| own.iter().find(|own| own.position == it.position).copied())
        .collect()
}

/// A lesson ends with the offer of a game. After the last exercise, the game comes back.
/// From one of the three mistakes of the Graph page, the other two come first.
pub fn next(session: &Session) -> Vec<Action> {
    let Some(exercise) = session.turn().attempt().map(Attempt::exercise) else { return Vec::new() };
    let mistakes = match exercise {
        Exercise::Mistake(mistake) => match own_mistakes(session.library(), session.settings()) {
            own if own.contains(mistake) => own,
            _ => mistakes_of_side(session.library(), mistake.position.to_move),
        },
        _ => Vec::new(),
    };
    let (telling, progress) = (telling_mistakes(session), session.training_progress());
    let is_telling = telling.iter().any(|&it| Exercise::Mistake(it) == *exercise);
    let next_telling = is_telling.then(|| exercise.next(progress, &telling)).flatten();
    let next = next_telling.or_else(|| exercise.next(progress, &mistakes));
    match (next, exercise.ended_lesson()) {
        (Some(next), Some(lesson)) => {
            let onward = (training::next_lesson(), Action::StartExercise(next));
            vec![offer_game(lesson, training::lesson_ended(), onward)]
        }
        (None, Some(lesson)) => {
            let onward = (training::to_puzzles(), Command::Puzzles.into());
            let offer = offer_game(lesson, exercise_text::no_more(exercise), onward);
            vec![Command::LeaveExercise.into(), offer]
        }
        (Some(next), None) => vec![Action::StartExercise(next)],
        (None, None) => {
            let message = Message::information(exercise_text::no_more(exercise), topic::TRAIN_MENU);
            vec![Command::LeaveExercise.into(), message.into()]
        }
    }
}

/// The way onward has the focus, so that Enter leads through the course and begins no game.
fn offer_game(lesson: &Lesson, ended: &str, (label, onward): (&str, Action)) -> Action {
    Message::question(training::offer_game(ended, level_name(lesson.beats)), topic::LESSONS)
        .button(training::play_game(), Some(Action::PlayLevel(lesson.beats)))
        .button(label, Some(onward))
        .focused_on_last()
        .button(button::cancel(), None)
        .into()
}

/// For a link in the help. Lessons count from 1.
pub fn lesson_from_help(number: u16, session: &Session) -> Option<Action> {
    if !can_start(session) {
        return Some(Message::information(training::not_now(), topic::EXERCISE).into());
    }
    let lesson = usize::from(number).checked_sub(1)?;
    Exercise::resume_lesson(lesson, session.training_progress()).map(Action::StartExercise)
}
