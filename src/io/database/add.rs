//! Adding games.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Statement, params};

use super::watcher::{Watcher, report_progress};
use super::{blocks, game_row};
use crate::database::index::BLOCK_GAMES;
use crate::database::{Added, DatabaseError, score, sort_key};
use crate::effect::Unread;
use crate::formats::exchange::{Date, Record, wthor};
use crate::io::{files, game_file};

/// Keeps memory bounded where every game has players of its own.
const MOST_CACHED_NAMES: usize = 50_000;

pub fn add(
    connection: &Connection,
    paths: &[PathBuf],
    watcher: &mut dyn Watcher,
) -> Result<Added, DatabaseError> {
    let mut writer = Writer::new(connection)?;
    for (index, path) in paths.iter().enumerate() {
        // A shell's `*` brings WTHOR's names along, which are read with their games anyway.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if paths.len() == 1 || !wthor::is_name_file(&name) {
            writer.begin_source(&files::resolve(path))?;
            let of_all = |done: f32| (index as f64 + f64::from(done)) / paths.len() as f64;
            add_source(path, &mut writer, watcher, of_all)?;
        }
    }
    let added = writer.finish()?;
    report_progress(watcher, 1.0)?;
    Ok(added)
}

/// `of_all` turns a share of this source into a share of the whole change.
fn add_source(
    path: &Path,
    writer: &mut Writer,
    watcher: &mut dyn Watcher,
    of_all: impl Fn(f32) -> f64,
) -> Result<(), DatabaseError> {
    let members = match game_file::members(&files::resolve(path)) {
        Ok(members) => members,
        Err(cause) => {
            watcher.report(Unread::File(path.to_owned(), cause));
            return Ok(());
        }
    };
    let mut done = of_all(0.0);
    for member in members {
        report_progress(watcher, done)?;
        let name = if member.name.is_empty() { path.to_owned() } else { path.join(&member.name) };
        let mut stored = Ok(());
        let read = member.read_each(&mut |found, share| {
            done = of_all(share);
            match found {
                Ok(record) => stored = writer.add(&record),
                Err(problem) => watcher.report(Unread::Record(path.to_owned(), problem)),
            }
            if stored.is_ok() {
                stored = report_progress(watcher, done);
            }
            if stored.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        stored?;
        if let Err(cause) = read {
            watcher.report(Unread::File(name, cause));
        }
    }
    Ok(())
}

struct Writer<'a> {
    connection: &'a Connection,
    names: Names<'a>,
    find_same: Statement<'a>,
    insert: Statement<'a>,
    insert_repeat: Statement<'a>,
    source: u32,
    /// The games that the source has gained, and that its row does not yet count.
    uncounted: u32,
    /// The block that has new games, and is not yet indexed.
    open_block: Option<u32>,
    added: Added,
}

impl<'a> Writer<'a> {
    fn new(connection: &'a Connection) -> Result<Writer<'a>, DatabaseError> {
        Ok(Writer {
            connection,
            names: Names::new(connection)?,
            find_same: connection.prepare(
                "SELECT id, source FROM games
                 WHERE checksum = ? AND moves = ? AND start IS ? AND year IS ?
                     AND (SELECT folded FROM names WHERE id = black) = ?
                     AND (SELECT folded FROM names WHERE id = white) = ?",
            )?,
            insert: connection.prepare(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )?,
            insert_repeat: connection.prepare("INSERT OR IGNORE INTO repeats VALUES (?, ?)")?,
            source: 0,
            uncounted: 0,
            open_block: None,
            added: Added::default(),
        })
    }

    /// A path that has been added before is the same source, which may have grown.
    fn begin_source(&mut self, path: &Path) -> Result<(), DatabaseError> {
        self.count_source()?;
        let path = [path.to_string_lossy()];
        self.connection
            .execute("INSERT OR IGNORE INTO sources VALUES (NULL, ?, 0)", path.clone())?;
        self.source =
            self.connection
                .query_one("SELECT id FROM sources WHERE path = ?", path, |it| it.get(0))?;
        Ok(())
    }

    fn count_source(&mut self) -> Result<(), DatabaseError> {
        let values = [std::mem::take(&mut self.uncounted), self.source];
        self.connection.execute("UPDATE sources SET games = games + ? WHERE id = ?", values)?;
        Ok(())
    }

    fn add(&mut self, record: &Record) -> Result<(), DatabaseError> {
        let (start, moves) = (game_row::start_text(record), game_row::move_bytes(record));
        let (black, white) = (sort_key(&record.names.black), sort_key(&record.names.white));
        let (date, result) = (record.date, record.result());
        let year = date.map(Date::year);
        let mut checksum = crc32fast::Hasher::new();
        let (start_bytes, year_bytes) =
            (start.as_deref().unwrap_or("").as_bytes(), year.unwrap_or(0).to_le_bytes());
        for part in [start_bytes, &moves, black.as_bytes(), white.as_bytes(), &year_bytes] {
            checksum.update(part);
        }
        let checksum = checksum.finalize().cast_signed();

        let key = params![checksum, moves, start, year, black, white];
        let same = self.find_same.query_row(key, |row| <(u32, u32)>::try_from(row)).optional()?;
        if let Some((game, source)) = same {
            if source != self.source {
                self.uncounted += self.insert_repeat.execute([game, self.source])? as u32;
            }
            self.added.skipped += 1;
            return Ok(());
        }

        let score = result.map(score);
        let number = self.insert.insert(params![
            self.source,
            checksum,
            self.names.id(&record.names.black)?,
            self.names.id(&record.names.white)?,
            self.names.id(record.occasion())?,
            year,
            date.and_then(Date::month),
            date.and_then(Date::day),
            score.map(|it| it.black),
            score.map(|it| it.white),
            result.and_then(game_row::ending),
            start,
            moves,
            game_row::annotated(record),
        ])?;
        self.uncounted += 1;
        self.added.games += 1;
        let block = u32::try_from(number).map_err(|_| DatabaseError::Damaged)? / BLOCK_GAMES;
        match self.open_block.replace(block) {
            Some(full) if full != block => blocks::rebuild(self.connection, full),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Added, DatabaseError> {
        self.count_source()?;
        self.connection.execute("DELETE FROM sources WHERE games = 0", [])?;
        if let Some(block) = self.open_block {
            blocks::rebuild(self.connection, block)?;
        }
        Ok(self.added)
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
