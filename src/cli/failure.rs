//! Why a subcommand gave up.

use std::io;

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

    /// The reader has gone, as with `| head`; that is no fault.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}
