//! Adding the games of paths, in place of what those paths gave before.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::{Component, Path, PathBuf};

use rusqlite::Connection;

use super::count::{self, Change, Tally};
use super::sources::{self, StoredFiles};
use super::watcher::Progress;
use super::writer::Writer;
use crate::database::{Added, DatabaseError};
use crate::effect::Unread;
use crate::formats::exchange::wthor::{self, MissingNames};
use crate::io::game_file::Member;
use crate::io::{files, game_file};

/// The share of the time that reading takes. Most of the rest goes to the index.
const READING: f64 = 0.55;

pub fn add(
    connection: &Connection,
    paths: &[PathBuf],
    progress: &mut Progress,
) -> Result<Added, DatabaseError> {
    let (first_new, stored) = (count::next_row(connection)?, StoredFiles::read(connection)?);
    let mut reading = Reading {
        connection,
        stored: &stored,
        writer: Writer::new(connection)?,
        sources: BTreeSet::new(),
        read: BTreeSet::new(),
        failed: BTreeSet::new(),
        records: 0,
        missing_names: MissingNames::default(),
    };
    let share = READING / paths.len() as f64;
    for (index, path) in paths.iter().enumerate() {
        // A shell's `*` brings WTHOR's names along, which are read with their games anyway.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if paths.len() == 1 || !wthor::is_name_file(&name) {
            let begun = index as f64 * share;
            reading.read_source(path, &mut progress.part(begun..begun + share))?;
        }
    }
    let change = Change { first_new, outdated: reading.outdated_rows()? };
    let Tally { gained, lost } =
        count::complete(connection, &change, &mut progress.part(READING..1.0))?;
    let Reading { records, missing_names, .. } = reading;
    Ok(Added {
        games: gained,
        skipped: records.saturating_sub(gained),
        dropped: lost,
        missing_names,
    })
}

struct Reading<'a> {
    connection: &'a Connection,
    /// As they were before.
    stored: &'a StoredFiles,
    writer: Writer<'a>,
    /// The paths of this change that could be opened.
    sources: BTreeSet<PathBuf>,
    /// The files that were read to their end.
    read: BTreeSet<PathBuf>,
    /// The files, archives and folders that were not.
    failed: BTreeSet<PathBuf>,
    records: usize,
    missing_names: MissingNames,
}

impl Reading<'_> {
    fn read_source(&mut self, given: &Path, progress: &mut Progress) -> Result<(), DatabaseError> {
        let path = files::resolve(given);
        let members = match game_file::members(&path) {
            Ok(members) => members,
            Err(cause) => {
                progress.report_unread(Unread::File(given.to_owned(), cause));
                return Ok(());
            }
        };
        let source = sources::as_stored(&path);
        let insert = "INSERT OR IGNORE INTO sources VALUES (NULL, ?, 0)";
        self.connection.execute(insert, [source.to_string_lossy()])?;
        for member in members {
            // A name in an archive may begin at the root, or lead out of its folder.
            let is_name = |part: &Component| matches!(part, Component::Normal(_));
            let within = Path::new(&member.name).components().filter(is_name);
            let file = source.components().chain(within).collect();
            self.read_file(member, file, given, progress)?;
        }
        self.sources.insert(source);
        Ok(())
    }

    /// `given` is the path of the source as the user gave it.
    fn read_file(
        &mut self,
        member: Member,
        file: PathBuf,
        given: &Path,
        progress: &mut Progress,
    ) -> Result<(), DatabaseError> {
        progress.check_canceled()?;
        let name = if member.name.is_empty() { given.to_owned() } else { given.join(&member.name) };
        let missing = member.missing_names();
        self.missing_names.players |= missing.players;
        self.missing_names.tournaments |= missing.tournaments;
        let old_rows = self.stored.get(&file).map_or(&[][..], |it| &it.rows);
        self.writer.begin_file(&file, old_rows, missing)?;
        let (mut stored, records_before, mut has_fault) = (Ok(()), self.records, false);
        let read = member.read_each(&mut |found, done| {
            match found {
                Ok(record) => {
                    self.records += 1;
                    stored = self.writer.add(&record);
                }
                Err(problem) => {
                    has_fault |= !problem.is_warning();
                    progress.report_unread(Unread::Record(given.to_owned(), problem));
                }
            }
            if stored.is_ok() {
                stored = progress.report(done.into());
            }
            if stored.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        stored?;
        // Games that are missing from a damaged or emptied file were not taken out on purpose.
        let records = self.records - records_before;
        let is_damaged = records < old_rows.len() && (has_fault || records == 0);
        match read {
            Ok(()) if is_damaged => self.failed.insert(file),
            Ok(()) => self.read.insert(file),
            Err(cause) => {
                progress.report_unread(Unread::File(name, cause));
                self.failed.insert(file)
            }
        };
        Ok(())
    }

    /// The rows that the paths gave before, and have not given again.
    fn outdated_rows(&self) -> Result<BTreeSet<u32>, DatabaseError> {
        let has_below = |paths: &BTreeSet<PathBuf>, folder: &Path| {
            paths.range(folder.to_owned()..).next().is_some_and(|it| it.starts_with(folder))
        };
        // What could not be read may still have its games.
        let has_failed = |file: &Path| {
            has_below(&self.failed, file) || file.ancestors().any(|it| self.failed.contains(it))
        };
        // Such a source may be hidden in the folder, or have been deleted since it was added.
        let mut unseen = sources::paths(self.connection)?;
        unseen.retain(|it| !self.sources.contains(it) && !has_below(&self.read, it));
        let mut outdated = BTreeSet::new();
        for source in &self.sources {
            for (path, file) in self.stored.below(source) {
                let mut within = path.ancestors().take_while(|&it| it != source);
                if !has_failed(path) && !within.any(|it| unseen.contains(it)) {
                    outdated
                        .extend(file.rows.iter().filter(|&&row| !self.writer.has_confirmed(row)));
                }
            }
        }
        Ok(outdated)
    }
}
