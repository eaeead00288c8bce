//! Why one move is better than another, as data. The window puts it into words and marks.
//!
//! "The mover" is the side to move in the position explained, and "the opponent" the other. Every
//! line starts in that position, with the best move or with its rival.

use super::Theme;
use crate::engine::MoveValue;
use crate::rules::{Move, Position, Square};

/// Moves that differ by fewer discs than this are about equal.
pub const LEAST_GAP: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub position: Position,
    /// The move that is explained: the best one, or a worse one that was asked about.
    pub subject: Square,
    /// Both values are whole discs for the mover, from one search.
    pub best: MoveValue,
    /// The move that the best one is compared with. It is the worse move that was asked about, or
    /// else a corner that the best move passes up, or else the second best. `None` if there is only
    /// one move.
    pub rival: Option<MoveValue>,
    pub corner_remark: Option<CornerRemark>,
    /// `None` if the moves are about equal, or if nothing that can be shown accounts for the gap.
    pub reason: Option<Reason>,
}

impl Explanation {
    /// How many discs the best move gains over its rival.
    pub fn gap(&self) -> i32 {
        self.rival.map_or(0, |rival| self.best.value.discs() - rival.value.discs())
    }

    /// What kind of mistake the worse move is, if there is a reason.
    pub fn theme(&self) -> Option<Theme> {
        Some(match self.reason.as_ref()? {
            Reason::BesideCorner(_) => Theme::XSquare,
            Reason::Count { .. } => Theme::Mobility,
            Reason::DeniesReply(_) | Reason::SpoilsReply(_) => Theme::Tempo,
            Reason::PreparesMove(_) => Theme::Tempo,
            Reason::OddRegion(_) | Reason::LastInRegion { .. } => Theme::Parity,
            Reason::FinalDiscs { .. } | Reason::WinsAtOnce => Theme::Count,
            _ => Theme::Corner,
        })
    }

    pub fn is_about_best(&self) -> bool {
        self.subject == self.best.square
    }

    /// The subject with its value.
    pub fn subject_value(&self) -> MoveValue {
        self.rival.filter(|_| !self.is_about_best()).unwrap_or(self.best)
    }
}

/// Two things that are compared: one belongs to the best move, and the other to its rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<T> {
    pub best: T,
    pub rival: T,
}

impl<T> Pair<T> {
    pub fn map<'a, U>(&'a self, convert: impl Fn(&'a T) -> U) -> Pair<U> {
        Pair { best: convert(&self.best), rival: convert(&self.rival) }
    }
}

/// What a learner would otherwise ask: why a corner is declined or given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CornerRemark {
    /// The rival takes this corner, but the mover gets it later anyway.
    CanWait(Square),
    /// The rival takes this corner, and is still the worse move.
    Declined(Square),
    /// The best move lets the opponent take this corner, and the rival does not.
    Offered(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The best move ends the game with a win.
    WinsAtOnce,
    /// The best move takes a corner, and the rival does not.
    TakesCorner,
    /// The line starts with the best move, and the mover achieves this with its last move.
    Gains(Achievement, Vec<Move>),
    /// The line starts with the rival, and the opponent achieves this with its last move.
    Concedes(Achievement, Vec<Move>),
    /// The line starts with the best move and the loss of a corner. Its last move is the gain.
    Sacrifice(Compensation, Vec<Move>),
    /// The rival lies next to this empty corner, and the best move next to none.
    BesideCorner(Square),
    /// The opponent's best reply to the rival, which is not possible after the best move.
    DeniesReply(Square),
    /// The opponent's best reply to the rival, which after the best move would be a mistake.
    SpoilsReply(Square),
    /// The best move, the reply, and a strong next move that the rival's line does not offer.
    PreparesMove(Vec<Move>),
    /// The best move leads to a better count of something. `lines` are two lines of equal length,
    /// and `squares` are what is counted at the end of each.
    Count { measure: Measure, lines: Pair<Vec<Move>>, squares: Pair<Vec<Square>> },
    /// The regions of empty squares played into: odd for the best move, and even for the rival.
    OddRegion(Pair<Vec<Square>>),
    /// The mover plays last in this region after the best move, and the opponent after the rival.
    LastInRegion { region: Vec<Square>, lines: Pair<Vec<Move>> },
    /// The mover's discs between two corners, at the end of two perfect lines.
    FinalDiscs { corners: [Square; 2], lines: Pair<Vec<Move>>, counts: Pair<usize> },
}

/// What a side achieves with the last move of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Achievement {
    /// The other side has no disc left.
    Wipeout,
    Corner,
    /// The other side must pass.
    Pass,
    /// A disc between two opposing ones, on an edge with an empty corner.
    Wedge,
}

/// What the mover gets for a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compensation {
    Achievement(Achievement),
    /// The last move in the region of empty squares around the corner.
    LastInRegion,
    /// So many more stable discs than before the line.
    StableDiscs(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measure {
    OpponentMoves,
    /// The opponent's moves that are not next to an empty corner and give no corner away.
    OpponentSafeMoves,
    MoverMoves,
    MoverSafeMoves,
    /// Discs next to an empty square.
    MoverFrontier,
    OpponentFrontier,
    /// Discs that can never be turned.
    MoverStableDiscs,
    OpponentStableDiscs,
}
