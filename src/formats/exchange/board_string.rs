//! A position on one line: 64 squares and the side to move, or FEN.

use super::diagram::{Cell, sides_to_move};
use super::notation::is_among;
use super::{Fault, fen};
use crate::rules::{Board, ParsePositionError, Position, Side, Square};

const SQUARES: usize = 64;
/// A run with discs of both sides and empty squares was meant as a position if it is this long.
const FEWEST_SYMBOLS: usize = 32;
/// With discs of any kind, it was if it is no more than a row too short or long.
const SLACK: usize = 8;

pub struct BoardString<'a> {
    pub before: &'a str,
    /// Without the side to move, the fault is [`Fault::NoSideToMove`].
    pub position: Result<Position, Fault>,
    pub after: &'a str,
}

/// The first position in a line.
pub fn find(line: &str) -> Option<BoardString<'_>> {
    let mut found = fen::find(line).or_else(|| find_symbols(line))?;
    if let Err(Fault::NoSideToMove(board)) = &found.position {
        let mut sides = [found.after, found.before].into_iter().flat_map(sides_to_move);
        if let Some(to_move) = sides.next() {
            found.position = Ok(Position { board: **board, to_move });
        }
    }
    Some(found)
}

/// Reads text that should be a board string and nothing else.
///
/// # Errors
/// If a symbol is unknown, or there are too few or too many.
pub fn parse(text: &str) -> Result<Position, Fault> {
    text.parse().map_err(|error| match error {
        ParsePositionError::Length(_) => {
            position(&take_symbols(text).0).err().unwrap_or(error.into())
        }
        _ => error.into(),
    })
}

fn find_symbols(line: &str) -> Option<BoardString<'_>> {
    let mut rest = line;
    while rest.len() >= FEWEST_SYMBOLS {
        let (symbols, after) = take_symbols(rest);
        if symbols.is_position() {
            let before = &line[..line.len() - rest.len()];
            return Some(BoardString { before, position: position(&symbols), after });
        }
        let separator =
            after.find([' ', '\t', ',', ';', ':', '"', '\'', '=', '[', '(', '/', '?'])?;
        rest = &after[separator + 1..];
    }
    None
}

#[derive(Default)]
struct Symbols {
    discs: Vec<Option<Side>>,
    /// A rule of dashes or stars has none.
    has_letters: bool,
    /// Whether the last symbol, and the one before it, follow a space.
    are_apart: [bool; 2],
}

impl Symbols {
    fn is_position(&self) -> bool {
        let is_varied = || {
            [None, Some(Side::Black), Some(Side::White)].iter().all(|it| self.discs.contains(it))
        };
        let count = self.discs.len();
        self.has_letters
            && count >= FEWEST_SYMBOLS
            && (count.abs_diff(SQUARES + 1) <= SLACK || is_varied())
    }
}

fn position(symbols: &Symbols) -> Result<Position, Fault> {
    let discs = &symbols.discs;
    let board = || Board::from_fn(|square| discs[square.index()]);
    // A disc that alone stands apart is the side to move, whatever the count.
    let has_side = symbols.are_apart == [true, false] && discs.last().is_some_and(Option::is_some);
    match (discs.len(), discs.len() - usize::from(has_side)) {
        (65, _) => match discs[SQUARES] {
            Some(to_move) => Ok(Position { board: board(), to_move }),
            None => Err(ParsePositionError::SideToMove.into()),
        },
        (_, SQUARES) => Err(Fault::NoSideToMove(board().into())),
        (36 | 37, _) => Err(Fault::BoardSize("6".to_owned())),
        (100 | 101, _) => Err(Fault::BoardSize("10".to_owned())),
        (_, squares) => Err(Fault::Squares(squares)),
    }
}

fn disc(symbol: char) -> Option<Option<Side>> {
    Cell::of_symbol(symbol).filter(|_| !"#@+?".contains(symbol)).map(Cell::side)
}

fn take_symbols(text: &str) -> (Symbols, &str) {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | '/' | '\u{fe0f}');
    let mut symbols = Symbols::default();
    let mut rest = text;
    loop {
        let next = rest.trim_start_matches(is_gap);
        let mut ahead = next.chars();
        let Some((symbol, disc)) = ahead.next().and_then(|it| Some((it, disc(it)?))) else { break };
        let (after, is_apart) = (ahead.clone().next(), next.len() < rest.len());
        let begins_moves = after.is_some_and(|digit| Square::from_chars(symbol, digit).is_some());
        let begins_word = is_apart && symbol.is_ascii_alphabetic() && is_word(next);
        // With enough symbols in hand, only a lone one can still belong: the true side to move.
        let is_lone = symbol != '-' && after.is_none_or(|it| is_gap(it) || it == ';');
        let is_past_end = symbols.discs.len() == SQUARES + 1 && is_apart && !is_lone;
        if begins_moves || begins_word || is_past_end {
            break;
        }
        symbols.discs.push(disc);
        symbols.has_letters |= symbol.is_ascii_alphabetic() || !symbol.is_ascii() && disc.is_some();
        symbols.are_apart = [is_apart, symbols.are_apart[0]];
        // The side to move may be spelled out.
        rest = if is_side(next) { &next[5..] } else { ahead.as_str() };
    }
    (symbols, rest.trim_start_matches(is_gap))
}

fn is_side(text: &str) -> bool {
    text.get(..5).is_some_and(|it| is_among(it, "black white"))
}

/// Such as `best`, but not `Black`, whose first letter says what it means.
fn is_word(text: &str) -> bool {
    let word = text.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or(text);
    let is_square = text[1..].get(..2).is_some_and(|it| it.parse::<Square>().is_ok());
    !is_side(word) && !is_square && word.chars().nth(1).is_some_and(|second| disc(second).is_none())
}
