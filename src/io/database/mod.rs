//! The reference database: one SQLite file in the data folder, made when games are first added.

mod add;
mod blocks;
mod count;
mod game_row;
mod remove;
mod search;
mod sources;
mod transaction;
mod upgrade;
mod watcher;
mod worker;
mod writer;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use self::watcher::Reporter;
pub use self::watcher::Watcher;
pub(super) use self::worker::Worker;
use crate::database::{
    Added, Contents, DatabaseError, Filter, Found, Player, Query, Removed, search_library,
};
use crate::effect::{DatabaseAnswer, DatabaseFailure, DatabaseOrder};
use crate::formats::exchange::Record;
use crate::rules::Position;

const FILE_NAME: &str = "database.sqlite";

/// It opens the file for each call, so it costs nothing and holds no lock in between.
#[derive(Clone, Debug)]
pub struct Database {
    path: PathBuf,
}

impl Database {
    pub fn in_folder(data: &Path) -> Database {
        Database { path: data.join(FILE_NAME) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// # Errors
    /// If the file cannot be read.
    pub fn contents(&self) -> Result<Contents, DatabaseError> {
        Ok(transaction::read(&self.path, search::contents)?.unwrap_or_default())
    }

    /// # Errors
    /// If the file cannot be read.
    pub fn search(&self, query: &Query) -> Result<Found, DatabaseError> {
        let found = transaction::read(&self.path, |it| search::search(it, query))?;
        Ok(found.unwrap_or(Found { is_empty: true, ..Found::default() }))
    }

    /// # Errors
    /// If the file cannot be read.
    pub fn players(&self) -> Result<Vec<Player>, DatabaseError> {
        Ok(transaction::read(&self.path, search::players)?.unwrap_or_default())
    }

    /// Visits the games that pass the filter, the oldest first. With a position, only those that
    /// reach it, each turned to match.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn visit<Stop>(
        &self,
        position: Option<&Position>,
        filter: &Filter,
        visit: impl FnMut(Record) -> ControlFlow<Stop>,
    ) -> Result<Option<Stop>, DatabaseError> {
        let stop = transaction::read(&self.path, |it| search::visit(it, position, filter, visit))?;
        Ok(stop.flatten())
    }

    /// Each path is a source: a file, an archive, or a folder with all that is below it. Its games
    /// replace those that it gave before. What cannot be read goes to the watcher, and a file that
    /// cannot be read keeps the games that it gave.
    ///
    /// # Errors
    /// If the database cannot be written, or the watcher cancels. Nothing is then added.
    pub fn add(
        &self,
        paths: &[PathBuf],
        watcher: &mut dyn Watcher,
    ) -> Result<Added, DatabaseError> {
        transaction::change(&self.path, watcher, |it, progress| add::add(it, paths, progress))
    }

    /// Removes the games that no other source has.
    ///
    /// # Errors
    /// If a path is no source, the database cannot be written, or the watcher cancels. Nothing is
    /// then removed.
    pub fn remove(
        &self,
        paths: &[PathBuf],
        watcher: &mut dyn Watcher,
    ) -> Result<Removed, DatabaseError> {
        // Without a database there is no source, and trying the change would make an empty one.
        transaction::read(&self.path, |_| Ok(()))?.ok_or(DatabaseError::UnknownSource)?;
        transaction::change(&self.path, watcher, |it, progress| remove::remove(it, paths, progress))
    }

    /// Gives any number of [`DatabaseAnswer::Progress`], and then one other answer.
    pub fn carry_out(
        &self,
        order: DatabaseOrder,
        is_canceled: &dyn Fn() -> bool,
        answer: &mut dyn FnMut(DatabaseAnswer),
    ) {
        let mut watcher = Reporter::new(is_canceled, answer);
        let outcome = match order {
            DatabaseOrder::Cancel => return,
            DatabaseOrder::Search(query) => self.search(&query).map(DatabaseAnswer::Found),
            DatabaseOrder::SearchLibrary(query, games) => {
                Ok(DatabaseAnswer::Found(search_library(&games, &query)))
            }
            DatabaseOrder::List => self.contents().map(DatabaseAnswer::Contents),
            DatabaseOrder::ListPlayers => self.players().map(DatabaseAnswer::Players),
            DatabaseOrder::Add(path) => {
                let added = self.add(&[path], &mut watcher);
                added.map(|added| DatabaseAnswer::Added(added, watcher.unread))
            }
            DatabaseOrder::Remove(paths) => {
                self.remove(&paths, &mut watcher).map(DatabaseAnswer::Removed)
            }
        };
        let failed =
            |cause| DatabaseAnswer::Failed(DatabaseFailure { path: self.path.clone(), cause });
        answer(outcome.unwrap_or_else(failed));
    }
}
