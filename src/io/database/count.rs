//! Completing a change, so that each game counts once: rows of the same game are found, outdated
//! rows go, and the index and the sources' counts are brought up to date.

use std::collections::{BTreeSet, HashSet};

use rusqlite::{Connection, Statement, params};

use super::watcher::Progress;
use super::{blocks, game_row, sources};
use crate::database::identity::{Account, Moves, Name, counted_accounts};
use crate::database::index::BLOCK_GAMES;
use crate::database::{DatabaseError, Winner, sort_key};
use crate::formats::exchange::Date;
use crate::game::Tags;
use crate::rules::BySide;

/// What has happened to the rows of `games`.
pub struct Change {
    /// The rows from this number up have just been inserted.
    pub first_new: u32,
    /// These rows are to be deleted.
    pub outdated: BTreeSet<u32>,
}

impl Change {
    const fn is_new(&self, row: u32) -> bool {
        row >= self.first_new
    }

    fn is_outdated(&self, row: u32) -> bool {
        self.outdated.contains(&row)
    }
}

/// How many games the database has gained and lost.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub gained: usize,
    pub lost: usize,
}

pub fn next_row(connection: &Connection) -> Result<u32, DatabaseError> {
    Ok(connection.query_one("SELECT coalesce(max(id), 0) + 1 FROM games", [], |it| it.get(0))?)
}

pub fn complete(
    connection: &Connection,
    change: &Change,
    progress: &mut Progress,
) -> Result<Tally, DatabaseError> {
    let mut changed_blocks =
        BTreeSet::from_iter(blocks::of_rows_from(connection, change.first_new)?);
    changed_blocks.extend(change.outdated.iter().map(|row| row / BLOCK_GAMES));
    let (shared, mut tally) = rows_by_checksum(connection, change)?;
    let mut matcher = Matcher::new(connection, change)?;
    for (index, rows) in shared.iter().enumerate() {
        progress.part(0.0..0.2).report_count(index, shared.len())?;
        matcher.find_same_games(rows, &mut tally, &mut changed_blocks)?;
    }
    let outdated = Vec::from_iter(change.outdated.iter().copied());
    let mut delete = connection.prepare("DELETE FROM games WHERE id BETWEEN ? AND ?")?;
    for (index, &block) in changed_blocks.iter().enumerate() {
        progress.part(0.2..1.0).report_count(index, changed_blocks.len())?;
        let [first, last] = blocks::numbers(block);
        let in_block = &outdated[outdated.partition_point(|&row| row < first)
            ..outdated.partition_point(|&row| row <= last)];
        for run in in_block.chunk_by(|row, next| row + 1 == *next) {
            delete.execute([run[0], run[run.len() - 1]])?;
        }
        blocks::rebuild(connection, block)?;
    }
    if !outdated.is_empty() {
        connection.execute_batch(
            "DELETE FROM files WHERE id NOT IN (SELECT file FROM games);
             DELETE FROM names WHERE id NOT IN
                 (SELECT black FROM games UNION SELECT white FROM games UNION SELECT event FROM games)",
        )?;
    }
    sources::count_games(connection)?;
    progress.report(1.0)?;
    Ok(tally)
}

/// The rows that share a checksum with one that is new or outdated, in a list for each checksum.
/// A row that shares its checksum with none is a game of its own, and is tallied at once.
fn rows_by_checksum(
    connection: &Connection,
    change: &Change,
) -> Result<(Vec<Vec<u32>>, Tally), DatabaseError> {
    let mut select = connection.prepare("SELECT checksum, id FROM games ORDER BY checksum, id")?;
    let rows = select.query_map([], |row| <(i32, u32)>::try_from(row))?;
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    let (mut shared, mut tally) = (Vec::new(), Tally::default());
    for alike in rows.chunk_by(|one, other| one.0 == other.0) {
        if let [(_, row)] = *alike {
            tally.gained += usize::from(change.is_new(row));
            tally.lost += usize::from(change.is_outdated(row));
        } else if alike.iter().any(|&(_, row)| change.is_new(row) || change.is_outdated(row)) {
            shared.push(alike.iter().map(|&(_, row)| row).collect());
        }
    }
    Ok((shared, tally))
}

