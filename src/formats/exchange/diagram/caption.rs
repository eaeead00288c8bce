//! The words that say whose move it is: `White to play`, `Next move: Black`, `O`, `白番`.

use super::cells::{Cell, MAX_LINE_BYTES};
use crate::formats::encoding::fold;
use crate::rules::Side;

const AFTER_SIDE: [&[&str]; 16] = [
    &["to", "move"],
    &["to", "play"],
    &["to", "go"],
    &["to", "win"],
    &["turn"],
    &["on", "move"],
    &["on", "turn"],
    &["moves", "first"],
    &["moves", "next"],
    &["plays", "next"],
    &["plays", "and"],
    &["am", "zug"],
    &["zieht"],
    &["joue"],
    &["jouent"],
    &["à", "jouer"],
];
const BEFORE_SIDE: [&[&str]; 14] = [
    &["next", "move"],
    &["to", "move"],
    &["to", "play"],
    &["next", "player"],
    &["current", "player"],
    &["next"],
    &["turn"],
    &["turn", "of"],
    &["side"],
    &["tomove"],
    &["am", "zug"],
    &["trait"],
    &["trait", "à"],
    &["trait", "aux"],
];
/// Words that change nothing, as in `Black's turn` and `Black is to move`.
const FILLERS: [&str; 4] = ["s", "is", "ist", "の"];

pub fn side_named(word: &str) -> Option<Side> {
    match word.to_lowercase().as_str() {
        "black" | "dark" | "schwarz" | "noir" | "noirs" | "zwart" | "nero" => Some(Side::Black),
        "white" | "light" | "weiß" | "weiss" | "blanc" | "blancs" | "wit" | "bianco" => {
            Some(Side::White)
        }
        "#" | "@" => None,
        _ => Cell::of(word).and_then(Cell::side),
    }
}

/// The side, if the text is nothing but its name or symbol.
pub fn lone_side(text: &str) -> Option<Side> {
    side_named(text.trim_matches(|it: char| it.is_whitespace() || ".;,|>\"".contains(it)))
}

/// Every side that a line says is to move, from left to right.
pub fn sides_to_move(line: &str) -> Vec<Side> {
    if line.len() > MAX_LINE_BYTES {
        return Vec::new();
    }
    let words = words(&fold(line));
    let words: Vec<&str> = words.split_whitespace().filter(|it| !FILLERS.contains(it)).collect();
    let named = || (0..words.len()).filter(|&at| words[at] != "0");
    let sides = || named().filter_map(|at| Some((at, side_named(words[at])?)));
    let is_followed = |&(at, _): &(usize, Side)| {
        let after = &words[at + 1..];
        AFTER_SIDE.iter().any(|phrase| after.starts_with(phrase))
            || matches!(after, ["move" | "moves" | "plays" | "next"])
    };
    let is_led = |&(at, _): &(usize, Side)| BEFORE_SIDE.iter().any(|it| words[..at].ends_with(it));
    let followed: Vec<Side> = sides().filter(is_followed).map(|(_, side)| side).collect();
    if followed.is_empty() {
        sides().filter(is_led).map(|(_, side)| side).collect()
    } else {
        followed
    }
}

/// In lower case and a space apart, without what stands in parentheses after a side's name.
fn words(line: &str) -> String {
    let mut words = String::new();
    let mut symbols = line.chars();
    while let Some(symbol) = symbols.next() {
        let follows_side = || words.split_whitespace().next_back().and_then(side_named).is_some();
        match symbol {
            '(' if follows_side() && !symbols.as_str().to_lowercase().starts_with("to ") => {
                symbols.find(|&it| it == ')');
                words.push(' ');
            }
            '番' | '先' => words += " turn ",
            '手' => {}
            '*' | '●' | '○' | '⚫' | '⚪' | '黒' | '黑' | '白' | 'の' => {
                words.extend([' ', symbol, ' '])
            }
            _ if symbol.is_alphanumeric() => words.extend(symbol.to_lowercase()),
            _ => words.push(' '),
        }
    }
    words
}
