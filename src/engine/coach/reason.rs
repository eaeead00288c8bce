//! What is wrong with a move: what it does itself, and what then follows. The best move avoids both.

use super::{Pair, Theme};
use crate::rules::Square;

/// An edge, by its two corners.
pub type Edge = [Square; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fault: Fault,
    pub sequel: Sequel,
    /// How many moves of a line, passes included, it takes to show the sequel.
    pub plies: usize,
    pub details: Details,
}

/// The squares that a beginner needs to find the reason on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Why only the rival lets the opponent play its reply, or in the corner that is open.
    pub access: Option<Access>,
    /// Further moves that the opponent gains by the rival, and not by the best move.
    pub new_moves: Vec<Square>,
    /// Moves that the mover had, and that it still has after two plies of the best line only.
    pub lost_moves: Vec<Square>,
    /// Discs that close the lines of those moves, and that the reply turns.
    pub lost_anchors: Vec<Square>,
    /// The corner that is lost later, if the reply already threatens to take it.
    pub threat: Option<Square>,
    pub merit: Option<Merit>,
    /// A second fault, where a corner is plainly at stake and the first is not about it.
    pub corner_fault: Option<Fault>,
}

/// How the opponent comes to have a move on `square`, which traps discs against its `anchor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The rival places or turns `disc`, which lies between the two.
    Opened { square: Square, disc: Square, anchor: Square },
    /// The move was there already, and the best move turns the anchor.
    Left { square: Square, anchor: Square },
}

/// What the best move can be seen to do well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It turns no disc that lies next to an empty square.
    Quiet,
    /// It turns these discs along the edge that it is played on.
    TurnsEdge(Vec<Square>),
    /// It gives the mover a move in this corner, and the rival does not.
    Threatens(Square),
}

/// What the rival does wrong, in the terms of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It lies diagonally next to this empty corner.
    XSquare(Square),
    /// It lies on the edge next to this empty corner.
    CSquare(Square),
    /// It turns a disc next to an empty corner.
    TurnsBesideCorner {
        disc: Square,
        corner: Square,
    },
    /// The opponent could not play in this corner before, and now can.
    OpensCorner(Square),
    /// The opponent could already play in this corner, and the best move stops that.
    IgnoresThreat(Square),
    /// The opponent comes to win this corner, and none of the above is why.
    LeavesCornerUnguarded(Square),
    /// The best move is a corner.
    PassesUpCorner,
    /// The best move leads to this corner.
    MissesCorner(Square),
    /// It takes a corner that the mover gets after the best move too.
    EarlyCorner,
    /// How many discs each move turns, early in the game.
    TurnsMany(Pair<usize>),
    /// The same near the end, where the discs that are turned mostly stay so.
    TurnsFew(Pair<usize>),
    /// It leaves more discs for the reply to turn, near the end.
    ExposesDiscs,
    /// The discs that each move turns and that still lie next to an empty square.
    BreaksWall(Pair<Vec<Square>>),
    /// It turns these discs, which lie next to empty squares, and the best move turns none such.
    MissesQuietMove(Vec<Square>),
    /// The mover's discs come to lie on the outside, and none of the above is why.
    BuildsWall,
    /// It is a safe move that the opponent cannot play, and that is still there after the best.
    SpendsSafeMove,
    /// The moves that it makes possible for the opponent, and the best move does not.
    OpensMoves(Vec<Square>),
    /// The opponent keeps moves that the best move takes away.
    LeavesChoice,
    /// The mover runs short of moves, and none of the above is why.
    CrampsItself,
    /// It leaves this square empty between two of the mover's discs on an edge.
    LeavesGap(Square),
    /// The best move is a wedge.
    MissesWedge,
    /// It puts a disc on this edge, which the opponent then attacks.
    WeakensEdge(Edge),
    GivesUpEdge(Edge),
    /// It starts a region with an even number of empty squares, and the best move an odd one.
    EvenRegion(Pair<Vec<Square>>),
    /// It lets the opponent play last in this region.
    GivesUpRegion(Vec<Square>),
    /// How many discs each move makes stable.
    PassesUpStableDiscs(Pair<usize>),
    /// The opponent replies here, which is not possible after the best move.
    AllowsReply(Square),
    /// The opponent replies on the square of the best move.
    LeavesBestSquare,
    /// The best move leads to a pass of the opponent's.
    MissesPass,
    /// It leads to a pass of the mover's.
    RunsOutOfMoves,
    /// It leaves the mover so few discs that all can be turned.
    RisksEveryDisc,
    /// The best move leads to a game without one opposing disc.
    MissesWipeout,
}

