//! Removing sources.

use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension};

use super::blocks;
use super::watcher::{Watcher, report_progress};
use crate::database::{DatabaseError, Removed};

pub fn remove(
    connection: &Connection,
    paths: &[PathBuf],
    watcher: &mut dyn Watcher,
) -> Result<Removed, DatabaseError> {
    let mut find = connection.prepare("SELECT id FROM sources WHERE path = ?")?;
    let mut ids = Vec::new();
    for path in paths {
        let id = find.query_row([path.to_string_lossy()], |row| row.get::<_, u32>(0));
        ids.push(id.optional()?.ok_or(DatabaseError::UnknownSource)?.to_string());
    }
    remove_numbered(connection, &ids.join(", "), watcher)
}

/// `sources` is a list of their numbers, in SQL.
fn remove_numbered(
    connection: &Connection,
    sources: &str,
    watcher: &mut dyn Watcher,
) -> Result<Removed, DatabaseError> {
    let run = |sql: String| connection.execute(&sql, []);
    run(format!("DELETE FROM sources WHERE id IN ({sources})"))?;
    let kept = format!(
        "SELECT count(DISTINCT game) FROM repeats JOIN games ON id = game
         WHERE repeats.source IN ({sources}) AND games.source NOT IN ({sources})"
    );
    let kept: u32 = connection.query_one(&kept, [], |row| row.get(0))?;
    let mut removed = Removed { games: 0, kept: kept as usize };
    run(format!("DELETE FROM repeats WHERE source IN ({sources})"))?;

    let mut hand_over = connection.prepare(&format!(
        "UPDATE games SET source = (SELECT min(source) FROM repeats WHERE game = id)
         WHERE id BETWEEN ?1 AND ?2 AND source IN ({sources})
             AND EXISTS (SELECT * FROM repeats WHERE game = id)"
    ))?;
    let mut drop_repeats = connection.prepare(
        "DELETE FROM repeats WHERE game BETWEEN ?1 AND ?2
             AND source = (SELECT source FROM games WHERE id = game)",
    )?;
    let mut delete = connection.prepare(&format!(
        "DELETE FROM games WHERE id BETWEEN ?1 AND ?2 AND source IN ({sources})"
    ))?;
    let mut all = connection.prepare("SELECT id FROM blocks")?;
    let all: Vec<u32> = all.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for (index, &block) in all.iter().enumerate() {
        report_progress(watcher, index as f64 / all.len() as f64)?;
        removed.kept += hand_over.execute(blocks::numbers(block))?;
        drop_repeats.execute(blocks::numbers(block))?;
        let deleted = delete.execute(blocks::numbers(block))?;
        if deleted > 0 {
            removed.games += deleted;
            blocks::rebuild(connection, block)?;
        }
    }
    connection.execute(
        "DELETE FROM names WHERE id NOT IN
             (SELECT black FROM games UNION SELECT white FROM games UNION SELECT event FROM games)",
        [],
    )?;
    report_progress(watcher, 1.0)?;
    Ok(removed)
}
