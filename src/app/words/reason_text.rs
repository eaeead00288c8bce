//! A reason in words: what the worse move does wrong, and what comes of it.

use std::fmt::Display;

use crate::engine::Explanation;
use crate::engine::coach::{Access, Fault, Measure, Merit, Pair, Reason, Sequel, squares_of};
use crate::rules::{BySide, Line, Move, Square};
use crate::text::{self, explain};

/// No sentence names more moves or discs than this.
const MOST_NAMED: usize = 3;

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
            Fault::EarlyCorner => explain::early_corner(rival, best, opponent),
            Fault::TurnsMany(counts) => explain::turns_many(rival, counts.rival, best, counts.best),
            Fault::TurnsFew(counts) => explain::turns_few(rival, counts.rival, best, counts.best),
            Fault::BreaksWall(ref discs) => {
                explain::breaks_wall(rival, opponent, some_of(&discs.rival))
            }
            Fault::MissesQuietMove(ref discs) => {
                explain::misses_quiet_move(rival, discs.first().unwrap_or(&rival), opponent)
            }
            Fault::BuildsWall => explain::builds_wall(rival, mover),
            Fault::ExposesDiscs => explain::exposes_discs(rival, opponent),
            Fault::SpendsSafeMove => explain::spends_safe_move(rival, best, opponent),
            Fault::OpensMoves(ref moves) => {
                explain::opens_moves(rival, opponent, best, some_of(moves))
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
            Fault::GivesUpRegion(ref region) => explain::gives_up_region(rival, region.len()),
            Fault::PassesUpStableDiscs(counts) => {
                explain::passes_up_stable_discs(rival, number(counts.rival), best, counts.best)
            }
            Fault::AllowsReply(reply) => explain::allows_reply(rival, opponent, reply, best),
            Fault::LeavesBestSquare => explain::leaves_best_square(rival, opponent, best),
            Fault::MissesPass => explain::misses_pass(rival),
            Fault::RunsOutOfMoves => explain::runs_out_of_moves(rival, mover),
            Fault::RisksEveryDisc => explain::risks_every_disc(rival, mover),
            Fault::MissesWipeout => explain::misses_wipeout(rival, opponent),
        }
    }

    /// What the opponent does about it, what comes of that, and what else is plain to see.
    pub fn sequel(self) -> String {
        let mut sentences = [
            self.corner_fault(),
            self.answer(),
            self.access(),
            self.corner_taken(),
            self.new_moves(),
            Some(self.outcome()),
            self.merit(),
        ];
        // A second fault would part a reply or a corner from what is said about it.
        if self.is_reply_named() || self.risk().is_some() {
            sentences.rotate_left(1);
        }
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whether the fault has named the opponent's move that the reason turns on.
    const fn is_reply_named(self) -> bool {
        use Fault::*;
        matches!(self.reason.sequel, Sequel::CornerOpen(_))
            || matches!(self.reason.fault, AllowsReply(_) | LeavesBestSquare | SpendsSafeMove)
            || matches!(self.reason.fault, OpensCorner(_) | IgnoresThreat(_))
    }

    /// The opponent's reply, if it matters and no other sentence names it.
    fn answer(self) -> Option<String> {
        let Reason { ref sequel, plies, ref details, .. } = *self.reason;
        let reply = self.reply.filter(|_| !self.is_reply_named())?;
        let is_best_square = reply == self.best;
        if details.access.is_none() {
            if let Some(corner) = details.threat {
                return Some(explain::answers_with_threat(self.opponent, reply, corner));
            } else if !details.lost_anchors.is_empty() && !is_best_square {
                let discs = some_of(&details.lost_anchors);
                let answers = explain::answers(self.opponent, reply);
                return Some(format!("{answers} {}", explain::turns_anchors(discs, self.mover)));
            }
        }
        // What is turned on an edge may be a disc that the mover has yet to place.
        if let (Sequel::Wedge(_) | Sequel::EdgeTurned { .. }, 4) = (sequel, plies)
            && let Some(square) = self.lines.rival.moves()[2].square()
        {
            return Some(explain::answers_and_is_answered(
                self.opponent,
                reply,
                self.mover,
                square,
            ));
        }
        let matters = match (details.access, sequel) {
            (Some(access), _) => matches!(access, Access::Left { .. }),
            (_, Sequel::QuietReply | Sequel::StrongReply { .. } | Sequel::CornerShut) => true,
            (_, Sequel::CornerLost { .. } | Sequel::Wedge(_) | Sequel::EdgeTurned { .. }) => {
                plies == 4
            }
            (_, Sequel::MoverPasses) => true,
            (_, &Sequel::Count { measure: Measure::MoverDiscsOn(edge), .. }) => {
                squares_of(edge).any(|it| it == reply)
            }
            (_, Sequel::WipedOut) => plies > 2,
            (_, Sequel::Count { .. }) => plies == 2 || is_best_square,
            _ => false,
        };
        let answers = match Square::CORNERS.contains(&reply) {
            true => explain::answers_in_corner,
            false if is_best_square => explain::answers_on_best_square,
            false => explain::answers,
        };
        matters.then(|| answers(self.opponent, reply))
    }

    /// Which disc gives the opponent its move, or how the best move would take that away.
    fn access(self) -> Option<String> {
        let Wording { best, rival, opponent, .. } = self;
        let (square, disc, anchor) = match self.reason.details.access? {
            Access::Left { square, anchor } => {
                return Some(explain::stops_by_turning(best, anchor, opponent, square));
            }
            Access::Opened { square, disc, anchor } => (square, disc, anchor),
        };
        let along = match (square.row() == anchor.row(), square.column() == anchor.column()) {
            (true, _) => explain::along_row(),
            (_, true) => explain::along_column(),
            _ => explain::along_diagonal(),
        };
        Some(match (self.is_reply_named(), disc == rival) {
            (true, true) => explain::traps_placed(opponent, disc, along, anchor),
            (true, false) => explain::traps_turned(rival, disc, opponent, along, anchor),
            (false, true) => explain::placing_allows(disc, opponent, square, along, anchor),
            (false, false) => explain::turning_allows(disc, opponent, square, along, anchor),
        })
    }

    /// The reply takes the corner that the fault names, and the outcome is about something else.
    fn corner_taken(self) -> Option<String> {
        let (Fault::OpensCorner(corner) | Fault::IgnoresThreat(corner)) = self.reason.fault else {
            return None;
        };
        let is_told = self.reason.sequel == Sequel::CornerOpen(corner);
        (!is_told).then(|| explain::answers_in_corner(self.opponent, corner))
    }

    fn new_moves(self) -> Option<String> {
        let details = &self.reason.details;
        let gains = if details.access.is_some() { explain::also_gains } else { explain::gains };
        (!details.new_moves.is_empty())
            .then(|| gains(self.opponent, details.new_moves.len(), some_of(&details.new_moves)))
    }

    fn merit(self) -> Option<String> {
        Some(match self.reason.details.merit.as_ref()? {
            Merit::Quiet => explain::best_is_quiet(self.best),
            Merit::TurnsEdge(discs) => match discs[..] {
                [disc] => explain::best_turns_edge_disc(self.best, disc),
                _ => explain::best_turns_edge(self.best, discs.len()),
            },
            Merit::Threatens(corner) => explain::best_threatens(self.best, corner),
        })
    }

    fn corner_fault(self) -> Option<String> {
        let Wording { best, rival, opponent, .. } = self;
        Some(match *self.reason.details.corner_fault.as_ref()? {
            Fault::XSquare(corner) => explain::also_x_square(rival, corner),
            Fault::OpensCorner(corner) | Fault::IgnoresThreat(corner) => {
                explain::also_corner_open(rival, opponent, corner, best)
            }
            _ => explain::also_passes_up_corner(rival, best),
        })
    }

    fn outcome(self) -> String {
        let Wording { best, rival, mover, opponent, .. } = self;
        let plies = self.reason.plies;
        // It counts the moves of the side that makes the last one.
        let when = match (plies - 1) / 2 {
            0 => explain::at_once(),
            1 => explain::next_move(),
            _ => explain::later(),
        };
        match self.reason.sequel {
            Sequel::WipedOut => explain::wiped_out(opponent, when),
            Sequel::WipesOut => explain::wipes_out(best, mover, when),
            Sequel::CornerOpen(corner) if corner == best => explain::corner_instead(opponent),
            Sequel::CornerOpen(_) => explain::corner_open(opponent, best),
            Sequel::QuietReply => explain::quiet_reply(opponent, mover),
            Sequel::StrongReply { discs } => explain::strong_reply(opponent, discs),
            Sequel::CornerLost { corner, is_forced: true } => {
                explain::corner_forced(mover, corner, best)
            }
            Sequel::CornerLost { corner, .. } => {
                let lost = explain::corner_lost(opponent, corner, when, best);
                // A threat that is named says more than the general danger.
                let risk = self.risk().filter(|_| self.reason.details.threat.is_none());
                risk.map(|risk| format!("{risk} {lost}")).unwrap_or(lost)
            }
            Sequel::CornerWon { .. } if plies == 1 => explain::corner_won_at_once(mover),
            Sequel::CornerWon { corner, is_forced: true } => {
                explain::corner_won_by_force(best, opponent, corner)
            }
            Sequel::CornerWon { corner, .. } => explain::corner_won(best, mover, corner, when),
            Sequel::CornerShut => explain::corner_shut(mover),
            Sequel::CornerAtRisk(_) => self.risk().unwrap_or_default(),
            Sequel::Wedge(square) => explain::wedge(opponent, square, when),
            Sequel::EdgeTurned { square, discs } => {
                explain::edge_turned(opponent, square, when, discs, mover)
            }
            Sequel::OpponentPasses => {
                explain::passes(listed(&self.lines.best.moves()[..plies - 1]), opponent, mover)
            }
            Sequel::MoverPasses if plies == 3 => explain::must_pass(mover, opponent, best),
            Sequel::MoverPasses => {
                let moves = listed(&self.lines.rival.moves()[2..plies - 1]);
                format!("{} {}", explain::passes(moves, mover, opponent), explain::avoids(best))
            }
            Sequel::LastInRegion(ref region) => {
                let mut squares = region.clone();
                squares.sort_by_key(|it| (it.column(), it.row()));
                let outcome =
                    explain::last_in_region(listed(&squares), rival, opponent, best, mover);
                self.pass().map(|pass| format!("{outcome} {pass}")).unwrap_or(outcome)
            }
            Sequel::Count { measure, ref squares } => self.count(measure, squares),
        }
    }

    /// Why a disc next to an empty corner is a danger.
    fn risk(self) -> Option<String> {
        match self.reason.fault {
            Fault::XSquare(_) => Some(explain::x_square_risk(self.opponent)),
            Fault::CSquare(_) => Some(explain::c_square_risk(self.opponent, self.rival)),
            _ => None,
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

    fn count(self, measure: Measure, squares: &Pair<Vec<Square>>) -> String {
        use Measure::*;
        let Wording { best, rival, mover, opponent, .. } = self;
        let (plies, counts) = (self.reason.plies, squares.map(Vec::len));
        let Some((side, counted)) = self.counted(measure, counts.rival) else {
            return match counts.rival >= counts.best + 2 {
                true => explain::reply_turns(counts.rival, best, number(counts.best)),
                false => explain::reply_turns_no_more(opponent, best),
            };
        };
        let other = number(counts.best);
        if plies > 2 {
            // Moves that far ahead cannot be counted on the board, so only the trend is given.
            return match measure {
                MoverMoves | MoverSafeMoves => explain::own_moves_later(rival, mover, best),
                OpponentMoves | OpponentSafeMoves => {
                    explain::their_moves_later(rival, opponent, best)
                }
                _ => explain::has_later(rival, side, counted, other, best),
            };
        }
        let has = explain::has_now(side, counted, other, best);
        let is_few = |count| (1..=MOST_NAMED).contains(&count);
        let lost = &self.reason.details.lost_moves;
        let point = match measure {
            MoverMoves if counts.rival == 0 => return explain::must_pass(mover, opponent, best),
            OpponentMoves if counts.best == 0 => return explain::would_pass(best, opponent),
            OpponentSafeMoves if counts.best == 0 => {
                return explain::would_lack_safe_move(best, opponent, rival, counts.rival);
            }
            MoverMoves | MoverSafeMoves if is_few(counts.rival) => {
                explain::own_moves_left(listed(&squares.rival), mover)
            }
            MoverMoves | MoverSafeMoves if lost.len() >= 2 => {
                explain::own_moves_lost(mover, some_of(lost))
            }
            MoverMoves | MoverSafeMoves => explain::why_own_moves().to_owned(),
            OpponentMoves | OpponentSafeMoves if is_few(counts.best) => {
                explain::their_moves_left(opponent, listed(&squares.best))
            }
            OpponentMoves | OpponentSafeMoves => explain::why_their_moves(opponent),
            MoverFrontier => {
                return explain::has_frontier(
                    mover,
                    counts.rival,
                    opponent,
                    best,
                    number(counts.best),
                );
            }
            MoverStableDiscs => {
                let discs = some_of(&only_in(&squares.best, &squares.rival));
                return explain::would_secure(best, mover, counts.best - counts.rival, discs);
            }
            OpponentStableDiscs => {
                let discs = some_of(&only_in(&squares.rival, &squares.best));
                return explain::secures(opponent, counts.rival - counts.best, best, discs);
            }
            MoverDiscsOn(_) | TurnedByReply => return has,
        };
        format!("{has} {point}")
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

/// Such as "a1, b2 and c3".
fn listed(items: &[impl Display]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => explain::and(text::list(first), last),
        _ => text::list(items),
    }
}

/// The first few squares, and how many more there are.
fn some_of(squares: &[Square]) -> String {
    match squares.split_at_checked(MOST_NAMED) {
        Some((named, rest)) if !rest.is_empty() => explain::and_more(text::list(named), rest.len()),
        _ => listed(squares),
    }
}

/// Those on an edge come first, since it is easiest to see that they are safe.
fn only_in(squares: &[Square], others: &[Square]) -> Vec<Square> {
    let mut only: Vec<_> = squares.iter().copied().filter(|it| !others.contains(it)).collect();
    only.sort_by_key(|it| it.row() % 7 != 0 && it.column() % 7 != 0);
    only
}
