//! Which records tell of the same game.
//!
//! They do if they have the same moves, and differ in nothing that both know. Files spell names in
//! their own ways, so names are compared leniently, but only between files: within one file, a
//! difference in spelling is taken to be meant.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Winner;
use crate::formats::exchange::Date;
use crate::rules::{BySide, Line, Position, Square, Symmetry};

/// A record is compared leniently with no more than this many games of the same moves.
const MOST_COMPARED: usize = 1000;
/// A word may have one letter wrong in this many, as Dmitry has for Dmitriy.
const LETTERS_PER_SLIP: usize = 5;
/// What files write where they know no name, besides marks such as `?`.
const NO_NAMES: [&[&str]; 4] = [&["unknown"], &["anonymous"], &["nn"], &["n", "n"]];

/// A game's start and moves. From the usual start, they are turned so that all four first moves are
/// the same one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    start: Position,
    squares: Vec<Square>,
    turned_by: Symmetry,
}

impl Moves {
    pub fn new(start: Position, mut squares: Vec<Square>) -> Moves {
        let first = squares.first().filter(|_| start == Position::start());
        let turns = Symmetry::KEEPING_START.into_iter();
        let turn = first.and_then(|&first| turns.min_by_key(|it| it.square(first).index()));
        let turned_by = turn.unwrap_or_default();
        squares.iter_mut().for_each(|square| *square = turned_by.square(*square));
        Moves { start, squares, turned_by }
    }

    /// The database stores this, so a change needs a new version of its schema.
    pub fn checksum(&self) -> i32 {
        let mut checksum = crc32fast::Hasher::new();
        if self.start != Position::start() {
            checksum.update(self.start.to_string().as_bytes());
        }
        checksum.update(&Vec::from_iter(self.squares.iter().map(|it| it.index() as u8)));
        checksum.finalize().cast_signed()
    }

    fn is_like(&self, other: &Moves) -> bool {
        (self.start, &self.squares) == (other.start, &other.squares)
    }

    fn is_played_out(&self) -> bool {
        let line = Line::from_squares(self.start, self.squares.iter().copied());
        line.is_ok_and(|line| line.end().is_over())
    }
}

/// The words of a player's or an event's name. There are none if it is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(Vec<String>);

impl Name {
    /// The name has been through [`sort_key`](super::sort_key).
    pub fn new(folded: &str) -> Name {
        let words = folded.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let words: Vec<String> = words.map(String::from).collect();
        Name(if NO_NAMES.iter().any(|it| *it == words) { Vec::new() } else { words })
    }

    pub const fn is_known(&self) -> bool {
        !self.0.is_empty()
    }

    /// Each word of the shorter name has a word of its own in the longer, in any order.
    fn agrees_with(&self, other: &Name) -> bool {
        let (short, long) =
            if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let mut spare: Vec<&String> = long.0.iter().collect();
        let mut take = |is_match: &dyn Fn(&str) -> bool| {
            spare.iter().position(|it| is_match(it)).map(|at| spare.swap_remove(at)).is_some()
        };
        // Equal words pair off first, so that an initial cannot take the partner of a whole word.
        let unequal: Vec<&String> =
            short.0.iter().filter(|&word| !take(&|it| it == word)).collect();
        unequal.into_iter().all(|word| take(&|it| are_alike(word, it)))
    }
}

/// One word is the other cut short, as an initial is, or is spelled a little differently. Numbers
/// are never alike.
fn are_alike(one: &str, other: &str) -> bool {
    let letters = one.chars().count().max(other.chars().count());
    let slips = (letters + 1) / LETTERS_PER_SLIP;
    !one.chars().chain(other.chars()).any(char::is_numeric)
        && (one.starts_with(other)
            || other.starts_with(one)
            || letters > LETTERS_PER_SLIP && strsim::damerau_levenshtein(one, other) <= slips)
}

/// What one file says of one game.
#[derive(Clone, Debug)]
pub struct Account {
    /// Any number that tells the files apart.
    pub file: i64,
    pub moves: Moves,
    pub players: BySide<Name>,
    pub event: Name,
    /// The site, the round and the time of day.
    pub circumstances: [Name; 3],
    pub date: Option<Date>,
    pub winner: Winner,
    pub is_annotated: bool,
}

impl Account {
    fn date_parts(&self) -> [Option<i16>; 3] {
        let [month, day] = [Date::month, Date::day].map(|part| self.date.and_then(part));
        [self.date.map(Date::year), month.map(i16::from), day.map(i16::from)]
    }

    fn names(&self) -> [&Name; 6] {
        let [site, round, time] = &self.circumstances;
        [&self.players.black, &self.players.white, &self.event, site, round, time]
    }

    /// The account of a game that has the most of this is the one that is shown.
    fn knowledge(&self) -> (usize, bool, usize, usize, bool) {
        let known = |names: &[&Name]| names.iter().filter(|name| name.is_known()).count();
        let names = self.names();
        let (main, others) = names.split_at(3);
        let date = self.date_parts().iter().flatten().count();
        (known(main), self.is_annotated, date, known(others), self.winner != Winner::Unknown)
    }

    fn agrees_with(&self, other: &Account) -> bool {
        let mut dates = self.date_parts().into_iter().zip(other.date_parts());
        let has_other_winner =
            self.winner != other.winner && ![self.winner, other.winner].contains(&Winner::Unknown);
        dates.all(|(one, other)| one.zip(other).is_none_or(|(one, other)| one == other))
            && self.names().into_iter().zip(other.names()).all(|(one, other)| one.agrees_with(other))
            && self.moves.is_like(&other.moves)
            // On a finished board, only one of the files may know of a loss on time.
            && (!has_other_winner || self.moves.is_played_out())
    }
}

/// For each account, the index of the one that stands for its game. That is the one that knows most,
/// and the first of those.
pub fn counted_accounts(accounts: &[&Account]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..accounts.len());
    order.sort_by_cached_key(|&index| Reverse(accounts[index].knowledge()));
    let mut counted = vec![0; accounts.len()];
    // Each game is a list of its accounts, of which the first stands for it.
    let (mut games, mut games_by_text) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for index in order {
        let account = accounts[index];
        let text = (&account.moves, account.names(), account.date_parts(), account.winner as u8);
        let fits = |&other: &usize| {
            accounts[other].file != account.file && accounts[other].agrees_with(account)
        };
        let game = *games_by_text.entry(text).or_insert_with(|| {
            let mut latest = games.len().saturating_sub(MOST_COMPARED)..games.len();
            latest.find(|&game| games[game].iter().all(fits)).unwrap_or(games.len())
        });
        games.resize_with(games.len().max(game + 1), Vec::new);
        games[game].push(index);
        counted[index] = games[game][0];
    }
    counted
}
