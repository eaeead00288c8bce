//! A person's results against the computer. They are worked out from the games, and never stored.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{End, Game, GameId, Ruling, Seat};
use crate::engine::Level;
use crate::rules::Side;

/// No more given moves than these count as an opening.
const LONGEST_OPENING: usize = 12;
/// Following the results weighs so many of the latest games at each level.
const RECENT_GAMES: i8 = 8;

/// The help that a person had in a game against the computer. Stored with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// The engine's advice was on show while the game went on.
    pub hints: bool,
    /// Play went on from an earlier position. Undo followed by Redo changes nothing, and is not one.
    pub take_backs: bool,
    /// The level changed, or a side changed hands, after the game had begun.
    pub changed_players: bool,
}

impl Aids {
    pub fn any(self) -> bool {
        self != Aids::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

/// A finished game between one person and the computer, from the person's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    pub played: DateTime,
    /// The person's name, which may be empty.
    pub player: String,
    pub level: Level,
    pub ending: Ending,
    /// The person's discs and the computer's, unless the game ended by forfeit.
    pub discs: Option<(u8, u8)>,
    /// The corners that the person was given.
    pub handicap: u8,
    pub aids: Aids,
    /// What the person's mistakes cost, if the game has been reviewed.
    pub discs_lost: Option<i32>,
}

impl GameResult {
    /// A game from a position that was set up, or from late in another game, says nothing of how
    /// the person fares at its level, and has no result here. Nor has one whose result was only
    /// stated, in the game's details.
    pub fn of(game: &Game) -> Option<GameResult> {
        GameResult::at(&game.counted_end()?, game)
    }

    fn at(end: &End, game: &Game) -> Option<GameResult> {
        let is_stated = end.ruling.is_some_and(Ruling::is_plain);
        if !game.has_usual_start() || game.opening_plies > LONGEST_OPENING || is_stated {
            return None;
        }
        let person = end.seats.find(Seat::is_person)?;
        let level = end.seats[!person].level()?;
        let discs = end.line.end().board.discs();
        let ending = match end.ruling.unwrap_or(Ruling::Score(discs)).winner() {
            Some(winner) if winner == person => Ending::Won,
            Some(_) => Ending::Lost,
            None => Ending::Drawn,
        };
        Some(GameResult {
            game: game.id,
            played: game.created,
            player: end.seats[person].name().to_owned(),
            level,
            ending,
            discs: end.ruling.is_none().then_some((discs[person], discs[!person])),
            handicap: game.handicap().filter(|it| it.side == person).map_or(0, |it| it.corners),
            aids: end.aids,
            discs_lost: game.review.discs_lost(&end.line, person, game.opening_plies),
        })
    }

    /// Oldest first. A game that has been duplicated counts once.
    pub fn all<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<GameResult> {
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(|game| (game.created, game.number));
        let mut seen = HashSet::new();
        let first_of_its_kind = |game: &Game| {
            let end = game.counted_end()?;
            let result = GameResult::at(&end, game)?;
            let levels = Side::BOTH.map(|side| end.seats[side].level());
            let moves = (*end.line.start(), end.line.moves().to_vec());
            seen.insert((moves, levels, result.player.clone())).then_some(result)
        };
        games.into_iter().filter_map(first_of_its_kind).collect()
    }

    /// A handicap is help too, but one that was agreed, so the level still follows such a game.
    pub fn had_help(&self) -> bool {
        self.aids.any() || self.handicap > 0
    }

    /// 1 for a win without help, -1 for a loss, and otherwise 0.
    fn step(&self) -> i8 {
        match self.ending {
            Ending::Won if !self.aids.any() => 1,
            Ending::Won | Ending::Drawn => 0,
            Ending::Lost => -1,
        }
    }

    /// The level for the next game, when it follows the results. A win leads up and a loss down, but
    /// only to a level that has been the closer match. Someone who is between two levels would otherwise
    /// swing between an easy game and a hard one. `earlier` is oldest first. The levels of 1994 are not
    /// on the ladder, and give `None`.
    pub fn next_level(&self, earlier: &[GameResult]) -> Option<Level> {
        let step = self.step();
        let Some(next) = Level::from_number(self.level.number()?.saturating_add_signed(step))
        else {
            return Some(self.level);
        };
        let lead = |level: Level| -> i8 {
            let others =
                earlier.iter().filter(|it| it.game != self.game && it.player == self.player);
            let at_level = others.chain([self]).filter(|it| it.level == level);
            at_level.rev().take(RECENT_GAMES as usize).map(|it| it.step() * step).sum()
        };
        let (here, there) = (lead(self.level), lead(next));
        let is_closer = here > (-there).max(0) || here == RECENT_GAMES;
        Some(if is_closer { next } else { self.level })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    /// Only the levels that have been played, in the order of the ladder.
    pub fn by_level(results: &[GameResult]) -> BTreeMap<Level, Tally> {
        let mut tallies = BTreeMap::<Level, Tally>::new();
        for result in results {
            let tally = tallies.entry(result.level).or_default();
            match result.ending {
                Ending::Won => tally.won += 1,
                Ending::Drawn => tally.drawn += 1,
                Ending::Lost => tally.lost += 1,
            }
        }
        tallies
    }

    /// The share of the points, to the nearest percent. A draw counts half.
    pub fn percent(self) -> usize {
        let games = (self.won + self.drawn + self.lost).max(1);
        (100 * self.won + 50 * self.drawn + games / 2) / games
    }
}
