//! Text inside the brackets of GGF and SGF or the quotes of PGN, escaped with backslashes.

use super::MAX_NAME_CHARS;

/// What all three formats write for a name that is not known.
pub const UNKNOWN: &str = "?";

/// A name as it is kept: of bounded length, with a space for each control character but the NULs
/// that pad a field.
pub fn one_line(text: impl IntoIterator<Item = char>) -> String {
    let name: String = text.into_iter().take(MAX_NAME_CHARS).collect();
    name.trim_end_matches('\0').replace(char::is_control, " ")
}

/// The value to write before the delimiter `close`.
pub fn escape(name: &str, close: char) -> String {
    match name {
        "" => UNKNOWN.to_owned(),
        UNKNOWN => format!("\\{UNKNOWN}"),
        _ => escape_whole(&one_line(name.chars()), close),
    }
}

/// The same for text of any length that is on one line already.
pub fn escape_whole(text: &str, close: char) -> String {
    text.replace('\\', "\\\\").replace(close, &format!("\\{close}"))
}

/// The name that a value stands for.
pub fn unescape(value: &str) -> String {
    one_line(unescaped(if value == UNKNOWN { "" } else { value }))
}

/// Not every writer escapes, so a backslash before a letter or digit is itself.
pub fn unescaped(value: &str) -> impl Iterator<Item = char> {
    let mut symbols = value.chars().peekable();
    std::iter::from_fn(move || {
        loop {
            let symbol = symbols.next()?;
            match symbols.next_if(|next| symbol == '\\' && !next.is_alphanumeric()) {
                // SGF's soft line break.
                Some('\n') => {}
                escaped => return Some(escaped.unwrap_or(symbol)),
            }
        }
    })
}

/// The places in `text` of each `close` that is not escaped.
pub fn closings(text: &str, close: u8) -> impl Iterator<Item = usize> + '_ {
    let mut escaped = false;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let closes = byte == close && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes.then_some(at)
    })
}
