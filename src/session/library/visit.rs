//! A game of the database that is on the board for study, without joining the library.

use crate::game::Game;
use crate::rules::Square;

pub struct Visit {
    /// The game as it came.
    original: Game,
    /// The position of the person's own game that was on show before.
    pub way_back: Vec<Square>,
}

impl Visit {
    pub fn new(game: &Game, way_back: Vec<Square>) -> Visit {
        Visit { original: game.clone(), way_back }
    }

    pub fn has_new_variations(&self, game: &Game) -> bool {
        game.tree != self.original.tree
    }

    /// Whether the game now holds work that the person would look for in the library at once.
    /// Moves that were only tried join it when the visit ends.
    pub fn has_work(&self, game: &Game) -> bool {
        let Game { line, seats, forfeit, event, date, tree, .. } = &self.original;
        // A pass is made by itself.
        !game.line.squares().eq(line.squares())
            || (&game.seats, &game.forfeit, &game.event, &game.date)
                != (seats, forfeit, event, date)
            || game.tree.comments() != tree.comments()
    }
}
