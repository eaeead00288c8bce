//! The words of the interface: a module for each file in `resources/text/en/`, and a function for
//! each phrase. The build adds the labels of `resources/menus/`.
//!
//! A phrase is looked up when it is needed, in the catalogue that has been chosen.

#![allow(
    clippy::missing_const_for_thread_local,
    reason = "it is const, but Clippy does not see that when the target is Windows"
)]

use std::cell::Cell;
use std::fmt::{Display, Write};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// Names a phrase in a table that is made before any catalogue is chosen.
pub type Phrase = fn() -> &'static str;

/// What each phrase of a catalogue is for, such as `help/title` or `menus/game/~Game/~New`.
pub static NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/phrase_names.rs"));

/// Every phrase in one language.
#[derive(Debug)]
pub struct Catalogue {
    /// In the order of [`NAMES`]. `{name}` is a placeholder in a phrase that has any.
    pub phrases: &'static [&'static str],
}

thread_local! {
    /// Only the thread that draws the windows reads phrases.
    static CHOSEN: Cell<&'static Catalogue> = const { Cell::new(&ENGLISH) };
}

/// Holds for this thread, from now on.
pub fn choose(catalogue: &'static Catalogue) {
    CHOSEN.set(catalogue);
}

/// For generated code, which knows the numbers.
pub(crate) fn phrase(index: usize) -> &'static str {
    CHOSEN.get().phrases[index]
}

/// Works through the phrase once, so that braces in a user's text stay as they are.
fn fill(index: usize, values: &[(&str, &dyn Display)]) -> String {
    let (mut rest, mut text) = (phrase(index), String::new());
    while let Some(brace) = rest.find(['{', '}']) {
        text += &rest[..brace];
        let (mark, after) = rest[brace..].split_at(1);
        rest = if let Some(after) = after.strip_prefix(mark) {
            text += mark;
            after
        } else {
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
                _ = write!(text, "{value}");
            }
            after
        };
    }
    text + rest
}
