//! Reading what follows a game's tags: moves, comments in braces or after a semicolon, variations
//! in parentheses, and the result.

use super::comment;
use super::read::ruling;
use crate::formats::encoding::{fold, fold_char};
use crate::formats::exchange::notation::{self, Kind};
use crate::formats::exchange::record_builder::{RecordBuilder, Variation};
use crate::formats::exchange::{Fault, MAX_DEPTH, OtherGame, ReadError};

#[derive(Default)]
pub struct Movetext {
    pub stage: Stage,
    comment: Option<OpenComment>,
    /// For each open variation, the line to go back to.
    outer_lines: Vec<Option<Variation>>,
    /// The last word was a move number, which promises a move.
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

struct OpenComment {
    text: String,
    /// A full-width brace ends only a comment that began with one.
    is_full_width: bool,
}

impl Movetext {
    pub const fn is_in_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub const fn is_in_variation(&self) -> bool {
        !self.outer_lines.is_empty()
    }

    pub fn take_line(&mut self, line: &str, builder: &mut RecordBuilder) -> Result<(), ReadError> {
        if !self.is_in_comment() && self.is_skipped(&fold(line)) {
            return Ok(());
        }
        let mut main_line = String::new();
        let mut rest = self.continue_comment(line, builder);
        while !rest.is_empty() {
            let (moves, sign, after) = split_at_sign(rest);
            let moves = fold(moves);
            if self.outer_lines.is_empty() {
                main_line.extend([moves.as_ref(), " "]);
            }
            self.play(&moves, builder);
            rest = self.take_sign(sign, after, builder)?;
        }
        self.close_at_result(&main_line, builder);
        Ok(())
    }

    fn is_skipped(&self, line: &str) -> bool {
        let start = line.trim_start();
        let is_prose = || {
            notation::words(line).next().is_some_and(|word| word.kind == Kind::Prose)
                && !line.contains(['{', '}', '(', ')'])
                && !start.starts_with(';')
                && !notation::words(line).any(|word| word.kind == Kind::Moves)
        };
        line.starts_with('%')
            || self.stage == Stage::Closed && !start.starts_with('{')
            || is_prose()
    }

    /// Acts on a sign, and returns what is left of the line.
    fn take_sign<'a>(
        &mut self,
        sign: char,
        after: &'a str,
        builder: &mut RecordBuilder,
    ) -> Result<&'a str, ReadError> {
        match fold_char(sign) {
            '{' => {
                self.comment =
                    Some(OpenComment { text: String::new(), is_full_width: sign != '{' });
                return Ok(self.continue_comment(after, builder));
            }
            ';' => {
                builder.comment(after.trim());
                return Ok("");
            }
            '(' if self.outer_lines.len() == MAX_DEPTH => return Err(ReadError::TooDeep),
            '(' => {
                if let Some((remark, rest)) = split_remark(after) {
                    builder.comment(remark.trim());
                    return Ok(rest);
                }
                self.outer_lines.push(builder.switch_to(Some(builder.alternative())));
                builder.begin_variation();
            }
            ')' => {
                if let Some(outer) = self.outer_lines.pop() {
                    builder.switch_to(outer);
                }
            }
            _ => {}
        }
        Ok(after)
    }

    /// Takes as much of `line` as belongs to an open comment, and returns the rest.
    fn continue_comment<'a>(&mut self, line: &'a str, builder: &mut RecordBuilder) -> &'a str {
        let Some(open) = &mut self.comment else { return line };
        let closes = |symbol| symbol == '}' || open.is_full_width && fold_char(symbol) == '}';
        let Some((text, rest)) = line.split_once(closes) else {
            open.text.extend([line, "\n"]);
            return "";
        };
        open.text += text;
        builder.comment(&comment::decode(&open.text));
        self.comment = None;
        rest
    }

    fn play(&mut self, moves: &str, builder: &mut RecordBuilder) {
        if self.stage == Stage::Closed {
            return;
        }
        for word in notation::words(moves) {
            // Chess has the same tags, and its pawns' moves are squares too.
            let is_piece = word.text.starts_with(['N', 'R', 'Q', 'K']) && word.squares() == 1;
            if is_piece
                && word.text.len() >= 3
                && builder.position().is_none()
                && !builder.is_in_variation()
            {
                builder.fail_whatever_else(Fault::OtherGame(OtherGame::Chess));
            }
            notation::play(builder, word);
            self.ends_with_number = matches!(word.kind, Kind::Ordinal(_) | Kind::Number);
            self.stage = Stage::Moves;
        }
    }

    fn close_at_result(&mut self, main_line: &str, builder: &mut RecordBuilder) {
        let end = main_line.trim_end();
        let last = end.rsplit([' ', '\t']).next().unwrap_or(end);
        let is_score =
            notation::words(last).last().is_some_and(|it| matches!(it.kind, Kind::Score(_)));
        if is_score || end.ends_with('*') || end.ends_with("1/2") {
            self.stage = Stage::Closed;
            builder.record.ruling = builder.record.ruling.or(ruling(last));
        }
    }

    pub fn finish(&self, builder: &mut RecordBuilder) {
        if self.is_in_comment() || self.is_in_variation() {
            builder.fail_record(Fault::Bracket);
        }
    }
}

/// The text before the first bracket or semicolon, that sign (or else a space), and the rest.
fn split_at_sign(text: &str) -> (&str, char, &str) {
    let is_sign = |&(_, symbol): &(usize, char)| "{}();".contains(fold_char(symbol));
    match text.char_indices().find(is_sign) {
        Some((at, sign)) => (&text[..at], sign, &text[at + sign.len_utf8()..]),
        None => (text, ' ', ""),
    }
}

/// Words in parentheses, as in `(the Tiger)` or `(better was e3)`, and what follows.
fn split_remark(after_opening: &str) -> Option<(&str, &str)> {
    let (inside, sign, rest) = split_at_sign(after_opening);
    (fold_char(sign) == ')' && is_remark(&fold(inside))).then_some((inside, rest))
}

/// Whether what stands in parentheses is prose, though it may name squares. A short word among
/// moves is a mistyped one.
pub fn is_remark(inside: &str) -> bool {
    let outside_comments =
        inside.split('{').map(|part| part.split_once('}').map_or(part, |it| it.1));
    let mut words = outside_comments.flat_map(notation::words).enumerate();
    words.any(|(at, word)| word.kind == Kind::Prose && (at == 0 || word.text.len() > 2))
}

/// Adds a variation, given with its parentheses, in place of the last move.
pub fn add_variation(builder: &mut RecordBuilder, text: &str) {
    let mut moves = Movetext::default();
    if text.lines().try_for_each(|line| moves.take_line(line, builder)).is_err() {
        builder.fail_record(Fault::Bracket);
    }
    moves.finish(builder);
}
