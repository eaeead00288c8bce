//! The words of the interface: a module for each file in `resources/text/en/`, and a function for
//! each phrase. The build adds the menus' labels, the lessons and the openings' names.
//!
//! A phrase is looked up when it is needed, in the language that has been chosen. The choice holds
//! for one thread, the one that draws the windows; any other has English.

#![allow(
    clippy::missing_const_for_thread_local,
    reason = "it is const, but Clippy does not see that when the target is Windows"
)]

mod conventions;

use std::cell::Cell;
use std::fmt::Display;

pub use self::conventions::{date, date_time, list, month, number, percent};
use crate::resource::language::plural::Plurals;
pub use crate::resource::language::sort_key;
use crate::resource::language::template;

include!(concat!(env!("OUT_DIR"), "/text.rs"));

pub static ENGLISH: &Catalogue = &LANGUAGES[0];

/// A function that looks up a phrase. Static tables hold these in place of strings, since the
/// language is chosen only at run time.
pub type Phrase = fn() -> &'static str;

/// What each phrase of a catalogue is for, such as `help/title` or `menus/game/Game/New`.
pub static NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/phrase_names.rs"));

/// Every phrase in one language.
///
/// The phrases are stored as one long string with offsets. A table of `&str` would hold pointers,
/// which the loader would have to relocate at each start, even for a language that is not used.
#[derive(Debug)]
pub struct Catalogue {
    /// The name of the language's folders, such as `de`.
    pub code: &'static str,
    /// In the order of [`NAMES`].
    pub words: &'static str,
    /// Where each phrase starts, and where the last one ends.
    pub bounds: &'static [u32],
}

impl Catalogue {
    /// With its placeholders as they are written.
    pub fn phrase(&self, place: usize) -> &'static str {
        &self.words[self.bounds[place] as usize..self.bounds[place + 1] as usize]
    }

    /// What the language calls itself.
    pub fn name(&'static self) -> &'static str {
        in_language(self, language::name)
    }
}

thread_local! {
    static CHOSEN: Cell<&'static Catalogue> = const { Cell::new(&LANGUAGES[0]) };
    static SYSTEM: Cell<&'static Catalogue> = const { Cell::new(&LANGUAGES[0]) };
}

pub fn chosen() -> &'static Catalogue {
    CHOSEN.get()
}

/// The language that the system asks for. It is English until the shell has said otherwise.
pub fn system() -> &'static Catalogue {
    SYSTEM.get()
}

pub fn set_system(catalogue: &'static Catalogue) {
    SYSTEM.set(catalogue);
}

/// Chooses the language of that code, or else the system's. Returns whether that is a change.
pub fn choose_code(code: Option<&str>) -> bool {
    let wanted = code.and_then(find).unwrap_or_else(system);
    !std::ptr::eq(CHOSEN.replace(wanted), wanted)
}

/// The language for a code or a locale, such as `de`, `de-CH` or `de_AT.UTF-8`.
fn find(locale: &str) -> Option<&'static Catalogue> {
    let tag = locale.split(['.', '@']).next()?.replace('_', "-");
    let with_code = |code: &str| LANGUAGES.iter().find(|it| it.code.eq_ignore_ascii_case(code));
    with_code(&tag).or_else(|| with_code(tag.split('-').next()?))
}

/// The language of the first of these locales that the program has, or else English.
pub fn first_known(locales: impl IntoIterator<Item = impl AsRef<str>>) -> &'static Catalogue {
    locales.into_iter().find_map(|locale| find(locale.as_ref())).unwrap_or(ENGLISH)
}

pub fn in_language<T>(catalogue: &'static Catalogue, words: impl FnOnce() -> T) -> T {
    let before = CHOSEN.replace(catalogue);
    let words = words();
    CHOSEN.set(before);
    words
}

/// Runs `words` with English chosen. Use it for text that goes into a file, which must be the same
/// in every language.
pub fn in_english<T>(words: impl FnOnce() -> T) -> T {
    in_language(ENGLISH, words)
}

/// What the chosen language calls an opening of `rules::opening`.
pub fn opening_name(english: &'static str) -> &'static str {
    OPENING_NAMES
        .into_iter()
        .find(|&place| ENGLISH.phrase(place) == english)
        .map_or(english, phrase)
}

/// The phrase at that place in the chosen language. Only generated code calls this.
pub(crate) fn phrase(place: usize) -> &'static str {
    chosen().phrase(place)
}

fn fill(place: usize, values: &[(&str, &dyn Display)]) -> String {
    let value_of = |name: &str| {
        let found = values.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| value.to_string()).unwrap_or_default()
    };
    template::fill(phrase(place), value_of, plural_form)
}

/// Whatever is not a whole number takes the last form.
fn plural_form(value: &str) -> usize {
    let digits = value.trim_start_matches(['+', '-']).replace(language::thousands(), "");
    let plurals = Plurals::of(language::plurals()).expect("the build has checked the code");
    digits.parse().map_or(usize::MAX, |number| plurals.form(number))
}
