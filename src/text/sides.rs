//! The names that error messages use for the two sides. Only the window knows whether they are Blue
//! and Red or Black and White, and the messages are worded elsewhere.

use std::cell::Cell;

use super::game;

thread_local! {
    static NAMES: Cell<Option<[&'static str; 2]>> = const { Cell::new(None) };
}

/// The side that moves first, and the other: Black and White, except within [`with_side_names`].
pub fn side_names() -> [&'static str; 2] {
    NAMES.get().unwrap_or_else(|| [game::black(), game::white()])
}

pub fn with_side_names<T>(names: [&'static str; 2], words: impl FnOnce() -> T) -> T {
    let before = NAMES.replace(Some(names));
    let words = words();
    NAMES.set(before);
    words
}
