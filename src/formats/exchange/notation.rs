//! The words of a transcript, after full-width letters have been folded. Punctuation only
//! separates them.

use super::marks;
use super::record_builder::RecordBuilder;
use crate::rules::{BySide, Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `f5`, `F5D6PAC3`, `pass`.
    Moves,
    /// Mostly squares or shaped like one, yet not moves: `f5d6c`, `z9`.
    Mistyped,
    /// `--`, which is a pass among moves and a dash elsewhere.
    Dashes,
    /// `12.` or `12)`.
    Ordinal(u32),
    /// `51-13`.
    Score(BySide<u8>),
    Number,
    /// `!`, `?!` or `$1` after a move.
    Mark,
    /// A remark or variation with its brackets, which the caller has put between [`ASIDE`]'s signs.
    Aside,
    Prose,
}

/// Unicode's signs for the start and end of an annotation.
pub const ASIDE: [char; 2] = ['\u{fff9}', '\u{fffb}'];
const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Its place in the line.
    pub start: usize,
    /// It follows punctuation such as a web or mail address has.
    pub in_address: bool,
}

impl<'a> Word<'a> {
    /// The moves with which it begins.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<'a> {
        std::iter::successors(split_move(self.text), |(_, rest)| split_move(rest)).map(|it| it.0)
    }

    /// What is left after its moves.
    pub fn flaw(&self) -> Option<&'a str> {
        let rest = after_moves(self.text);
        // Within a joined transcript, only the next pair is at fault.
        let is_joined = square_count(rest) > 0;
        let end = rest.char_indices().nth(2).filter(|_| is_joined).map_or(rest.len(), |it| it.0);
        (!rest.is_empty()).then(|| &rest[..end])
    }

    /// How many squares it holds, flawed or not.
    pub fn squares(&self) -> usize {
        if self.kind == Kind::Aside { 0 } else { square_count(self.text) }
    }

    /// How many squares it holds that only a larger board has, such as `i1` and `c10`.
    pub fn off_board(&self) -> usize {
        if self.kind == Kind::Mistyped { off_board(self.text) } else { 0 }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let is_sign = |symbol| matches!(symbol, '-' | '!' | '?' | '$') || symbol == ASIDE[0];
            at += text[at..].find(|symbol: char| symbol.is_alphanumeric() || is_sign(symbol))?;
            let (before, rest) = text.split_at(at);
            let (length, kind) = first_word(before, rest);
            at += length;
            if let Some(kind) = kind {
                let in_address = before.ends_with(['/', '=', '#', '@', '_']);
                return Some(Word { text: &rest[..length], kind, start: before.len(), in_address });
            }
        }
    })
}

/// Plays a word from where nothing but moves and numbers belongs.
pub fn play(builder: &mut RecordBuilder, word: Word<'_>) {
    match word.kind {
        Kind::Moves | Kind::Mistyped | Kind::Dashes => {
            builder.note_off_board(word.off_board());
            word.moves().for_each(|attempt| builder.play(attempt));
            if let Some(flaw) = word.flaw() {
                builder.fail_as_not_a_move(flaw);
            }
        }
        Kind::Mark => builder.comment(marks::of_pgn(word.text)),
        Kind::Prose | Kind::Aside => builder.fail_as_not_a_move(word.text),
        Kind::Ordinal(_) | Kind::Score(_) | Kind::Number => {}
    }
}

pub fn off_board(text: &str) -> usize {
    let is_beyond = |bytes: &&[u8]| match (bytes[0].to_ascii_lowercase(), &bytes[1..]) {
        (b'i' | b'j', [b'1'..=b'9', ..]) => true,
        (b'a'..=b'h', digits) => digits.starts_with(b"9") || digits.starts_with(b"10"),
        _ => false,
    };
    (0..text.len()).map(|at| &text.as_bytes()[at..]).filter(is_beyond).count()
}

pub fn ends_with_square(text: &str) -> bool {
    text.as_bytes().last_chunk::<2>().is_some_and(|end| leading_square(end).is_some())
}

/// The square that WTHOR and some transcripts give as ten times the row plus the column.
pub fn numbered_square(number: u8) -> Option<Square> {
    Square::new(i32::from(number % 10) - 1, i32::from(number / 10) - 1)
}

