//! Searching the person's own games. They are in memory, and few enough to need no index.

use std::sync::Arc;

use super::{Found, FoundGame, Matches, Outcome, Player, Query, Target, Words, players, sort_key};
use crate::formats::exchange::{Date, Record, Ruling};
use crate::game::Game;
use crate::rules::{BySide, Square};

/// Only main lines count, and only games in which a move has been made.
pub fn search_library(library: &[Arc<Game>], query: &Query) -> Found {
    let (target, filter) = (Target::new(&query.position), &query.filter);
    let (player, event) = (filter.player_words(), Words::new(&filter.event));
    let mut games: Vec<&Game> =
        library.iter().map(Arc::as_ref).filter(|game| game.line.plies() > 0).collect();
    games.sort_unstable_by_key(|game| game.number);
    let reach =
        |game: &Game| target.find(game.line.start(), &game.line.squares().collect::<Vec<Square>>());
    let has = |words: &Words, name: &str| words.is_empty() || words.are_in(&sort_key(name));

    let mut matches = Matches::default();
    for (number, &game) in (0..).zip(&games) {
        let Some(reached) = reach(game) else { continue };
        let year = Date::of(game).map(Date::year);
        let is_named = match player.is_empty() {
            true => BySide::new(true, true),
            false => Record::from(game).names.map(|name| has(&player, &name)),
        };
        if filter.passes_year(year)
            && filter.passes_players(is_named)
            && has(&event, game.occasion())
        {
            matches.add(number, year, Outcome::of(result(game)), reached.next);
        }
    }

    let (results, moves) = (matches.results(), matches.moves(&target));
    let listed = matches.newest(query.rows.clone()).into_iter().filter_map(|number| {
        let game = games[number as usize];
        Some(FoundGame { record: Record::from(game), reached: reach(game)?, id: Some(game.id) })
    });
    let (first_row, is_empty) = (query.rows.start, games.is_empty());
    Found { results, moves, first_row, games: listed.collect(), is_empty }
}

pub fn library_players<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<Player> {
    let names = games.filter(|game| game.line.plies() > 0).map(|game| Record::from(game).names);
    players(names.flat_map(|names| [(names.black, 1), (names.white, 1)]))
}

fn result(game: &Game) -> Option<Ruling> {
    let played_out = || game.is_over().then(|| Ruling::Score(game.score()));
    game.forfeit.or_else(played_out)
}
