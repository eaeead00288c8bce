//! Work on the reference database, and what comes of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::FileOrderError;
use crate::database::{Added, Contents, DatabaseError, Found, Player, Query, Removed};
use crate::formats::exchange::Problem;
use crate::game::Game;

/// Orders are carried out one at a time, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DatabaseOrder {
    /// Is not answered if another search is ordered before it begins.
    Search(Box<Query>),
    /// The same, among these games of the library.
    SearchLibrary(Box<Query>, Vec<Arc<Game>>),
    List,
    ListPlayers,
    /// A file, an archive or a folder.
    Add(PathBuf),
    /// The sources of these paths.
    Remove(Vec<PathBuf>),
    /// The change that has this ticket, unless it is too late. The change's own answer says which.
    Cancel,
}

impl DatabaseOrder {
    pub const fn is_search(&self) -> bool {
        matches!(self, DatabaseOrder::Search(_) | DatabaseOrder::SearchLibrary(..))
    }
}

#[derive(Debug)]
pub enum DatabaseAnswer {
    Found(Found),
    Contents(Contents),
    Players(Vec<Player>),
    /// Of a change, in percent.
    Progress(u8),
    Added(Added, Unreads),
    Removed(Removed),
    Failed(DatabaseFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatabaseFailure {
    /// Of the database.
    pub path: PathBuf,
    pub cause: DatabaseError,
}

/// What was left out of the games that were added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// With its source.
    Record(PathBuf, Problem),
    File(PathBuf, FileOrderError),
}

impl Unread {
    /// The same, without the folders in its path.
    pub fn with_short_path(&self) -> Unread {
        let mut short = self.clone();
        let (Unread::Record(path, _) | Unread::File(path, _)) = &mut short;
        *path = path.file_name().unwrap_or(path.as_os_str()).into();
        short
    }
}

/// The first few, and how many there are in all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unreads {
    pub first: Vec<Unread>,
    pub count: usize,
}

impl Unreads {
    const KEPT: usize = 3;

    pub fn push(&mut self, unread: Unread) {
        self.count += 1;
        if self.first.len() < Unreads::KEPT {
            self.first.push(unread);
        }
    }
}
