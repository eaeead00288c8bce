//! Searching games by position: the questions, the answers, and the index that makes the reference
//! database quick. `io::database` keeps that database in a file.

mod filter;
pub mod identity;
pub mod index;
mod library;
mod matches;
mod players;
mod target;

use std::ops::Range;
use std::path::PathBuf;

pub use self::filter::{Filter, NotYears, Words};
pub use self::library::{library_players, search_library};
pub use self::matches::{Matches, NextMove, Outcome, Results, Winner, score};
pub use self::players::{Player, players};
pub use self::target::{Reached, Target};
use crate::formats::exchange::Record;
use crate::formats::exchange::wthor::MissingNames;
use crate::game::GameId;
pub use crate::resource::language::sort_key;
use crate::rules::Position;
use crate::system_error::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub position: Position,
    pub filter: Filter,
    /// Which of the games to list, counting from the newest.
    pub rows: Range<usize>,
}

/// Every square in it is in the orientation of the position that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Of all the games that reached the position and pass the filter.
    pub results: Results,
    /// The commonest first.
    pub moves: Vec<NextMove>,
    /// The row of the first of `games`.
    pub first_row: usize,
    pub games: Vec<FoundGame>,
    /// There was no game to look at, whatever the position or the filter.
    pub is_empty: bool,
}

impl Found {
    /// The game in that row, if it is among those that were asked for.
    pub fn game(&self, row: usize) -> Option<&FoundGame> {
        self.games.get(row.checked_sub(self.first_row)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundGame {
    /// Not turned.
    pub record: Record,
    pub reached: Reached,
    /// If it is a game of the library.
    pub id: Option<GameId>,
}

/// A file or a folder whose games have been added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// With those that another source has too.
    pub games: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// In the order in which they were added.
    pub sources: Vec<Source>,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub games: usize,
    /// The games that were there already.
    pub skipped: usize,
    /// The games that a path gave when it was last added, and no longer has.
    pub dropped: usize,
    /// The name files that WTHOR games were read without.
    pub missing_names: MissingNames,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Removed {
    pub games: usize,
    /// The games that stay, because another source has them too.
    pub kept: usize,
}

/// Why the database was not read or changed. A change that fails leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    File(#[from] FileError),
    /// Another copy of the program is at work on it.
    InUse,
    /// A later release wrote it, in this version of the schema.
    Newer(i32),
    Damaged,
    UnknownSource,
    Canceled,
}
