//! The subcommands of the reference database.

use std::io::{BufWriter, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use super::Failure;
use super::columns::text_column;
use super::terminal::{Terminal, warn};
use super::window::DataFlag;
use crate::database::{DatabaseError, Filter, NextMove, Query, Removed, score};
use crate::effect::DatabaseFailure;
use crate::formats::exchange::{self, Collection, Record};
use crate::io::database::Database;
use crate::io::files;
use crate::io::read::argument_name;
use crate::rules::{Position, Side};
use crate::text::database as text;

#[derive(Debug, clap::Subcommand)]
#[command(defer = true)]
pub enum DatabaseCommand {
    /// Add the games of files, folders and archives
    ///
    /// Adding a path again replaces the games that it gave. A game that several files have counts
    /// once. Each record or file that cannot be read is a line on standard error and makes the exit
    /// status non-zero; the others are still added. If it is interrupted, it changes nothing.
    Add {
        /// In any format that `convert` reads; a folder is read with all that is below it
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        data: DataFlag,
    },
    /// List games, oldest first
    ///
    /// Each line has, with tabs between: the year, the event, Black, White, Black's score, White's
    /// score and the transcript. What is unknown is empty.
    Games {
        /// Only games that reach this transcript's end or this board string, turned to match it
        #[arg(long, value_name = "MOVES", allow_hyphen_values = true, value_parser = position)]
        position: Option<Position>,
        #[command(flatten)]
        filter: FilterFlags,
        #[command(flatten)]
        data: DataFlag,
    },
    /// List the moves played next from a position, commonest first
    ///
    /// Each line has, with tabs between: the square, the number of games, Black's wins, the draws
    /// and White's wins. The position is found in any orientation and by any order of moves.
    Moves {
        /// A transcript or a board string; "" is the start
        #[arg(value_name = "MOVES", allow_hyphen_values = true, value_parser = position)]
        position: Position,
        #[command(flatten)]
        filter: FilterFlags,
        #[command(flatten)]
        data: DataFlag,
    },
    /// List what has been added: a line for each path, with its number of games before it
    Sources {
        #[command(flatten)]
        data: DataFlag,
    },
    /// Remove the games of sources, except those that another source has too
    Remove {
        /// As `sources` lists it, or as it was added. The file itself is not touched
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        data: DataFlag,
    },
}

#[derive(Debug, clap::Args)]
pub struct FilterFlags {
    /// Only games of a player whose name has each of these words, whatever their case and accents
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// The side that this player had
    #[arg(long, requires = "player", value_parser = ["black", "white"], ignore_case = true)]
    side: Option<String>,
    /// Only games of an event whose name has each of these words
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// Only games of a year, or of years such as 1990-1999
    #[arg(long, value_name = "YEARS", value_parser = years)]
    year: Option<RangeInclusive<i16>>,
}

impl From<FilterFlags> for Filter {
    fn from(FilterFlags { player, side, event, year }: FilterFlags) -> Filter {
        let is_black = side.map(|side| side.eq_ignore_ascii_case("black"));
        Filter {
            player: player.unwrap_or_default(),
            is_whole_name: false,
            side: is_black.map(|is_black| if is_black { Side::Black } else { Side::White }),
            event: event.unwrap_or_default(),
            years: year,
        }
    }
}

fn years(text: &str) -> Result<RangeInclusive<i16>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Filter::years(first, last)
        .ok()
        .flatten()
        .ok_or("give a year such as 1994, or years such as 1990-1999")
}

fn position(text: &str) -> Result<Position, String> {
    if text.trim().is_empty() {
        return Ok(Position::start());
    }
    match exchange::read_text(text) {
        Ok(Collection { problems, .. }) if !problems.is_empty() => Err(problems[0].to_string()),
        Ok(Collection { records, .. }) if records.len() == 1 => Ok(*records[0].line.end()),
        _ => Err("give one transcript, such as f5d6c3, or one board string".to_owned()),
    }
}

