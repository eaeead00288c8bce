//! Bringing the index of positions up to date with the games.

use rusqlite::{Connection, params};

use super::game_row;
use crate::database::index::{BLOCK_GAMES, Block, Entry, IndexedGame, NameIds};
use crate::database::{DatabaseError, Outcome};
use crate::rules::BySide;

/// The lowest and the highest number that a game of the block can have.
pub const fn numbers(block: u32) -> [u32; 2] {
    [block * BLOCK_GAMES, block * BLOCK_GAMES + (BLOCK_GAMES - 1)]
}

/// The blocks that have a row of that number or a higher one.
pub fn of_rows_from(connection: &Connection, first: u32) -> Result<Vec<u32>, DatabaseError> {
    let mut select = connection.prepare("SELECT DISTINCT id / ? FROM games WHERE id >= ?")?;
    Ok(select.query_map([BLOCK_GAMES, first], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Indexes a block afresh, or drops it if it has no games.
pub fn rebuild(connection: &Connection, id: u32) -> Result<(), DatabaseError> {
    connection.execute("DELETE FROM blocks WHERE id = ?", [id])?;
    // The key begins with the discs, so naming them all saves a scan of the table.
    let mut delete = connection.prepare("DELETE FROM positions WHERE discs = ? AND block = ?")?;
    for discs in 0..=64 {
        delete.execute([discs, id])?;
    }
    let games = games_of(connection, id)?;
    if games.is_empty() {
        return Ok(());
    }
    let Block { entries, names, columns } = Block::new(games);
    connection.execute("INSERT INTO blocks VALUES (?, ?, ?)", params![id, entries, names])?;
    let mut insert = connection.prepare("INSERT INTO positions VALUES (?, ?, ?)")?;
    for (discs, column) in (0u8..).zip(columns).filter(|(_, column)| !column.is_empty()) {
        insert.execute(params![discs, id, column])?;
    }
    Ok(())
}

fn games_of(connection: &Connection, block: u32) -> Result<Vec<IndexedGame>, DatabaseError> {
    let mut select = connection.prepare(
        "SELECT id, year, black, white, event, start, moves, black_score, white_score, ending
         FROM games WHERE id BETWEEN ? AND ? AND same_as IS NULL",
    )?;
    let games = select.query_and_then(numbers(block), |row| {
        let (start, squares) = game_row::read_moves(row, 5)?;
        let outcome = Outcome::of(game_row::read_result(row, 7)?);
        Ok(IndexedGame {
            entry: Entry { number: row.get(0)?, year: row.get(1)?, outcome },
            names: NameIds { players: BySide::new(row.get(2)?, row.get(3)?), event: row.get(4)? },
            start,
            squares,
        })
    })?;
    games.collect()
}