/// What comes of the fault. It is seen after [`Reason::plies`] moves of the rival's line, unless
/// the best move's is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The mover has no disc left.
    WipedOut,
    /// In the best move's line, the opponent has none.
    WipesOut,
    /// The opponent can play in this corner straight after the rival.
    CornerOpen(Square),
    /// The opponent takes this corner later. If it `is_forced`, the mover has run out of safe moves.
    CornerLost { corner: Square, is_forced: bool },
    /// In the best move's line the mover takes this corner, and in the rival's does not. If it
    /// `is_forced`, the opponent has run out of safe moves.
    CornerWon { corner: Square, is_forced: bool },
    /// After the reply, the mover can no longer play in the corner that was passed up.
    CornerShut,
    /// The opponent does not take this corner within the line, but has a disc next to it to attack.
    CornerAtRisk(Square),
    /// The opponent plays here, between two of the mover's discs on an edge.
    Wedge(Square),
    /// The opponent's move on this square turns so many of the mover's discs along an edge.
    EdgeTurned { square: Square, discs: usize },
    /// The reply turns no disc that lies next to an empty square.
    QuietReply,
    /// The reply is so many discs better than any other.
    StrongReply { discs: i32 },
    /// The mover has to pass.
    MoverPasses,
    /// In the best move's line, the opponent has to.
    OpponentPasses,
    /// The opponent has played last in this region. In the best move's line the mover does.
    LastInRegion(Vec<Square>),
    /// The squares that are counted in each line.
    Count { measure: Measure, squares: Pair<Vec<Square>> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    OpponentMoves,
    /// Those that are not next to an empty corner, and open no corner.
    OpponentSafeMoves,
    MoverMoves,
    MoverSafeMoves,
    /// Discs next to an empty square.
    MoverFrontier,
    /// Discs that can never be turned.
    MoverStableDiscs,
    OpponentStableDiscs,
    MoverDiscsOn(Edge),
    /// The discs that the opponent's reply turns.
    TurnedByReply,
}

impl Reason {
    pub const fn theme(&self) -> Theme {
        use Fault::*;
        match self.fault {
            XSquare(_) => Theme::XSquare,
            CSquare(_) => Theme::CSquare,
            TurnsBesideCorner { .. } | OpensCorner(_) | IgnoresThreat(_) => Theme::Corner,
            LeavesCornerUnguarded(_) | PassesUpCorner | MissesCorner(_) => Theme::Corner,
            EarlyCorner | SpendsSafeMove => Theme::Tempo,
            TurnsMany(_) => Theme::Greed,
            BreaksWall(_) | MissesQuietMove(_) | BuildsWall => Theme::Wall,
            OpensMoves(_) | LeavesChoice | CrampsItself => Theme::Mobility,
            MissesPass | RunsOutOfMoves => Theme::Mobility,
            LeavesGap(_) | MissesWedge => Theme::Wedge,
            WeakensEdge(_) | GivesUpEdge(_) => Theme::Edge,
            EvenRegion(_) | GivesUpRegion(_) => Theme::Parity,
            PassesUpStableDiscs(_) => Theme::Stable,
            TurnsFew(_) | ExposesDiscs | RisksEveryDisc | MissesWipeout => Theme::Count,
            // To allow a move is a mistake only for what that move does.
            AllowsReply(_) | LeavesBestSquare => self.sequel.theme(),
        }
    }
}

impl Sequel {
    const fn theme(&self) -> Theme {
        use {Measure::*, Sequel::*};
        match self {
            WipedOut | WipesOut | Count { measure: TurnedByReply, .. } => Theme::Count,
            CornerOpen(_) | CornerLost { .. } | CornerWon { .. } => Theme::Corner,
            CornerShut | CornerAtRisk(_) => Theme::Corner,
            Wedge(_) => Theme::Wedge,
            QuietReply | StrongReply { .. } => Theme::Tempo,
            EdgeTurned { .. } | Count { measure: MoverDiscsOn(_), .. } => Theme::Edge,
            LastInRegion(_) => Theme::Parity,
            Count { measure: MoverStableDiscs | OpponentStableDiscs, .. } => Theme::Stable,
            Count { measure: MoverFrontier, .. } => Theme::Wall,
            Count { .. } | MoverPasses | OpponentPasses => Theme::Mobility,
        }
    }
}
