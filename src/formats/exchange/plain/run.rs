//! A run of moves, from the start of a line to the remark or the line's end.
//!
//! ```text
//! run = { move | pass | number | side | separator | mark | result | aside }
//! ```
//! An aside is whatever stands in brackets. Any other word ends the run, and the rest of the line is
//! a remark, in which no move is looked for.

use super::replay::{MIN_OPENING, legal_from_start};
use crate::formats::encoding::{fold, fold_char};
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::diagram::side_named;
use crate::formats::exchange::notation::{Kind, Token, Tokens, is_among, squares_in, tokens};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Ruling, marks, pgn};
use crate::rules::{Move, Square};

/// No game has so many moves, marks and asides. It bounds the memory for a line that does not end.
const MOST_ITEMS: usize = 20_000;
/// A bracket that is not closed within so many lines begins a remark that ends with its line.
const MOST_ASIDE_LINES: usize = 30;
/// So does one within which later lines open so many more.
const MOST_ASIDE_DEPTH: usize = 6;

/// After a square, these words make it the subject of a sentence.
const VERBS: &str = "is was were wins won loses lost looks seems gives takes leads keeps fails \
                     or ist war gewinnt verliert oder";
/// These speak of a move that was not played.
pub const SUPPOSING: &str = "would could might should instead better wäre hätte statt besser";

#[derive(Default)]
pub struct Run<'a> {
    /// Its moves, marks and results, and its asides with their brackets.
    items: Vec<Token<'a>>,
    /// How many squares it has, mistyped ones included.
    pub squares: usize,
    /// Not all of those are mistyped.
    pub has_real_square: bool,
    /// It begins with a word of several squares.
    pub is_joined: bool,
    /// The move number before its first square.
    pub number: Option<u16>,
    /// The move number before its last square.
    pub last_number: Option<u16>,
    /// It names the side that makes a move.
    pub names_sides: bool,
    pub remark: &'a str,
    pub tail: Tail,
    /// How much of the text it takes with its remark. That is a line, but for an aside that runs on,
    /// and for another game that begins in the same line.
    pub length: usize,
}

/// How the remark follows the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tail {
    #[default]
    None,
    /// `f5, the usual`
    Apart,
    /// `f5 good move`
    Words,
    /// `f5 wins`
    Verb,
    /// `f5 would win`
    Supposition,
}

/// What is known of the place where a run begins.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// It may go on with a game, so brackets at its start are an aside.
    pub is_in_game: bool,
    /// A heading allows so many moves to a numbered row.
    pub most_squares: Option<usize>,
    /// It is in a log, where a name such as `Ben:` may stand before a move.
    pub has_names: bool,
}

/// Watches what separates the moves. In `f5 d6 c3, d7 was better`, the comma is the only one of its
/// kind, so the remark begins there and not at `was`.
#[derive(Default)]
struct Separators {
    /// A bit for each ASCII sign. That of NUL stands for moves without a separator.
    seen: u128,
    /// What has come since the last move. A digit stands for a number or an aside.
    present: Option<char>,
    /// The separator that is alone of its kind, and how many items are before it.
    odd: Option<(char, usize)>,
}

impl Separators {
    fn note_move(&mut self, gap: &str, items: usize, is_joined: bool) {
        let space = if gap.len() > 1 && gap.trim().is_empty() || gap == "\t" { '\t' } else { ' ' };
        let separator = self.present.take().unwrap_or(space);
        if items > 0 && separator != '0' {
            let bit = 1 << u32::from(separator).min(127);
            if self.seen & bit == 0 {
                self.odd = (self.seen != 0).then_some((separator, items));
                self.seen |= bit;
            } else if separator != ' ' || self.odd.is_some_and(|it| it.0 == ' ') {
                self.odd = None;
            }
        }
        if is_joined && self.seen & 1 == 0 {
            self.seen |= 1;
        } else if is_joined {
            self.odd = None;
        }
    }
}

