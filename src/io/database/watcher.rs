//! Following a change to the database, and canceling it.

use crate::database::DatabaseError;
use crate::effect::{DatabaseAnswer, Unread, Unreads};

pub trait Watcher {
    /// `done` runs from 0 to 1. Returns false to cancel the change.
    fn goes_on(&mut self, done: f64) -> bool;

    fn report(&mut self, unread: Unread);
}

/// Fails if the watcher cancels.
pub fn report_progress(watcher: &mut dyn Watcher, done: f64) -> Result<(), DatabaseError> {
    if watcher.goes_on(done) { Ok(()) } else { Err(DatabaseError::Canceled) }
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
