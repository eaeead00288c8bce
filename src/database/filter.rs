//! Choosing games by player, event and year.

use std::ops::RangeInclusive;

use super::sort_key;
use crate::rules::{BySide, Side};

/// The default lets every game pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: String,
    /// `player` is somebody's whole name, and no longer name passes for it.
    pub is_whole_name: bool,
    /// The side that the player must have had.
    pub side: Option<Side>,
    pub event: String,
    /// A game of no known year is in no range.
    pub years: Option<RangeInclusive<i16>>,
}

/// What was typed is not a year, or the years are in the wrong order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotYears;

impl Filter {
    const ALL_YEARS: RangeInclusive<i16> = 1000..=9999;

    /// From the first and the last year as they were typed. An empty one leaves that end open.
    ///
    /// # Errors
    /// Unless each has four digits, and the first is not the later.
    pub fn years(first: &str, last: &str) -> Result<Option<RangeInclusive<i16>>, NotYears> {
        let year = |typed: &str| match sort_key(typed).trim() {
            "" => Ok(None),
            year => year
                .parse()
                .ok()
                .filter(|it| Self::ALL_YEARS.contains(it))
                .map(Some)
                .ok_or(NotYears),
        };
        let (first, last) = (year(first)?, year(last)?);
        let years =
            first.unwrap_or(*Self::ALL_YEARS.start())..=last.unwrap_or(*Self::ALL_YEARS.end());
        if years.is_empty() { Err(NotYears) } else { Ok(first.or(last).map(|_| years)) }
    }

    /// The first and the last year. One is `None` if that end is open.
    pub fn year_ends(&self) -> [Option<i16>; 2] {
        let (years, all) = (self.years.as_ref().unwrap_or(&Self::ALL_YEARS), Self::ALL_YEARS);
        [(*years.start(), *all.start()), (*years.end(), *all.end())]
            .map(|(year, open)| (year != open).then_some(year))
    }

    pub fn player_words(&self) -> Words {
        let whole = self.is_whole_name.then(|| sort_key(&self.player));
        Words { whole, ..Words::new(&self.player) }
    }

    /// Given which of a game's players have the name that is wanted.
    pub fn passes_players(&self, is_named: BySide<bool>) -> bool {
        self.side.map_or(is_named.black || is_named.white, |side| is_named[side])
    }

    pub fn passes_year(&self, year: Option<i16>) -> bool {
        self.years.as_ref().is_none_or(|years| year.is_some_and(|year| years.contains(&year)))
    }
}

/// What has been typed to find a name. Each word must be in the name, in any order, since files
/// disagree on whether the family name comes first.
pub struct Words {
    words: Vec<String>,
    /// The only name that will do, if one has been chosen.
    whole: Option<String>,
}

impl Words {
    pub fn new(typed: &str) -> Words {
        let folded = sort_key(typed);
        let words = folded.split([' ', ',']).filter(|it| !it.is_empty()).map(String::from);
        Words { words: words.collect(), whole: None }
    }

    /// Then every name passes.
    pub const fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The name has been through [`sort_key`].
    pub fn are_in(&self, folded: &str) -> bool {
        match &self.whole {
            Some(whole) => whole == folded,
            None => self.words.iter().all(|word| folded.contains(word)),
        }
    }
}
