//! Other ways of writing squares and passes, turned into the usual one.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::formats::exchange::diagram::side_named;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{self, Kind, Word};
use crate::rules::Square;

const PASSES: [&str; 6] = ["passes", "passed", "passe", "passt", "パス", "pas"];

/// Joins lines where a transcript was wrapped between a square's letter and its digit.
pub fn join_split_squares<'a>(line: &'a str, lines: &mut Lines<'a>) -> Cow<'a, str> {
    let is_square =
        |letter: u8, digit: u8| Square::from_chars(letter.into(), digit.into()).is_some();
    let mut line = Cow::from(line);
    while let [.., a, b, letter] = *line.as_bytes()
        && is_square(a, b)
        && let Some(next) = lines.peek()
        && next.bytes().next().is_some_and(|digit| is_square(letter, digit))
    {
        line += next;
        lines.next();
    }
    line
}

/// Undoes the `%20` and `+` of a web address.
pub fn decode_address(line: &str) -> Cow<'_, str> {
    if line.contains(['%', '+']) && line.contains("://") {
        percent_decode_str(&line.replace('+', " ")).decode_utf8_lossy().into_owned().into()
    } else {
        line.into()
    }
}

/// A line of nothing but squares with the row first, `56 64 33` or `5f 6d 3c`, respelled as `f5d6c3`.
pub fn from_rows_first(line: &str) -> Option<String> {
    let mut spelled = String::new();
    for pair in line.split([' ', '\t', ',', '-']).flat_map(|word| word.as_bytes().chunks(2)) {
        let square = match *pair {
            [row, column @ b'A'..=b'z'] => Square::from_chars(column.into(), row.into()),
            _ => notation::numbered_square(str::from_utf8(pair).ok()?.parse().ok()?),
        };
        spelled += &square?.to_string();
    }
    (!spelled.is_empty()).then_some(spelled)
}

/// The line with `D-3` as `D3`, with `pass` for its synonyms, and without the side in `Black: f5`.
pub fn usual(line: &str) -> Cow<'_, str> {
    let line = join_parted_squares(line).map_or(Cow::from(line), Cow::from);
    respell_words(&line).map_or(line, Cow::from)
}

/// `None` if there are none. A hyphen may always part a square; a space or the like only in a line
/// that has several such squares and no others.
fn join_parted_squares(line: &str) -> Option<String> {
    let (mut parted, mut has_squares) = (Vec::new(), false);
    let mut previous: Option<Word> = None;
    for word in notation::words(line) {
        let is_digit = word.text.len() == 1 && matches!(word.kind, Kind::Number | Kind::Ordinal(_));
        if let Some(letter) =
            previous.filter(|it| is_digit && it.text.len() == 1 && it.kind == Kind::Prose)
            && word.start - letter.start <= 3
        {
            parted.push(letter.start + 1..word.start);
        }
        has_squares |= word.kind == Kind::Moves && word.squares() > 0;
        previous = Some(word);
    }
    let is_column =
        |gap: &std::ops::Range<usize>| matches!(line.as_bytes()[gap.start - 1] | 0x20, b'a'..=b'h');
    let squares = parted.iter().filter(|gap| is_column(gap)).count();
    let is_manner = squares >= 2 && !has_squares || squares == 1 && line.trim().len() <= 4;
    parted.retain(|gap| is_manner || is_column(gap) && line[gap.clone()] == *"-");
    let mut rest = parted.first().map(|_| 0)?;
    let mut joined = String::new();
    for gap in parted {
        joined += &line[rest..gap.start];
        rest = gap.end;
    }
    Some(joined + &line[rest..])
}

/// `None` if no word changes.
fn respell_words(line: &str) -> Option<String> {
    let (mut changed, mut rest) = (String::new(), 0);
    let mut words = notation::words(line).peekable();
    while let Some(word) = words.next() {
        if word.kind != Kind::Prose {
            continue;
        }
        // Before anything but a single move, `Black:` introduces a name.
        let is_one_move =
            |next: &Word| next.kind == Kind::Moves && next.squares() <= 1 || is_pass(next);
        let is_label = words.peek().is_some_and(is_one_move)
            && !matches!(word.text, "x" | "o")
            && side_named(word.text).is_some();
        let new = match latin_square(word.text) {
            Some(square) => square.to_string(),
            None if is_pass(&word) => " pass ".to_owned(),
            None if is_label => String::new(),
            None => continue,
        };
        changed.extend([&line[rest..word.start], &new]);
        rest = word.start + word.text.len();
    }
    (rest > 0).then(|| changed + &line[rest..])
}

fn is_pass(word: &Word) -> bool {
    PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word.text))
}

/// A square that was typed with the Cyrillic letter that looks the same.
fn latin_square(word: &str) -> Option<Square> {
    let mut symbols = word.chars();
    let letter = match symbols.next()? {
        'а' | 'А' => 'a',
        'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'Н' => 'h',
        _ => return None,
    };
    Square::from_chars(letter, symbols.next()?).filter(|_| symbols.next().is_none())
}
