//! Counting the games that a search finds, and putting them in order.

use std::cmp::Reverse;
use std::ops::{AddAssign, Range};

use super::Target;
use crate::formats::exchange::Ruling;
use crate::rules::{BySide, Side, Square};

/// The index stores these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// The game is unfinished, and its file gives no result.
    Unknown = 0,
    Black = 1,
    Draw = 2,
    White = 3,
}

impl Winner {
    pub(super) const ALL: [Winner; 4] =
        [Winner::Unknown, Winner::Black, Winner::Draw, Winner::White];

    pub fn of(result: Option<Ruling>) -> Winner {
        match result.map(Ruling::winner) {
            None => Winner::Unknown,
            Some(Some(Side::Black)) => Winner::Black,
            Some(None) => Winner::Draw,
            Some(Some(Side::White)) => Winner::White,
        }
    }
}

/// A win without a score counts as the whole board, as it does in a tournament.
pub fn score(result: Ruling) -> BySide<u8> {
    let whole_board = |side| if result.winner() == Some(side) { 64 } else { 0 };
    result.score().unwrap_or_else(|| BySide::from_fn(whole_board))
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results([usize; Winner::ALL.len()]);

impl Results {
    /// With those that have no result.
    pub fn games(self) -> usize {
        self.0.iter().sum()
    }

    pub const fn wins(self) -> BySide<usize> {
        BySide::new(self.0[Winner::Black as usize], self.0[Winner::White as usize])
    }

    pub const fn draws(self) -> usize {
        self.0[Winner::Draw as usize]
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Results) {
        self.0 = std::array::from_fn(|index| self.0[index] + other.0[index]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMove {
    pub square: Square,
    pub results: Results,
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
    pub fn add(&mut self, number: u32, year: Option<i16>, winner: Winner, next: Option<Square>) {
        self.by_square[next.map_or(NO_SQUARE, Square::index)].0[winner as usize] += 1;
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
        let order = |it: &NextMove| (Reverse(it.results.games()), it.square.to_string());
        let mut played: Vec<NextMove> = Square::all()
            .map(|square| NextMove { square, results: self.by_square[square.index()] })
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
