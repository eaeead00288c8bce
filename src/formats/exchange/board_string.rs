//! A position on one line: 64 squares and the side to move, perhaps followed by moves.

use super::Fault;
use super::fragment::{Before, fragments};
use super::record_builder::RecordBuilder;
use crate::rules::{ParsePositionError, Position, Square};

/// The squares and the side to move.
const SYMBOLS: usize = 65;
/// A run that is no more than a row too short or long was meant as a position.
const SLACK: usize = 8;

/// The game that a line sets up, if it holds a board string.
pub fn read(line: &str) -> Option<RecordBuilder> {
    let (symbols, rest) = find(line)?;
    let mut builder = RecordBuilder::default();
    // A symbol that stands apart is the side to move, and then it is a square that is missing.
    let is_bare_board = symbols.len() == SYMBOLS - 1 && rest.is_empty() && line.contains(&symbols);
    builder.set_up(match symbols.len() {
        _ if is_bare_board => format!("{symbols} X")
            .parse()
            .map_err(Fault::from)
            .and_then(|it: Position| Err(Fault::NoSideToMove(it.board.into()))),
        SYMBOLS => symbols.parse().map_err(Fault::from),
        length => Err(ParsePositionError::Length(length).into()),
    });
    // In OBF, `g8:+18; h1:+12` are alternatives with their scores. `%` begins a comment.
    let rest = rest.split('%').next().unwrap_or(rest);
    if !is_scored(rest)
        && let Some(moves) = fragments(rest).next().filter(|it| it.before == Before::Nothing)
        && moves.squares > 0
    {
        moves.play(&mut builder);
    }
    Some(builder)
}

pub fn is_symbol(symbol: char) -> bool {
    matches!(symbol.to_ascii_uppercase(), 'X' | '*' | 'B' | 'O' | '0' | 'W' | '-' | '.')
}

/// The symbols of the first board string in a line, and what follows them.
fn find(mut line: &str) -> Option<(String, &str)> {
    while line.len() >= SYMBOLS - SLACK {
        let (symbols, rest) = take_symbols(line);
        // A rule of dashes or stars has no letter in it.
        let has_discs = symbols.contains(|symbol: char| symbol.is_ascii_alphabetic());
        if symbols.len().abs_diff(SYMBOLS) <= SLACK && has_discs {
            return Some((symbols, rest));
        }
        line = rest.split_once([' ', '\t', ',', ';', ':', '"', '='])?.1;
    }
    None
}

fn take_symbols(text: &str) -> (String, &str) {
    let is_gap = |symbol: char| symbol.is_whitespace() || symbol == ',';
    let mut symbols = String::new();
    let mut rest = text;
    loop {
        let next = rest.trim_start_matches(is_gap);
        let mut ahead = next.chars();
        let Some(symbol) = ahead.next().filter(|&symbol| is_symbol(symbol)) else { break };
        let after = ahead.next();
        let begins_moves = after.is_some_and(|digit| Square::from_chars(symbol, digit).is_some());
        // With enough symbols in hand, only a lone one can still belong: the true side to move.
        let is_lone = symbol != '-' && after.is_none_or(|it| is_gap(it) || it == ';');
        let is_past_end = symbols.len() >= SYMBOLS && next.len() < rest.len() && !is_lone;
        if begins_moves || is_past_end {
            break;
        }
        symbols.push(symbol);
        rest = &next[1..];
    }
    (symbols, rest.trim_start_matches(is_gap))
}

fn is_scored(moves: &str) -> bool {
    moves
        .trim_start_matches([';', ' ', '\t'])
        .get(2..)
        .is_some_and(|it| it.trim_start().starts_with(':'))
}
