//! What the message line says about a move: its explanation, or what is known until that comes.

use crate::app::board_style::BoardStyle;
use crate::app::words::explanation_text::{describe, describe_mistake};
use crate::engine::{Explanation, Verdict};
use crate::rules::BySide;
use crate::session::Session;
use crate::text::{explain, review};

pub fn explanation(explanation: &Explanation, style: BoardStyle) -> String {
    describe(explanation, BySide::from_fn(|side| style.name(side)))
}

/// `None` unless a move other than the hint is being explained.
pub fn of_subject(session: &Session, style: BoardStyle) -> Option<String> {
    let (explanations, turn) = (session.engine().explanations(), session.turn());
    let Some(subject) = explanations.subject() else {
        let is_waiting = explanations.follows_pointer() && session.engine().hint().is_none();
        return is_waiting.then(|| explain::point_at_a_move().to_owned());
    };
    let text = match (explanations.explanation(), subject.verdict.filter(Verdict::is_mistake)) {
        (Some(known), _) => explanation(known, style),
        (None, Some(mistake)) => describe_mistake(&mistake),
        (None, None) => return Some(explain::weighing(subject.candidate.square)),
    };
    let is_from_game = turn.is_reviewing() && subject.verdict.is_some();
    Some(if is_from_game { review::numbered_move(turn.shown().discs() + 1, text) } else { text })
}
