//! The Why page: the whole of an explanation, what its marks mean, and the way to its lesson.

use super::text_page::Content;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::{coach_text, reason_marks};
use crate::engine::coach::Theme;
use crate::manual::topic;
use crate::session::Session;
use crate::text::explain;

/// The person has asked for an explanation, or the coach has stopped the game to give one.
pub fn is_asked(session: &Session) -> bool {
    session.engine().explanations().is_asked() || session.turn().demonstration().is_some()
}

/// A mistake that merely comes by as a game is stepped through does not open the notebook.
pub fn is_offered(session: &Session) -> bool {
    let is_open = session.settings().view.move_list || session.turn().attempt().is_some();
    is_asked(session) || is_open && session.engine().explanations().subject().is_some()
}

pub fn content(session: &Session) -> Content {
    let (style, explanation) = (BoardStyle::of(session), session.explanation());
    let words = match explanation {
        Some(explanation) => coach_text::explanation(explanation, style),
        None => coach_text::of_subject(session, style).unwrap_or_default(),
    };
    let title = explanation
        .filter(|it| it.lines.is_some())
        .and_then(|it| Some(explain::title(it.best.square, it.rival?.square)));
    let (label, command) = match explanation.and_then(|it| lesson_number(it.theme()?)) {
        Some(number) => (explain::lesson(), Command::Lesson(number)),
        None => (explain::help(), Command::Topic(topic::REASONS)),
    };
    Content {
        title: title.unwrap_or_else(|| explain::tab().to_owned()),
        text: format!("{words}\n\n{}", reason_marks::legend(session).join("\n")).trim().to_owned(),
        may_shrink: false,
        label,
        command: Some(command),
    }
}

/// Lessons count from 1.
fn lesson_number(theme: Theme) -> Option<u16> {
    u16::try_from(crate::training::lesson_named(theme.lesson())? + 1).ok()
}
