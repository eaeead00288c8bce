//! Between a record and its row of the `games` table.

use rusqlite::{Connection, Row, Statement};

use crate::database::DatabaseError;
use crate::formats::exchange::{self, Date, Format, Record, Ruling};
use crate::game::Tags;
use crate::rules::{BySide, Line, Position, Side, Square};

const RESIGNATION: &str = "resignation";
const TIME: &str = "time";
const RULING: &str = "ruling";

pub fn start_text(record: &Record) -> Option<String> {
    (*record.line.start() != Position::start()).then(|| record.line.start().to_string())
}

pub fn move_bytes(record: &Record) -> Vec<u8> {
    record.line.squares().map(|square| square.index() as u8).collect()
}

pub fn annotated(record: &Record) -> Option<String> {
    (!record.tree.is_empty()).then(|| exchange::write(std::slice::from_ref(record), Format::Sgf))
}

pub fn details(record: &Record) -> Option<String> {
    let has_any = record.tags != Tags::default() || !record.unclear_date.is_empty();
    has_any.then(|| serde_json::json!([record.tags, record.unclear_date]).to_string())
}

/// The tags and the unclear date, from the column `details`.
pub fn read_details(row: &Row, at: usize) -> Result<(Tags, String), DatabaseError> {
    let details = row.get_ref(at)?.as_str_or_null()?.map(serde_json::from_str).transpose();
    Ok(details.map_err(|_| DatabaseError::Damaged)?.unwrap_or_default())
}

pub const fn ending(result: Ruling) -> Option<&'static str> {
    match result {
        Ruling::Resignation { .. } => Some(RESIGNATION),
        Ruling::Timeout { .. } => Some(TIME),
        Ruling::Win { .. } => Some(RULING),
        Ruling::Margin(_) | Ruling::Score(_) => None,
    }
}

/// From the columns `start` and `moves`, of which `at` is the first.
pub fn read_moves(row: &Row, at: usize) -> Result<(Position, Vec<Square>), DatabaseError> {
    let start = match row.get_ref(at)?.as_str_or_null()? {
        Some(text) => text.parse().map_err(|_| DatabaseError::Damaged)?,
        None => Position::start(),
    };
    let squares = row.get_ref(at + 1)?.as_blob()?.iter().map(|&it| Square::from_index(it.into()));
    Ok((start, squares.collect::<Option<_>>().ok_or(DatabaseError::Damaged)?))
}

/// From the columns `black_score`, `white_score` and `ending`, of which `at` is the first.
pub fn read_result(row: &Row, at: usize) -> Result<Option<Ruling>, DatabaseError> {
    let (Some(black), Some(white)) = (row.get(at)?, row.get(at + 1)?) else { return Ok(None) };
    let winner = if black > white { Side::Black } else { Side::White };
    Ok(Some(match row.get_ref(at + 2)?.as_str_or_null()? {
        None => Ruling::stated(BySide::new(black, white)),
        Some(RESIGNATION) => Ruling::Resignation { winner },
        Some(TIME) => Ruling::Timeout { winner },
        Some(_) => Ruling::Win { winner },
    }))
}

/// Reads whole games by their numbers.
pub struct GameReader<'a>(Statement<'a>);

impl GameReader<'_> {
    pub fn new(connection: &Connection) -> Result<GameReader<'_>, DatabaseError> {
        let version: i32 = connection.pragma_query_value(None, "user_version", |it| it.get(0))?;
        let details = if version == 1 { "NULL" } else { "details" };
        Ok(GameReader(connection.prepare(&format!(
            "SELECT start, moves, black_score, white_score, ending, year, month, day, annotated,
                 (SELECT name FROM names WHERE id = black), (SELECT name FROM names WHERE id = white),
                 (SELECT name FROM names WHERE id = event), {details}
             FROM games WHERE id = ?",
        ))?))
    }

    pub fn read(&mut self, number: u32) -> Result<Record, DatabaseError> {
        let mut rows = self.0.query([number])?;
        let row = rows.next()?.ok_or(DatabaseError::Damaged)?;
        let (start, squares) = read_moves(row, 0)?;
        let line = Line::from_squares(start, squares).map_err(|_| DatabaseError::Damaged)?;
        let (year, month, day): (Option<i16>, _, _) = (row.get(5)?, row.get(6)?, row.get(7)?);
        let annotated = row.get_ref(8)?.as_str_or_null()?.map(|text| {
            let games = exchange::read_text(text).ok();
            games.and_then(|it| it.records.into_iter().next()).ok_or(DatabaseError::Damaged)
        });
        let ((tags, unclear_date), occasion) = (read_details(row, 12)?, row.get::<_, String>(11)?);
        Ok(Record {
            tree: annotated.transpose()?.map(|record| record.tree).unwrap_or_default(),
            names: BySide::new(row.get(9)?, row.get(10)?),
            event: if tags.get(Tags::SITE) == Some(&occasion) { String::new() } else { occasion },
            date: year.and_then(|year| Date::new(year, month, day)),
            ruling: read_result(row, 2)?.filter(|it| !(it.is_plain() && line.end().is_over())),
            line,
            unclear_date,
            tags,
        })
    }
}
