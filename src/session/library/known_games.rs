//! Telling which games of an import the library has already. It has a game if one of its own has
//! the same moves, and agrees with all else that the import says: names, event, date, result and
//! variations. So a bare transcript adds nothing to a game with names, but new comments do.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::formats::exchange::Record;
use crate::game::{Game, GameId, Library};
use crate::rules::BySide;

/// The moves, two names, the event, the date, the result and the tree.
const FACTS: usize = 7;

/// A hash of each thing that is known of a game.
type Facts = [Option<u64>; FACTS];

/// Which of them are given.
type Given = [bool; FACTS];

pub struct KnownGames {
    games: Vec<(Facts, GameId)>,
    /// For each choice of facts that has been asked about, the games by those facts alone.
    indexes: HashMap<Given, HashMap<Facts, GameId>>,
}

impl KnownGames {
    /// Only as much of the library as could match one of `incoming`.
    pub fn new(library: &Library, incoming: &[Game]) -> KnownGames {
        let scores: HashSet<_> = incoming.iter().map(discs).collect();
        let alike = library.games().filter(|it| scores.contains(&discs(it)) && is_like_import(it));
        let games = alike.map(|game| (facts(&Record::from(game)), game.id)).collect();
        KnownGames { games, indexes: HashMap::new() }
    }

    /// The game that makes this one needless. Without such a game, this one is known from now on.
    pub fn find_or_add(&mut self, game: &Game) -> Option<GameId> {
        let mut record = Record::from(game);
        // Or it would be the day of the import.
        record.date.take_if(|_| game.date.is_empty());
        let facts = facts(&record);
        let given = facts.map(|fact| fact.is_some());
        let index = self.indexes.entry(given).or_insert_with(|| {
            self.games.iter().map(|&(facts, id)| (only(facts, given), id)).collect()
        });
        if let Some(&id) = index.get(&facts) {
            return Some(id);
        }
        for (&given, index) in &mut self.indexes {
            index.insert(only(facts, given), game.id);
        }
        self.games.push((facts, game.id));
        None
    }
}

/// A game that goes on against the computer, a peer or the clock is no stand-in for one to study.
fn is_like_import(game: &Game) -> bool {
    game.is_over() || game.clock.is_none() && !game.has_seat(|seat| !seat.is_person())
}

fn discs(game: &Game) -> (u8, u8) {
    let BySide { black, white } = game.position().board.discs();
    (black, white)
}

fn facts(record: &Record) -> Facts {
    let text = |text: &str| (!text.is_empty()).then(|| hash(text));
    // Files differ in whether they have a last pass.
    let squares: Vec<_> = record.line.squares().collect();
    [
        Some(hash((record.line.start(), squares))),
        text(&record.names.black),
        text(&record.names.white),
        text(&record.event),
        record.date.map(|date| hash((date.year(), date.month(), date.day()))),
        record.ruling.map(hash),
        (!record.tree.is_empty()).then(|| hash(&record.tree)),
    ]
}

fn only(facts: Facts, given: Given) -> Facts {
    std::array::from_fn(|index| facts[index].filter(|_| given[index]))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
