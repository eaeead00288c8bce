//! Between a game of the library and a record of an exchange file.

use jiff::civil::DateTime;

use super::exchange::{Date, Record, Ruling};
use crate::game::{Forfeit, ForfeitCause, Game, Seat};

impl Record {
    /// A game between two people, so that opening it never sets the computer going.
    pub fn into_game(self, identity: u64, created: DateTime) -> Game {
        let forfeit = self.ruling.and_then(|ruling| {
            let cause = match ruling {
                Ruling::Resignation { .. } => ForfeitCause::Resignation,
                Ruling::Timeout { .. } => ForfeitCause::Time,
                Ruling::Win { .. } | Ruling::Margin(_) => ForfeitCause::Ruling,
            };
            let played_out = cause == ForfeitCause::Ruling && self.line.end().is_over();
            ruling.winner().filter(|_| !played_out).map(|winner| Forfeit { loser: !winner, cause })
        });
        Game {
            forfeit,
            event: self.event,
            date: self.date.map(|date| date.to_string()).unwrap_or_default(),
            ..Game::new(identity, created, self.names.map(Seat::Person), self.line)
        }
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let ruling = game.forfeit.map(|Forfeit { loser, cause }| match cause {
            ForfeitCause::Time => Ruling::Timeout { winner: !loser },
            ForfeitCause::Resignation => Ruling::Resignation { winner: !loser },
            ForfeitCause::Ruling => Ruling::Win { winner: !loser },
        });
        Record {
            line: game.standard_line(),
            names: game.seats.clone().map(|seat| match seat.level() {
                Some(level) => format!("Computer ({level})"),
                None => seat.name().to_owned(),
            }),
            event: game.event.clone(),
            date: Date::parse(&game.date).or(Some(game.created.date().into())),
            ruling,
        }
    }
}