impl<'a> Run<'a> {
    pub fn parse(text: &'a str, setting: Setting) -> Run<'a> {
        let (mut run, mut separators) = (Run::default(), Separators::default());
        let (mut tokens, mut number, mut last_end) = (tokens(text), None, 0);
        // In a list such as `[f5][d6]`, square brackets only separate.
        let mut is_list = false;
        let word = loop {
            let Some(mut token) = tokens.next() else { break None };
            match token.kind {
                Kind::LineEnd => break None,
                _ if run.items.len() == MOST_ITEMS => break Some(token),
                Kind::Moves | Kind::Mistyped => {
                    if run.number.is_some()
                        && number.is_none()
                        && setting.most_squares.is_some_and(|most| run.squares >= most)
                    {
                        separators.odd = None;
                        break Some(token);
                    } else if run.is_followed_by_game(token, number) {
                        tokens.at = last_end;
                        break None;
                    }
                    if run.squares == 0 {
                        run.number = number;
                    }
                    let before = if run.squares == 0 { 0 } else { run.items.len() };
                    separators.note_move(
                        &text[last_end..token.start],
                        before,
                        run.count(&token) > 1,
                    );
                    run.last_number = number.take().or(run.last_number);
                }
                Kind::Word if side_named(&fold(token.text)).is_some() => {
                    run.names_sides = true;
                    continue;
                }
                Kind::Word if setting.has_names && is_name(token, tokens) => continue,
                Kind::Word => break Some(token),
                Kind::Sign('#' | '%') if run.squares > 0 && !is_before_number(tokens) => {
                    break Some(token);
                }
                Kind::Sign('/') if run.squares > 0 && tokens.rest().starts_with('/') => {
                    break Some(token);
                }
                Kind::Sign(opener @ ('(' | '[' | '{')) => {
                    let is_early = run.squares == 0 && opener != '{';
                    is_list |= is_early && opener == '[' && !setting.is_in_game;
                    if is_early && !setting.is_in_game || is_list && opener == '[' {
                        continue;
                    }
                    let Some(length) = bracketed(&text[token.start..]) else { break Some(token) };
                    token.text = &text[token.start..token.start + length];
                    if is_transparent(token.text, is_early && opener == '[') {
                        continue;
                    }
                    tokens.at = token.end();
                    separators.present.get_or_insert('0');
                }
                Kind::Number(_) | Kind::Figure => {
                    if let Kind::Number(value) = token.kind {
                        number = Some(value);
                    }
                    separators.present.get_or_insert('0');
                    continue;
                }
                Kind::Sign(sign) => {
                    separators.present.get_or_insert(sign);
                    continue;
                }
                Kind::Pass if token.text.starts_with('-') => {
                    _ = separators.present.get_or_insert('-')
                }
                Kind::Mark if run.squares == 0 => continue,
                Kind::Pass | Kind::Mark | Kind::Result(_) => {}
            }
            last_end = token.end();
            run.items.push(token);
        };
        if let Some(word) = word {
            tokens.rest_of_line();
            run.end_with_remark(&text[..tokens.at], word, &separators);
            tokens.next();
        }
        run.length = tokens.at;
        run
    }

    /// Two games may share a line, if the second is numbered from 1 or both are joined.
    fn is_followed_by_game(&self, next: Token, number: Option<u16>) -> bool {
        let legal = || legal_from_start(next.squares().take(MIN_OPENING));
        self.squares > 1
            && (number == Some(1) && self.last_number > Some(1) && legal() > 0
                || next.text.len() >= 2 * MIN_OPENING && self.is_joined && legal() == MIN_OPENING)
    }

    fn end_with_remark(&mut self, line: &'a str, word: Token, separators: &Separators) {
        let follows_move = separators.present.is_none();
        self.tail = tail(&line[word.start..], follows_move && self.squares > 0);
        let last_move = self.items.iter().rposition(Token::is_move).unwrap_or(0);
        let is_own_word = self.items.get(last_move).is_some_and(|it| it.squares().nth(1).is_none());
        let kept = match separators.odd {
            Some((sign, items)) if follows_move && is_own_word || !sign.is_whitespace() => {
                Some(items)
            }
            _ if self.tail == Tail::Supposition && self.squares > MIN_OPENING && is_own_word => {
                Some(last_move)
            }
            _ => None,
        };
        if let Some(kept) = kept {
            let mut items = std::mem::take(&mut self.items);
            items.truncate(kept);
            (self.squares, self.has_real_square) = (0, false);
            items.iter().for_each(|item| _ = self.count(item));
            self.items = items;
            self.tail = Tail::Apart;
        }
        while self.items.pop_if(|it| it.kind == Kind::Pass).is_some() {}
        let remark = &line[self.items.last().map_or(0, Token::end)..];
        let separates = |it: char| it.is_whitespace() || ",;:.-|#%/\")]".contains(fold_char(it));
        self.remark = remark.trim_start_matches(separates).trim_end();
    }

    pub fn squares(&self) -> impl Iterator<Item = Option<Square>> + '_ {
        self.items.iter().flat_map(Token::squares)
    }

    /// Adds a word's squares to the counts, and returns how many it has.
    fn count(&mut self, word: &Token) -> usize {
        let mut squares = 0;
        for square in word.squares() {
            squares += 1;
            self.has_real_square |= square.is_some();
        }
        self.is_joined |= self.squares == 0 && squares > 1;
        self.squares += squares;
        squares
    }

