//! One game as files know it: its moves, and what little is said about them.

use std::cmp::Ordering;

use super::Date;
use crate::rules::{BySide, Line, Side};

/// A game, or a position if the line has no moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub line: Line,
    /// Empty where unknown. Never read with a control character in it.
    pub names: BySide<String>,
    /// The tournament, or failing that the place; empty if unknown.
    pub event: String,
    pub date: Option<Date>,
    /// A result that the moves do not show.
    pub ruling: Option<Ruling>,
}

impl From<Line> for Record {
    fn from(line: Line) -> Record {
        Record { line, ..Record::default() }
    }
}

impl Record {
    /// The ruling, or else the tournament score of a game that was played out.
    pub fn result(&self) -> Option<Ruling> {
        let end = self.line.end();
        self.ruling.or_else(|| end.is_over().then(|| Ruling::scored(end.board.tournament_score())))
    }
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Ruling {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Ruling::Resignation { winner }
            | Ruling::Timeout { winner }
            | Ruling::Win { winner } => Some(winner),
            Ruling::Margin(margin) => match margin.cmp(&0) {
                Ordering::Greater => Some(Side::Black),
                Ordering::Equal => None,
                Ordering::Less => Some(Side::White),
            },
        }
    }

    /// The fullest board that gives a margin.
    pub fn score(self) -> Option<BySide<u8>> {
        let Ruling::Margin(margin) = self else { return None };
        let discs = |lead: i16| ((64 + lead.clamp(-64, 64)) / 2) as u8;
        Some(BySide::new(discs(margin.into()), discs(-i16::from(margin))))
    }

    /// The score as `26-38`, Black's first.
    pub fn score_text(self) -> Option<String> {
        self.score().map(|score| format!("{}-{}", score.black, score.white))
    }

    /// From counts of at most 64 each.
    pub(super) fn scored(score: BySide<u8>) -> Ruling {
        Ruling::Margin(score.black as i8 - score.white as i8)
    }
}
