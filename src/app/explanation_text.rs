//! An explanation in words: a sentence for the reason, if there is one, and one for the values.

use std::cmp::Ordering;

use crate::engine::coach::{Counts, Explanation, Reason};
use crate::engine::{MoveValue, Value};
use crate::rules::Square;
use crate::text::explain;

pub fn describe(explanation: &Explanation) -> String {
    let Explanation { best, depth, .. } = *explanation;
    let sentences = match explanation.rival {
        None => [
            Some(explain::only_move(best.square)),
            best.value.proved.then(|| explain::result(outcome(best.value))),
        ],
        Some(rival) => [
            explanation.reason.map(|reason| why(reason, best.square, rival.square)),
            Some(if best.value.proved && rival.value.proved {
                proof(best, rival)
            } else {
                estimate(best, rival, depth)
            }),
        ],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn why(reason: Reason, best: Square, rival: Square) -> String {
    match reason {
        Reason::WinsAtOnce => explain::wins_at_once(best),
        Reason::TakesCorner => explain::takes_corner(best),
        Reason::ForcesPass => explain::forces_pass(best),
        Reason::WinsCorner(corner) => explain::wins_corner(best, corner),
        Reason::RivalYieldsCorner(corner) => explain::rival_yields_corner(best, rival, corner),
        Reason::Sacrifice(corner) => explain::sacrifice(best, corner),
        Reason::RivalBesideCorner(corner) => explain::rival_beside_corner(best, corner, rival),
        Reason::FewerReplies(Counts { best: few, rival: many }) => {
            explain::fewer_replies(best, count(few, explain::one_move, explain::moves), rival, many)
        }
        Reason::MoreStableDiscs(Counts { best: many, rival: few }) => {
            let many = count(many, explain::one_stable_disc, explain::stable_discs);
            explain::more_stable_discs(best, many, rival, few)
        }
        Reason::SmallerFrontier(Counts { best: few, rival: many }) => explain::smaller_frontier(
            best,
            count(few, explain::one_disc, explain::discs),
            rival,
            many,
        ),
        Reason::OddPocket(Counts { best: odd, rival: even }) => explain::odd_pocket(
            best,
            count(odd, explain::one_square, explain::squares),
            rival,
            even,
        ),
    }
}

fn proof(best: MoveValue, rival: MoveValue) -> String {
    if best.value == rival.value {
        explain::same_result(outcome(best.value), best.square, rival.square)
    } else {
        explain::results(outcome(best.value), best.square, outcome(rival.value), rival.square)
    }
}

fn estimate(best: MoveValue, rival: MoveValue, depth: u8) -> String {
    let lead = Value { centidiscs: best.value.centidiscs - rival.value.centidiscs, proved: false };
    let reach = count(depth.into(), explain::one_move, explain::moves);
    match lead.discs().unsigned_abs() as usize {
        0 => explain::as_good(reach, best.square, rival.square),
        discs => {
            let discs = count(discs, explain::one_disc, explain::discs);
            explain::better(reach, best.square, discs, rival.square)
        }
    }
}

fn outcome(value: Value) -> String {
    let margin = value.discs();
    match margin.cmp(&0) {
        Ordering::Greater => explain::win_by(margin),
        Ordering::Equal => explain::draw().to_owned(),
        Ordering::Less => explain::lose_by(-margin),
    }
}

fn count(number: usize, one: fn() -> &'static str, many: fn(usize) -> String) -> String {
    if number == 1 { one().to_owned() } else { many(number) }
}
