//! What to do with the games or the letter that a file or the clipboard holds.

use std::path::Path;

use super::action::Action;
use super::board_style::BoardStyle;
use super::dialogs::{self, Message};

use super::words::messages;
use crate::error_text::SideNames;
use crate::formats::exchange::{self, Collection, Fault, Import, Problem, Record};
use crate::manual::topic;
use crate::rules::{Line, Position};
use crate::session::Session;
use crate::text::{button, desktop, files, practice};

/// A paste up to this length is read at once, so that keys that follow it find its game.
const SHORT_PASTE_BYTES: usize = 32 * 1024;

pub fn paste(text: &str, session: &Session) -> Vec<Action> {
    if text.len() > SHORT_PASTE_BYTES {
        return vec![Action::ReadLongPaste(text.to_owned())];
    }
    if let Some(squares) = exchange::bare_moves(text) {
        if session.continues_game(&squares) {
            return vec![Action::ContinueGame(squares)];
        } else if session.shows_start_of_game()
            && let Ok(line) = Line::from_squares(Position::start(), squares.iter().copied())
        {
            let own_game = Action::Import(vec![line.into()], files::clipboard().to_owned());
            let question = Message::question(practice::ask_variation(), topic::PASTE)
                .button(practice::as_variation(), Some(Action::AddLine(squares)))
                .button(practice::as_game(), Some(own_game))
                .button(button::cancel(), None);
            return vec![question.into()];
        }
    }
    let failure = match exchange::import_text(text) {
        Ok(import) => return games(import, None, BoardStyle::of(session).names()),
        Err(_) if text.trim().is_empty() => files::empty_clipboard().to_owned(),
        Err(cause) => files::cannot_paste(cause),
    };
    vec![Message::error(failure, topic::PASTE).into()]
}

pub fn clipboard_timed_out() -> Action {
    Message::error(desktop::clipboard_timed_out(), topic::PASTE).into()
}

/// One game joins the library at once; of several, the user chooses. Without a `file`, they are
/// from the clipboard.
pub fn games(import: Import, file: Option<&Path>, sides: SideNames) -> Vec<Action> {
    let source = &file.map_or_else(|| files::clipboard().to_owned(), messages::file_name);
    let Collection { records, mut problems, warnings } = match import {
        Import::Mail(mail) => return vec![Action::Receive(mail)],
        Import::Games(collection) => collection,
    };
    if let ([], [Problem { fault: Fault::NoSideToMove(board), .. }]) = (&records[..], &problems[..])
    {
        return vec![Action::AskSideToMove(board.clone(), source.to_owned())];
    }
    if let ([], [problem]) = (&records[..], &problems[..])
        && let Some(record) = &problem.sound_part
    {
        let text =
            files::keep_sound_part(source, problem.words(sides), record.line.squares().count());
        let keep = Action::Import(vec![Record::clone(record)], source.to_owned());
        return vec![Message::warning(text, topic::OPEN).yes_or_no(keep).into()];
    }
    let is_whole = problems.is_empty();
    problems.extend(warnings);
    let list = first_few(&problems, sides);
    let report = match records.len() {
        0 => Message::error(files::nothing_read(source, list), topic::OPEN),
        _ if is_whole => Message::warning(files::read_with_warnings(source, list), topic::OPEN),
        _ => Message::warning(files::some_unread(source, list), topic::OPEN),
    };
    let action = match records.len() {
        0 => None,
        1 => Some(Action::Import(records, source.to_owned())),
        _ => Some(dialogs::import(records, source, file).into()),
    };
    action.into_iter().chain((!problems.is_empty()).then(|| report.into())).collect()
}

fn first_few(problems: &[Problem], sides: SideNames) -> String {
    let first = problems.iter().take(messages::FEW).map(|problem| problem.words(sides));
    messages::first_of(first.collect(), problems.len())
}

/// A new game starts from one of the unfinished games, drawn at random.
pub fn openings(import: Import, source: &str, sides: SideNames) -> Vec<Action> {
    let Collection { records, problems, .. } = match import {
        Import::Games(collection) => collection,
        Import::Mail(_) => Collection::default(),
    };
    let lines = records.into_iter().map(|record| record.line);
    let openings: Vec<_> = lines.filter(|line| !line.end().is_over()).collect();
    if openings.is_empty() && problems.is_empty() {
        return vec![Message::error(files::no_openings(source), topic::BALANCED_START).into()];
    }
    let mut actions = vec![Action::StartFromOneOf(openings)];
    if !problems.is_empty() {
        let text = files::some_unread(source, first_few(&problems, sides));
        actions.push(Message::warning(text, topic::BALANCED_START).into());
    }
    actions
}
