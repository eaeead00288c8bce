//! Between a game of the library and a record of an exchange file.

use jiff::civil::DateTime;

use super::exchange::{Date, Record, Ruling};
use crate::game::{Forfeit, ForfeitCause, Game, Seat};
use crate::rules::Side;

impl Record {
    /// A game between two people, so that opening it never sets the computer going.
    pub fn into_game(self, identity: u64, created: DateTime) -> Game {
        let ruling = self.ruling.filter(|ruling| !(ruling.is_plain() && self.line.end().is_over()));
        Game {
            forfeit: ruling.map(Forfeit::from),
            tree: self.tree,
            event: self.event,
            date: self.date.map(|date| date.to_string()).unwrap_or_default(),
            ..Game::new(identity, created, self.names.map(Seat::Person), self.line)
        }
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        Record {
            line: game.standard_line(),
            tree: game.standard_tree(),
            names: game.seats.clone().map(|seat| match seat.level() {
                Some(level) => format!("Computer ({level})"),
                None => seat.name().to_owned(),
            }),
            event: game.event.clone(),
            date: Date::parse(&game.date).or(Some(game.created.date().into())),
            ruling: game.forfeit.map(Ruling::from),
        }
    }
}

impl From<Ruling> for Forfeit {
    fn from(ruling: Ruling) -> Forfeit {
        let cause = match ruling {
            Ruling::Resignation { .. } => ForfeitCause::Resignation,
            Ruling::Timeout { .. } => ForfeitCause::Time,
            _ => ruling.score().map_or(ForfeitCause::Ruling, ForfeitCause::Score),
        };
        Forfeit { loser: !ruling.winner().unwrap_or(Side::Black), cause }
    }
}

impl From<Forfeit> for Ruling {
    fn from(Forfeit { loser, cause }: Forfeit) -> Ruling {
        match cause {
            ForfeitCause::Time => Ruling::Timeout { winner: !loser },
            ForfeitCause::Resignation => Ruling::Resignation { winner: !loser },
            ForfeitCause::Ruling => Ruling::Win { winner: !loser },
            ForfeitCause::Score(score) => Ruling::stated(score),
        }
    }
}
