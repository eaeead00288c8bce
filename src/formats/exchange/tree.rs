//! The syntax that GGF and SGF share: `(;NAME[value]...)`. Only SGF has variations.
//!
//! Nothing recurses and nothing is collected, so no file can exhaust the stack or the memory.

use super::text_value::closings;
use super::{Fault, MAX_DEPTH, ReadError};
use crate::formats::encoding::fold_char;
use crate::rules::Square;

/// Properties with which only a game's first node begins.
const ROOT_PROPERTIES: [&str; 4] = ["GM", "FF", "CA", "AP"];

/// Where the first tree opens.
pub fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        first_node(&text[at..])
            .is_some_and(|node| node.starts_with(['(', ';']) || property_name(node).is_some())
    })
}

/// What a tree is made of. Its own outermost parentheses are not among these.
pub enum Token<'n, 'v> {
    Open,
    Close,
    Node,
    Property(&'n str, &'v str),
}

/// Walks the tree that opens `text`, showing `visit` each token.
/// Returns what follows the tree, and its fault if it is malformed.
pub fn walk<'a>(
    text: &'a str,
    mut visit: impl FnMut(Token<'_, 'a>),
) -> Result<(&'a str, Option<Fault>), ReadError> {
    let (mut rest, mut fault) = (text, None);
    let mut name = String::new();
    let mut depth = 0;
    while let Some(symbol) = rest.chars().next() {
        let mut length = symbol.len_utf8();
        match if symbol == '［' { '[' } else { symbol } {
            '(' if depth > 0 && opens_game(rest) => break,
            '(' if depth == MAX_DEPTH => return Err(ReadError::TooDeep),
            '(' if depth == 0 => depth = 1,
            '(' => {
                depth += 1;
                visit(Token::Open);
            }
            // A parenthesis too many would leave the rest of the game outside it.
            ')' if depth == 1 && goes_on(&rest[1..]) => fault = Some(Fault::Bracket),
            ')' if depth == 1 => return Ok((&rest[1..], fault)),
            ')' => {
                depth -= 1;
                visit(Token::Close);
            }
            ';' => {
                name.clear();
                visit(Token::Node);
            }
            '[' => {
                let mut value = match value(&rest[length..], symbol) {
                    Ok(value) => value,
                    Err(next_game) => return Ok((next_game, Some(Fault::CutShort))),
                };
                // PlayStrategy does not escape the brackets in the FEN of its start position.
                if name == "IP" && symbol == '[' && value.contains('[') {
                    let end = closings(&rest[1..], b']').nth(1);
                    value = end.map_or(value, |end| &rest[1..=end]);
                }
                if name.is_empty() {
                    fault = Some(Fault::Bracket);
                } else {
                    visit(Token::Property(&name, value));
                }
                length = value.len() + 2 * length;
            }
            ']' => fault = Some(Fault::Bracket),
            _ if is_letter(symbol) => {
                let word = leading_word(rest);
                (name, length) = (normal_name(word), word.len());
                if rest.get(..2).is_some_and(|it| it.parse::<Square>().is_ok()) {
                    fault = Some(Fault::Bracket);
                }
            }
            _ => {}
        }
        rest = &rest[length..];
    }
    Ok((rest, Some(Fault::CutShort)))
}

/// The value that begins `text`; or, if it is never closed, the text from the next game on.
fn value(text: &str, opener: char) -> Result<&str, &str> {
    let end = if opener == '[' { closings(text, b']').next() } else { text.find('］') };
    let value = &text[..end.ok_or("")?];
    // A record cut off inside a value borrows the bracket that closes the next record's `GM[`.
    let last_line = value.rfind('\n').map_or("", |at| &value[at..]);
    match last_line.find('(').map(|at| &text[value.len() - last_line.len() + at..]) {
        Some(next) if opens_game(next) && !last_line.contains('\\') => Err(next),
        _ => Ok(value),
    }
}

fn goes_on(text: &str) -> bool {
    let node = text.trim_start_matches(|it: char| it.is_ascii_whitespace()).strip_prefix(';');
    node.and_then(|it| property_name(it.trim_start())).is_some_and(|name| matches!(name, "B" | "W"))
}

fn opens_game(text: &str) -> bool {
    first_node(text)
        .and_then(property_name)
        .is_some_and(|name| ROOT_PROPERTIES.contains(&normal_name(name).as_str()))
}

/// What follows `(;`.
fn first_node(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start())
}

fn property_name(text: &str) -> Option<&str> {
    let word = leading_word(text);
    (!word.is_empty() && text[word.len()..].trim_start().starts_with('[')).then_some(word)
}

fn is_letter(symbol: char) -> bool {
    fold_char(symbol).is_ascii_alphabetic()
}

fn leading_word(text: &str) -> &str {
    &text[..text.find(|symbol| !is_letter(symbol)).unwrap_or(text.len())]
}

/// Old SGF pads names with small letters, as in `AddBlack`; a short name may be in any case.
fn normal_name(word: &str) -> String {
    let letters = word.chars().map(fold_char);
    if word.chars().nth(2).is_some() {
        let capitals: String = letters.filter(char::is_ascii_uppercase).collect();
        if capitals.is_empty() { word.to_owned() } else { capitals }
    } else {
        letters.map(|letter| letter.to_ascii_uppercase()).collect()
    }
}
