//! What people write between the moves of a transcript without meaning to interrupt it.

use std::borrow::Cow;

use super::notation::{self, Kind};

const SIDE_LABELS: [&str; 4] = ["black", "white", "b", "w"];

/// The line without asides such as `(Tiger)`, and without the side in `Black: f5`.
pub fn strip(line: &str) -> Cow<'_, str> {
    let line = without_asides(line);
    without_side_labels(&line).map_or(line, Cow::from)
}

fn without_asides(line: &str) -> Cow<'_, str> {
    const CLOSERS: [char; 2] = [')', '}'];
    if !line.contains(CLOSERS) {
        return line.into();
    }
    let pieces = line.split_inclusive(CLOSERS).flat_map(|piece| {
        let is_aside = |&open: &usize| {
            let mut words = notation::words(&piece[open..]);
            piece.ends_with(CLOSERS) && words.all(|word| word.kind != Kind::Moves)
        };
        piece.rfind(['(', '{']).filter(is_aside).map_or([piece, ""], |open| [&piece[..open], " "])
    });
    pieces.collect()
}

/// `None` if there are none. Before anything but a single move, `Black:` introduces a name.
fn without_side_labels(line: &str) -> Option<String> {
    let is_label = |word: &str| {
        SIDE_LABELS.iter().any(|label| label.eq_ignore_ascii_case(word.trim_end_matches(':')))
    };
    let is_one_move = |text: &str| {
        let word = notation::words(text).next();
        word.is_some_and(|word| word.kind == Kind::Moves && word.squares() <= 1)
    };
    let words = || line.split_whitespace();
    let labelled = words().zip(words().skip(1).chain([""]));
    let mut marked = labelled.map(|(word, next)| (word, is_label(word) && is_one_move(next)));
    let kept = marked.clone().filter(|(_, is_label)| !is_label).flat_map(|(word, _)| [word, " "]);
    marked.any(|(_, is_label)| is_label).then(|| kept.collect())
}
