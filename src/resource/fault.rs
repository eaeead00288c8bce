//! What is wrong with a resource, and where.

use std::fmt;

/// A mistake in a resource file. Whoever read the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    /// The number of the first line of `source` that contains `text`, or 1 if none does.
    pub fn line_of(source: &str, text: &str) -> usize {
        source.lines().position(|line| line.contains(text)).unwrap_or(0) + 1
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.line, self.message)
    }
}

impl From<ron::error::SpannedError> for Fault {
    fn from(error: ron::error::SpannedError) -> Self {
        Self::new(error.span.start.line, error.code.to_string())
    }
}