pub fn run(command: DatabaseCommand, out: &mut dyn Write) -> Result<(), Failure> {
    let (DatabaseCommand::Add { data, .. }
    | DatabaseCommand::Games { data, .. }
    | DatabaseCommand::Moves { data, .. }
    | DatabaseCommand::Sources { data }
    | DatabaseCommand::Remove { data, .. }) = &command;
    let folder = data.folder()?;
    if !matches!(command, DatabaseCommand::Add { .. }) {
        data.warn_if_missing();
    }
    let (database, mut out) = (Database::in_folder(&folder), BufWriter::new(out));
    let failed = |cause| failure(&database, cause);
    match command {
        DatabaseCommand::Add { paths, .. } => add(&database, &paths, &mut out)?,
        DatabaseCommand::Games { position, filter, .. } => {
            list_games(&database, position, &filter.into(), &mut out)?;
        }
        DatabaseCommand::Moves { position, filter, .. } => {
            let query = Query { position, filter: filter.into(), rows: 0..0 };
            for NextMove { square, results, .. } in database.search(&query).map_err(failed)?.moves {
                let (games, wins, draws) = (results.games(), results.wins(), results.draws());
                writeln!(out, "{square}\t{games}\t{}\t{draws}\t{}", wins.black, wins.white)?;
            }
        }
        DatabaseCommand::Sources { .. } => {
            for source in database.contents().map_err(failed)?.sources {
                writeln!(out, "{}\t{}", source.games, text_column(&source.path.to_string_lossy()))?;
            }
        }
        DatabaseCommand::Remove { paths, .. } => remove(&database, &paths, &mut out)?,
    }
    Ok(out.flush()?)
}

fn failure(database: &Database, cause: DatabaseError) -> Failure {
    Failure::new(DatabaseFailure { path: database.path().into(), cause })
}

fn unchanged(database: &Database, cause: DatabaseError) -> Failure {
    Failure::new(format!("{}; nothing has changed", failure(database, cause)))
}

fn add(database: &Database, paths: &[PathBuf], out: &mut dyn Write) -> Result<(), Failure> {
    let mut terminal = Terminal::new();
    let added = database.add(paths, &mut terminal);
    let last_unread = terminal.finish();
    if added.is_err()
        && let Some(unread) = &last_unread
    {
        warn(unread);
    }
    let added = added.map_err(|cause| unchanged(database, cause))?;
    writeln!(out, "{} added, {} already there", added.games, added.skipped)?;
    out.flush()?;
    if added.dropped > 0 {
        warn(text::no_longer_there(added.dropped));
    }
    if added.missing_names != Default::default() {
        warn(added.missing_names);
    }
    last_unread.map(Failure::new).map_or(Ok(()), Err)
}

fn remove(database: &Database, paths: &[PathBuf], out: &mut dyn Write) -> Result<(), Failure> {
    let paths: Vec<PathBuf> = paths.iter().map(|path| files::resolve(path)).collect();
    let sources = database.contents().map_err(|cause| failure(database, cause))?.sources;
    if let Some(path) = paths.iter().find(|&it| sources.iter().all(|s| s.path != *it)) {
        let cause = DatabaseError::UnknownSource;
        return Err(Failure::new(format!("{}: {cause}", argument_name(path))));
    }
    let mut terminal = Terminal::new();
    let removed = database.remove(&paths, &mut terminal);
    terminal.finish();
    let Removed { games, kept } = removed.map_err(|cause| unchanged(database, cause))?;
    Ok(writeln!(out, "{games} removed, {kept} kept for other sources")?)
}

/// Another thread reads ahead, so that a slow reader of the output, such as a pager, does not keep
/// the database locked.
fn list_games(
    database: &Database,
    position: Option<Position>,
    filter: &Filter,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (sender, lines) = mpsc::channel();
    thread::scope(|scope| {
        let reader = scope.spawn(move || {
            database.visit(position.as_ref(), filter, |record| {
                match sender.send(game_line(&record)) {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                }
            })
        });
        lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))?;
        let read = reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        read.map(drop).map_err(|cause| failure(database, cause))
    })
}

fn game_line(record: &Record) -> String {
    let Record { names, line, .. } = record;
    let year = record.date.map(|date| date.year().to_string()).unwrap_or_default();
    let [event, black, white] = [record.occasion(), &names.black, &names.white].map(text_column);
    let score = record.result().map(score).map(|it| it.map(|discs| discs.to_string()));
    let score = score.unwrap_or_default();
    format!(
        "{year}\t{event}\t{black}\t{white}\t{}\t{}\t{}",
        score.black,
        score.white,
        line.transcript()
    )
}
