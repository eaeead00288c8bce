//! The game that is being read, and whether a line of moves goes on with it.
//!
//! Plain text has no mark for a game's end: two lines may be two games, or one that was wrapped.
//! Move numbers decide where there are any. Otherwise the squares are tried both as a new game and as
//! more of this one, and where they suit both equally, the layout decides.

use super::replay::{MIN_OPENING, is_first_move, legal_from_start, reach_from, reach_from_start};
use super::row::{SAMPLE, WHOLE_GAME};
use super::run::{Run, Tail};
use crate::formats::exchange::details::Details;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::{Move, Square};

/// What parts a line from the moves above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Prose,
    /// A detail, or prose that ends with a colon.
    Heading,
    /// Prose such as `Better was:`, which announces moves that were not played.
    Supposition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    SameGame,
    NewGame,
    Remark,
}

/// A line of moves, as it stands to the game above it.
struct Trial<'r, 'a> {
    run: &'r Run<'a>,
    gap: Gap,
    /// It is no further from the game's last line than that is from the one before.
    is_close: bool,
    /// Its move number is higher than the game's last.
    counts_on: bool,
    is_over: bool,
    /// How many of its squares, and of those below it, could follow the game's last move.
    as_more: usize,
}

impl Trial<'_, '_> {
    /// Whether a line that suits no game is still meant as one, whose fault must be reported.
    fn is_broken_game(&self) -> bool {
        let Trial { run, gap, .. } = *self;
        let is_bare = run.tail == Tail::None && gap < Gap::Heading && run.number <= Some(1);
        run.squares >= WHOLE_GAME || run.squares >= MIN_OPENING && is_bare
    }
}

#[derive(Default)]
pub struct Game {
    pub builder: RecordBuilder,
    pub details: Details,
    /// Where its first line begins in the text.
    pub start: usize,
    /// What stood above its moves.
    pub has_title: bool,
    pub has_details_above: bool,
    /// It began directly below a game of one line.
    pub is_listed: bool,
    pub names_sides: bool,
    pub lines: usize,
    /// How many squares its last line had.
    width: usize,
    /// Its last line was a single word.
    is_joined: bool,
    /// What parted its last line from the one above.
    pub gap: Gap,
    /// Its last line ended with a remark.
    has_remark: bool,
    number: Option<u16>,
    /// After a fault, this is all that is known of the board.
    named: NamedSquares,
}

/// For each square, whether a game has named it.
struct NamedSquares([bool; 64]);

impl Default for NamedSquares {
    fn default() -> NamedSquares {
        NamedSquares([false; 64])
    }
}

impl Game {
    pub fn play(&mut self, run: &Run, gap: Gap) {
        run.play(&mut self.builder);
        run.squares().flatten().for_each(|square| self.named.0[square.index()] = true);
        (self.gap, self.has_remark) = (gap, run.tail != Tail::None);
        self.lines += 1;
        (self.width, self.is_joined) = (run.squares, run.is_joined || run.squares == 1);
        self.names_sides |= run.names_sides;
        self.number = run.last_number.filter(|_| !run.is_joined).or(self.number);
    }

