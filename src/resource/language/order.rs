//! Alphabetical order.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a text is sorted and filtered by. As in a German dictionary, `Ä` is `a` and `ß` is `ss`.
pub fn sort_key(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase);
    letters.collect::<String>().replace('ß', "ss")
}
