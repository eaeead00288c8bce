//! The dialogs for work on the reference database, and the words for what comes of it.

use super::action::Action;
use super::dialogs::{self, Message, Tag};
use super::words::messages::{file_name, first_of};
use crate::database::{Added, DatabaseError, Removed};
use crate::effect::Unreads;
use crate::manual::topic;
use crate::session::{DatabaseEvent, DatabaseRequest};
use crate::text::{database as text, games_page, number};

impl From<DatabaseRequest> for Action {
    fn from(request: DatabaseRequest) -> Action {
        Action::Database(request)
    }
}

/// What the window shows while the session carries out that request.
pub fn dialogs_for(request: &DatabaseRequest) -> Vec<Action> {
    match request {
        DatabaseRequest::List => vec![dialogs::database_sources().into()],
        DatabaseRequest::Add(path) => {
            let progress = dialogs::database_progress(text::adding(file_name(path)));
            vec![Action::CloseDialog(Tag::File), progress.into()]
        }
        DatabaseRequest::Remove(_) => {
            vec![dialogs::database_progress(text::removing().to_owned()).into()]
        }
        _ => Vec::new(),
    }
}

pub fn announce(event: DatabaseEvent) -> Action {
    let message = match event {
        DatabaseEvent::Visiting => return Action::Notify(games_page::visiting().to_owned()),
        DatabaseEvent::Kept(number) => return Action::Notify(games_page::kept(number)),
        DatabaseEvent::VariationsKept(number) => {
            return Action::Notify(games_page::variations_kept(number));
        }
        DatabaseEvent::Added(added, unread) => report_added(added, &unread),
        DatabaseEvent::Removed(Removed { games, kept }) => {
            let kept = (kept > 0).then(|| text::kept(number(kept)));
            let sentences: Vec<_> =
                [text::removed(number(games))].into_iter().chain(kept).collect();
            Message::information(sentences.join(" "), topic::DATABASE)
        }
        DatabaseEvent::Failed(failure) if failure.cause == DatabaseError::Canceled => {
            Message::information(text::canceled(), topic::DATABASE)
        }
        DatabaseEvent::NotRead(failure) => Message::error(failure.to_string(), topic::DATABASE),
        DatabaseEvent::Failed(failure) => {
            Message::error(text::not_changed(failure), topic::DATABASE)
        }
    };
    message.into()
}

fn report_added(added: Added, unread: &Unreads) -> Message {
    let Added { games, skipped, dropped, missing_names } = added;
    let mut report = match games {
        0 => text::none_added().to_owned(),
        _ => text::added(number(games)),
    };
    if skipped > 0 {
        report = format!("{report} {}", text::skipped(number(skipped)));
    }
    if dropped > 0 {
        report = format!("{report} {}", text::no_longer_there(number(dropped)));
    }
    let lacks_names = missing_names != Default::default();
    if lacks_names {
        report = format!("{report}\n\n{missing_names}");
    }
    if unread.count == 0 {
        if games > 0 && !lacks_names {
            report = format!("{report}\n\n{}", text::where_shown());
        }
        return Message::information(report, topic::DATABASE);
    }
    // The whole path would fill the box, and the person has just chosen it.
    let first = unread.first.iter().map(|unread| unread.with_short_path().to_string());
    let list = first_of(first.collect(), unread.count);
    Message::warning(format!("{report}\n\n{}", text::unread(list)), topic::DATABASE)
}
