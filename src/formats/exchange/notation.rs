//! The tokens in which moves are written down, in a transcript, a table's cell or PGN.
//!
//! Every character belongs to a token, but for spaces. Full-width characters count as their ASCII
//! twins, while a token's text keeps the spelling of the file.

use super::Ruling;
use super::record_builder::RecordBuilder;
use crate::formats::encoding::{fold, fold_char};
use crate::rules::{BySide, Move, Side, Square};

const PASSES: [&str; 9] = ["pass", "passes", "passed", "passe", "passt", "pas", "pa", "ps", "パス"];
/// Any other two letters among moves are taken for a mistyped square.
const SHORT_WORDS: &str = "ab am an as at be by da de do du eg en er es et gg go he if im in is \
                           it ja me my no of oh ok on or ou so to up vs we zu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One square or several without a space, perhaps with passes: `f5`, `F-5`, `F5D6PAC3`.
    Moves,
    /// It is meant as moves, and is not: `z9`, `gG`, `f5d6c`.
    Mistyped,
    /// `pass`, `PA` or `--`.
    Pass,
    /// `12`, `12.` or `12)`. `1...` is not among them, since it begins no game.
    Number(u16),
    /// Any other number, such as a time or a value: `0:03`, `2.5`, `12s`.
    Figure,
    /// `51-13`, `1-0` or `1/2-1/2`.
    Result(Ruling),
    /// `!`, `?!` or `$1`.
    Mark,
    Word,
    Sign(char),
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it begins in the text that is being split.
    pub start: usize,
}

impl<'a> Token<'a> {
    pub const fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Moves | Kind::Mistyped)
    }

    /// The squares that it names, with `None` for each that is mistyped.
    pub fn squares(&self) -> impl Iterator<Item = Option<Square>> + use<'a> {
        let text = if self.is_move() { self.text } else { "" };
        pieces(text).filter(|it| *it != Ok(Move::Pass)).map(|it| it.ok()?.square())
    }

    /// Plays the moves of a token that has any.
    pub fn play(&self, builder: &mut RecordBuilder) {
        for piece in pieces(self.text) {
            match piece {
                Ok(attempt) => builder.play(attempt),
                Err(text) => builder.fail_as_not_a_move(text),
            }
        }
        if self.kind == Kind::Mistyped {
            builder.note_off_board(off_board(self.text));
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    /// How much of the text has been taken.
    pub at: usize,
}

pub const fn tokens(text: &str) -> Tokens<'_> {
    Tokens { text, at: 0 }
}

impl<'a> Tokens<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    /// Takes what is left of the line, but for its end.
    pub fn rest_of_line(&mut self) -> &'a str {
        let line = self.rest().split('\n').next().unwrap_or_default();
        self.at += line.len();
        line
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = skip(self.rest(), |it| it != '\n' && it.is_whitespace());
        // Spaces at the very end are taken too, so that a reader always gets on.
        self.at = self.text.len() - text.len();
        let (first, after) = first_char(text)?;
        let (kind, rest) = match first {
            '\n' => (Kind::LineEnd, after),
            '!' | '?' => (Kind::Mark, skip(after, |it| matches!(it, '!' | '?'))),
            '$' if begins(after, is_digit) => (Kind::Mark, skip(after, is_digit)),
            '-' if begins(after, |it| it == '-') => {
                let rest = skip(after, |it| it == '-');
                let is_pair = first_char(after).is_some_and(|it| it.1.len() == rest.len());
                (if is_pair { Kind::Pass } else { Kind::Sign('-') }, rest)
            }
            '0'..='9' => number(text).unwrap_or_else(|| word(text)),
            _ if is_spelled(first) => word(text),
            _ if first.is_alphanumeric() => {
                let rest = skip(text, |it| it.is_alphanumeric() && !is_spelled(it));
                (if is_pass(before(text, rest)) { Kind::Pass } else { Kind::Word }, rest)
            }
            _ => (Kind::Sign(first), after),
        };
        let start = self.text.len() - text.len();
        self.at = self.text.len() - rest.len();
        Some(Token { kind, text: before(text, rest), start })
    }
}

/// Every square that a text names.
pub fn squares_in(text: &str) -> impl Iterator<Item = Square> + '_ {
    tokens(text).filter(|it| it.kind == Kind::Moves).flat_map(|it| it.squares()).flatten()
}

/// The square that WTHOR and some transcripts give as ten times the row plus the column.
pub fn numbered_square(number: u8) -> Option<Square> {
    Square::new(i32::from(number % 10) - 1, i32::from(number / 10) - 1)
}

