//! Why IPF source gave no book at all. `E` is the reason that the parser's environment gives for a
//! file that it cannot include.

use super::environment::Location;

pub const DEEPEST_INCLUDE: usize = 16;
pub const MOST_INCLUDES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFailure<E> {
    pub location: Location,
    pub kind: FailureKind<E>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailureKind<E> {
    /// The source ends before `:euserdoc.`
    CutShort,
    NoPanels,
    TooMuchText,
    Include {
        name: String,
        cause: IncludeFailure<E>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IncludeFailure<E> {
    Loop,
    TooDeep,
    TooMany,
    Unavailable(E),
}
