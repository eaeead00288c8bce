//! Writing a game as a transcript. `plain` reads it.

use super::Record;
use crate::rules::Position;

/// One lower-case line. The start position leads it where the moves alone would not do.
pub fn write(record: &Record) -> String {
    let (start, moves) = (record.line.start(), record.line.transcript());
    let board = || start.to_string().to_ascii_lowercase();
    if moves.is_empty() {
        format!("{}\n", board())
    } else if *start == Position::start() {
        moves + "\n"
    } else {
        format!("{};{moves}\n", board())
    }
}