/// Black's share comes first, in `1-0` as in `33-31`.
pub fn ruling(result: &str) -> Option<Ruling> {
    let (black, white) = result.split_once(['-', ':'])?;
    let discs = |count: &str| count.parse().ok().filter(|&discs: &u8| discs <= 64);
    Some(match (black.trim(), white.trim()) {
        ("1", "0") => Ruling::Win { winner: Side::Black },
        ("0", "1") => Ruling::Win { winner: Side::White },
        ("1/2", "1/2") => Ruling::Margin(0),
        (black, white) => Ruling::stated(BySide::new(discs(black)?, discs(white)?)),
    })
}

/// Whether a word is one of a list that has a space between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    word.len() <= 16
        && list
            .as_bytes()
            .split(|&it| it == b' ')
            .any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// `None` if the digits begin a word.
fn number(text: &str) -> Option<(Kind, &str)> {
    let rest = skip(text, is_digit);
    let value = |rest| {
        let digits = before(text, rest);
        digits.parse().or_else(|_| fold(digits).parse()).map_or(Kind::Figure, Kind::Number)
    };
    let Some((sign, after)) = first_char(rest) else { return Some((value(rest), rest)) };
    if is_spelled(sign) {
        let after_word = skip(rest, is_spelled);
        return match before(rest, after_word) {
            "s" | "ms" | "m" | "min" => Some((Kind::Figure, after_word)),
            square => {
                split_square(square).filter(|it| it.1.is_empty()).map(|_| (value(rest), rest))
            }
        };
    }
    let is_inner = |it| matches!(it, '-' | '/' | ':' | '.');
    let mut end = rest;
    while let Some((_, digits)) =
        first_char(end).filter(|it| is_inner(it.0) && begins(it.1, is_digit))
    {
        end = skip(digits, is_digit);
    }
    Some(if end.len() < rest.len() {
        let figure = fold(before(text, end));
        let result = ruling(&figure).filter(|_| !figure.contains(':'));
        (result.map_or(Kind::Figure, Kind::Result), end)
    } else if sign == '.' {
        let is_reply = value(rest) == Kind::Number(1) && begins(after, |it| it == '.');
        (if is_reply { Kind::Figure } else { value(rest) }, skip(after, |it| it == '.'))
    } else {
        (value(rest), rest)
    })
}

fn word(text: &str) -> (Kind, &str) {
    let mut after_moves = text;
    let mut has_squares = false;
    while let Some((attempt, rest)) = split_move(after_moves, has_squares) {
        has_squares |= attempt != Move::Pass;
        after_moves = rest;
    }
    if has_squares && !begins(after_moves, is_spelled) {
        return (Kind::Moves, after_moves);
    }
    let rest = skip(after_moves, is_spelled);
    let word = before(text, rest);
    // `PS:` begins a postscript.
    if is_pass(word) && !begins(rest, |it| it == ':') {
        (Kind::Pass, rest)
    } else if is_mistyped(word, rest) {
        (Kind::Mistyped, rest)
    } else {
        (Kind::Word, rest)
    }
}

fn is_mistyped(word: &str, after: &str) -> bool {
    if word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic()) {
        return false;
    }
    let word = &*fold(word);
    match *word.as_bytes() {
        [first, second] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => {
            let is_name = first.is_ascii_uppercase() && second.is_ascii_lowercase();
            let is_placed = || {
                column(first.into()).is_some()
                    || split_square(after.trim_start_matches(' ')).is_some()
            };
            let is_slip = first.is_ascii_lowercase() && second.is_ascii_uppercase();
            !is_name && is_placed() && (is_slip || !is_among(word, SHORT_WORDS))
        }
        _ if !word.contains(is_digit) => false,
        [_, _] | [_, b'0'..=b'9', b'0'..=b'9'] => true,
        [_, _, _] => word.matches(is_digit).count() == 1 && square_count(word) == 1,
        _ if split_square(word).is_some() && word.matches(is_digit).count() > 1 => true,
        _ => (square_count(word) + off_board(word)) * 3 > word.len(),
    }
}

fn square_count(word: &str) -> usize {
    word.char_indices().filter(|&(at, _)| split_square(&word[at..]).is_some()).count()
}

/// How many squares a word names that only a larger board has, such as `i1` and `c10`.
fn off_board(word: &str) -> usize {
    let is_beyond = |bytes: &&[u8]| match (bytes[0].to_ascii_lowercase(), &bytes[1..]) {
        (b'i' | b'j', [b'1'..=b'9', ..]) => true,
        (b'a'..=b'h', digits) => digits.starts_with(b"9") || digits.starts_with(b"10"),
        _ => false,
    };
    (0..word.len()).map(|at| &word.as_bytes()[at..]).filter(is_beyond).count()
}

