//! An unbroken run of moves within a line of text, and what surrounds it.

use std::iter::Peekable;

use super::Ruling;
use super::notation::{self, Kind, Word};
use super::record_builder::RecordBuilder;
use crate::rules::{BySide, Move, Position};

/// No game is this long, so a longer run has a fault among the moves that are kept.
const MAX_MOVES: usize = 200;
/// This many legal moves in a row are taken for a game, and not for chance.
pub const MIN_LEGAL_RUN: usize = 3;

#[derive(Debug, Default)]
pub struct Fragment<'a> {
    /// Up to the first flaw.
    moves: Vec<Move>,
    flaw: Option<&'a str>,
    /// Its score, if one of 64 discs follows it.
    score: Option<BySide<u8>>,
    /// How many squares it holds, before and after any flaw.
    pub squares: usize,
    /// Its last word is a transcript in itself, not a move or a pair.
    pub is_joined: bool,
    /// It has several squares, and the last is a word by itself.
    pub is_spaced: bool,
    /// The move number before it.
    pub number: Option<u32>,
    pub before: Before<'a>,
    pub begins_line: bool,
    pub ends_line: bool,
    pub in_address: bool,
}

/// The prose between a fragment and the one before it, or the start of the line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Before<'a> {
    #[default]
    Nothing,
    Word(&'a str),
    Words,
}

/// The fragments of one line.
pub fn fragments(line: &str) -> impl Iterator<Item = Fragment<'_>> {
    let mut words = notation::words(line).peekable();
    let mut is_first = true;
    std::iter::from_fn(move || {
        let mut fragment = Fragment::begin(&mut words)?;
        fragment.begins_line = std::mem::take(&mut is_first) && fragment.before == Before::Nothing;
        fragment.read_rest(&mut words);
        Some(fragment)
    })
}

impl<'a> Fragment<'a> {
    /// How many of its squares can be played, one after another, from a position.
    pub fn legal_from(&self, position: Position) -> usize {
        legal_run(position, self.moves.iter().copied())
    }

    pub fn fills_line(&self) -> bool {
        self.begins_line && self.ends_line
    }

    pub fn play(&self, builder: &mut RecordBuilder) {
        self.moves.iter().for_each(|&attempt| builder.play(attempt));
        if let Some(flaw) = self.flaw {
            builder.fail_as_not_a_move(flaw);
        }
        builder.record.ruling = self.score.map(Ruling::stated);
    }

    /// Passes over prose, up to and including the first word of moves.
    fn begin(words: &mut impl Iterator<Item = Word<'a>>) -> Option<Fragment<'a>> {
        let mut fragment = Fragment::default();
        loop {
            let word = words.next()?;
            match word.kind {
                // A pass that begins a line follows from the rules.
                Kind::Moves | Kind::Dashes if word.squares() == 0 => {}
                Kind::Moves | Kind::Mistyped => {
                    fragment.in_address = word.in_address;
                    fragment.push(word);
                    return Some(fragment);
                }
                Kind::Ordinal(number) => fragment.number = Some(number),
                Kind::Prose => {
                    let is_only = fragment.before == Before::Nothing;
                    fragment.before = if is_only { Before::Word(word.text) } else { Before::Words };
                    fragment.number = None;
                }
                _ => fragment.number = None,
            }
        }
    }

    fn read_rest(&mut self, words: &mut Peekable<impl Iterator<Item = Word<'a>>>) {
        // Dashes, and the word "pass", count only once it is clear that they are not prose.
        let mut pass = None;
        while let Some(word) = words.next_if(|word| self.may_take(word)) {
            match word.kind {
                Kind::Moves | Kind::Dashes if word.squares() == 0 => pass = Some(word),
                Kind::Moves | Kind::Mistyped => {
                    pass.take().into_iter().chain([word]).for_each(|word| self.push(word));
                }
                Kind::Score(score) if score.black + score.white == 64 => self.score = Some(score),
                _ => {}
            }
        }
        self.ends_line = words.peek().is_none();
        if let Some(pass) = pass.filter(|pass| self.ends_line && pass.kind == Kind::Moves) {
            self.push(pass);
        }
    }

    fn may_take(&self, word: &Word<'_>) -> bool {
        match word.kind {
            Kind::Prose | Kind::Ordinal(1) => false,
            // After a joined transcript, `R2D2` is a name.
            Kind::Mistyped if self.is_joined && word.squares() < MIN_LEGAL_RUN => false,
            Kind::Moves | Kind::Mistyped if word.squares() >= MIN_LEGAL_RUN => {
                legal_run(Position::start(), word.moves().take(MIN_LEGAL_RUN)) < MIN_LEGAL_RUN
            }
            _ => true,
        }
    }

    fn push(&mut self, word: Word<'a>) {
        if self.flaw.is_none() {
            self.moves.extend(word.moves().take(MAX_MOVES - self.moves.len()));
            self.flaw = word.flaw();
        }
        self.squares += word.squares();
        self.is_joined = word.squares() > 2;
        self.is_spaced = self.squares > 1 && word.squares() == 1;
        self.score = None;
    }
}

fn legal_run(start: Position, moves: impl Iterator<Item = Move>) -> usize {
    let play = |position: &mut Position, attempt| {
        let after_pass = |_| position.play(Move::Pass)?.play(attempt);
        *position = position.play(attempt).or_else(after_pass).ok()?;
        Some(())
    };
    moves.filter(|&attempt| attempt != Move::Pass).scan(start, play).count()
}
