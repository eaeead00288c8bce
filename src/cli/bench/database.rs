//! The reference database: adding games, its size, and searching it.

use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{figure, scratch_folder, time};
use crate::cli::Failure;
use crate::database::{DatabaseError, Filter, Found, Query, search_library};
use crate::effect::Unread;
use crate::formats::exchange::Record;
use crate::game::Library;
use crate::io::database::{Database, Watcher};

/// How many games lend their positions.
const SAMPLES: usize = 20;
const LIBRARY_GAMES: usize = 10_000;
/// As many as the Games page fetches.
const ROWS: usize = 200;

struct Unwatched;

impl Watcher for Unwatched {
    fn goes_on(&mut self, _: f64) -> bool {
        true
    }

    fn report(&mut self, _: Unread) {}
}

/// Adds the games of the path to a database of its own, and asks for every position of some of them.
pub fn run(games: PathBuf, out: &mut dyn Write) -> Result<(), Failure> {
    let data = scratch_folder()?;
    let (database, began) = (Database::in_folder(data.path()), Instant::now());
    let added = database.add(std::slice::from_ref(&games), &mut Unwatched).map_err(Failure::new)?;
    if added.games == 0 {
        return Err(Failure::new(format!("{}: no game found", games.display())));
    }
    time(out, &format!("adding {} games to the database", added.games), began.elapsed())?;
    let bytes = fs::metadata(database.path()).map_err(Failure::new)?.len();
    figure(out, "its size", &format!("{:.1} MB", bytes as f64 / 1e6))?;

    let samples = spread(&database, added.games, SAMPLES).map_err(Failure::new)?;
    let in_database = |query: &Query| database.search(query);
    for (label, is_filtered) in [("a position", false), ("a position and a player", true)] {
        report(out, label, searches(&in_database, &samples, is_filtered).map_err(Failure::new)?)?;
    }

    let records = spread(&database, added.games, LIBRARY_GAMES).map_err(Failure::new)?;
    let label = format!("in a library of {}", records.len());
    let mut library =
        Library::new(PathBuf::new(), Record::default().into_game(0, Default::default()));
    for (identity, record) in (1..).zip(records) {
        library.insert(record.into_game(identity, Default::default()));
    }
    let in_library = |query: &Query| Ok(search_library(&library.snapshot(), query));
    report(out, &label, searches(&in_library, &samples, false).map_err(Failure::new)?)
}

fn report(out: &mut dyn Write, label: &str, mut times: Vec<Duration>) -> Result<(), Failure> {
    times.sort_unstable();
    time(out, &format!("{label}, median of {}", times.len()), times[times.len() / 2])?;
    time(out, &format!("{label}, slowest"), times[times.len() - 1])
}

/// At most that many of its games, evenly spread over the years.
fn spread(database: &Database, games: usize, most: usize) -> Result<Vec<Record>, DatabaseError> {
    let (mut samples, mut seen) = (Vec::new(), 0);
    database.visit(None, &Filter::default(), |record| {
        samples.extend((seen % games.div_ceil(most) == 0).then_some(record));
        seen += 1;
        ControlFlow::<()>::Continue(())
    })?;
    Ok(samples)
}

fn searches(
    search: &dyn Fn(&Query) -> Result<Found, DatabaseError>,
    samples: &[Record],
    is_filtered: bool,
) -> Result<Vec<Duration>, DatabaseError> {
    let mut times = Vec::new();
    for record in samples {
        let player = if is_filtered { record.names.black.clone() } else { String::new() };
        let filter = Filter { player, ..Filter::default() };
        for position in record.line.positions() {
            let began = Instant::now();
            search(&Query { position, filter: filter.clone(), rows: 0..ROWS })?;
            times.push(began.elapsed());
        }
    }
    Ok(times)
}
