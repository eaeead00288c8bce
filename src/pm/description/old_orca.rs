//! Everything that is done for Orca 44 and older, such as the Orca 43 of Debian 12. It can go once
//! that system is no longer the one that is tested. Such an Orca lacks three things:
//!
//! - It hears no announcements, but it reads a new description of what has the focus. So news is
//!   also given as that description.
//! - It asks for a line or a letter by a method that AccessKit lacks, and then says nothing of a
//!   document or of an entry field's text. So the description also holds what it would have said.
//! - It watches the keyboard itself only for GTK 4, and expects any other toolkit to pass it each
//!   key, which AccessKit does not. So the toolkit is named GTK, or none of Orca's own keys would work.

use accesskit::{Role, TreeInfo};

use super::{Dialect, Element, Text};
use crate::text::speech;

/// Tells an old Orca by its listening for new descriptions and not for announcements. Each listener
/// in AT-SPI's registry is the name of a client of the bus, and that of an event.
pub fn dialect_of(listeners: &[(String, String)]) -> Dialect {
    let clients_of = |event: &str| -> Vec<&String> {
        listeners.iter().filter(|(_, it)| it.contains(event)).map(|(client, _)| client).collect()
    };
    let hearing = clients_of("Announcement");
    let is_old = clients_of("Description").iter().any(|client| !hearing.contains(client));
    if is_old { Dialect::OldOrca } else { Dialect::AtSpi }
}

pub fn pose_as_gtk(info: &mut TreeInfo) {
    info.toolkit_name = Some("GTK".to_owned());
    info.toolkit_version = Some("4 (really AccessKit)".to_owned());
}

/// Whether the element's text has to be read out for Orca. A spin button is read by its number.
pub fn needs_echo(element: &Element) -> bool {
    element.text.is_some() && element.node.role() != Role::SpinButton
}

/// What Orca has been given to say since the focus last moved.
#[derive(Default)]
pub struct Script {
    /// The focused element's text, as it was last read out.
    text: Option<Text>,
    /// The description that the focused element is to have.
    pub description: Option<String>,
}

impl Script {
    /// Makes a new description, if the caret has moved or there is news.
    pub fn update(&mut self, focused: Option<&Element>, news: Option<&str>) {
        let echo = focused.filter(|it| needs_echo(it)).and_then(|field| {
            let text = field.text.as_ref()?;
            match self.text.replace(text.clone()) {
                Some(before) => on_change(&before, text),
                None => on_arrival(field, text),
            }
        });
        let mut words = echo.as_deref().into_iter().chain(news).collect::<Vec<_>>().join(" ");
        if !words.is_empty() {
            // A description is read only if it differs from the last.
            words += if self.description.as_ref() == Some(&words) { " " } else { "" };
            self.description = Some(words.replace(char::is_control, " "));
        }
    }
}

/// What is said as the keyboard comes to the element.
fn on_arrival(element: &Element, text: &Text) -> Option<String> {
    match element.node.role() {
        Role::Document => Some(speech::in_document(element.name(), line(text))),
        _ => (!text.text.is_empty()).then(|| line(text).to_owned()),
    }
}

/// The line, the word or the letter that the caret has gone to. Orca itself says what is typed,
/// deleted and selected.
fn on_change(before: &Text, now: &Text) -> Option<String> {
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
