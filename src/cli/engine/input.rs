//! A protocol's input, a line at a time and in bounded memory.

use std::io::{self, BufRead, Read};

use crate::cli::Failure;
use crate::system_error::SystemError;

/// The longest real line, a whole game with times and evaluations, takes some 2,000 bytes.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

pub struct InputLine {
    /// Bytes that are not UTF-8 are replaced; only players' names can hold them.
    pub text: String,
    /// The line ran over the limit, and `text` is only its start.
    pub overlong: bool,
}

pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<InputLine, Failure>> {
    std::iter::from_fn(move || {
        read_line(&mut input)
            .map_err(|error| {
                Failure::new(format!("cannot read the input: {}", SystemError::from(&error)))
            })
            .transpose()
    })
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let overlong = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if overlong {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    Ok(Some(InputLine { text, overlong }))
}
