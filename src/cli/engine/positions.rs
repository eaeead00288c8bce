//! Files of positions, one to a line: plain lists, OBF files and Zebra scripts.

use std::path::Path;

use crate::cli::Failure;
use crate::formats::encoding;
use crate::formats::exchange::{Fault, parse_position};
use crate::io::read::{MEBIBYTE, argument_name, read_argument};
use crate::rules::Position;

/// Room for a million positions.
const MAX_BYTES: u64 = 64 * MEBIBYTE;

/// Reads the whole file first, so that a fault in the last line does not show up after hours.
///
/// # Errors
/// If the file cannot be read, has no position, or has a line that is none.
pub fn read(file: &Path) -> Result<Vec<Position>, Failure> {
    let name = argument_name(file);
    let bytes =
        read_argument(file, MAX_BYTES).map_err(|error| Failure::new(format!("{name}: {error}")))?;
    match parse(&encoding::fold(&encoding::decode(&bytes))) {
        Ok(positions) if positions.is_empty() => {
            Err(Failure::new(format!("{name}: no position found")))
        }
        Ok(positions) => Ok(positions),
        Err((line, error)) => Err(Failure::new(format!("{name}:{line}: {error}"))),
    }
}

/// A fault comes with its line's number.
fn parse(text: &str) -> Result<Vec<Position>, (usize, Fault)> {
    let lines = (1..).zip(text.lines().map(symbols)).filter(|(_, line)| !line.is_empty());
    let has_body = lines.clone().any(|(_, line)| !is_title(&line));
    lines
        .skip_while(|(_, line)| has_body && is_title(line))
        .map(|(number, line)| parse_position(&line).map_err(|fault| (number, fault)))
        .collect()
}

/// A line without its comment, or the commas and quotes that a spreadsheet adds.
fn symbols(line: &str) -> String {
    let position = line.split([';', '%', '#']).next().unwrap_or(line);
    position.replace([',', '"'], " ").trim().to_owned()
}

/// Words above the first position. A mistyped position is still mostly squares, and is reported.
fn is_title(line: &str) -> bool {
    let squares = line.chars().filter(|symbol| "XOxo*-.".contains(*symbol)).count();
    squares * 2 < line.split_whitespace().flat_map(str::chars).count()
        && squares < 32
        && line.parse::<Position>().is_err()
}
