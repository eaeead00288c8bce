//! The text between a comment's braces.
//!
//! PGN has no escape, so a character that would end the comment, or make it look like a tag or like
//! JSON, is written by its number, as in `&#125;`. Any program can then skip the comment.

/// Enough for any character.
const MOST_DIGITS: usize = 7;

pub fn encode(comment: &str) -> String {
    let mut text = String::with_capacity(comment.len());
    let mut begins_line = false;
    for (at, symbol) in comment.char_indices() {
        let is_at_an_end = at == 0 || at + symbol.len_utf8() == comment.len();
        let needs_number = match symbol {
            '{' | '}' => true,
            '[' | '%' => begins_line,
            '"' => at == 0 && could_be_key(&comment[1..]),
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

/// Whether a colon follows the closing quote, as it may if that quote is in a later comment.
fn could_be_key(after_quote: &str) -> bool {
    after_quote.split_once('"').is_none_or(|(_, rest)| rest.trim_start().starts_with(':'))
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
