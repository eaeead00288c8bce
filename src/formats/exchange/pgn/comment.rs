//! The text between a comment's braces.
//!
//! PGN has no escape, so a character that would end the comment, or make it look like a tag,
//! is written by its number, as in `&#125;`. Any program can then skip the comment.

use super::read::is_game_tag;
use crate::formats::exchange::notation::{Token, Tokens};

/// Enough for any character.
const MOST_DIGITS: usize = 7;

/// Takes the comment that `opener` has begun, or gives `None` if it is not closed. A comment may
/// quote a tag, but one that is left open must not swallow the next game, and so ends before its tags.
pub fn take<'a>(tokens: &mut Tokens<'a>, opener: Token) -> Option<&'a str> {
    // A full-width brace ends only a comment that began with one.
    let braces: &[char] = if opener.text == "{" { &['{', '}'] } else { &['{', '}', '｝'] };
    let (text, mut from) = (tokens.rest(), 0);
    for (at, brace) in text.match_indices(braces).chain([(text.len(), "")]) {
        if !matches!(brace, "{" | "") {
            tokens.at += at + brace.len();
            return Some(&text[..at]);
        }
        let mut line_ends = text[from..at].match_indices('\n').map(|(end, _)| from + end);
        if let Some(end) = line_ends.find(|&end| is_game_tag(&text[end + 1..])) {
            tokens.at += end;
            return None;
        }
        from = at;
    }
    tokens.at += text.len();
    None
}

pub fn encode(comment: &str) -> String {
    let mut text = String::with_capacity(comment.len());
    let mut begins_line = false;
    for (at, symbol) in comment.char_indices() {
        let is_at_an_end = at == 0 || at + symbol.len_utf8() == comment.len();
        let needs_number = match symbol {
            '{' | '}' => true,
            '[' | '%' => begins_line,
            '&' => numbered(&comment[at..]).is_some(),
            _ => is_at_an_end && is_padding(symbol),
        };
        if needs_number {
            text += &format!("&#{};", u32::from(symbol));
        } else {
            text.push(symbol);
        }
        begins_line = symbol == '\n' || begins_line && symbol.is_whitespace();
    }
    text
}

/// Other programs pad their comments with spaces.
pub fn decode(text: &str) -> String {
    let mut comment = String::with_capacity(text.len());
    let mut rest = text.trim_matches(is_padding);
    while let Some(at) = rest.find('&') {
        comment += &rest[..at];
        let (symbol, after) = numbered(&rest[at..]).unwrap_or(('&', &rest[at + 1..]));
        comment.push(symbol);
        rest = after;
    }
    comment + rest
}

fn is_padding(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n')
}

/// The character whose number begins `text`, and what follows it.
fn numbered(text: &str) -> Option<(char, &str)> {
    let digits = text.strip_prefix("&#")?;
    let count = digits.bytes().take(MOST_DIGITS).take_while(u8::is_ascii_digit).count();
    let symbol = char::from_u32(digits[..count].parse().ok()?)?;
    // A carriage return or a byte order mark would not come through another file.
    let is_text = is_padding(symbol) || !symbol.is_control() && symbol != '\u{feff}';
    Some((symbol, digits[count..].strip_prefix(';').filter(|_| is_text)?))
}
