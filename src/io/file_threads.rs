//! The threads that work on users' files. Each order has one, so that a drive that does not answer
//! holds up nothing else.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use super::{AnswerSender, files};
use crate::effect::{Answer, FileAnswer, FileOrder, FileOrderError, StoreProblem, Ticket};
use crate::system_error::{FileError, SystemError};

/// How long the program's end waits for the writes. Only a drive that has hung takes longer.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct FileThreads {
    /// The writes whose answers the program has yet to take.
    writes: BTreeMap<Ticket, PathBuf>,
}

impl FileThreads {
    pub(super) fn order(&mut self, ticket: Ticket, order: FileOrder, sender: AnswerSender) {
        if let FileOrder::Write { path, .. } = &order {
            self.writes.insert(ticket, path.clone());
        }
        thread::spawn(move || sender.send(Answer::File(ticket, files::carry_out(order))));
    }

    /// Returns the file that the answer is about, if that was to be written.
    pub fn note_answer(&mut self, answer: &Answer) -> Option<PathBuf> {
        let Answer::File(ticket, _) = answer else { return None };
        self.writes.remove(ticket)
    }

    /// Waits for the writes, and returns those that failed. Other answers go to `pass_on`.
    pub fn finish(
        mut self,
        answers: &Receiver<Answer>,
        mut pass_on: impl FnMut(Answer),
    ) -> Vec<StoreProblem> {
        let (deadline, mut failed) = (Instant::now() + LONGEST_WAIT, Vec::new());
        while !self.writes.is_empty()
            && let Ok(answer) =
                answers.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            match (self.note_answer(&answer), answer) {
                (Some(path), Answer::File(_, Err(FileOrderError::File(cause)))) => {
                    failed.push((path, cause));
                }
                (Some(path), Answer::File(_, Ok(FileAnswer::Exists))) => {
                    failed.push((path, FileError::System(SystemError::AlreadyExists)));
                }
                (_, answer) => pass_on(answer),
            }
        }
        let hung = |path| (path, FileError::System(SystemError::TimedOut));
        failed.extend(self.writes.into_values().map(hung));
        let problem =
            |(path, cause): (_, FileError)| StoreProblem::NotWritten { path, cause: cause.into() };
        failed.into_iter().map(problem).collect()
    }
}
