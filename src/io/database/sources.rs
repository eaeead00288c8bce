//! The paths that have been added, and the files below them. A game's row belongs to a file, and a
//! source has every file at or below its path, so a file that two sources cover is stored once.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, params};

use crate::database::DatabaseError;

/// The database holds paths as text.
pub fn as_stored(path: &Path) -> PathBuf {
    path.to_string_lossy().into_owned().into()
}

pub fn paths(connection: &Connection) -> Result<BTreeSet<PathBuf>, DatabaseError> {
    let mut select = connection.prepare("SELECT path FROM sources")?;
    let paths = select.query_map([], |row| row.get::<_, String>(0).map(PathBuf::from))?;
    Ok(paths.collect::<Result<_, _>>()?)
}

#[derive(Default)]
pub struct StoredFile {
    pub rows: Vec<u32>,
    /// For each row, the one that stands for its game.
    games: Vec<u32>,
}

/// Sorted by path, so that the files below a folder lie together.
pub struct StoredFiles(BTreeMap<PathBuf, StoredFile>);

impl StoredFiles {
    pub fn read(connection: &Connection) -> Result<StoredFiles, DatabaseError> {
        let mut by_id = HashMap::<u32, StoredFile>::new();
        let mut select = connection.prepare("SELECT file, id, coalesce(same_as, id) FROM games")?;
        for row in select.query_map([], |row| <(u32, u32, u32)>::try_from(row))? {
            let (file, row, game) = row?;
            let file = by_id.entry(file).or_default();
            file.rows.push(row);
            file.games.push(game);
        }
        let mut select = connection.prepare("SELECT id, path FROM files")?;
        let files = select.query_map([], |row| {
            let (id, path) = <(u32, String)>::try_from(row)?;
            Ok((path.into(), by_id.remove(&id).unwrap_or_default()))
        })?;
        Ok(StoredFiles(files.collect::<Result<_, _>>()?))
    }

    pub fn get(&self, path: &Path) -> Option<&StoredFile> {
        self.0.get(path)
    }

    /// With the file of that very path.
    pub fn below(&self, path: &Path) -> impl Iterator<Item = (&PathBuf, &StoredFile)> {
        self.0.range(path.to_owned()..).take_while(move |(file, _)| file.starts_with(path))
    }

    /// How many different games these sources have.
    pub fn count_games(&self, sources: &[PathBuf]) -> usize {
        let files = sources.iter().flat_map(|source| self.below(source));
        let mut games: Vec<u32> = files.flat_map(|(_, file)| &file.games).copied().collect();
        games.sort_unstable();
        games.dedup();
        games.len()
    }
}

/// Stores each source's number of games, and forgets a source that has none.
pub fn count_games(connection: &Connection) -> Result<(), DatabaseError> {
    let files = StoredFiles::read(connection)?;
    let mut update =
        connection.prepare("UPDATE sources SET games = ?1 WHERE path = ?2 AND games != ?1")?;
    for path in paths(connection)? {
        let games = files.count_games(std::slice::from_ref(&path));
        update.execute(params![games as u32, path.to_string_lossy()])?;
    }
    connection.execute("DELETE FROM sources WHERE games = 0", [])?;
    Ok(())
}