    /// Whether it has nothing that could be kept.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.tail == Tail::None
    }

    pub fn play(&self, builder: &mut RecordBuilder) {
        let first = self.items.iter().position(Token::is_move).unwrap_or(usize::MAX);
        let last = self.items.iter().rposition(Token::is_move).unwrap_or(0);
        for (index, item) in self.items.iter().enumerate() {
            match item.kind {
                Kind::Moves | Kind::Mistyped => item.play(builder),
                // At either end of a line, dashes may be mere dashes.
                Kind::Pass => {
                    let is_due = || builder.position().is_some_and(|it| it.must_pass());
                    if (first..last).contains(&index) || is_due() {
                        builder.play(Move::Pass);
                    }
                }
                Kind::Mark => builder.comment(marks::of_pgn(&fold(item.text))),
                Kind::Result(ruling) if index >= last => add_result(builder, ruling, item.text),
                Kind::Result(_) => {}
                _ => add_aside(builder, item.text),
            }
        }
        builder.remark(self.remark);
    }
}

fn tail(remark: &str, follows_move: bool) -> Tail {
    let mut words = tokens(remark).map(|token| fold(token.text));
    let first = if follows_move { words.next().unwrap_or_default() } else { "".into() };
    let is_ending = is_among(&first, "and und") && squares_in(remark).next().is_none();
    if !first.starts_with(char::is_alphabetic) || is_ending {
        Tail::Apart
    } else if is_among(&first, VERBS) {
        let supposes = words.take(3).any(|word| is_among(&word, SUPPOSING));
        if supposes { Tail::Supposition } else { Tail::Verb }
    } else if is_among(&first, SUPPOSING) && !is_among(&first, "better besser statt instead") {
        Tail::Supposition
    } else {
        Tail::Words
    }
}

fn is_name(word: Token, after: Tokens) -> bool {
    after.rest().starts_with(':')
        && word.text.starts_with(char::is_uppercase)
        && Heading::of(word.text).is_none()
}

fn is_before_number(tokens: Tokens) -> bool {
    tokens.rest().starts_with(|it: char| it.is_ascii_digit())
}

/// Whether brackets hold only what a run could hold without them, as in `(12)` or `(pass)`.
fn is_transparent(aside: &str, may_hold_moves: bool) -> bool {
    let mut inside = tokens(aside).filter(|it| !matches!(it.kind, Kind::Sign(_))).peekable();
    !aside.starts_with('{')
        && inside.peek().is_some()
        && inside.all(|token| match token.kind {
            Kind::Number(_) | Kind::Pass | Kind::Result(_) => true,
            Kind::Word => side_named(token.text).is_some(),
            _ => may_hold_moves && token.is_move(),
        })
}

/// The length of the bracket that begins `text`, with all that is in it.
fn bracketed(text: &str) -> Option<usize> {
    let opener = fold_char(text.chars().next()?);
    let closer = match opener {
        '(' => ')',
        '[' => ']',
        _ => '}',
    };
    let (mut depth, mut lines, mut in_braces) = (0, 0, false);
    for (at, symbol) in text.char_indices() {
        match fold_char(symbol) {
            '\n' if lines == MOST_ASIDE_LINES => break,
            '\n' => lines += 1,
            '{' if at > 0 && opener == '{' => break,
            sign @ ('{' | '}') if opener != '{' => in_braces = sign == '{',
            _ if in_braces => {}
            sign if sign == opener && lines > 0 && depth == MOST_ASIDE_DEPTH => break,
            sign if sign == opener => depth += 1,
            sign if sign == closer && depth == 1 => return Some(at + symbol.len_utf8()),
            sign if sign == closer => depth -= 1,
            _ => {}
        }
    }
    None
}

/// A count of discs in mid-game is no result.
fn add_result(builder: &mut RecordBuilder, ruling: Ruling, text: &str) {
    if ruling.score().is_none_or(|score| score.black + score.white == 64) {
        builder.record.ruling = Some(ruling);
    } else if builder.position().is_some_and(|position| !position.is_over()) {
        builder.comment(text);
    }
}

/// Parentheses hold a variation if they hold only moves, which could replace the last move.
fn add_aside(builder: &mut RecordBuilder, aside: &str) {
    let mut symbols = aside.chars();
    let opener = symbols.next().map(fold_char);
    symbols.next_back();
    let inside = symbols.as_str().trim();
    let is_variation = opener == Some('(') && builder.has_moves() && !pgn::has_words(inside) && {
        let first = tokens(inside).find(Token::is_move);
        let square = first.and_then(|it| it.squares().next()?);
        let is_numbered = inside.starts_with(|it: char| it.is_ascii_digit());
        square.is_some_and(|square| is_numbered || builder.could_have_played(square))
    };
    if is_variation { pgn::add_variation(builder, aside) } else { builder.comment(inside) }
}