/// The moves of a word, and each stretch between them that is none.
fn pieces(mut text: &str) -> impl Iterator<Item = Result<Move, &str>> {
    let is_short = text.len() == 3 && text.bytes().all(|it| it.is_ascii_alphanumeric());
    std::iter::from_fn(move || {
        first_char(text)?;
        if let Some((attempt, rest)) = split_move(text, true).filter(|_| !is_short) {
            text = rest;
            return Some(Ok(attempt));
        }
        let mut later = text.char_indices().skip(1).map(|(at, _)| at).filter(|_| !is_short);
        let flaw;
        (flaw, text) = text
            .split_at(later.find(|&at| split_square(&text[at..]).is_some()).unwrap_or(text.len()));
        Some(Err(flaw))
    })
}

/// Within a joined transcript, a line may break between a square's letter and its digit.
fn split_move(text: &str, is_inside: bool) -> Option<(Move, &str)> {
    if let Some((square, rest)) = split_square(text) {
        return Some((Move::Place(square), rest));
    }
    let (letter, rest) = first_char(text)?;
    let (sign, rest) = first_char(rest)?;
    if letter.eq_ignore_ascii_case(&'p') {
        let longer = text.get(..4).filter(|it| it.eq_ignore_ascii_case("pass"));
        let is_pass = matches!(sign, 'a' | 'A' | 's' | 'S');
        return is_pass.then(|| (Move::Pass, longer.map_or(rest, |_| &text[4..])));
    }
    let (digit, rest) = first_char(rest)?;
    let square = Square::from_chars(column(letter).filter(|_| is_digit(digit))?, digit)?;
    // `a 5 minute game` has no move.
    let is_before_word =
        || skip(rest, |it| it == ' ').chars().take(2).filter(|it| it.is_alphabetic()).count() == 2;
    let is_parted = match sign {
        '\n' => is_inside,
        '-' | '/' => !begins(rest, is_digit),
        ' ' => !begins(rest, is_digit) && !is_before_word(),
        _ => false,
    };
    is_parted.then_some((Move::Place(square), rest))
}

#[inline]
fn split_square(text: &str) -> Option<(Square, &str)> {
    let (letter, rest) = first_char(text)?;
    let (digit, rest) = first_char(rest).filter(|it| is_digit(it.0))?;
    Some((Square::from_chars(column(letter)?, digit)?, rest))
}

/// A column's letter, which may have been typed as the Cyrillic one that looks the same.
const fn column(letter: char) -> Option<char> {
    Some(match letter {
        'a'..='h' | 'A'..='H' => letter,
        'а' | 'А' => 'a',
        'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'Н' => 'h',
        _ => return None,
    })
}

fn is_pass(word: &str) -> bool {
    word.starts_with(['p', 'P', 'ｐ', 'Ｐ', 'パ'])
        && PASSES.iter().any(|it| it.eq_ignore_ascii_case(&fold(word)))
}

/// Chinese, Japanese and Korean run up against a transcript without a space, so they are not.
fn is_spelled(symbol: char) -> bool {
    symbol.is_alphanumeric() && symbol < '\u{2e80}'
}

const fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

#[inline]
fn first_char(text: &str) -> Option<(char, &str)> {
    let byte = *text.as_bytes().first()?;
    if byte.is_ascii() {
        return Some((byte.into(), text.get(1..)?));
    }
    let mut symbols = text.chars();
    Some((fold_char(symbols.next()?), symbols.as_str()))
}

fn begins(text: &str, test: impl Fn(char) -> bool) -> bool {
    first_char(text).is_some_and(|(symbol, _)| test(symbol))
}

fn skip(mut text: &str, test: impl Fn(char) -> bool) -> &str {
    while let Some((_, rest)) = first_char(text).filter(|it| test(it.0)) {
        text = rest;
    }
    text
}

/// The part of `text` in front of `rest`, with which it ends.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

/// The squares of a text that has nothing but moves, with their numbers, passes and separators.
pub fn bare_moves(text: &str) -> Option<Vec<Square>> {
    let is_bare = |token: Token| match token.kind {
        Kind::Sign(sign) => !"([{".contains(sign),
        kind => matches!(kind, Kind::Moves | Kind::Number(_) | Kind::Pass | Kind::LineEnd),
    };
    tokens(text).all(is_bare).then(|| tokens(text).flat_map(|it| it.squares()).collect())?
}
