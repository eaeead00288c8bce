//! The window's dealings with the reference database: what it holds, the change that is under way,
//! and the search for the position on show.

mod search;

use std::path::PathBuf;
use std::sync::Arc;

pub use self::search::{GameSearch, Scope};

use super::{Outbox, SessionEvent};
use crate::database::{Added, Contents, Filter, Player, Removed};
use crate::effect::{DatabaseAnswer, DatabaseFailure, DatabaseOrder, Effect, Ticket, Unreads};

/// A change is reported as done only once it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DatabaseEvent {
    Added(Added, Unreads),
    Removed(Removed),
    /// The work failed, or the user canceled it.
    Failed(DatabaseFailure),
    /// A search for the lines that are being practiced has failed.
    NotRead(DatabaseFailure),
    /// One of its games has come to the board.
    Visiting,
    /// The game that was being studied has joined the library, under this number.
    Kept(u32),
    /// Likewise, as it left the board, because variations were tried in it.
    VariationsKept(u32),
}

/// What the user can ask of the database.
pub enum DatabaseRequest {
    /// Reads the sources again, since another copy of the program may have changed them.
    List,
    /// A file, an archive or a folder.
    Add(PathBuf),
    Remove(Vec<PathBuf>),
    /// Stops the change that is under way.
    Cancel,
    /// Reads the names that Find offers.
    ListPlayers,
    Find(Scope, Filter),
    /// The Games page has been scrolled to this row.
    ListFrom(usize),
}

pub struct Change {
    ticket: Ticket,
    pub percent: u8,
    pub is_canceled: bool,
}

#[derive(Default)]
pub struct DatabaseTasks {
    pub search: GameSearch,
    /// `None` until it has been read.
    contents: Option<Result<Contents, DatabaseFailure>>,
    listing: Option<Ticket>,
    /// As they were when they were last listed.
    players: Arc<[Player]>,
    change: Option<Change>,
}

fn order(order: DatabaseOrder, outbox: &mut Outbox) -> Ticket {
    let ticket = outbox.ticket();
    outbox.order(Effect::Database(ticket, order));
    ticket
}

impl DatabaseTasks {
    pub const fn contents(&self) -> Option<&Result<Contents, DatabaseFailure>> {
        self.contents.as_ref()
    }

    pub const fn change(&self) -> Option<&Change> {
        self.change.as_ref()
    }

    pub(super) fn carry_out(&mut self, request: DatabaseRequest, outbox: &mut Outbox) {
        match request {
            DatabaseRequest::List => self.list(outbox),
            DatabaseRequest::Add(path) => self.begin(DatabaseOrder::Add(path), outbox),
            DatabaseRequest::Remove(sources) => self.begin(DatabaseOrder::Remove(sources), outbox),
            DatabaseRequest::Cancel => self.cancel(outbox),
            DatabaseRequest::ListPlayers => _ = order(DatabaseOrder::ListPlayers, outbox),
            DatabaseRequest::Find(scope, filter) => self.search.choose(scope, filter),
            DatabaseRequest::ListFrom(row) => self.search.list_from(row),
        }
    }

    fn list(&mut self, outbox: &mut Outbox) {
        self.listing = Some(order(DatabaseOrder::List, outbox));
    }

    pub const fn players(&self) -> &Arc<[Player]> {
        &self.players
    }

    /// Its dialog is modal, so there is one change at a time.
    fn begin(&mut self, change: DatabaseOrder, outbox: &mut Outbox) {
        self.change =
            Some(Change { ticket: order(change, outbox), percent: 0, is_canceled: false });
    }

    fn cancel(&mut self, outbox: &mut Outbox) {
        if let Some(change) = &mut self.change {
            change.is_canceled = true;
            outbox.order(Effect::Database(change.ticket, DatabaseOrder::Cancel));
        }
    }

    pub(super) fn on_answer(
        &mut self,
        ticket: Ticket,
        answer: DatabaseAnswer,
        outbox: &mut Outbox,
    ) {
        let is_listing = self.listing == Some(ticket);
        let change = self.change.as_mut().filter(|change| change.ticket == ticket);
        let event = match (answer, change) {
            (DatabaseAnswer::Progress(percent), Some(change)) => return change.percent = percent,
            (DatabaseAnswer::Added(added, unread), _) => DatabaseEvent::Added(added, unread),
            (DatabaseAnswer::Removed(removed), _) => DatabaseEvent::Removed(removed),
            (DatabaseAnswer::Failed(failure), Some(_)) => DatabaseEvent::Failed(failure),
            (DatabaseAnswer::Contents(contents), _) => return self.contents = Some(Ok(contents)),
            (DatabaseAnswer::Players(players), _) => return self.players = players.into(),
            (DatabaseAnswer::Failed(failure), _) if is_listing => {
                return self.contents = Some(Err(failure));
            }
            (DatabaseAnswer::Failed(failure), _) => {
                return self.search.on_answer(ticket, Err(failure));
            }
            (DatabaseAnswer::Found(found), _) => return self.search.on_answer(ticket, Ok(found)),
            (DatabaseAnswer::Progress(_), None) => return,
        };
        self.change.take_if(|change| change.ticket == ticket);
        outbox.report(SessionEvent::Database(event));
        self.list(outbox);
        self.search.ask_again();
    }
}
