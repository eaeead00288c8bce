//! An unbroken run of moves within a line of text, and what surrounds it.

use std::iter::Peekable;

use super::remarks;
use crate::formats::exchange::Ruling;
use crate::formats::exchange::notation::{self, Kind, Word};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::{Move, Position, Side};

/// No game is this long, so a longer run has a fault among the moves that are kept.
const MAX_MOVES: usize = 200;
/// Nor has any so many remarks.
const MAX_REMARKS: usize = 10_000;
/// This many legal moves in a row are taken for a game, and not for chance.
pub const MIN_LEGAL_RUN: usize = 3;

#[derive(Debug, Default)]
pub struct Fragment<'a> {
    /// Up to the first flaw.
    pub moves: Vec<Move>,
    flaw: Option<&'a str>,
    /// Marks and asides, each with the number of moves before it.
    remarks: Vec<(usize, Word<'a>)>,
    off_board: usize,
    /// The result that follows it: a score of 64 discs, or after numbered moves `1-0` or `0-1`.
    ruling: Option<Ruling>,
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

    /// Whether all its squares can be played from a position.
    pub fn fits(&self, position: Position) -> bool {
        self.legal_from(position) == self.squares
    }

    pub fn play(&self, builder: &mut RecordBuilder) {
        let mut remarks = self.remarks.iter().peekable();
        for played in 0..=self.moves.len() {
            while let Some(&(_, remark)) = remarks.next_if(|(after, _)| *after <= played) {
                remarks::add(builder, remark);
            }
            if let Some(&attempt) = self.moves.get(played) {
                builder.play(attempt);
            }
        }
        if let Some(flaw) = self.flaw {
            builder.fail_as_not_a_move(flaw);
        }
        builder.note_off_board(self.off_board);
        builder.record.ruling = self.ruling;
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
                Kind::Aside if fragment.before == Before::Nothing => fragment.push_remark(word),
                Kind::Aside | Kind::Mark => {}
                Kind::Prose => {
                    fragment.remarks.clear();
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
                Kind::Score(score) if score.black + score.white == 64 => {
                    self.ruling = Some(Ruling::stated(score));
                }
                Kind::Score(score) if score.black + score.white == 1 && self.number.is_some() => {
                    let winner = if score.black == 1 { Side::Black } else { Side::White };
                    self.ruling = Some(Ruling::Win { winner });
                }
                Kind::Aside | Kind::Mark => self.push_remark(word),
                _ => {}
            }
        }
        self.ends_line = words.peek().is_none();
        // In prose, the sign after the last move ends the sentence.
        if self.number.is_none() && !self.fills_line() {
            self.remarks
                .pop_if(|(after, word)| word.kind == Kind::Mark && *after == self.moves.len());
        }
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
        self.off_board += word.off_board();
        self.ruling = None;
    }

    fn push_remark(&mut self, word: Word<'a>) {
        if self.remarks.len() < MAX_REMARKS {
            self.remarks.push((self.moves.len(), word));
        } else {
            self.flaw.get_or_insert(word.text);
        }
    }
}

pub fn legal_run(start: Position, moves: impl Iterator<Item = Move>) -> usize {
    let play =
        |position: &mut Position, attempt| after(*position, attempt).map(|it| *position = it);
    moves.filter(|&attempt| attempt != Move::Pass).scan(start, play).count()
}

/// The position after a move, which may follow a pass that is not written.
pub fn after(position: Position, attempt: Move) -> Option<Position> {
    position.play(attempt).or_else(|_| position.play(Move::Pass)?.play(attempt)).ok()
}