    /// Plays the lines of a single square with which `text` begins, as long as they can be nothing but
    /// more of this game. Returns the rest. It only spares such short lines the work of [`Game::place_of`].
    pub fn play_single_squares<'a>(&mut self, mut text: &'a str) -> &'a str {
        while let [letter, digit, b'\n', ..] = *text.as_bytes()
            && let Some(square) = Square::from_chars(letter.into(), digit.into())
            && self.lines > 1
            && self.width == 1
            && !is_first_move(square)
            && self.builder.position().is_none_or(|it| it.is_legal(square))
        {
            self.builder.play(Move::Place(square));
            self.named.0[square.index()] = true;
            text = &text[3..];
        }
        text
    }

    /// Whether it is written as programs write a list of games: joined, on one line.
    pub const fn is_one_word(&self) -> bool {
        self.lines == 1 && self.is_joined
    }

    /// Whether blank lines stand between its lines, as far as can be told yet.
    pub fn may_be_double_spaced(&self) -> bool {
        self.gap == Gap::Blank || self.lines == 1 && self.width <= 2
    }

    /// `ahead` gives the squares of the run, and then those of the lines that follow it.
    pub fn place_of(
        &self,
        run: &Run,
        gap: Gap,
        mut ahead: impl Iterator<Item = Option<Square>>,
    ) -> Place {
        let counts_on = self.number.is_some() && run.number > self.number && !run.is_joined;
        let is_full_row = counts_on && run.squares >= self.width;
        let is_sentence = run.tail == Tail::Supposition || run.tail == Tail::Verb && !is_full_row;
        if (is_sentence || gap == Gap::Supposition) && run.squares < WHOLE_GAME {
            return Place::Remark;
        }
        let first = run.squares().next().flatten();
        let may_open = first.is_some_and(is_first_move);
        if run.number == Some(1) && may_open && self.lines > 0 {
            return Place::NewGame;
        }
        let position = self.builder.position();
        let is_next = first.zip(position).is_some_and(|(first, it)| it.is_legal(first));
        let is_close = gap == Gap::None || gap == self.gap && gap <= Gap::Prose;
        let is_over = !is_next && position.is_some_and(|it| it.is_over());
        let mut squares = Vec::new();
        // Most lines of a list of moves are settled without trying those below them.
        if is_close
            && run.tail == Tail::None
            && run.squares <= 2
            && !run.is_joined
            && self.lines > 1
            && !is_over
            && (!may_open
                || legal_from_start(ahead.by_ref().take(2).inspect(|&it| squares.push(it))) < 2)
        {
            return Place::SameGame;
        }
        squares.extend(ahead.take(SAMPLE - squares.len()));
        let as_more = self.reach(&squares);
        let trial = Trial { run, gap, is_close, counts_on, is_over, as_more };
        if self.is_followed_by_game(&trial, &squares) {
            Place::NewGame
        } else if self.goes_on(&trial) {
            Place::SameGame
        } else if trial.is_broken_game() {
            Place::NewGame
        } else {
            Place::Remark
        }
    }

    /// Whether the squares open a game at least as well as they go on with this one.
    fn is_followed_by_game(&self, trial: &Trial, squares: &[Option<Square>]) -> bool {
        let Trial { run, is_close, counts_on, is_over, as_more, .. } = *trial;
        let as_new = reach_from_start(squares);
        let fewest = match run.tail {
            _ if counts_on && !is_over => MIN_OPENING.min(run.squares + 1),
            Tail::None if !is_close || self.is_one_word() || run.is_joined || is_over => 1,
            _ => 2,
        };
        let stands_alone = squares.len() <= run.squares;
        let is_in_list = stands_alone && (self.is_one_word() || self.is_listed && self.lines == 1);
        let is_set_off = !is_close && (trial.gap != Gap::Prose || run.squares > 1);
        let wins_tie = !counts_on && (is_set_off || is_in_list || self.lines == 0);
        as_new >= fewest && (as_new > as_more || as_new == as_more && wins_tie)
            || self.builder.position().is_none() && as_new >= 2 * MIN_OPENING
    }

    /// Moves that stand where this game's next ones belong are its moves, even if they are wrong.
    /// Any others must fit it.
    fn goes_on(&self, trial: &Trial) -> bool {
        let Trial { run, gap, is_close, counts_on, is_over, as_more } = *trial;
        let fits = as_more >= run.squares.min(MIN_OPENING);
        let is_long = run.squares >= MIN_OPENING;
        match run.tail {
            _ if counts_on => run.tail == Tail::None || !is_over,
            _ if gap == Gap::Heading && self.lines > 0 => false,
            Tail::None if is_close => {
                let has_ended = is_over || self.lines == 0 || self.is_listed && self.lines == 1;
                fits || !is_long || !has_ended
            }
            Tail::None => fits && (run.number.is_none() || run.number >= self.number),
            // Below a wider line, a square or two before words are what the words are about.
            tail => {
                let is_like_above = is_close && run.squares >= self.width && !is_over;
                let ends_wrapped = is_close && tail == Tail::Apart && self.lines > 1;
                is_like_above && (fits || is_long || self.has_remark && self.lines > 1)
                    || fits && (is_long || ends_wrapped)
            }
        }
    }

    /// How many of the squares could follow its last move.
    fn reach(&self, squares: &[Option<Square>]) -> usize {
        let is_free = |it: &&Option<Square>| it.is_none_or(|it| !self.named.0[it.index()]);
        match self.builder.position() {
            Some(&position) => reach_from(position, squares),
            None => squares.iter().take_while(is_free).count(),
        }
    }
}

/// The place of a line of moves with no game above it.
pub fn first_place(run: &Run, ahead: impl Iterator<Item = Option<Square>>) -> Place {
    let is_game = match run.tail {
        Tail::None => true,
        Tail::Verb | Tail::Supposition if run.number.is_none() => run.squares > MIN_OPENING,
        _ => {
            run.squares > MIN_OPENING
                || legal_from_start(ahead.take(2)) >= 2 - usize::from(run.number == Some(1))
        }
    };
    if is_game && run.has_real_square { Place::NewGame } else { Place::Remark }
}
