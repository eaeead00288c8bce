//! A reason in words: what the worse move does wrong, and what comes of it.

use crate::engine::Explanation;
use crate::engine::coach::{Fault, Measure, Pair, Reason, Sequel};
use crate::rules::{BySide, Line, Move, Square};
use crate::text::explain;

/// A reason, with what its sentences need beside it.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    reason: &'a Reason,
    best: Square,
    rival: Square,
    /// The opponent's reply to the rival, unless it is a pass.
    reply: Option<Square>,
    lines: &'a Pair<Line>,
    mover: &'a str,
    opponent: &'a str,
}

impl<'a> Wording<'a> {
    /// `None` if there is no reason. `names` are those of the discs on show.
    pub fn of(explanation: &'a Explanation, names: BySide<&'a str>) -> Option<Wording<'a>> {
        let (reason, lines) = (explanation.reason.as_ref()?, explanation.lines.as_ref()?);
        let mover = explanation.position.to_move;
        Some(Wording {
            reason,
            best: explanation.best.square,
            rival: explanation.rival?.square,
            reply: lines.rival.moves().get(1).and_then(|it| it.square()),
            lines,
            mover: names[mover],
            opponent: names[!mover],
        })
    }

    /// The fault in a few words, which do not give the best move away.
    pub fn fault_in_brief(self) -> String {
        let Wording { rival, opponent, .. } = self;
        match self.reason.fault {
            Fault::XSquare(_) => explain::brief_x_square(rival),
            Fault::CSquare(_) => explain::brief_c_square(rival),
            Fault::PassesUpCorner => explain::brief_passes_up_corner(rival),
            Fault::EarlyCorner => explain::brief_early_corner(rival),
            Fault::TurnsMany(_) => explain::brief_turns_many(rival),
            Fault::TurnsFew(_) => explain::brief_turns_few(rival),
            Fault::BreaksWall(_) => explain::brief_breaks_wall(rival, opponent),
            Fault::MissesQuietMove(_) => explain::brief_misses_quiet_move(rival),
            Fault::SpendsSafeMove => explain::brief_spends_safe_move(rival),
            Fault::OpensMoves(_) => explain::brief_opens_moves(rival, opponent),
            Fault::LeavesGap(_) => explain::brief_leaves_gap(rival),
            Fault::MissesWedge => explain::brief_misses_wedge(rival),
            Fault::EvenRegion(_) | Fault::GivesUpRegion(_) => explain::brief_region(rival),
            Fault::PassesUpStableDiscs(_) => explain::brief_passes_up_stable_discs(rival),
            Fault::AllowsReply(_) | Fault::LeavesBestSquare => {
                explain::brief_allows_reply(rival, opponent)
            }
            _ => self.fault(),
        }
    }

    /// What the worse move does wrong.
    pub fn fault(self) -> String {
        let Wording { best, rival, mover, opponent, .. } = self;
        match self.reason.fault {
            Fault::XSquare(corner) => explain::x_square(rival, corner),
            Fault::CSquare(corner) => explain::c_square(rival, corner),
            Fault::TurnsBesideCorner { disc, corner } => {
                explain::turns_beside_corner(rival, disc, corner)
            }
            Fault::OpensCorner(corner) => explain::opens_corner(rival, corner, opponent),
            Fault::IgnoresThreat(corner) => explain::ignores_threat(rival, opponent, corner),
            Fault::LeavesCornerUnguarded(corner) => explain::leaves_corner_unguarded(rival, corner),
            Fault::PassesUpCorner => explain::passes_up_corner(rival, best),
            Fault::MissesCorner(corner) => explain::misses_corner(rival, corner),
            Fault::EarlyCorner => explain::early_corner(rival),
            Fault::TurnsMany(counts) => explain::turns_many(rival, counts.rival, best, counts.best),
            Fault::TurnsFew(counts) => explain::turns_few(rival, counts.rival, best, counts.best),
            Fault::BreaksWall(ref discs) => explain::breaks_wall(
                rival,
                opponent,
                discs.rival.len(),
                best,
                number(discs.best.len()),
            ),
            Fault::MissesQuietMove(ref discs) => {
                explain::misses_quiet_move(rival, discs.first().unwrap_or(&rival), best)
            }
            Fault::BuildsWall => explain::builds_wall(rival, mover),
            Fault::ExposesDiscs => explain::exposes_discs(rival, opponent),
            Fault::SpendsSafeMove => explain::spends_safe_move(rival, best, opponent),
            Fault::OpensMoves(ref moves) => {
                explain::opens_moves(rival, moves.len(), opponent, best)
            }
            Fault::LeavesChoice => explain::leaves_choice(rival, opponent),
            Fault::CrampsItself => explain::cramps_itself(rival, mover),
            Fault::LeavesGap(square) => explain::leaves_gap(rival, square, mover),
            Fault::MissesWedge => explain::misses_wedge(rival, best, opponent),
            Fault::WeakensEdge([from, to]) => explain::weakens_edge(rival, from, to, opponent),
            Fault::GivesUpEdge([from, to]) => explain::gives_up_edge(rival, from, to),
            Fault::EvenRegion(ref regions) => {
                explain::even_region(rival, regions.rival.len(), best)
            }
            Fault::GivesUpRegion(ref region) => {
                let inside = if region.contains(&rival) { rival } else { best };
                explain::gives_up_region(rival, region.len(), inside)
            }
            Fault::PassesUpStableDiscs(counts) => {
                explain::passes_up_stable_discs(rival, number(counts.rival), best, counts.best)
            }
            Fault::AllowsReply(reply) => explain::allows_reply(rival, opponent, reply, best),
            Fault::LeavesBestSquare => explain::leaves_best_square(rival, opponent, best),
            Fault::RisksEveryDisc => explain::risks_every_disc(rival, mover),
            Fault::MissesWipeout => explain::misses_wipeout(rival, opponent),
        }
    }

    /// The opponent's reply, if the sequel comes after it and no other sentence names it.
    fn answer(self) -> Option<String> {
        let Reason { ref fault, ref sequel, plies } = *self.reason;
        let is_named = matches!(
            fault,
            Fault::AllowsReply(_) | Fault::LeavesBestSquare | Fault::SpendsSafeMove
        );
        let comes_after = match sequel {
            Sequel::WipesOut | Sequel::CornerWon { .. } | Sequel::LastInRegion(_) => false,
            Sequel::CornerOpen(_) | Sequel::CornerAtRisk(_) => false,
            Sequel::QuietReply | Sequel::StrongReply { .. } => true,
            Sequel::CornerLost { .. } | Sequel::Wedge(_) | Sequel::EdgeTurned { .. } => plies > 2,
            Sequel::WipedOut => plies > 2,
            Sequel::CornerShut | Sequel::Count { .. } => plies > 1,
        };
        let reply = self.reply.filter(|_| comes_after && !is_named)?;
        let is_corner = Square::CORNERS.contains(&reply);
        Some((if is_corner { explain::answers_in_corner } else { explain::answers })(
            self.opponent,
            reply,
        ))
    }

    /// What the opponent does about it, and what comes of that.
    pub fn sequel(self) -> String {
        let outcome = self.outcome();
        self.answer().map(|answer| format!("{answer} {outcome}")).unwrap_or(outcome)
    }

    fn outcome(self) -> String {
        let Wording { best, mover, opponent, .. } = self;
        let plies = self.reason.plies;
        // It counts the moves of the side that makes the last one.
        let when = match (plies - 1) / 2 {
            0 => explain::at_once().to_owned(),
            1 => explain::next_move().to_owned(),
            count => explain::moves_later(count),
        };
        match self.reason.sequel {
            Sequel::WipedOut => explain::wiped_out(opponent, when),
            Sequel::WipesOut => explain::wipes_out(best, mover, when),
            Sequel::CornerOpen(_) => explain::corner_open(opponent, best),
            Sequel::QuietReply => explain::quiet_reply(mover),
            Sequel::StrongReply { discs } => explain::strong_reply(opponent, discs),
            Sequel::CornerLost { corner, is_forced: true } => {
                explain::corner_forced(mover, corner, best)
            }
            Sequel::CornerLost { corner, .. } => explain::corner_lost(opponent, corner, when, best),
            Sequel::CornerWon { .. } if plies == 1 => explain::corner_won_at_once(mover),
            Sequel::CornerWon { corner, is_forced: true } => {
                explain::corner_won_by_force(best, opponent, corner)
            }
            Sequel::CornerWon { corner, .. } => explain::corner_won(best, mover, corner, when),
            Sequel::CornerShut => explain::corner_shut(mover),
            Sequel::CornerAtRisk(_) if matches!(self.reason.fault, Fault::XSquare(_)) => {
                explain::x_square_risk(opponent)
            }
            Sequel::CornerAtRisk(_) => explain::c_square_risk(opponent),
            Sequel::Wedge(square) => explain::wedge(opponent, square, when),
            Sequel::EdgeTurned { square, discs } => {
                explain::edge_turned(opponent, square, when, discs, mover)
            }
            Sequel::LastInRegion(_) => {
                let outcome = explain::last_in_region(opponent, best, mover);
                self.pass().map(|pass| format!("{outcome} {pass}")).unwrap_or(outcome)
            }
            Sequel::Count { measure, ref squares } => self.count(measure, squares.map(Vec::len)),
        }
    }

    /// A pass that only one of the lines has, and that overturns the rule of odd and even there.
    fn pass(self) -> Option<String> {
        let passes = self.lines.map(|line| line.moves().iter().position(|&it| it == Move::Pass));
        let (first, ply) = match (passes.best, passes.rival) {
            (Some(ply), None) => (self.best, ply),
            (None, Some(ply)) => (self.rival, ply),
            _ => return None,
        };
        Some(explain::pass_turns_order(
            first,
            if ply.is_multiple_of(2) { self.mover } else { self.opponent },
        ))
    }

    fn count(self, measure: Measure, counts: Pair<usize>) -> String {
        use Measure::*;
        let Wording { best, mover, opponent, .. } = self;
        let (plies, other) = (self.reason.plies, number(counts.best));
        let Some((side, counted)) = self.counted(measure, counts.rival) else {
            return explain::reply_turns(counts.rival, best, other);
        };
        let has = if plies <= 2 { explain::has_now } else { explain::has_soon };
        let sentence = has(side, counted, best, other);
        let lesson = match measure {
            MoverMoves if plies == 2 && counts.rival == 0 => {
                return explain::must_pass(mover, best);
            }
            OpponentMoves if plies == 1 && counts.best == 0 => {
                return explain::would_pass(best, opponent);
            }
            OpponentMoves | OpponentSafeMoves => explain::why_their_moves(opponent),
            MoverMoves | MoverSafeMoves => explain::why_own_moves().to_owned(),
            MoverFrontier => explain::why_frontier(opponent),
            _ => return sentence,
        };
        format!("{sentence} {lesson}")
    }

    /// What a side has in a position in which the reason counts something.
    pub fn tally(self, measure: Measure, count: usize) -> Option<String> {
        self.counted(measure, count).map(|(side, counted)| explain::has(side, counted))
    }

    /// Whose things are counted, and the count in words. `None` for what no side has.
    fn counted(self, measure: Measure, count: usize) -> Option<(&'a str, String)> {
        use Measure::*;
        let counted = match measure {
            TurnedByReply => return None,
            MoverMoves | OpponentMoves if count == 0 => explain::no_moves().to_owned(),
            MoverMoves | OpponentMoves => explain::moves(count),
            MoverSafeMoves | OpponentSafeMoves if count == 0 => explain::no_safe_moves().to_owned(),
            MoverSafeMoves | OpponentSafeMoves => explain::safe_moves(count),
            MoverFrontier => explain::frontier_discs(count),
            MoverStableDiscs | OpponentStableDiscs => explain::stable_discs(count),
            MoverDiscsOn([from, to]) if count == 0 => explain::no_edge_discs(from, to),
            MoverDiscsOn([from, to]) => explain::edge_discs(count, from, to),
        };
        let is_opponents =
            matches!(measure, OpponentMoves | OpponentSafeMoves | OpponentStableDiscs);
        Some((if is_opponents { self.opponent } else { self.mover }, counted))
    }
}

fn number(count: usize) -> String {
    if count == 0 { explain::none().to_owned() } else { count.to_string() }
}
