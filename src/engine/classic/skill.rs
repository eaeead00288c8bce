//! What each of levels 1 to 9 knows and sees. Up to level 5 each learns a principle, as a person
//! does, and from there each looks further. The matches in `docs/engine.md` space them.

use super::evaluation::{Terms, Weights};
use crate::engine::Level;

/// What a player knows and how far it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub weights: Weights,
    /// How many moves it looks ahead, its own included.
    pub depth: u8,
    /// With so many empty squares or fewer, it plays perfectly.
    pub exact_from: u8,
    /// How much chance is added to each move's score, so that its games differ. Moves that score
    /// closer than this look alike to it.
    pub noise: i32,
}

/// Wants many discs, and heads for the corners by way of the squares that give them away.
const GREEDY: Terms = Terms { discs: 100, x_squares: 300, c_squares: 50, ..Terms::NONE };
/// A corner is worth a few discs.
const LIKES_CORNERS: Terms = Terms { discs: 100, corners: 500, ..Terms::NONE };
/// Takes any corner, and keeps off the X-squares.
const AVOIDS_X_SQUARES: Terms = Terms { corners: 3000, x_squares: -1500, ..LIKES_CORNERS };
const AVOIDS_C_SQUARES: Terms = Terms { c_squares: -600, ..AVOIDS_X_SQUARES };

impl Weights {
    /// The weights of a player who knows every principle. Until late in the game discs count
    /// against their side, since each gives the other side moves.
    pub const FULL: Weights = Weights {
        early: Terms {
            discs: -40,
            mobility: 22,
            potential_mobility: 32,
            corners: 1000,
            corner_moves: 400,
            x_squares: -1100,
            c_squares: -250,
            stable_edges: 170,
            parity: 0,
        },
        late: Terms {
            discs: 0,
            mobility: 22,
            potential_mobility: 22,
            corners: 600,
            corner_moves: 300,
            x_squares: -200,
            c_squares: -100,
            stable_edges: 150,
            parity: 100,
        },
    };
}

impl Skill {
    /// `None` for a level that another engine plays.
    pub const fn of(level: Level) -> Option<Skill> {
        Some(match level {
            Level::Level1 => Skill::novice(GREEDY),
            Level::Beginner => Skill::novice(LIKES_CORNERS),
            Level::Level3 => Skill::novice(AVOIDS_X_SQUARES),
            Level::Level4 => Skill::novice(AVOIDS_C_SQUARES),
            Level::Level5 => Skill { weights: Weights::FULL, depth: 1, exact_from: 0, noise: 100 },
            Level::Advanced => {
                Skill { weights: Weights::FULL, depth: 2, exact_from: 4, noise: 350 }
            }
            Level::Level7 => Skill { weights: Weights::FULL, depth: 3, exact_from: 8, noise: 150 },
            Level::Level8 => Skill { weights: Weights::FULL, depth: 5, exact_from: 10, noise: 170 },
            // As deep as the search's limit of nodes allows.
            Level::Master => Skill { weights: Weights::FULL, depth: 60, exact_from: 14, noise: 60 },
            _ => return None,
        })
    }

    /// The noise is greater early in the game, so that a person cannot win the same game twice.
    pub(super) fn noise_at(&self, empties: u8) -> i32 {
        self.noise.max(match empties {
            53.. => 300,
            41.. if self.depth > 1 => 150,
            _ => 0,
        })
    }

    /// Sees only its own move, and miscounts by a disc or so.
    const fn novice(terms: Terms) -> Skill {
        Skill {
            weights: Weights { early: terms, late: terms },
            depth: 1,
            exact_from: 0,
            noise: 300,
        }
    }
}
