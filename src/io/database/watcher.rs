//! Following a change to the database, and canceling it.

use std::ops::Range;

use crate::database::DatabaseError;
use crate::effect::{DatabaseAnswer, Unread, Unreads};

pub trait Watcher {
    /// `done` runs from 0 to 1. Returns false to cancel the change.
    fn goes_on(&mut self, done: f64) -> bool;

    fn report(&mut self, unread: Unread);
}

/// One part of a change, which reports its own progress from 0 to 1.
pub struct Progress<'a> {
    watcher: &'a mut dyn Watcher,
    /// Its share of the whole change.
    share: Range<f64>,
    done: f64,
}

impl Progress<'_> {
    pub fn new(watcher: &mut dyn Watcher) -> Progress<'_> {
        Progress { watcher, share: 0.0..1.0, done: 0.0 }
    }

    pub fn part(&mut self, part: Range<f64>) -> Progress<'_> {
        let share = self.of_whole(part.start)..self.of_whole(part.end);
        Progress { watcher: self.watcher, share, done: 0.0 }
    }

    fn of_whole(&self, done: f64) -> f64 {
        (1.0 - done) * self.share.start + done * self.share.end
    }

    /// Fails if the watcher cancels, as the next two do.
    pub fn report(&mut self, done: f64) -> Result<(), DatabaseError> {
        self.done = done;
        self.check_canceled()
    }

    pub fn report_count(&mut self, done: usize, total: usize) -> Result<(), DatabaseError> {
        self.report(done as f64 / total as f64)
    }

    pub fn check_canceled(&mut self) -> Result<(), DatabaseError> {
        let done = self.of_whole(self.done);
        if self.watcher.goes_on(done) { Ok(()) } else { Err(DatabaseError::Canceled) }
    }

    pub fn report_unread(&mut self, unread: Unread) {
        self.watcher.report(unread);
    }
}

/// Turns what it is told into answers for the window.
pub struct Reporter<'a> {
    is_canceled: &'a dyn Fn() -> bool,
    answer: &'a mut dyn FnMut(DatabaseAnswer),
    percent: u8,
    pub unread: Unreads,
}

impl<'a> Reporter<'a> {
    pub fn new(
        is_canceled: &'a dyn Fn() -> bool,
        answer: &'a mut dyn FnMut(DatabaseAnswer),
    ) -> Reporter<'a> {
        Reporter { is_canceled, answer, percent: 0, unread: Unreads::default() }
    }
}

impl Watcher for Reporter<'_> {
    fn goes_on(&mut self, done: f64) -> bool {
        let percent = (100.0 * done) as u8;
        if std::mem::replace(&mut self.percent, percent) != percent {
            (self.answer)(DatabaseAnswer::Progress(percent));
        }
        !(self.is_canceled)()
    }

    fn report(&mut self, unread: Unread) {
        self.unread.push(unread);
    }
}
