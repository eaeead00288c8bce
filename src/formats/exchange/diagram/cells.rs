//! The symbols with which boards are drawn, and the splitting of a line into them.

use crate::formats::encoding::{fold, fold_char};
use crate::rules::Side;

/// A row with its notes, or three boards side by side, is shorter than this.
pub const MAX_LINE_BYTES: usize = 400;
/// A word of symbols without spaces is a row if it has about as many as a board is wide.
const JOINED_ROW: std::ops::RangeInclusive<usize> = 6..=12;
const WALLS: [char; 5] = ['|', '｜', '│', '┃', '║'];
/// Programs put these round the last move, or round every symbol.
const BRACKETS: [char; 10] = ['(', ')', '[', ']', '<', '>', '{', '}', '"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Disc(Side),
    /// Black's disc, or a legal move where Black has another symbol.
    Star,
    /// White's disc, or an empty square.
    Zero,
    Number(u8),
}

impl Cell {
    pub fn of_symbol(symbol: char) -> Option<Cell> {
        Some(match fold_char(symbol) {
            'X' | 'x' | 'B' | 'b' | '#' | '@' | '●' | '⚫' | '⬤' | '■' | '黒' | '黑' | '×'
            | 'Х' => Cell::Disc(Side::Black),
            'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' | 'О' => {
                Cell::Disc(Side::White)
            }
            '-' | '.' | '_' | '+' | '?' | '·' | '・' | '･' | '□' | 'ー' | '🟩' => {
                Cell::Empty
            }
            '*' => Cell::Star,
            '0' => Cell::Zero,
            _ => return None,
        })
    }

    pub fn of(text: &str) -> Option<Cell> {
        let text = &*fold(text);
        let bare = text.trim_matches(BRACKETS).trim_end_matches('\u{fe0f}');
        let mut symbols = bare.chars();
        match (text, symbols.next(), symbols.next(), symbols.next()) {
            ("()", ..) => Some(Cell::Disc(Side::White)),
            ("##" | "><", ..) => Some(Cell::Disc(Side::Black)),
            ("" | "[]" | "''" | "\"\"" | "..", ..) => Some(Cell::Empty),
            (_, Some('1'..='9'), None, _) | (_, Some('0'..='9'), Some('0'..='9'), None) => {
                bare.parse().ok().map(|it| if it == 0 { Cell::Zero } else { Cell::Number(it) })
            }
            (_, Some(symbol), None, _) => Cell::of_symbol(symbol),
            _ => None,
        }
    }

    /// It may stand for a disc.
    pub const fn side(self) -> Option<Side> {
        match self {
            Cell::Disc(side) => Some(side),
            Cell::Star => Some(Side::Black),
            Cell::Zero => Some(Side::White),
            Cell::Empty | Cell::Number(_) => None,
        }
    }
}

/// A word of a line, or one symbol of a row that has no spaces.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub cell: Option<Cell>,
    /// The spaces before it.
    pub gap: usize,
}

impl<'a> Token<'a> {
    fn new(text: &'a str, gap: usize) -> Token<'a> {
        Token { text, cell: Cell::of(text), gap }
    }

    pub fn is_label(&self, label: &str) -> bool {
        self.text == label
            || fold(self.text).trim_matches(['.', ':', ')', '"']).eq_ignore_ascii_case(label)
    }
}

/// Whether a line could be a board's top row. This spares most lines of a text from being split.
pub fn may_be_row(line: &str) -> bool {
    // A square's name, or a word, is no part of a row. Colons and hyphens between digits make a time or a date.
    let (mut signs, mut digits, mut is_bare) = (0, 0, true);
    for symbol in line.chars() {
        digits = if symbol.is_ascii_digit() { digits + 1 } else { 0 };
        let is_word = symbol.is_alphabetic() && Cell::of_symbol(symbol).is_none();
        if is_word || digits > 2 || symbol == ':' && signs > 1 {
            (signs, is_bare) = (0, false);
        } else if symbol != ' ' && digits != 2 {
            signs += 1;
        }
        if signs >= *JOINED_ROW.start() {
            return true;
        }
    }
    // Where empty squares are blank, it may have little but its label.
    let after_label =
        line.trim_start_matches(|it: char| !it.is_alphanumeric()).strip_prefix(['1', '8']);
    after_label.is_some_and(|rest| {
        is_bare || rest.starts_with("  ") || rest.starts_with(" |") || rest.starts_with('|')
    })
}

/// Between walls, commas or tabs, nothing is an empty square.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    if line.len() > MAX_LINE_BYTES {
        return tokens;
    }
    let parts_a_row = |signs: &&[char]| line.matches(*signs).nth(6).is_some();
    let Some(signs) = [&WALLS[..], &[','], &[';'], &['\t']].into_iter().find(parts_a_row) else {
        add_words(line, &mut tokens);
        return tokens;
    };
    let fields: Vec<&str> = line.split(signs).map(str::trim).collect();
    for (index, field) in fields.iter().enumerate() {
        let is_outside = match index {
            0 => signs == WALLS,
            _ => {
                index + 1 == fields.len() && (signs == WALLS || index == 8 && !fields[0].is_empty())
            }
        };
        // A row's label may be all that stands before its first comma.
        let is_outside =
            is_outside && (signs == WALLS || Cell::of(fields[0]).is_some_and(is_square));
        if !field.is_empty() {
            add_words(field, &mut tokens);
        } else if !is_outside {
            tokens.push(Token::new("", 1));
        }
    }
    tokens
}

