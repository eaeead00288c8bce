//! One game as files know it: its moves, and what is said about them.

use super::date::{Order, Reading};
use super::{Date, one_line};
use crate::game::{Ruling, Tags, Tree};
use crate::rules::{BySide, Line};

/// A game, or a position if the line has no moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The main line.
    pub line: Line,
    /// Its variations and comments, as [`Game::tree`](crate::game::Game::tree) holds them.
    pub tree: Tree,
    /// Empty where unknown. Never read with a control character in it.
    pub names: BySide<String>,
    /// The tournament; empty if unknown.
    pub event: String,
    /// As much of the date as is certain.
    pub date: Option<Date>,
    /// The date as it was typed, if it could not be read for certain; else empty.
    pub unclear_date: String,
    /// A result that the moves do not show.
    pub ruling: Option<Ruling>,
    /// All else that the file said of the game.
    pub tags: Tags,
}

impl From<Line> for Record {
    fn from(line: Line) -> Record {
        Record { line, ..Record::default() }
    }
}

impl Record {
    /// The tag that keeps SGF's list of the days of a long game.
    pub(super) const DATES: &str = "Dates";

    /// Reads a date, and keeps a time of day after it as a tag. `usual` is the order of day and
    /// month that other dates of the file have shown.
    pub fn set_date(&mut self, text: &str, usual: Option<Order>) {
        self.unclear_date.clear();
        let text = one_line(text.chars());
        match Reading::of(&text, usual) {
            Reading::Unknown => self.date = None,
            Reading::Sure(date, time) => {
                self.date = Some(date);
                self.tags.add(Tags::TIME, &time);
            }
            Reading::List(first) => {
                self.date = Some(first);
                self.tags.add(Record::DATES, &text);
            }
            Reading::Unclear(year) => {
                (self.date, self.unclear_date) = (year, text.trim().to_owned());
            }
        }
    }

    /// The date as it was typed if it is not clear, and else as `spell` has it.
    pub fn date_text(&self, spell: impl FnOnce(Date) -> String) -> Option<String> {
        match self.unclear_date.as_str() {
            "" => self.date.map(spell),
            typed => Some(typed.to_owned()),
        }
    }

    /// The event, or for a game that has none, the site.
    pub fn occasion(&self) -> &str {
        self.tags.occasion(&self.event)
    }

    /// The ruling, or else the tournament score of a game that was played out.
    pub fn result(&self) -> Option<Ruling> {
        let end = self.line.end();
        self.ruling.or_else(|| end.is_over().then(|| Ruling::scored(end.board.tournament_score())))
    }
}
