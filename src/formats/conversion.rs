//! Between a game of the library and a record of an exchange file.

use jiff::civil::DateTime;

use super::exchange::{Date, Record, one_line};
use crate::game::{Game, Seat, Tags};

impl Record {
    /// A game between two people, so that opening it never sets the computer going.
    pub fn into_game(self, identity: u64, created: DateTime) -> Game {
        Game {
            forfeit: self.ruling.filter(|it| !(it.is_plain() && self.line.end().is_over())),
            date: self.date_text(|date| date.to_string()).unwrap_or_default(),
            tree: self.tree,
            event: self.event,
            tags: self.tags,
            is_imported: true,
            ..Game::new(identity, created, self.names.map(Seat::Person), self.line)
        }
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record {
            line: game.standard_line(),
            tree: game.standard_tree(),
            names: game.seats.clone().map(|seat| match seat.level() {
                Some(level) => format!("Computer ({level})"),
                None => one_line(seat.name().chars()),
            }),
            event: one_line(game.event.chars()),
            ruling: game.forfeit,
            tags: game.tags.clone(),
            ..dated(game)
        };
        if let (Some(clock), None) = (&game.clock, game.tags.get(Tags::TIME_CONTROL)) {
            record.tags.add(Tags::TIME_CONTROL, &clock.allowance.as_secs().to_string());
        }
        record
    }
}

impl Date {
    /// When a game was played, as far as that is certain.
    pub fn of(game: &Game) -> Option<Date> {
        dated(game).date
    }
}

/// A record of nothing but the game's date. A game that was played here and given no date has the
/// day on which it was begun. That of an imported game stays unknown.
fn dated(game: &Game) -> Record {
    let mut record = Record::default();
    if game.date.is_empty() && !game.is_imported {
        record.date = Some(game.created.date().into());
    } else {
        record.set_date(&game.date, None);
    }
    record
}
