//! An explanation in words: how the moves compare, why, and who is ahead.

use crate::engine::coach::{
    Achievement, Compensation, CornerRemark, LEAST_GAP, Measure, Pair, Reason,
};
use crate::engine::{Explanation, MoveValue, Standing, Value, Verdict};
use crate::rules::{BySide, Move, Side, Square};
use crate::text::explain;

/// `names` are those of the discs on show.
pub fn describe(explanation: &Explanation, names: BySide<&str>) -> String {
    let Explanation { best, corner_remark, .. } = *explanation;
    let mover = explanation.position.to_move;
    let standing = standing(explanation, names);
    let Some(rival) = explanation.rival else {
        return format!("{} {standing}", explain::only_move(best.square, names[mover]));
    };
    let values = Pair { best, rival };
    if explanation.gap() < LEAST_GAP {
        let other = if explanation.is_about_best() { rival } else { best };
        let equal = if is_exact(values) { explain::equal } else { explain::about_equal };
        return format!("{} {standing}", equal(explanation.subject, other.square));
    }
    let wording = Wording {
        squares: values.map(|it| it.square),
        is_about_best: explanation.is_about_best(),
        mover: names[mover],
        opponent: names[!mover],
    };
    let reason = explanation.reason.as_ref();
    let reason = reason.map_or_else(|| explain::no_reason().to_owned(), |it| wording.reason(it));
    if explanation.is_about_best() {
        format!("{} {reason} {standing}", better(values, corner_remark))
    } else if let Some(change) = change_of_result(values) {
        format!("{change} {reason}")
    } else {
        format!("{} {reason} {standing}", worse(values, corner_remark))
    }
}

/// What a mistake cost, without the reason.
pub fn describe_mistake(verdict: &Verdict) -> String {
    let values = Pair { best: verdict.best, rival: verdict.played };
    change_of_result(values).unwrap_or_else(|| worse(values, None))
}

/// Who is ahead after the move that is explained. After the best, that is who is ahead now.
fn standing(explanation: &Explanation, names: BySide<&str>) -> String {
    let (value, mover) = (explanation.subject_value().value, explanation.position.to_move);
    let is_now = explanation.is_about_best() || explanation.gap() < LEAST_GAP;
    say_standing(value, mover, names, is_now)
}

/// Who is ahead, given the value for `side`.
pub fn describe_value(value: Value, side: Side, names: BySide<&str>) -> String {
    say_standing(value, side, names, true)
}

fn say_standing(value: Value, side: Side, names: BySide<&str>, is_now: bool) -> String {
    let (leader, discs) =
        (names[if value.centidiscs > 0 { side } else { !side }], value.discs().abs());
    match (value.standing(), value.proved, is_now) {
        (Standing::Even, true, _) => explain::draws().to_owned(),
        (Standing::Even, false, true) => explain::even().to_owned(),
        (Standing::Even, false, false) => explain::then_even().to_owned(),
        (_, true, true) => explain::wins(leader, discs),
        (_, true, false) => explain::then_wins(leader, discs),
        (_, false, true) => explain::leads(leader, discs),
        (_, false, false) => explain::then_leads(leader, discs),
    }
}

fn is_exact(values: Pair<MoveValue>) -> bool {
    values.best.value.proved && values.rival.value.proved
}

fn gap(values: Pair<MoveValue>) -> String {
    let discs = values.best.value.discs() - values.rival.value.discs();
    if is_exact(values) { explain::gap(discs) } else { explain::estimated_gap(discs) }
}

fn better(values: Pair<MoveValue>, remark: Option<CornerRemark>) -> String {
    let (Pair { best, rival }, gap) = (values.map(|it| it.square), gap(values));
    match remark {
        None => explain::better(best, gap, rival),
        Some(CornerRemark::Declined(corner)) => explain::better_than_corner(best, gap, corner),
        Some(CornerRemark::CanWait(corner)) => explain::corner_can_wait(best, gap, corner),
        Some(CornerRemark::Offered(corner)) => explain::better_for_corner(best, corner, gap, rival),
    }
}

fn worse(values: Pair<MoveValue>, remark: Option<CornerRemark>) -> String {
    let (Pair { best, rival }, gap) = (values.map(|it| it.square), gap(values));
    match remark {
        None => explain::costs(rival, gap, best),
        Some(CornerRemark::Declined(corner)) => explain::corner_costs(corner, gap, best),
        Some(CornerRemark::CanWait(corner)) => explain::early_corner_costs(corner, best, gap),
        Some(CornerRemark::Offered(corner)) => explain::costs_for_corner(rival, gap, best, corner),
    }
}

fn change_of_result(values: Pair<MoveValue>) -> Option<String> {
    let Pair { best, rival } = values.map(|it| it.square);
    let (margin, loss) = (values.best.value.discs(), -values.rival.value.discs());
    match (values.best.value.standing(), values.rival.value.standing()) {
        _ if !is_exact(values) => None,
        (Standing::Ahead, Standing::Even) => Some(explain::win_to_draw(rival, best, margin)),
        (Standing::Ahead, Standing::Behind) => {
            Some(explain::win_to_loss(rival, loss, best, margin))
        }
        (Standing::Even, Standing::Behind) => Some(explain::draw_to_loss(rival, loss, best)),
        _ => None,
    }
}

