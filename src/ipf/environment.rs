//! How the parser gets included files from its caller, and reports the faults that it has recovered
//! from.

use std::fmt;
use std::sync::Arc;

/// What the parser needs from outside.
pub trait Environment<E = String> {
    /// The text of the file that an `.im` line names.
    ///
    /// # Errors
    /// The reason why it cannot be had.
    fn include(&mut self, name: &str) -> Result<String, E>;

    /// Called for each fault that the parser has recovered from.
    fn report(&mut self, _error: IpfError) {}

    fn can_draw(&self, _character: char) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: Arc<str>,
    pub line: usize,
}

impl Location {
    pub(super) fn error(&self, message: impl ToString) -> IpfError {
        IpfError { location: self.clone(), message: message.to_string() }
    }
}

/// A fault that the parser has recovered from. Only the build shows these, for our own help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IpfError {
    pub location: Location,
    pub message: String,
}

impl fmt::Display for IpfError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.location.file, self.location.line, self.message)
    }
}

impl std::error::Error for IpfError {}
