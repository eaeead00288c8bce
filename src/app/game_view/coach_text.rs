//! What the message line says about a move: its explanation, what is known until that comes, and
//! the captions of Show me.

use crate::app::board_style::BoardStyle;
use crate::app::words::explanation_text::{Parts, describe, describe_mistake, forecast_after};
use crate::app::words::reason_text::Wording;
use crate::engine::coach::Sequel;
use crate::engine::{Explanation, Verdict};
use crate::rules::{BySide, Move, Square};
use crate::session::{Demonstration, Session, Stage};
use crate::text::{explain, game, review};

pub fn names(style: BoardStyle) -> BySide<&'static str> {
    BySide::from_fn(|side| style.name(side))
}

pub fn explanation(explanation: &Explanation, style: BoardStyle) -> String {
    describe(explanation, names(style))
}

/// What the worse move of the explanation on show does wrong, without naming the better one.
pub fn in_brief(session: &Session, style: BoardStyle) -> Option<String> {
    Wording::of(session.explanation()?, names(style)).map(Wording::fault_in_brief)
}

/// The coach's words as they stand in the status, and then ever shorter forms of them, for a
/// message line that is too narrow. The notebook has the whole.
pub fn versions(session: &Session, style: BoardStyle) -> Vec<String> {
    let (turn, brief) = (session.turn(), in_brief(session, style));
    let Some(explanation) = session.explanation() else { return Vec::new() };
    if let Some(demonstration) = turn.demonstration() {
        return captions(demonstration, style);
    } else if turn.attempt().is_some() {
        return brief.into_iter().chain([String::new()]).collect();
    }
    let parts = Parts::of(explanation, names(style));
    let all = parts.all();
    let mut versions: Vec<_> = (2..=all.len()).rev().map(|count| all[..count].join(" ")).collect();
    versions.extend(brief.iter().map(|brief| format!("{} {brief}", parts.comparison)));
    versions.push(parts.comparison.clone());
    versions
}

pub fn heading(demonstration: &Demonstration) -> String {
    let (Stage { is_best, plies }, line) = (demonstration.stage(), demonstration.line());
    let heading = if is_best { explain::heading_better } else { explain::heading_worse };
    heading(line.moves()[0], plies, line.plies())
}

/// What is said at this stage of a demonstration, and then ever shorter forms of that.
pub fn captions(demonstration: &Demonstration, style: BoardStyle) -> Vec<String> {
    let (Stage { is_best, plies }, line) = (demonstration.stage(), demonstration.line());
    let Some(ply) = plies.checked_sub(1) else {
        let opening = if is_best { explain::now_better } else { explain::first_worse };
        return vec![opening(line.moves()[0])];
    };
    let side = style.name(line.position_at(ply).to_move);
    let played = match line.moves()[ply] {
        Move::Place(square) if Square::CORNERS.contains(&square) => {
            explain::takes_corner(side, square)
        }
        Move::Place(square) => explain::plays(side, square),
        Move::Pass => game::side_passes(side),
    };
    let explanation = demonstration.explanation();
    let wording = Wording::of(explanation, names(style));
    let fault = wording.filter(|_| plies == 1 && !is_best).map(Wording::fault_in_brief);
    let tally = explanation.reason.as_ref().and_then(|reason| match &reason.sequel {
        Sequel::Count { measure, squares } if plies == reason.plies.min(line.plies()) => {
            wording?.tally(*measure, if is_best { &squares.best } else { &squares.rival }.len())
        }
        _ => None,
    });
    let first = if is_best { Some(explanation.best) } else { explanation.rival };
    let forecast = first
        .filter(|_| plies == line.plies())
        .map(|first| forecast_after(first, explanation.position.to_move, names(style)));
    let sentences: Vec<_> = [Some(played), fault, tally, forecast].into_iter().flatten().collect();
    (1..=sentences.len()).rev().map(|count| sentences[..count].join(" ")).collect()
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