struct Matcher<'a> {
    change: &'a Change,
    select: Statement<'a>,
    update: Statement<'a>,
}

struct MatchedRow {
    id: u32,
    same_as: Option<u32>,
    account: Account,
}

impl<'a> Matcher<'a> {
    fn new(connection: &'a Connection, change: &'a Change) -> Result<Matcher<'a>, DatabaseError> {
        let select = connection.prepare(
            "SELECT start, moves, black_score, white_score, ending, year, month, day,
                 (SELECT folded FROM names WHERE id = black),
                 (SELECT folded FROM names WHERE id = white),
                 (SELECT folded FROM names WHERE id = event),
                 annotated IS NOT NULL, file, same_as, details
             FROM games WHERE id = ?",
        )?;
        let update = connection.prepare("UPDATE games SET same_as = ? WHERE id = ?")?;
        Ok(Matcher { change, select, update })
    }

    fn read(&mut self, id: u32) -> Result<MatchedRow, DatabaseError> {
        let mut rows = self.select.query([id])?;
        let row = rows.next()?.ok_or(DatabaseError::Damaged)?;
        let name = |at: usize| Ok::<_, DatabaseError>(Name::new(row.get_ref(at)?.as_str()?));
        let (start, squares) = game_row::read_moves(row, 0)?;
        let (year, month, day): (Option<i16>, _, _) = (row.get(5)?, row.get(6)?, row.get(7)?);
        let file = i64::from(row.get::<_, u32>(12)?);
        let (tags, _) = game_row::read_details(row, 14)?;
        let [site, round, time] = [Tags::SITE, Tags::ROUND, Tags::TIME]
            .map(|tag| Name::new(&sort_key(tags.get(tag).unwrap_or_default())));
        let occasion = name(10)?;
        let account = Account {
            // What a file said before may be spelled otherwise than what it says now.
            file: if self.change.is_outdated(id) { -file } else { file },
            moves: Moves::new(start, squares),
            players: BySide::new(name(8)?, name(9)?),
            event: if occasion == site { Name::default() } else { occasion },
            circumstances: [site, round, time],
            date: year.and_then(|year| Date::new(year, month, day)),
            winner: Winner::of(game_row::read_result(row, 2)?),
            is_annotated: row.get(11)?,
        };
        Ok(MatchedRow { id, same_as: row.get(13)?, account })
    }

    /// Decides afresh which of these rows are the same game.
    fn find_same_games(
        &mut self,
        ids: &[u32],
        tally: &mut Tally,
        changed_blocks: &mut BTreeSet<u32>,
    ) -> Result<(), DatabaseError> {
        let counted_of = |rows: &[MatchedRow]| {
            counted_accounts(&Vec::from_iter(rows.iter().map(|row| &row.account)))
        };
        let mut rows = ids.iter().map(|&id| self.read(id)).collect::<Result<Vec<_>, _>>()?;
        let mut counted = counted_of(&rows);
        let games_among = |is_among: &dyn Fn(u32) -> bool| {
            let among = rows.iter().zip(&counted).filter(|(row, _)| is_among(row.id));
            among.map(|(_, game)| game).collect::<HashSet<_>>().len()
        };
        let all = games_among(&|_| true);
        tally.gained += all - games_among(&|id| !self.change.is_new(id));
        tally.lost += all - games_among(&|id| !self.change.is_outdated(id));

        rows.retain(|row| !self.change.is_outdated(row.id));
        if rows.len() < ids.len() {
            counted = counted_of(&rows);
        }
        for (row, counted) in rows.iter().zip(counted) {
            let same_as = Some(rows[counted].id).filter(|&id| id != row.id);
            if same_as != row.same_as {
                self.update.execute(params![same_as, row.id])?;
                changed_blocks.insert(row.id / BLOCK_GAMES);
            }
        }
        Ok(())
    }
}
