//! What the commands do that begin an exercise, or go on to the next.

use super::command::Command;
use crate::app::action::Action;
use crate::app::dialogs::Message;
use crate::app::words::exercise_text;
use crate::manual::topic;
use crate::session::{NetworkState, Session, mistakes_of_side, own_mistakes};
use crate::text::training;
use crate::training::{Attempt, Exercise, Mistake};

/// Whether an exercise or a set-up may begin. Neither may while the network is in use, because the
/// other player would be kept waiting.
pub fn can_start(session: &Session) -> bool {
    session.network().state() == NetworkState::Idle
}

/// The three mistakes that the Graph page leads with.
pub fn telling_mistakes(session: &Session) -> Vec<Mistake> {
    let own = own_mistakes(session.library(), session.settings());
    let telling = session.engine().debrief().telling().into_iter();
    telling.filter_map(|it| own.iter().find(|own| own.position == it.position).copied()).collect()
}

/// After the last exercise, the game comes back. From one of the three mistakes of the Graph page,
/// the other two come first.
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
    match next_telling.or_else(|| exercise.next(progress, &mistakes)) {
        Some(next) => vec![Action::StartExercise(next)],
        None => {
            let message = Message::information(exercise_text::no_more(exercise), topic::TRAIN_MENU);
            vec![Command::LeaveExercise.into(), message.into()]
        }
    }
}

/// For a link in the help. Lessons count from 1.
pub fn lesson_from_help(number: u16, session: &Session) -> Option<Action> {
    if !can_start(session) {
        return Some(Message::information(training::not_now(), topic::EXERCISE).into());
    }
    let lesson = usize::from(number).checked_sub(1)?;
    Exercise::resume_lesson(lesson, session.training_progress()).map(Action::StartExercise)
}
