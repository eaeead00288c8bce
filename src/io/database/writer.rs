//! Storing the records of one file after another. A record that the file gave before keeps its row,
//! so adding an unchanged path again writes nothing.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Statement, params};

use super::game_row;
use crate::database::identity::Moves;
use crate::database::{DatabaseError, score, sort_key};
use crate::formats::exchange::wthor::MissingNames;
use crate::formats::exchange::{Date, Record};

/// Keeps memory bounded where every game has players of its own.
const MOST_CACHED_NAMES: usize = 50_000;

/// The columns of `games` that a record fills.
#[derive(Hash)]
struct Columns {
    /// Black, White and the event.
    names: [i64; 3],
    date: (Option<i16>, Option<i8>, Option<i8>),
    score: [Option<u8>; 2],
    ending: Option<String>,
    start: Option<String>,
    moves: Vec<u8>,
    annotated: Option<String>,
    details: Option<String>,
}

pub struct Writer<'a> {
    connection: &'a Connection,
    names: Names<'a>,
    select: Statement<'a>,
    insert: Statement<'a>,
    hasher: RandomState,
    file: OpenFile,
    /// The old rows whose records have been read again.
    confirmed: HashSet<u32>,
}

#[derive(Default)]
struct OpenFile {
    path: String,
    /// It gets one with its first new row.
    id: Option<i64>,
    missing_names: MissingNames,
    /// The hash of each record that it has given, with its old rows that are yet to be confirmed.
    records: HashMap<u64, Vec<u32>>,
}

impl<'a> Writer<'a> {
    pub fn new(connection: &'a Connection) -> Result<Writer<'a>, DatabaseError> {
        Ok(Writer {
            connection,
            names: Names::new(connection)?,
            select: connection.prepare(
                "SELECT black, white, event, year, month, day, black_score, white_score,
                     ending, start, moves, annotated, details
                 FROM games WHERE id = ?",
            )?,
            insert: connection.prepare(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
            )?,
            hasher: RandomState::new(),
            file: OpenFile::default(),
            confirmed: HashSet::new(),
        })
    }

    pub fn has_confirmed(&self, row: u32) -> bool {
        self.confirmed.contains(&row)
    }

    pub fn begin_file(
        &mut self,
        path: &Path,
        old_rows: &[u32],
        missing_names: MissingNames,
    ) -> Result<(), DatabaseError> {
        let path = path.to_string_lossy().into_owned();
        self.file = OpenFile { path, missing_names, ..OpenFile::default() };
        for &id in old_rows {
            let mut columns = self.select.query_one([id], |row| {
                Ok(Columns {
                    names: [row.get(0)?, row.get(1)?, row.get(2)?],
                    date: (row.get(3)?, row.get(4)?, row.get(5)?),
                    score: [row.get(6)?, row.get(7)?],
                    ending: row.get(8)?,
                    start: row.get(9)?,
                    moves: row.get(10)?,
                    annotated: row.get(11)?,
                    details: row.get(12)?,
                })
            })?;
            let hash = self.hash(&mut columns);
            self.file.records.entry(hash).or_default().push(id);
        }
        Ok(())
    }

    /// Blanks the names whose file is missing, so that a game keeps those that it was once read with.
    fn hash(&self, columns: &mut Columns) -> u64 {
        let MissingNames { players, tournaments } = self.file.missing_names;
        for (name, is_missing) in columns.names.iter_mut().zip([players, players, tournaments]) {
            if is_missing {
                *name = 0;
            }
        }
        self.hasher.hash_one(&*columns)
    }

    pub fn add(&mut self, record: &Record) -> Result<(), DatabaseError> {
        let (date, result) = (record.date, record.result());
        let (black, white) =
            (self.names.id(&record.names.black)?, self.names.id(&record.names.white)?);
        let (event, score) = (self.names.id(record.occasion())?, result.map(score));
        let mut columns = Columns {
            names: [black, white, event],
            date: (date.map(Date::year), date.and_then(Date::month), date.and_then(Date::day)),
            score: [score.map(|it| it.black), score.map(|it| it.white)],
            ending: result.and_then(game_row::ending).map(String::from),
            start: game_row::start_text(record),
            moves: game_row::move_bytes(record),
            annotated: game_row::annotated(record),
            details: game_row::details(record),
        };
        let hash = self.hash(&mut columns);
        match self.file.records.entry(hash) {
            Entry::Occupied(mut known) => {
                self.confirmed.extend(known.get_mut().drain(..));
                return Ok(());
            }
            Entry::Vacant(new) => new.insert(Vec::new()),
        };
        let checksum = Moves::new(*record.line.start(), record.line.squares().collect()).checksum();
        let Columns {
            date: (year, month, day),
            score,
            ending,
            start,
            moves,
            annotated,
            details,
            ..
        } = columns;
        let file = self.file_id()?;
        self.insert.execute(params![
            file, checksum, black, white, event, year, month, day, score[0], score[1], ending,
            start, moves, annotated, details
        ])?;
        Ok(())
    }

    fn file_id(&mut self) -> Result<i64, DatabaseError> {
        if let Some(id) = self.file.id {
            return Ok(id);
        }
        let path = [&self.file.path];
        self.connection.execute("INSERT OR IGNORE INTO files VALUES (NULL, ?)", path)?;
        let id = self
            .connection
            .query_one("SELECT id FROM files WHERE path = ?", path, |it| it.get(0))?;
        Ok(*self.file.id.insert(id))
    }
}

/// Gives each name its number, and a new name the next one.
struct Names<'a> {
    cached: HashMap<String, i64>,
    select: Statement<'a>,
    insert: Statement<'a>,
}

impl<'a> Names<'a> {
    fn new(connection: &'a Connection) -> Result<Names<'a>, DatabaseError> {
        Ok(Names {
            cached: HashMap::new(),
            select: connection.prepare("SELECT id FROM names WHERE name = ?")?,
            insert: connection.prepare("INSERT INTO names VALUES (NULL, ?, ?)")?,
        })
    }

    fn id(&mut self, name: &str) -> Result<i64, DatabaseError> {
        if let Some(&id) = self.cached.get(name) {
            return Ok(id);
        }
        let id = match self.select.query_row([name], |row| row.get(0)).optional()? {
            Some(id) => id,
            None => self.insert.insert([name, &sort_key(name)])?,
        };
        if self.cached.len() == MOST_CACHED_NAMES {
            self.cached.clear();
        }
        self.cached.insert(name.to_owned(), id);
        Ok(id)
    }
}
