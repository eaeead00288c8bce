//! A result that is declared: by a resignation, by the clock, or by whoever recorded the game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{BySide, Side};

/// How a game was decided, where its board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ruling {
    Resignation {
        winner: Side,
    },
    Timeout {
        winner: Side,
    },
    /// With neither reason nor score given.
    Win {
        winner: Side,
    },
    /// Black's discs less White's, from -64 to 64. Zero is a draw.
    Margin(i8),
    /// A score that its margin does not give, as when discs were counted on an unfinished board.
    Score(BySide<u8>),
}

impl Ruling {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self.margin().cmp(&0) {
            Ordering::Greater => Some(Side::Black),
            Ordering::Equal => None,
            Ordering::Less => Some(Side::White),
        }
    }

    /// `None` for a draw.
    pub fn loser(self) -> Option<Side> {
        self.winner().map(|winner| !winner)
    }

    /// Black's discs less White's. A win without a score counts as a whole board.
    pub fn margin(self) -> i8 {
        match self {
            Ruling::Resignation { winner }
            | Ruling::Timeout { winner }
            | Ruling::Win { winner } => {
                if winner == Side::Black {
                    64
                } else {
                    -64
                }
            }
            Ruling::Margin(margin) => margin,
            Ruling::Score(score) => score.black.min(64) as i8 - score.white.min(64) as i8,
        }
    }

    /// It gives no reason, and so says nothing that a finished board would not.
    pub const fn is_plain(self) -> bool {
        !matches!(self, Ruling::Resignation { .. } | Ruling::Timeout { .. })
    }

    /// For a margin, the fullest board that gives it.
    pub fn score(self) -> Option<BySide<u8>> {
        let discs = |lead: i16| ((64 + lead.clamp(-64, 64)) / 2) as u8;
        match self {
            Ruling::Margin(margin) => {
                Some(BySide::new(discs(margin.into()), discs(-i16::from(margin))))
            }
            Ruling::Score(score) => Some(score),
            _ => None,
        }
    }

    /// The ruling whose score is exactly this.
    pub fn stated(score: BySide<u8>) -> Ruling {
        let margin = Ruling::scored(score);
        if margin.score() == Some(score) { margin } else { Ruling::Score(score) }
    }

    /// The score as `26-38`, Black's first.
    pub fn score_text(self) -> Option<String> {
        self.score().map(|score| format!("{}-{}", score.black, score.white))
    }

    /// The margin alone.
    pub fn scored(score: BySide<u8>) -> Ruling {
        Ruling::Margin(Ruling::Score(score).margin())
    }
}
