//! Made-up languages.

use pm_othello::text::{Catalogue, ENGLISH, NAMES};

/// English, with `change` given each phrase's name and words. Its conventions stay as they are.
pub fn made_up(change: impl Fn(&str, &str) -> String) -> &'static Catalogue {
    let (mut words, mut bounds) = (String::new(), vec![0]);
    for (place, name) in NAMES.iter().enumerate() {
        let english = ENGLISH.phrase(place);
        words +=
            &if name.starts_with("language/") { english.into() } else { change(name, english) };
        bounds.push(words.len() as u32);
    }
    Box::leak(Box::new(Catalogue { code: "xx", words: words.leak(), bounds: bounds.leak() }))
}
