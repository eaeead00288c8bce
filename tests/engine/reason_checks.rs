//! Whether a reason holds in its lines, and whether the best move avoids it.

use pm_othello::engine::coach::{Access, Details, Edge, Fault, Measure, Merit, Pair, Sequel};
use pm_othello::engine::{Explanation, PlayedMove};
use pm_othello::rules::{Line, Move, Position, Side, Square};

use crate::board_facts::{
    distance, frontier, is_corner, region, safe_moves, stable, stable_squares,
};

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

/// The discs between a move of `side` on `square` and its disc on `anchor`, if it traps them all.
fn trapped(position: &Position, side: Side, square: Square, anchor: Square) -> Vec<Square> {
    let (x, y) = (anchor.column() - square.column(), anchor.row() - square.row());
    let between: Vec<_> = (1..distance(square, anchor))
        .filter_map(|far| square.offset(far * x.signum(), far * y.signum()))
        .collect();
    let is_trap = (x == 0 || y == 0 || x.abs() == y.abs())
        && [square, anchor].map(|it| position.board.get(it)) == [None, Some(side)]
        && between.iter().all(|&it| position.board.get(it) == Some(!side));
    if is_trap { between } else { Vec::new() }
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
            Fault::EarlyCorner => {
                is_corner(rival) && !is_corner(best) && !self.after(1).best.is_legal(rival)
            }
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
            Fault::MissesPass | Fault::RunsOutOfMoves => true,
        }
    }

    pub fn has_details(&self, details: &Details) -> bool {
        let Case { start, mover, lines, .. } = *self;
        let is_new = |&it: &Square| self.allows(it) && !start.board.is_legal(!mover, it);
        let is_lost = |&it: &Square| {
            start.is_legal(it)
                && self.after(2).map(|at| at.is_legal(it)) == Pair { best: true, rival: false }
        };
        let is_lost_anchor = |&disc: &Square| {
            turned(&lines.rival, 1).contains(&disc)
                && details.lost_moves.iter().any(|&it| !trapped(&start, mover, it, disc).is_empty())
        };
        let is_threatened = |corner| {
            let [before, after] = [1, 2].map(|plies| self.after(plies).rival.board);
            is_corner(corner) && !before.is_legal(!mover, corner) && after.is_legal(!mover, corner)
        };
        details.access.is_none_or(|it| self.has_access(it))
            && details.new_moves.iter().all(is_new)
            && details.lost_moves.iter().all(is_lost)
            && details.lost_anchors.iter().all(is_lost_anchor)
            && details.threat.is_none_or(is_threatened)
            && details.merit.as_ref().is_none_or(|it| self.has_merit(it))
            && details.corner_fault.as_ref().is_none_or(|it| self.has_fault(it))
    }

    fn has_access(&self, access: Access) -> bool {
        let Case { start, mover, rival, lines, .. } = *self;
        match access {
            Access::Opened { square, disc, anchor } => {
                self.allows(square)
                    && !start.board.is_legal(!mover, square)
                    && (disc == rival || turned(&lines.rival, 0).contains(&disc))
                    && trapped(&self.after(1).rival, !mover, square, anchor).contains(&disc)
            }
            Access::Left { square, anchor } => {
                self.allows(square)
                    && !trapped(&start, !mover, square, anchor).is_empty()
                    && turned(&lines.best, 0).contains(&anchor)
            }
        }
    }

    fn has_merit(&self, merit: &Merit) -> bool {
        let Case { start, mover, best, lines, .. } = *self;
        match *merit {
            Merit::Quiet => turned_outside(&lines.best, 0).is_empty(),
            Merit::TurnsEdge(ref discs) => {
                let is_on_edge = |at: &Square| at.row() % 7 == 0 || at.column() % 7 == 0;
                is_on_edge(&best)
                    && turned(&lines.best, 0).iter().filter(|it| is_on_edge(it)).eq(discs)
            }
            Merit::Threatens(corner) => {
                let can_take = self.after(1).map(|it| it.board.is_legal(mover, corner));
                is_corner(corner) && !start.is_legal(corner) && can_take.best && !can_take.rival
            }
        }
    }

    /// The words name some of the moves and stable discs that are counted.
    fn are_such(&self, measure: Measure, squares: &Pair<Vec<Square>>, plies: usize) -> bool {
        use Measure::*;
        let (after, mover) = (self.after(plies), self.mover);
        [(after.best, &squares.best), (after.rival, &squares.rival)].iter().all(|(at, squares)| {
            squares.iter().all(|&it| match measure {
                MoverMoves => at.board.is_legal(mover, it),
                OpponentMoves => at.board.is_legal(!mover, it),
                MoverSafeMoves => safe_moves(at, mover).contains(&it),
                OpponentSafeMoves => safe_moves(at, !mover).contains(&it),
                MoverStableDiscs => stable_squares(at, mover).contains(&it),
                OpponentStableDiscs => stable_squares(at, !mover).contains(&it),
                MoverFrontier | MoverDiscsOn(_) | TurnedByReply => true,
            })
        })
    }

    pub fn has_sequel(&self, sequel: &Sequel, plies: usize) -> bool {
        let (Case { mover, best, lines, .. }, after) = (self, self.after(plies));
        let (mover, last) = (*mover, lines.map(|line| square_at(line, plies - 1)));
        let owners = |corner| lines.map(|line| line.end().board.get(corner));
        let has_discs = |side| after.map(|it| it.board.discs()[side] > 0);
        let is_opponents = plies.is_multiple_of(2);
        let passes = lines.map(|line| line.moves().get(plies - 1) == Some(&Move::Pass));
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
            Sequel::MoverPasses => !is_opponents && passes == Pair { best: false, rival: true },
            Sequel::OpponentPasses => is_opponents && passes == Pair { best: true, rival: false },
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
                    && self.are_such(measure, squares, plies)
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
                MoverSafeMoves => safe_moves(at, mover).len(),
                OpponentSafeMoves => safe_moves(at, !mover).len(),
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