const fn is_square(cell: Cell) -> bool {
    !matches!(cell, Cell::Number(_))
}

fn add_words<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) {
    let mut gap = 1;
    for word in text.split(|it: char| it.is_whitespace() || it == ',' || WALLS.contains(&it)) {
        if word.is_empty() {
            gap += 1;
            continue;
        }
        let token = Token::new(word, std::mem::replace(&mut gap, 1));
        if token.cell.is_some() || !add_joined(token, tokens) {
            tokens.push(token);
        }
    }
}

/// Splits a word such as `3--XXO---` or `-(X)O`, unless it is not made of squares.
fn add_joined<'a>(word: Token<'a>, tokens: &mut Vec<Token<'a>>) -> bool {
    let is_digit = |symbol| matches!(fold_char(symbol), '1'..='9');
    let text = word.text.trim_end_matches(';');
    let after_label = text.strip_prefix(is_digit).map(|it| it.trim_start_matches(':'));
    let row = after_label.unwrap_or(text);
    let row = row.strip_suffix(is_digit).unwrap_or(row);
    let is_extra = |symbol| BRACKETS.contains(&symbol) || symbol == '\u{fe0f}';
    let symbols = row.char_indices().filter(|&(_, symbol)| !is_extra(symbol));
    if !symbols.clone().all(|(_, symbol)| Cell::of_symbol(symbol).is_some()) {
        return false;
    }
    let count = symbols.clone().count();
    let is_line = (count > 10 || count > 8 && row.contains('+'))
        && symbols.clone().all(|(_, symbol)| "-+_".contains(fold_char(symbol)));
    let is_short = (2..8).contains(&count) && (row.contains(BRACKETS) || !row.is_ascii());
    if is_line || !(JOINED_ROW.contains(&count) || is_short) {
        return false;
    }
    let label = after_label.and(text.split_inclusive(is_digit).next());
    let squares = symbols.map(|(at, symbol)| &row[at..at + symbol.len_utf8()]);
    for (index, text) in label.into_iter().chain(squares).enumerate() {
        tokens.push(Token::new(text, if index == 0 { word.gap } else { 0 }));
    }
    true
}

/// How many evenly spaced cells begin `tokens`.
pub fn run_length(tokens: &[Token]) -> usize {
    let cells = &tokens[..tokens.iter().take_while(|token| token.cell.is_some()).count()];
    let closest = cells.iter().take(8).skip(1).map(|token| token.gap).min().unwrap_or(0);
    let is_near = |pair: &&[Token]| {
        let has_number = pair.iter().any(|token| matches!(token.cell, Some(Cell::Number(_))));
        pair[1].gap <= closest + 1 + usize::from(has_number)
    };
    match cells {
        [] => 0,
        // With nothing else that could belong to the row, its spacing may be as ragged as it likes.
        _ if cells.len() == 8 => 8,
        [.., last] if cells.len() == 9 && matches!(last.cell, Some(Cell::Number(_))) => 9,
        _ => 1 + cells.windows(2).take_while(is_near).count(),
    }
}

/// The runs of cells in a line, from left to right.
pub fn runs<'t, 'a>(mut tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    std::iter::from_fn(move || {
        tokens = &tokens[tokens.iter().position(|token| token.cell.is_some())?..];
        let run;
        (run, tokens) = tokens.split_at(run_length(tokens));
        Some(run)
    })
}
