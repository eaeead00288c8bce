//! The names that Find offers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::identity::Name;
use super::sort_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// The name as [`sort_key`] has it.
    pub folded: String,
    pub games: usize,
}

/// Adds up the games of each name, whatever its case and accents. Those with the most come first.
pub fn players(games_by_name: impl IntoIterator<Item = (String, usize)>) -> Vec<Player> {
    let mut players = BTreeMap::new();
    for (name, games) in games_by_name {
        let folded = sort_key(&name);
        players.entry(folded.clone()).or_insert(Player { name, folded, games: 0 }).games += games;
    }
    let is_player = |it: &Player| it.games > 0 && Name::new(&it.folded).is_known();
    let mut players: Vec<Player> = players.into_values().filter(is_player).collect();
    players.sort_by_key(|player| Reverse(player.games));
    players
}
