//! The words while a position is set up, and the question about a diagram that
//! names no side to move.

use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::dialogs::Message;
use crate::formats::exchange::Record;
use crate::manual::topic;
use crate::rules::{Board, Line, Position, Side, Unplayable, Unreachable};
use crate::session::{Editor, GivenStart};
use crate::text::{button, set_up as text};

/// What is wrong with the position, or else how to go on.
pub fn message(editor: &Editor, style: BoardStyle) -> String {
    let (position, side) = (editor.position(), editor.position().to_move);
    let unplayable = match Unplayable::find(position) {
        Some(Unplayable::EmptyCenter(square)) => return text::empty_center(square),
        Some(Unplayable::Full) => Some(text::full().to_owned()),
        Some(Unplayable::WipedOut(side)) => Some(text::one_color(style.name(side))),
        Some(Unplayable::NobodyCanMove) => Some(text::nobody_can_move().to_owned()),
        Some(Unplayable::Blocked) => Some(text::blocked(style.name(side), style.name(!side))),
        None => None,
    };
    let faults: Vec<_> = unreachable(&position.board).into_iter().chain(unplayable).collect();
    if faults.is_empty() { text::ready(style.name(side)) } else { faults.join(" ") }
}

fn unreachable(board: &Board) -> Option<String> {
    Unreachable::find(board).map(|fault| match fault {
        Unreachable::CutOff(square) => text::cut_off(square),
        Unreachable::TurnedNothing(square) => text::turned_nothing(square),
    })
}

/// Starts a game from the position. If no game could reach it, the user is asked first and not
/// refused, because it may be meant as a handicap or a composed problem.
pub fn finish(position: Position) -> Action {
    let start = Action::StartAt(GivenStart::SetUp(position));
    match unreachable(&position.board) {
        Some(reason) => {
            Message::question(text::ask_unreachable(reason), topic::SET_UP).yes_or_no(start).into()
        }
        None => start,
    }
}

/// `source` is the name of the file or the clipboard.
pub fn ask_side_to_move(board: Board, source: &str, style: BoardStyle) -> Action {
    let mut question = Message::question(text::ask_side(source), topic::SET_UP);
    for to_move in Side::BOTH {
        let record = Record::from(Line::new(Position { board, to_move }));
        let label = text::side_button(style.name(to_move));
        question = question.button(label, Some(Action::Import(vec![record], source.to_owned())));
    }
    question.button(button::cancel(), None).into()
}
