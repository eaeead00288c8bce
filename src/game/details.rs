//! What is said about a game apart from its moves, and how much of it may be corrected.

use super::{Game, Ruling, Seat};
use crate::rules::{BySide, Side};

/// Corrections to a game. What is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    pub date: Option<String>,
    /// `Some(None)` opens the game again.
    pub result: Option<Option<Ruling>>,
}

/// Why a game's result cannot be corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedResult {
    Board,
    Clock,
    /// The other player has a copy of the game, which must agree with ours.
    Shared,
}

impl Details {
    /// The computer has no name, and those of a network game are the players' own until it ends.
    pub fn can_rename(game: &Game, side: Side) -> bool {
        !game.seats[side].is_computer() && !game.is_network_game()
    }

    pub fn fixed_result(game: &Game) -> Option<FixedResult> {
        let is_out_of_time = matches!(game.forfeit, Some(Ruling::Timeout { .. }));
        if game.position().is_over() {
            Some(FixedResult::Board)
        } else if game.has_seat(Seat::is_distant) {
            Some(FixedResult::Shared)
        } else {
            (is_out_of_time && game.clock.is_some()).then_some(FixedResult::Clock)
        }
    }

    /// Leaves out what the game does not allow.
    pub fn apply(self, game: &mut Game) {
        for side in Side::BOTH {
            if let Some(new) = self.names[side].clone().filter(|_| Details::can_rename(game, side))
                && let Seat::Person(name) | Seat::Remote(name) | Seat::Correspondent(name) =
                    &mut game.seats[side]
            {
                *name = new;
            }
        }
        if let Some(event) = self.event {
            game.event = event;
        }
        if let Some(date) = self.date {
            game.date = date;
        }
        if let Some(result) = self.result.filter(|_| Details::fixed_result(game).is_none()) {
            (game.forfeit, game.undone_forfeit) = (result, None);
        }
    }
}
