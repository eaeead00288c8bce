//! Listing the sources, and finding games.

use std::collections::HashMap;
use std::ops::ControlFlow;

use rusqlite::{Connection, Statement, params};

use super::game_row::{self, GameReader};
use crate::database::index::{self, Candidate, Entry};
use crate::database::{
    self, Contents, DatabaseError, Filter, Found, FoundGame, Matches, Player, Query, Reached,
    Source, Target, Words,
};
use crate::formats::exchange::Record;
use crate::rules::{BySide, Position, Square};

pub fn contents(connection: &Connection) -> Result<Contents, DatabaseError> {
    let mut sources = connection.prepare("SELECT path, games FROM sources ORDER BY id")?;
    let sources = sources.query_map([], |row| {
        let (path, games): (String, u32) = (row.get(0)?, row.get(1)?);
        Ok(Source { path: path.into(), games: games as usize })
    })?;
    let bytes = "SELECT coalesce(sum(length(entries)), 0) FROM blocks";
    let games =
        index::game_count(connection.query_one(bytes, [], |it| it.get::<_, u32>(0))? as usize);
    Ok(Contents { sources: sources.collect::<Result<_, _>>()?, games })
}

pub fn players(connection: &Connection) -> Result<Vec<Player>, DatabaseError> {
    let (mut blocks, mut games) = (connection.prepare("SELECT names FROM blocks")?, HashMap::new());
    let mut blocks = blocks.query([])?;
    while let Some(block) = blocks.next()? {
        let names = block.get_ref(0)?.as_blob()?;
        for BySide { black, white } in
            (0..).map_while(|row| index::names(names, row)).map(|it| it.players)
        {
            *games.entry(black).or_insert(0) += 1;
            *games.entry(white).or_insert(0) += usize::from(white != black);
        }
    }
    let mut names = connection.prepare("SELECT name, id FROM names ORDER BY id")?;
    let names =
        names.query_map([], |row| Ok((row.get(0)?, games.remove(&row.get(1)?).unwrap_or(0))))?;
    Ok(database::players(names.collect::<Result<Vec<_>, _>>()?))
}

pub fn search(connection: &Connection, query: &Query) -> Result<Found, DatabaseError> {
    let target = Target::new(&query.position);
    let matches = matches(connection, Some(&target), &query.filter)?;
    let (results, moves) = (matches.results(), matches.moves(&target));
    let mut reader = GameReader::new(connection)?;
    let games = matches.newest(query.rows.clone()).into_iter().map(|number| {
        let record = reader.read(number)?;
        Ok(FoundGame { reached: reach(&target, &record)?, record, id: None })
    });
    Ok(Found {
        results,
        moves,
        first_row: query.rows.start,
        games: games.collect::<Result<_, DatabaseError>>()?,
        is_empty: !connection.prepare("SELECT id FROM blocks")?.exists([])?,
    })
}

pub fn visit<Stop>(
    connection: &Connection,
    position: Option<&Position>,
    filter: &Filter,
    mut visit: impl FnMut(Record) -> ControlFlow<Stop>,
) -> Result<Option<Stop>, DatabaseError> {
    let (target, mut reader) = (position.map(Target::new), GameReader::new(connection)?);
    for number in matches(connection, target.as_ref(), filter)?.oldest() {
        let mut record = reader.read(number)?;
        if let Some(target) = &target {
            record = reach(target, &record)?.turn(&record);
        }
        if let ControlFlow::Break(stop) = visit(record) {
            return Ok(Some(stop));
        }
    }
    Ok(None)
}

/// For a game that the index has found.
fn reach(target: &Target, record: &Record) -> Result<Reached, DatabaseError> {
    let squares: Vec<Square> = record.line.squares().collect();
    target.find(record.line.start(), &squares).ok_or(DatabaseError::Damaged)
}

fn matches(
    connection: &Connection,
    target: Option<&Target>,
    filter: &Filter,
) -> Result<Matches, DatabaseError> {
    let wanted_names = WantedNames::find(connection, filter)?;
    let mut moves = connection.prepare("SELECT start, moves FROM games WHERE id = ?")?;
    let mut blocks = connection.prepare(
        "SELECT id, entries, CASE WHEN ?1 THEN names ELSE x'' END, hashes
         FROM blocks LEFT JOIN positions ON discs = ?2 AND block = id",
    )?;
    let mut blocks = blocks.query(params![wanted_names.is_some(), target.map(Target::discs)])?;
    let mut matches = Matches::default();
    while let Some(block) = blocks.next()? {
        let (id, entries) = (block.get(0)?, block.get_ref(1)?.as_blob()?);
        let names = block.get_ref(2)?.as_blob()?;
        let passes = |it: &Candidate| {
            filter.passes_year(it.entry.year)
                && wanted_names.as_ref().is_none_or(|wanted| wanted.pass(filter, names, it.row))
        };
        let Some(target) = target else {
            for Candidate { entry, .. } in index::entries(id, entries).filter(passes) {
                matches.add(entry.number, entry.year, entry.outcome, None);
            }
            continue;
        };
        let column = block.get_ref(3)?.as_blob_or_null()?.unwrap_or_default();
        let (mut replayed_run, mut reached) = (None, None);
        for candidate in index::candidates(id, entries, column, target.board()).filter(passes) {
            let Entry { number, year, outcome } = candidate.entry;
            if replayed_run.replace(candidate.run) != Some(candidate.run) {
                reached = replay(&mut moves, number, target)?;
            }
            if let Some(Reached { next, .. }) = reached {
                matches.add(number, year, outcome, next);
            }
        }
    }
    Ok(matches)
}

fn replay(
    moves: &mut Statement,
    number: u32,
    target: &Target,
) -> Result<Option<Reached>, DatabaseError> {
    let mut rows = moves.query([number])?;
    let (start, squares) = game_row::read_moves(rows.next()?.ok_or(DatabaseError::Damaged)?, 0)?;
    Ok(target.find(&start, &squares))
}

/// The numbers of the names that a filter asks for, in order. `None` where any name will do.
struct WantedNames {
    players: Option<Vec<u32>>,
    events: Option<Vec<u32>>,
}

impl WantedNames {
    /// `None` if the filter asks for no name.
    fn find(connection: &Connection, filter: &Filter) -> Result<Option<Self>, DatabaseError> {
        let find = |words: Words| {
            let words = Some(words).filter(|words| !words.is_empty());
            words.map(|words| ids_of(connection, &words)).transpose()
        };
        let (players, events) = (find(filter.player_words())?, find(Words::new(&filter.event))?);
        Ok((players.is_some() || events.is_some()).then_some(WantedNames { players, events }))
    }

    /// For the game in that row of a block's names.
    fn pass(&self, filter: &Filter, names: &[u8], row: usize) -> bool {
        let has = |wanted: &Option<Vec<u32>>, id| {
            wanted.as_ref().is_none_or(|ids| ids.binary_search(&id).is_ok())
        };
        index::names(names, row).is_some_and(|names| {
            has(&self.events, names.event)
                && filter.passes_players(names.players.map(|id| has(&self.players, id)))
        })
    }
}

fn ids_of(connection: &Connection, words: &Words) -> Result<Vec<u32>, DatabaseError> {
    let mut names = connection.prepare("SELECT id, folded FROM names ORDER BY id")?;
    let (mut rows, mut ids) = (names.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        if words.are_in(row.get_ref(1)?.as_str()?) {
            ids.push(row.get(0)?);
        }
    }
    Ok(ids)
}
