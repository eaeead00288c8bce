//! Whether a reason holds in its lines, and whether the best move avoids it.

use pm_othello::engine::coach::{Edge, Fault, Measure, Pair, Sequel};
use pm_othello::engine::{Explanation, PlayedMove};
use pm_othello::rules::{Line, Position, Side, Square};

use crate::board_facts::{distance, frontier, is_corner, region, safe_moves, stable};

pub struct Case<'a> {
    start: Position,
    mover: Side,
    best: Square,
    rival: Square,
    lines: &'a Pair<Line>,
}

fn is_on([from, to]: Edge, at: Square) -> bool {
    let is_in_line = |of: fn(Square) -> i32| of(from) == of(to) && of(at) == of(from);
    is_in_line(Square::row) || is_in_line(Square::column)
}

fn is_between_edge_discs(position: &Position, square: Square, side: Side) -> bool {
    let is_on_edge = |at: Square| at.row() % 7 == 0 || at.column() % 7 == 0;
    let along = Square::all().filter(|&at| is_on_edge(at) && steps(at, square) == 1);
    is_on_edge(square) && along.map(|at| position.board.get(at)).eq([Some(side); 2])
}

const fn steps(from: Square, to: Square) -> i32 {
    (from.row() - to.row()).abs() + (from.column() - to.column()).abs()
}

/// The discs that the move at `ply` turns.
fn turned(line: &Line, ply: usize) -> Vec<Square> {
    let [before, after] = [ply, ply + 1].map(|plies| line.position_at(plies).board);
    Square::all()
        .filter(|&at| before.get(at).is_some() && before.get(at) != after.get(at))
        .collect()
}

/// Those of them that lie next to an empty square.
fn turned_outside(line: &Line, ply: usize) -> Vec<Square> {
    let board = line.position_at(ply + 1).board;
    let is_outside =
        |&disc: &Square| Square::all().any(|at| board.get(at).is_none() && distance(at, disc) == 1);
    turned(line, ply).into_iter().filter(is_outside).collect()
}

fn square_at(line: &Line, ply: usize) -> Option<Square> {
    line.moves().get(ply)?.square()
}

