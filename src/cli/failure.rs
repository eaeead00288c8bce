//! Why a subcommand gave up.

use std::io::{self, BufWriter, Write};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// One line that names the cause.
    #[error("{0}")]
    Message(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn new(cause: impl ToString) -> Failure {
        Failure::Message(cause.to_string())
    }

    /// Gives each problem one line of standard error; the last is the failure itself.
    pub(super) fn unless_empty(problems: Vec<String>) -> Result<(), Failure> {
        let Some((last, earlier)) = problems.split_last() else { return Ok(()) };
        let mut errors = BufWriter::new(io::stderr());
        // Should standard error be closed, the exit status must still tell of the problems.
        let _ = earlier.iter().try_for_each(|problem| writeln!(errors, "othello: {problem}"));
        Err(Failure::new(last))
    }

    /// The reader has gone, as with `| head`; that is no fault.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
