//! Bringing a database of version 1 to the current version. It is searched as it is, so this waits
//! for its first change, and is part of that transaction.

use rusqlite::{Connection, params};

use super::count::{self, Change};
use super::watcher::Progress;
use super::{blocks, game_row};
use crate::database::DatabaseError;
use crate::database::identity::Moves;

/// Version 1 did not note which file of a folder a game came from, so each source becomes one file.
/// Of a game that several sources had it kept one row, which each of them now gets a copy of.
const FROM_VERSION_1: &str = "
    CREATE TABLE files (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE) STRICT;
    INSERT INTO files SELECT id, path FROM sources;
    DROP INDEX games_by_checksum;
    ALTER TABLE games RENAME COLUMN source TO file;
    ALTER TABLE games ADD COLUMN same_as INTEGER;
    ALTER TABLE games ADD COLUMN details TEXT;
    INSERT INTO games
        SELECT NULL, source, checksum, black, white, event, year, month, day,
            black_score, white_score, ending, start, moves, annotated, NULL, NULL
        FROM repeats JOIN games ON id = game;
    DROP TABLE repeats;";

pub fn upgrade(connection: &Connection, progress: &mut Progress) -> Result<(), DatabaseError> {
    connection.execute_batch(FROM_VERSION_1)?;
    let mut select =
        connection.prepare("SELECT id, start, moves FROM games WHERE id BETWEEN ? AND ?")?;
    let mut update = connection.prepare("UPDATE games SET checksum = ? WHERE id = ?")?;
    let all = blocks::of_rows_from(connection, 0)?;
    for (index, &block) in all.iter().enumerate() {
        progress.part(0.0..0.3).report_count(index, all.len())?;
        let checksums = select.query_and_then(blocks::numbers(block), |row| {
            let (start, squares) = game_row::read_moves(row, 1)?;
            Ok::<(u32, i32), DatabaseError>((row.get(0)?, Moves::new(start, squares).checksum()))
        })?;
        for (id, checksum) in checksums.collect::<Result<Vec<_>, _>>()? {
            update.execute(params![checksum, id])?;
        }
    }
    connection.execute("CREATE INDEX games_by_checksum ON games (checksum)", [])?;
    let all_new = Change { first_new: 0, outdated: Default::default() };
    count::complete(connection, &all_new, &mut progress.part(0.3..1.0)).map(drop)
}
