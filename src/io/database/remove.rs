//! Removing sources.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::count::{self, Change};
use super::sources::{self, StoredFiles};
use super::watcher::Progress;
use crate::database::{DatabaseError, Removed};

pub fn remove(
    connection: &Connection,
    paths: &[PathBuf],
    progress: &mut Progress,
) -> Result<Removed, DatabaseError> {
    let paths = Vec::from_iter(paths.iter().map(|path| sources::as_stored(path)));
    let mut staying = sources::paths(connection)?;
    if !paths.iter().all(|path| staying.contains(path)) {
        return Err(DatabaseError::UnknownSource);
    }
    for path in &paths {
        staying.remove(path);
        connection.execute("DELETE FROM sources WHERE path = ?", [path.to_string_lossy()])?;
    }
    let files = StoredFiles::read(connection)?;
    let stays = |file: &Path| file.ancestors().any(|folder| staying.contains(folder));
    let leaving = paths.iter().flat_map(|path| files.below(path)).filter(|(path, _)| !stays(path));
    let outdated = leaving.flat_map(|(_, file)| &file.rows).copied().collect();
    let change = Change { first_new: count::next_row(connection)?, outdated };
    let games = count::complete(connection, &change, progress)?.lost;
    Ok(Removed { games, kept: files.count_games(&paths).saturating_sub(games) })
}
