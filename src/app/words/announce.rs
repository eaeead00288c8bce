//! The words and the tune for each thing that the session reports.

use super::level_name::level_name;
use super::messages;
use super::transfer_text;
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::database;
use crate::app::dialogs::{self, Dialog, Message};
use crate::game::{Game, Outcome, SoundEvent};
use crate::manual::topic;
use crate::session::{Deferred, Session, SessionEvent, StoreFailure, TreeEdit};
use crate::text::{level, library, mail, net, set_up, settings};

pub fn announce(event: SessionEvent, session: &Session) -> Vec<Action> {
    let opponent = messages::opponent_name(session.game());
    let notice = |text: String| Some(Action::Notify(text));
    let news = |text: String| Some(Action::NotifyWithStatus(text));
    let warning = |text, topic| Some(Message::warning(text, topic).into());
    let (words, sound) = match event {
        SessionEvent::NewGame => (None, Some(SoundEvent::NewGame)),
        SessionEvent::PositionChanged => (None, None),
        SessionEvent::Placed => (None, Some(SoundEvent::Placed)),
        SessionEvent::Passed => (None, Some(SoundEvent::Pass)),
        SessionEvent::Ended(outcome) => (None, Some(ending_sound(outcome, session.game()))),
        SessionEvent::LevelFollowed(next) => {
            let (game, style) = (session.game(), BoardStyle::of(session));
            let result = game.outcome().map(|outcome| messages::outcome(game, outcome, style));
            (notice(level::followed(result.unwrap_or_default(), level_name(next))), None)
        }
        SessionEvent::Refused(_) => (None, Some(SoundEvent::IllegalMove)),
        SessionEvent::ExerciseJudged { is_right: true } => (None, Some(SoundEvent::Won)),
        SessionEvent::ExerciseJudged { is_right: false } => (None, Some(SoundEvent::Lost)),
        SessionEvent::Hinted(_) | SessionEvent::Asked | SessionEvent::CoachSpoke => {
            (None, Some(SoundEvent::Hint))
        }
        SessionEvent::SetUpLaidAside => (notice(set_up::canceled().into()), None),
        SessionEvent::LibraryEdited(edit) => (notice(messages::library_edit(&edit)), None),
        SessionEvent::Database(event) => (Some(database::announce(event)), None),
        SessionEvent::LongTransfer => (Some(dialogs::transfer_progress(session).into()), None),
        SessionEvent::TreeEdited(edit @ TreeEdit::Refused(_)) => {
            (warning(messages::tree_edit(edit), topic::VARIATIONS), None)
        }
        SessionEvent::TreeEdited(edit) => (notice(messages::tree_edit(edit)), None),
        SessionEvent::StoreFailed(failure) => (Some(store_failure(failure).into()), None),
        SessionEvent::Joined => {
            let text = opponent.map_or(net::connected().to_owned(), net::joined);
            let words = match session.game().clock {
                Some(_) => notice(format!("{text} {}", net::clocks_wait())),
                None => news(text),
            };
            (words, Some(SoundEvent::NewGame))
        }
        SessionEvent::Answered { accepted: true, .. } => (news(net::accepted().into()), None),
        SessionEvent::Answered { accepted: false, .. } => (news(net::declined().into()), None),
        SessionEvent::Disconnected(reason) => {
            let mut text = messages::disconnect_reason(&reason);
            if session.turn().lacks_peer() {
                text = format!("{text} {}", net::game_is_kept());
            }
            (warning(text, topic::NETWORK), None)
        }
        SessionEvent::SettingDeferred(setting) => (notice(deferred(setting)), None),
        SessionEvent::Invited => {
            (news(opponent.map_or(mail::invited_unnamed().to_owned(), mail::invited)), None)
        }
        SessionEvent::LetterRefused { refusal, game } => {
            let game = session.library().get(game).unwrap_or(session.game());
            let text = match messages::opponent_name(game) {
                Some(name) => mail::refused(refusal, game.number, name),
                None => mail::refused_unnamed(refusal, game.number),
            };
            (warning(text, topic::MAIL), None)
        }
    };
    words.into_iter().chain(sound.map(Action::Sound)).collect()
}

fn deferred(setting: Deferred) -> String {
    match setting {
        Deferred::Level { level, plays_next: true } => settings::level_waits(level_name(level)),
        Deferred::Level { level, .. } => settings::level_has_no_side(level_name(level)),
        Deferred::Players => settings::players_wait().to_owned(),
        Deferred::Handicap => level::handicap_waits().to_owned(),
        Deferred::Clock => settings::clock_waits().to_owned(),
    }
}

fn ending_sound(outcome: Outcome, game: &Game) -> SoundEvent {
    match (outcome.winner(), game.lone_person()) {
        (None, _) => SoundEvent::Draw,
        (Some(winner), Some(person)) if winner != person => SoundEvent::Lost,
        _ => SoundEvent::Won,
    }
}

fn store_failure(failure: StoreFailure) -> Dialog {
    let text = match failure {
        StoreFailure::NotSaved { store, cause } => library::not_saved(store.display(), cause),
        StoreFailure::Stalled { progress, store, cause } => {
            return transfer_text::stalled(progress, &store, &cause);
        }
        StoreFailure::Interrupted { source, stored, total } => {
            return transfer_text::interrupted(&source, stored, total);
        }
        StoreFailure::NotScanned { store, cause } => library::not_scanned(store.display(), cause),
        StoreFailure::Files(problems) => messages::first_few(&problems),
    };
    Message::error(text, topic::STORAGE).into()
}