/// What the sentence of a reason needs beside the reason itself.
struct Wording<'a> {
    squares: Pair<Square>,
    is_about_best: bool,
    mover: &'a str,
    opponent: &'a str,
}

impl Wording<'_> {
    fn reason(&self, reason: &Reason) -> String {
        let Wording { squares: Pair { best, rival }, mover, opponent, .. } = *self;
        match *reason {
            Reason::WinsAtOnce => explain::wins_at_once(best),
            Reason::TakesCorner => explain::takes_corner(best),
            Reason::Gains(what, ref line) => achievement(what, line, mover, opponent),
            Reason::Concedes(what, ref line) => achievement(what, line, opponent, mover),
            Reason::Sacrifice(what, ref line) => sacrifice(what, line, opponent),
            Reason::BesideCorner(corner) => {
                let is_diagonal = corner.row() != rival.row() && corner.column() != rival.column();
                (if is_diagonal { explain::x_square } else { explain::c_square })(rival, corner)
            }
            Reason::DeniesReply(reply) if reply == best => {
                explain::gets_there_first(rival, opponent, best)
            }
            Reason::DeniesReply(reply) => explain::denies_reply(best, reply, opponent, rival),
            Reason::SpoilsReply(reply) => explain::spoils_reply(best, reply, opponent, rival),
            Reason::PreparesMove(ref line) => {
                let (before, last) = split_last(line);
                explain::prepares_move(before, mover, last)
            }
            Reason::Count { measure, ref lines, ref squares } => {
                self.count(measure, lines, squares.map(Vec::len))
            }
            Reason::OddRegion(_) => explain::odd_region(best, mover, rival),
            Reason::LastInRegion { ref region, .. } => {
                let inside = if region.contains(&best) { best } else { rival };
                explain::last_in_region(mover, inside, best, rival)
            }
            Reason::FinalDiscs { corners: [from, to], counts, .. } => {
                let is_edge = from.row() == to.row() || from.column() == to.column();
                let phrase = if is_edge { explain::final_edge } else { explain::final_diagonal };
                phrase(mover, counts.best, from, to, best, counts.rival, rival)
            }
        }
    }

    /// The move that was asked about comes first.
    fn count(&self, measure: Measure, lines: &Pair<Vec<Move>>, counts: Pair<usize>) -> String {
        use Measure::*;
        let counted = match measure {
            MoverMoves | OpponentMoves => explain::moves,
            MoverSafeMoves | OpponentSafeMoves => explain::safe_moves,
            MoverFrontier | OpponentFrontier => explain::frontier_discs,
            MoverStableDiscs | OpponentStableDiscs => explain::stable_discs,
        };
        let is_movers =
            matches!(measure, MoverMoves | MoverSafeMoves | MoverFrontier | MoverStableDiscs);
        let (best, rival) = ((counts.best, &lines.best), (counts.rival, &lines.rival));
        let ((count, line), other) = if self.is_about_best { (best, rival) } else { (rival, best) };
        let side = if is_movers { self.mover } else { self.opponent };
        explain::count(side, counted(count), spell(line), other.0, spell(other.1))
    }
}

fn achievement(what: Achievement, line: &[Move], side: &str, other: &str) -> String {
    let (before, last) = split_last(line);
    match what {
        Achievement::Wipeout => explain::wipeout(spell(line), other),
        Achievement::Corner => explain::corner(before, side, last),
        Achievement::Pass => explain::must_pass(spell(line), other),
        Achievement::Wedge if before.is_empty() => explain::wedge_at_once(last, other),
        Achievement::Wedge => explain::wedge(before, side, last),
    }
}

fn sacrifice(what: Compensation, line: &[Move], opponent: &str) -> String {
    let corner = spell(line.get(1..2).unwrap_or_default());
    let (last, line) = (split_last(line).1, spell(line));
    match what {
        Compensation::Achievement(Achievement::Wipeout) => explain::buys_wipeout(corner, line),
        Compensation::Achievement(Achievement::Corner) => explain::buys_corner(corner, last, line),
        Compensation::Achievement(Achievement::Pass) => explain::buys_pass(corner, opponent, line),
        Compensation::Achievement(Achievement::Wedge) => explain::buys_wedge(corner, last, line),
        Compensation::LastInRegion => explain::buys_last_move(corner, line),
        Compensation::StableDiscs(count) => explain::buys_stable_discs(corner, count, line),
    }
}

fn spell(line: &[Move]) -> String {
    let word = |played: &Move| played.square().map_or(explain::pass().into(), |it| it.to_string());
    line.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The moves before the last, and the last.
fn split_last(line: &[Move]) -> (String, String) {
    let (before, last) = line.split_at(line.len().saturating_sub(1));
    (spell(before), spell(last))
}