/// The length of what begins `text`, and its kind unless it is mere punctuation.
fn first_word(before: &str, text: &str) -> (usize, Option<Kind>) {
    let length_of = |belongs: fn(char) -> bool| text.find(|it| !belongs(it)).unwrap_or(text.len());
    if text.starts_with(ASIDE[0]) {
        return (text.find(ASIDE[1]).unwrap_or(text.len()), Some(Kind::Aside));
    }
    if let Some(digits) = text.strip_prefix('$') {
        let count = digits.bytes().take(3).take_while(u8::is_ascii_digit).count();
        return (1 + count, (count > 0).then_some(Kind::Mark));
    }
    if text.starts_with(['!', '?']) {
        let length = length_of(|symbol| matches!(symbol, '!' | '?'));
        let after = &text[length..];
        let in_address = after.starts_with(char::is_alphabetic) && split_move(after).is_none();
        let follows_move = ends_with_square(before.strip_suffix(' ').unwrap_or(before));
        return (length, (follows_move && !in_address).then_some(Kind::Mark));
    }
    if text.starts_with('-') {
        let length = length_of(|symbol| symbol == '-');
        return (length, (length == 2).then_some(Kind::Dashes));
    }
    if !text.starts_with(is_spelled) {
        return (length_of(|it| it.is_alphanumeric() && !is_spelled(it)), Some(Kind::Prose));
    }
    let (word, rest) = text.split_at(length_of(is_spelled));
    if let Some((length, score)) = score(word, rest) {
        (length, Some(Kind::Score(score)))
    } else if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        (word.len(), Some(kind_of(word)))
    } else {
        let ordinal = word.parse().ok().filter(|_| rest.starts_with(['.', ')']));
        // `1...` is White's first move, and so begins no game.
        let ordinal = ordinal.filter(|&number| number != 1 || !rest.starts_with(".."));
        (word.len(), Some(ordinal.map_or(Kind::Number, Kind::Ordinal)))
    }
}

/// Chinese, Japanese and Korean run up against a transcript without a space.
fn is_spelled(symbol: char) -> bool {
    symbol.is_alphanumeric() && symbol < '\u{2e80}'
}

fn score(black: &str, rest: &str) -> Option<(usize, BySide<u8>)> {
    let rest = rest.strip_prefix('-')?;
    let white = &rest[..rest.find(|it| !is_spelled(it)).unwrap_or(rest.len())];
    let discs = |count: &str| count.parse().ok().filter(|&discs: &u8| discs <= 64);
    Some((black.len() + 1 + white.len(), BySide::new(discs(black)?, discs(white)?)))
}

fn kind_of(word: &str) -> Kind {
    let is_shaped_like_a_square = match word.as_bytes() {
        [first, second] => first.is_ascii_digit() != second.is_ascii_digit(),
        [_, tens, ones] => tens.is_ascii_digit() && ones.is_ascii_digit(),
        _ => false,
    };
    if after_moves(word).is_empty() {
        Kind::Moves
    } else if is_shaped_like_a_square
        || (square_count(word) + off_board(word)) * 4 >= word.chars().count()
    {
        Kind::Mistyped
    } else {
        Kind::Prose
    }
}

fn split_move(text: &str) -> Option<(Move, &str)> {
    let after = |pass: &str| {
        let (head, rest) = text.split_at_checked(pass.len())?;
        head.eq_ignore_ascii_case(pass).then_some((Move::Pass, rest))
    };
    match leading_square(text.as_bytes()) {
        Some(square) => Some((Move::Place(square), &text[2..])),
        None => PASSES.into_iter().find_map(after),
    }
}

fn after_moves(mut text: &str) -> &str {
    while let Some((_, rest)) = split_move(text) {
        text = rest;
    }
    text
}

fn leading_square(bytes: &[u8]) -> Option<Square> {
    let &[letter, digit] = bytes.first_chunk()?;
    Square::from_chars(letter.into(), digit.into())
}

fn square_count(text: &str) -> usize {
    text.as_bytes().windows(2).filter_map(leading_square).count()
}
