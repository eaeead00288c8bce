//! Counting the games that a search finds, and putting them in order.

use std::cmp::Reverse;
use std::ops::{AddAssign, Range};

use super::Target;
use crate::formats::exchange::Ruling;
use crate::rules::{BySide, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// The game is unfinished, and its file gives no result.
    Unknown = 0,
    Black = 1,
    Draw = 2,
    White = 3,
}

impl Winner {
    const ALL: [Winner; 4] = [Winner::Unknown, Winner::Black, Winner::Draw, Winner::White];

    pub fn of(result: Option<Ruling>) -> Winner {
        match result.map(Ruling::winner) {
            None => Winner::Unknown,
            Some(Some(Side::Black)) => Winner::Black,
            Some(None) => Winner::Draw,
            Some(Some(Side::White)) => Winner::White,
        }
    }
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Winner,
    /// Black's discs less White's, if the game has a score.
    margin: Option<i8>,
}

impl Outcome {
    /// The byte of a draw by discs. The bytes of the other margins lie on either side of it, and
    /// below them all are those of a [`Winner`] without a score.
    const EVEN_BYTE: u8 = 64 + Winner::ALL.len() as u8;

    pub fn of(result: Option<Ruling>) -> Outcome {
        let margin = result.filter(|it| it.score().is_some()).map(Ruling::margin);
        Outcome { winner: Winner::of(result), margin }
    }

    /// As the index stores it.
    pub(super) fn byte(self) -> u8 {
        self.margin.map_or(self.winner as u8, |it| Outcome::EVEN_BYTE.wrapping_add_signed(it))
    }

    pub(super) fn from_byte(byte: u8) -> Outcome {
        if let Some(&winner) = Winner::ALL.get(usize::from(byte)) {
            return Outcome { winner, margin: None };
        }
        let margin = byte.wrapping_sub(Outcome::EVEN_BYTE).cast_signed();
        Outcome::of(Some(Ruling::Margin(margin.clamp(-64, 64))))
    }
}

/// A win without a score counts as the whole board, as it does in a tournament.
pub fn score(result: Ruling) -> BySide<u8> {
    let whole_board = |side| if result.winner() == Some(side) { 64 } else { 0 };
    result.score().unwrap_or_else(|| BySide::from_fn(whole_board))
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    by_winner: [usize; Winner::ALL.len()],
    /// The games that have a score, and the sum of their margins.
    scored: usize,
    margins: i64,
}

impl Results {
    /// With those that have no result.
    pub fn games(self) -> usize {
        self.by_winner.iter().sum()
    }

    pub const fn wins(self) -> BySide<usize> {
        BySide::new(self.by_winner[Winner::Black as usize], self.by_winner[Winner::White as usize])
    }

    pub const fn draws(self) -> usize {
        self.by_winner[Winner::Draw as usize]
    }

    /// Black's discs less White's, over the games that have a score.
    fn mean_margin(self) -> Option<f64> {
        (self.scored > 0).then(|| self.margins as f64 / self.scored as f64)
    }

    fn count(&mut self, Outcome { winner, margin }: Outcome) {
        self.by_winner[winner as usize] += 1;
        self.scored += usize::from(margin.is_some());
        self.margins += i64::from(margin.unwrap_or(0));
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Results) {
        self.by_winner = std::array::from_fn(|at| self.by_winner[at] + other.by_winner[at]);
        self.scored += other.scored;
        self.margins += other.margins;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMove {
    pub square: Square,
    pub side: Side,
    pub results: Results,
}

impl NextMove {
    /// By how many discs the side that played it went on to win, on average.
    pub fn mean_score(&self) -> Option<f64> {
        self.results.mean_margin().map(|mean| if self.side == Side::Black { mean } else { -mean })
    }
}

/// Where the games are counted that end in the position.
const NO_SQUARE: usize = 64;

pub struct Matches {
    by_square: [Results; NO_SQUARE + 1],
    /// Each game's year above its number, so that a plain sort orders them.
    keys: Vec<u64>,
}

impl Default for Matches {
    fn default() -> Matches {
        Matches { by_square: [Results::default(); NO_SQUARE + 1], keys: Vec::new() }
    }
}

impl Matches {
    /// Of two games of one year, the one with the higher `number` counts as newer.
    pub fn add(&mut self, number: u32, year: Option<i16>, outcome: Outcome, next: Option<Square>) {
        self.by_square[next.map_or(NO_SQUARE, Square::index)].count(outcome);
        self.keys.push(u64::from(year.map_or(0, i16::unsigned_abs)) << 32 | u64::from(number));
    }

    pub fn results(&self) -> Results {
        let mut all = Results::default();
        for results in self.by_square {
            all += results;
        }
        all
    }

    /// The commonest first. Moves that a symmetry of the position makes alike are counted together,
    /// on the square where most of them were played.
    pub fn moves(&self, target: &Target) -> Vec<NextMove> {
        let Some(side) = target.mover() else { return Vec::new() };
        let order = |it: &NextMove| (Reverse(it.results.games()), it.square.to_string());
        let mut played: Vec<NextMove> = Square::all()
            .map(|square| NextMove { square, side, results: self.by_square[square.index()] })
            .filter(|it| it.results.games() > 0)
            .collect();
        played.sort_by_key(order);
        let mut moves = Vec::<NextMove>::new();
        for next in played {
            match moves.iter_mut().find(|it| target.are_alike(it.square, next.square)) {
                Some(alike) => alike.results += next.results,
                None => moves.push(next),
            }
        }
        moves.sort_by_key(order);
        moves
    }

    /// The numbers of the games in these rows, the newest first. It sorts no other row.
    pub fn newest(mut self, rows: Range<usize>) -> Vec<u32> {
        let count = self.keys.len();
        let (start, end) = (count.saturating_sub(rows.end), count.saturating_sub(rows.start));
        if start >= end {
            return Vec::new();
        }
        self.keys.select_nth_unstable(start);
        let newer = &mut self.keys[start..];
        newer.select_nth_unstable(end - start - 1);
        let wanted = &mut newer[..end - start];
        wanted.sort_unstable();
        wanted.iter().rev().map(|&key| key as u32).collect()
    }

    /// The numbers of all the games, the oldest first.
    pub fn oldest(mut self) -> impl Iterator<Item = u32> {
        self.keys.sort_unstable();
        self.keys.into_iter().map(|key| key as u32)
    }
}
