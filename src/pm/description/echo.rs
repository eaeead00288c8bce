//! Reading text for Orca 44 and older. It asks for a line or a letter by a method that AccessKit
//! lacks, and then says nothing of a document, nor of an entry field's text. So it is given the words
//! that it would have said.

use accesskit::Role;

use super::{Element, Text};
use crate::text::speech;

/// What is said as the keyboard comes to the element.
pub fn on_arrival(element: &Element, text: &Text) -> Option<String> {
    match element.node.role() {
        Role::Document => Some(speech::in_document(element.name(), line(text))),
        _ => (!text.text.is_empty()).then(|| line(text).to_owned()),
    }
}

/// The line, the word or the letter that the caret has gone to. Orca itself says what is typed,
/// deleted and selected.
pub fn on_change(before: &Text, now: &Text) -> Option<String> {
    if before.text != now.text || before.caret == now.caret || now.caret != now.anchor {
        return None;
    }
    let passed = &now.text[before.caret.min(now.caret)..before.caret.max(now.caret)];
    let rest = &now.text[now.caret..];
    let words = match rest.chars().next() {
        _ if before.line_at_caret() != now.line_at_caret() => line(now),
        Some(letter) if passed.chars().nth(1).is_none() => &rest[..letter.len_utf8()],
        _ => rest.split(char::is_whitespace).next().unwrap_or_default(),
    };
    Some(or_blank(words).to_owned())
}

fn line(text: &Text) -> &str {
    or_blank(&text.text[text.line_at_caret()])
}

fn or_blank(words: &str) -> &str {
    if words.trim().is_empty() { speech::blank() } else { words.trim() }
}
