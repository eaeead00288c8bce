//! PGN's movetext: moves, comments in braces or after a semicolon, variations in parentheses, and
//! the result. A variation in a transcript is written in the same way.

use super::comment;
use crate::formats::encoding::fold;
use crate::formats::exchange::notation::{Kind, Token, Tokens, tokens};
use crate::formats::exchange::record_builder::{RecordBuilder, Variation};
use crate::formats::exchange::{Fault, MAX_DEPTH, OtherGame, ReadError, marks};
use crate::rules::Move;

#[derive(Default)]
pub struct Movetext {
    pub stage: Stage,
    /// For each open variation, the line to go back to.
    outer_lines: Vec<Option<Variation>>,
    /// The last token was a move number, which promises a move.
    pub ends_with_number: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Tags,
    Moves,
    /// The result has followed the moves.
    Closed,
}

impl Movetext {
    pub const fn is_in_variation(&self) -> bool {
        !self.outer_lines.is_empty()
    }

    /// Takes the tokens of a line, and of later ones as far as a comment runs.
    pub fn take_line(
        &mut self,
        tokens: &mut Tokens,
        builder: &mut RecordBuilder,
    ) -> Result<(), ReadError> {
        while let Some(token) = tokens.next() {
            match token.kind {
                Kind::LineEnd => break,
                Kind::Sign('{') => match comment::take(tokens, token) {
                    Some(text) => builder.comment(&comment::decode(text)),
                    None => builder.fail_record(Fault::Bracket),
                },
                Kind::Sign(';') => builder.comment(tokens.rest_of_line().trim()),
                _ if self.stage == Stage::Closed => {
                    tokens.at = token.start;
                    builder.remark(tokens.rest_of_line());
                }
                Kind::Sign('(') => self.open(tokens, builder)?,
                Kind::Sign(')') => {
                    if let Some(outer) = self.outer_lines.pop() {
                        builder.switch_to(outer);
                    }
                }
                Kind::Sign('*') | Kind::Result(_)
                    if !self.is_in_variation() && is_last(*tokens) =>
                {
                    self.stage = Stage::Closed;
                    if let Kind::Result(ruling) = token.kind {
                        builder.record.ruling.get_or_insert(ruling);
                    }
                }
                Kind::Mark => builder.comment(marks::of_pgn(&fold(token.text))),
                Kind::Word => take_words(token, tokens, builder),
                Kind::Moves | Kind::Mistyped | Kind::Pass | Kind::Number(_) => {
                    match token.kind {
                        Kind::Number(_) => {}
                        Kind::Pass => builder.play(Move::Pass),
                        _ => play(token, builder),
                    }
                    self.ends_with_number = matches!(token.kind, Kind::Number(_));
                    self.stage = Stage::Moves;
                }
                Kind::Sign(_) | Kind::Figure | Kind::Result(_) => {}
            }
        }
        Ok(())
    }

    /// Begins a variation, unless the parentheses hold a remark.
    fn open(&mut self, tokens: &mut Tokens, builder: &mut RecordBuilder) -> Result<(), ReadError> {
        let mut ahead = *tokens;
        let end = ahead.find(|it| matches!(it.kind, Kind::Sign('(' | ')' | '{' | ';')));
        if let Some(end) = end.filter(|it| it.kind == Kind::Sign(')'))
            && let inside = &tokens.text[tokens.at..end.start]
            && has_words(inside)
        {
            builder.comment(inside.trim());
            *tokens = ahead;
        } else if self.outer_lines.len() == MAX_DEPTH {
            return Err(ReadError::TooDeep);
        } else {
            let variation = builder.alternative();
            self.outer_lines.push(builder.switch_to(Some(variation)));
            builder.begin_variation();
        }
        Ok(())
    }
}

/// Chess has the same tags, and its pawns' moves are squares too. Its pieces' moves give it away.
fn play(token: Token, builder: &mut RecordBuilder) {
    let is_piece = token.text.len() == 3 && token.text.starts_with(['N', 'R', 'Q', 'K']);
    if is_piece && builder.position().is_none() && !builder.is_in_variation() {
        builder.fail_whatever_else(Fault::OtherGame(OtherGame::Chess));
    }
    token.play(builder);
}

/// Words before a move's number are a fault. Any others, such as `resigns`, begin a remark that runs to
/// the next bracket, the result or the end of the line.
fn take_words(first: Token, tokens: &mut Tokens, builder: &mut RecordBuilder) {
    let is_number = |it: &Token| matches!(it.kind, Kind::Number(_)) && it.text.ends_with('.');
    let ends = |it: &Token| {
        matches!(it.kind, Kind::LineEnd | Kind::Result(_) | Kind::Sign('(' | ')' | '{' | ';' | '*'))
    };
    while let Some(token) = tokens.peek().filter(|it| !ends(it) && !is_number(it)) {
        tokens.at = token.end();
    }
    if tokens.peek().is_some_and(|it| is_number(&it)) {
        builder.fail_as_not_a_move(first.text);
    } else {
        builder.remark(&tokens.text[first.start..tokens.at]);
    }
}

/// Whether neither a move nor a move's number comes next.
fn is_last(tokens: Tokens) -> bool {
    tokens.peek().is_none_or(|it| !it.is_move() && !matches!(it.kind, Kind::Number(_)))
}

/// Whether a text has words outside its comments, and so is no line of moves.
pub fn has_words(text: &str) -> bool {
    let outside = text.split('{').map(|part| part.split_once('}').map_or(part, |it| it.1));
    outside.flat_map(tokens).any(|token| token.kind == Kind::Word)
}

/// Adds a variation, given with its parentheses, in place of the last move.
pub fn add_variation(builder: &mut RecordBuilder, text: &str) {
    let (mut moves, mut tokens) = (Movetext::default(), tokens(text));
    while !tokens.rest().is_empty() && moves.take_line(&mut tokens, builder).is_ok() {}
    if moves.is_in_variation() {
        builder.fail_record(Fault::Bracket);
    }
}
