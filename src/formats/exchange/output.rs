//! Where readers put their records. It numbers them, enforces the limits, and hands each on when
//! the next comes, so that a large file need not be held in memory as games.

use std::ops::ControlFlow;

use super::record_builder::RecordBuilder;
use super::{Fault, MAX_FILE_NODES, MAX_RECORDS, MAX_REMARK_CHARS, Problem, ReadError, Record};

/// Takes each record or problem, with the share of the file that has been read, from 0 to 1.
pub type Receiver<'a> = &'a mut dyn FnMut(Result<Record, Problem>, f32) -> ControlFlow<()>;

/// What a file held, in its order. A reader never returns one that is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub records: Vec<Record>,
    /// One for each record that could not be read or is in doubt, and for each variation cut short.
    pub problems: Vec<Problem>,
    /// Those that are [only warnings](Problem::is_warning), and make no command fail.
    pub warnings: Vec<Problem>,
}

impl Collection {
    /// All that `read` gives to its output.
    pub(super) fn gather(
        read: impl FnOnce(&mut Output) -> Result<(), ReadError>,
    ) -> Result<Collection, ReadError> {
        let mut games = Collection::default();
        let mut receiver = |found: Result<Record, Problem>, _| {
            match found {
                Ok(record) => games.records.push(record),
                Err(problem) if problem.is_warning() => games.warnings.push(problem),
                Err(problem) => games.problems.push(problem),
            }
            ControlFlow::Continue(())
        };
        let mut output = Output::new(&mut receiver);
        read(&mut output)?;
        output.end_file()?;
        if games == Collection::default() { Err(ReadError::NoGames) } else { Ok(games) }
    }
}

pub struct Output<'a> {
    receiver: Receiver<'a>,
    /// The member of an archive or folder that is being read.
    file: Option<String>,
    /// The records of that file so far, good or bad.
    games: usize,
    /// Records and problems, of all files.
    given: usize,
    nodes: usize,
    /// The share of the file that has been read.
    done: f32,
    text_length: usize,
    /// The latest record. It waits, since text below it may yet become its comment.
    last: Option<RecordBuilder>,
    /// Lines of text that will be a comment on the next record.
    above_next: Vec<String>,
}

impl<'a> Output<'a> {
    pub fn new(receiver: Receiver<'a>) -> Output<'a> {
        Output {
            receiver,
            file: None,
            games: 0,
            given: 0,
            nodes: 0,
            done: 0.0,
            text_length: 0,
            last: None,
            above_next: Vec::new(),
        }
    }

    /// Games are numbered from 1 again, and problems bear this name unless it is empty.
    pub fn begin_file(&mut self, name: &str) {
        self.file = (!name.is_empty()).then(|| name.to_owned());
        self.games = 0;
    }

    /// How many records the present file has had.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// How many records and problems all files have had.
    pub const fn given(&self) -> usize {
        self.given
    }

    /// A text of this length is read next.
    pub const fn begin_text(&mut self, length: usize) {
        self.text_length = length;
    }

    /// Only this much of the text is left to read.
    pub fn set_rest(&mut self, rest: &str) {
        self.set_progress(self.text_length.saturating_sub(rest.len()), self.text_length);
    }

    /// How far the reader is through the file.
    pub fn set_progress(&mut self, done: usize, total: usize) {
        self.done = self.done.max(done as f32 / total.max(1) as f32).min(1.0);
    }

    pub fn add(&mut self, mut builder: RecordBuilder) -> Result<(), ReadError> {
        self.flush()?;
        self.games += 1;
        self.above_next.drain(..).for_each(|line| builder.preface(&line));
        self.last = Some(builder);
        Ok(())
    }

    /// Keeps a line that stands outside any record: with the last one if it `is_below` that, and
    /// else with the next. Returns whether there is room for more.
    pub fn keep_text(&mut self, line: &str, is_below: bool) -> bool {
        match self.last.as_mut().filter(|_| is_below) {
            Some(last) => {
                last.remark(line);
                last.takes_remarks()
            }
            None => {
                self.above_next.push(line.to_owned());
                self.above_next.len() <= MAX_REMARK_CHARS
            }
        }
    }

    /// Hands on the last record, since the file ends.
    pub fn end_file(&mut self) -> Result<(), ReadError> {
        for line in std::mem::take(&mut self.above_next) {
            self.last.iter_mut().for_each(|last| last.remark(&line));
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<(), ReadError> {
        let Some(builder) = self.last.take() else { return Ok(()) };
        self.nodes += builder.tree_size();
        if self.nodes > MAX_FILE_NODES {
            return Err(ReadError::TooManyNodes);
        }
        let (record, problems) = builder.finish(self.games);
        if let Some(record) = record {
            self.give(Ok(record))?;
        }
        problems.into_iter().try_for_each(|problem| self.report(problem))
    }

    /// For a game that needs no replaying, such as a letter's or a stored one.
    pub fn add_record(&mut self, record: Record) -> Result<(), ReadError> {
        self.flush()?;
        self.games += 1;
        self.give(Ok(record))
    }

    /// Counts a record of which nothing can be read.
    pub fn add_fault(&mut self, fault: Fault) -> Result<(), ReadError> {
        self.flush()?;
        self.games += 1;
        self.report(Problem {
            file: None,
            game: self.games,
            move_number: None,
            fault,
            sound_part: None,
        })
    }

    fn report(&mut self, problem: Problem) -> Result<(), ReadError> {
        self.give(Err(Problem { file: self.file.clone(), ..problem }))
    }

    fn give(&mut self, found: Result<Record, Problem>) -> Result<(), ReadError> {
        self.given += 1;
        if self.given > MAX_RECORDS {
            return Err(ReadError::TooManyGames);
        }
        match (self.receiver)(found, self.done) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(ReadError::Canceled),
        }
    }
}