impl<'a> Case<'a> {
    pub fn new(explanation: &'a Explanation) -> Case<'a> {
        let (start, lines) = (explanation.position, explanation.lines.as_ref().unwrap());
        let (best, rival) = (explanation.best.square, explanation.rival.unwrap().square);
        assert_eq!(
            lines.map(|line| (*line.start(), square_at(line, 0))),
            Pair { best, rival }.map(|&it| (start, Some(it)))
        );
        Case { start, mover: start.to_move, best, rival, lines }
    }

    fn after(&self, plies: usize) -> Pair<Position> {
        self.lines.map(|line| line.position_at(plies))
    }

    fn is_beside_empty(&self, square: Square, corner: Square) -> bool {
        is_corner(corner) && self.start.board.get(corner).is_none() && distance(square, corner) == 1
    }

    /// Only the rival lets the opponent play there.
    fn allows(&self, square: Square) -> bool {
        self.after(1).rival.is_legal(square) && !self.after(1).best.is_legal(square)
    }

    /// A fault that only sums up its sequel is checked with that.
    pub fn has_fault(&self, fault: &Fault) -> bool {
        let Case { start, mover, best, rival, lines } = *self;
        let could_play = |square| start.board.is_legal(!mover, square);
        let (counts, outside) =
            (lines.map(|it| turned(it, 0).len()), lines.map(|it| turned_outside(it, 0)));
        let is_alone_beside = |corner, way| {
            let is_such = |square, corner| {
                self.is_beside_empty(square, corner) && steps(square, corner) == way
            };
            is_such(rival, corner) && !Square::CORNERS.into_iter().any(|it| is_such(best, it))
        };
        match *fault {
            Fault::XSquare(corner) => is_alone_beside(corner, 2),
            Fault::CSquare(corner) => is_alone_beside(corner, 1),
            Fault::TurnsBesideCorner { disc, corner } => {
                let is_turned = lines.map(|it| turned(it, 0).contains(&disc));
                self.is_beside_empty(disc, corner) && is_turned.rival && !is_turned.best
            }
            Fault::OpensCorner(corner) => self.allows(corner) && !could_play(corner),
            Fault::IgnoresThreat(corner) => self.allows(corner) && could_play(corner),
            Fault::LeavesCornerUnguarded(corner) => {
                lines.rival.end().board.get(corner) == Some(!mover)
            }
            Fault::PassesUpCorner => is_corner(best),
            Fault::MissesCorner(corner) => lines.best.end().board.get(corner) == Some(mover),
            Fault::EarlyCorner => is_corner(rival) && !is_corner(best),
            Fault::TurnsMany(said) => said == counts && counts.rival >= counts.best + 2,
            Fault::TurnsFew(said) => said == counts && counts.rival < counts.best,
            Fault::BreaksWall(ref said) => {
                *said == outside && outside.rival.len() > outside.best.len()
            }
            Fault::MissesQuietMove(ref said) => *said == outside.rival && outside.best.is_empty(),
            Fault::SpendsSafeMove => {
                self.after(2).best.is_legal(rival) && square_at(&lines.rival, 1) == Some(best)
            }
            Fault::OpensMoves(ref moves) => {
                moves.iter().all(|&it| self.allows(it) && !could_play(it))
            }
            Fault::LeavesGap(square) => {
                let is_gap = self.after(1).map(|it| is_between_edge_discs(it, square, mover));
                is_gap.rival && !is_gap.best
            }
            Fault::MissesWedge => is_between_edge_discs(&start, best, !mover),
            Fault::WeakensEdge(edge) => is_on(edge, rival) && !is_corner(rival),
            Fault::EvenRegion(ref said) => {
                let sizes = Pair { best, rival }.map(|&it| region(&start, it).len());
                said.map(Vec::len) == sizes && (sizes.rival % 2, sizes.best % 2) == (0, 1)
            }
            Fault::GivesUpRegion(ref said) => region(&start, said[0]).len() == said.len(),
            Fault::PassesUpStableDiscs(said) => {
                said == self.after(1).map(|it| stable(it, mover) - stable(&start, mover))
            }
            Fault::AllowsReply(reply) => {
                self.allows(reply) && square_at(&lines.rival, 1) == Some(reply)
            }
            Fault::LeavesBestSquare => square_at(&lines.rival, 1) == Some(best),
            Fault::ExposesDiscs | Fault::BuildsWall | Fault::LeavesChoice | Fault::CrampsItself => {
                true
            }
            Fault::GivesUpEdge(_) | Fault::RisksEveryDisc | Fault::MissesWipeout => true,
        }
    }

    pub fn has_sequel(&self, sequel: &Sequel, plies: usize) -> bool {
        let (Case { mover, best, lines, .. }, after) = (self, self.after(plies));
        let (mover, last) = (*mover, lines.map(|line| square_at(line, plies - 1)));
        let owners = |corner| lines.map(|line| line.end().board.get(corner));
        let has_discs = |side| after.map(|it| it.board.discs()[side] > 0);
        let is_opponents = plies.is_multiple_of(2);
        match *sequel {
            Sequel::WipedOut => has_discs(mover) == Pair { best: true, rival: false },
            Sequel::WipesOut => has_discs(!mover) == Pair { best: false, rival: true },
            Sequel::CornerOpen(corner) => {
                self.allows(corner) && self.after(12).best.board.get(corner) != Some(!mover)
            }
            Sequel::CornerLost { corner, .. } => {
                last.rival == Some(corner) && is_opponents && owners(corner).best != Some(!mover)
            }
            Sequel::CornerWon { corner, .. } => {
                last.best == Some(corner) && !is_opponents && owners(corner).rival != Some(mover)
            }
            Sequel::CornerShut => !after.rival.is_legal(*best),
            Sequel::CornerAtRisk(corner) => self.is_beside_empty(self.rival, corner),
            Sequel::Wedge(square) => {
                last.rival == Some(square)
                    && is_opponents
                    && is_between_edge_discs(&self.after(plies - 1).rival, square, mover)
            }
            Sequel::EdgeTurned { square, discs } => {
                let [a1, h1, a8, h8] = Square::CORNERS;
                let on = |edge| {
                    turned(&lines.rival, plies - 1).iter().filter(|&&it| is_on(edge, it)).count()
                };
                let is_right = [[a1, h1], [a1, a8], [h1, h8], [a8, h8]]
                    .into_iter()
                    .any(|edge| on(edge) == discs);
                last.rival == Some(square) && is_opponents && is_right
            }
            Sequel::QuietReply => turned_outside(&lines.rival, 1).is_empty(),
            Sequel::StrongReply { discs } => discs >= 2,
            Sequel::LastInRegion(ref region) => {
                let last_in = lines.map(|line| {
                    let is_filled = region.iter().all(|&it| line.end().board.get(it).is_some());
                    let last =
                        PlayedMove::all(line).filter(|it| region.contains(&it.square)).last();
                    last.filter(|_| is_filled).map(|it| it.position.to_move)
                });
                last_in == Pair { best: Some(mover), rival: Some(!mover) }
            }
            Sequel::Count { measure, ref squares } => {
                self.counts(measure, squares.map(Vec::len), plies)
            }
        }
    }

    fn counts(&self, measure: Measure, said: Pair<usize>, plies: usize) -> bool {
        use Measure::*;
        let mover = self.mover;
        let counts = self.lines.map(|line| {
            let at = &line.position_at(plies);
            match measure {
                MoverMoves => at.board.legal_squares(mover).count(),
                OpponentMoves => at.board.legal_squares(!mover).count(),
                MoverSafeMoves => safe_moves(at, mover),
                OpponentSafeMoves => safe_moves(at, !mover),
                MoverFrontier => frontier(at, mover),
                MoverStableDiscs => stable(at, mover),
                OpponentStableDiscs => stable(at, !mover),
                MoverDiscsOn(edge) => Square::all()
                    .filter(|&it| is_on(edge, it) && at.board.get(it) == Some(mover))
                    .count(),
                TurnedByReply => turned(line, 1).len(),
            }
        });
        let favors_best = match measure {
            MoverMoves | MoverSafeMoves | MoverStableDiscs | MoverDiscsOn(_) => {
                counts.best > counts.rival
            }
            TurnedByReply => counts.best <= counts.rival,
            _ => counts.best < counts.rival,
        };
        said == counts && favors_best
    }
}
