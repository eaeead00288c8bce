//! Other people's files, which the project may test against but does not hold.

use std::path::PathBuf;

/// A path below `OTHELLO_SAMPLES`. Tests that call this are ignored when it is not set.
pub fn sample(relative: &str) -> PathBuf {
    let folder = std::env::var_os("OTHELLO_SAMPLES").expect("OTHELLO_SAMPLES is set");
    PathBuf::from(folder).join(relative)
}
