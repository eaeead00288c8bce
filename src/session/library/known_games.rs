//! Telling which games of an import the library has already. It has a game if one of its own has
//! the same moves, and agrees with all else that the import says: names, event, date, result,
//! variations and tags. So a bare transcript adds nothing to a game with names, but new comments do.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::formats::exchange::Record;
use crate::game::{Game, GameId, Library, Tags, Tree};
use crate::rules::BySide;

/// The moves, two names, the event, the date, the result and the tree.
const FACTS: usize = 7;

/// Of games that differ in nothing but their tags, so that a file full of them takes no longer.
const MOST_COMPARED: usize = 1_000;

/// A hash of each thing that is known of a game.
type Facts = [Option<u64>; FACTS];

/// Which of them are given.
type Given = [bool; FACTS];

pub struct KnownGames {
    games: Vec<Known>,
    /// For each choice of facts that has been asked about, the places in `games` by those facts alone.
    indexes: HashMap<Given, HashMap<Facts, Vec<usize>>>,
}

struct Known {
    id: GameId,
    facts: Facts,
    /// `None` for a game that was imported before tags were kept, and so may have had any.
    tags: Option<HashSet<u64>>,
}

impl Known {
    fn of(game: &Game) -> Known {
        let record = Record::from(game);
        let is_early_import =
            !game.is_imported && !game.date.is_empty() && !game.has_seat(|it| !it.is_person());
        Known {
            id: game.id,
            facts: facts(&record),
            tags: (!is_early_import).then(|| tag_values(&record.tags)),
        }
    }

    fn has_tags_of(&self, other: &Known) -> bool {
        self.tags
            .as_ref()
            .zip(other.tags.as_ref())
            .is_none_or(|(own, others)| others.is_subset(own))
    }
}

impl KnownGames {
    /// Only as much of the library as could match one of `incoming`.
    pub fn new(library: &Library, incoming: &[Game]) -> KnownGames {
        let scores: HashSet<_> = incoming.iter().map(discs).collect();
        let alike = library.games().filter(|it| scores.contains(&discs(it)) && is_like_import(it));
        let games = alike.map(Known::of).collect();
        KnownGames { games, indexes: HashMap::new() }
    }

    /// The game that makes this one needless. Without such a game, this one is known from now on.
    pub fn find_or_add(&mut self, game: &Game) -> Option<GameId> {
        let new = Known::of(game);
        let given = new.facts.map(|fact| fact.is_some());
        let index = self.indexes.entry(given).or_insert_with(|| {
            let mut index = HashMap::<_, Vec<_>>::new();
            for (at, known) in self.games.iter().enumerate() {
                index.entry(only(known.facts, given)).or_default().push(at);
            }
            index
        });
        let alike = index.get(&new.facts).into_iter().flatten().map(|&at| &self.games[at]);
        if let Some(known) = alike.take(MOST_COMPARED).find(|known| known.has_tags_of(&new)) {
            return Some(known.id);
        }
        for (&given, index) in &mut self.indexes {
            index.entry(only(new.facts, given)).or_default().push(self.games.len());
        }
        self.games.push(new);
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
    // A tree may have the main line in any place among its branches, or not at all.
    let tree = match record.tree.is_empty() {
        true => Tree::default(),
        false => record.tree.with_line(&record.line).without_line(&record.line),
    };
    [
        Some(hash((record.line.start(), squares))),
        text(&record.names.black),
        text(&record.names.white),
        text(record.occasion()),
        record.date_text(|date| date.to_string()).map(hash),
        record.ruling.map(hash),
        (!tree.is_empty()).then(|| hash(&tree)),
    ]
}

/// Formats differ in what they call a tag, so only its value counts.
fn tag_values(tags: &Tags) -> HashSet<u64> {
    let values = tags.iter().map(|(_, value)| value).chain([tags.on_moves.as_str()]);
    values.filter(|value| !value.is_empty()).map(hash).collect()
}

fn only(facts: Facts, given: Given) -> Facts {
    std::array::from_fn(|index| facts[index].filter(|_| given[index]))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
