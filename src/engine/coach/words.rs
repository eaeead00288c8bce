//! An explanation in words: a sentence for the reason, if there is one, and one for the values.

use std::cmp::Ordering;
use std::fmt;

use super::reason::{Counts, Explanation, Reason};
use crate::engine::{MoveValue, Value};
use crate::rules::Square;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Explanation { best, depth, .. } = *self;
        let Some(rival) = self.rival else {
            write!(f, "{} is your only move.", best.square)?;
            if best.value.proved {
                write!(f, " With best play you {}.", outcome(best.value))?;
            }
            return Ok(());
        };
        if let Some(reason) = self.reason {
            write!(f, "{} ", why(reason, best.square, rival.square))?;
        }
        f.write_str(&if best.value.proved && rival.value.proved {
            proof(best, rival)
        } else {
            estimate(best, rival, depth)
        })
    }
}

fn why(reason: Reason, best: Square, rival: Square) -> String {
    match reason {
        Reason::WinsAtOnce => format!("{best} wins the game at once."),
        Reason::TakesCorner => format!("{best} takes a corner, which can never be turned."),
        Reason::ForcesPass => format!("{best} makes your opponent pass, so you move again."),
        Reason::WinsCorner(corner) => {
            format!("{best} lets you take the corner {corner} next, whatever your opponent does.")
        }
        Reason::RivalYieldsCorner(corner) => {
            format!("{best} offers your opponent no corner, while {rival} offers {corner}.")
        }
        Reason::Sacrifice(corner) => {
            format!("{best} offers your opponent the corner {corner} on purpose.")
        }
        Reason::RivalBesideCorner(corner) => {
            format!("{best} keeps clear of the empty corner {corner}, while {rival} is next to it.")
        }
        Reason::FewerReplies(Counts { best: few, rival: many }) => {
            format!(
                "{best} leaves your opponent {}, while {rival} leaves {many}.",
                count(few, "move")
            )
        }
        Reason::MoreStableDiscs(Counts { best: many, rival: few }) => format!(
            "{best} gives you {} anchored to a corner, while {rival} gives {few}.",
            count(many, "stable edge disc")
        ),
        Reason::SmallerFrontier(Counts { best: few, rival: many }) => format!(
            "{best} leaves {} of yours next to empty squares, while {rival} exposes {many}.",
            count(few, "disc")
        ),
        Reason::OddPocket(Counts { best: odd, rival: even }) => format!(
            "{best} plays into an odd pocket of {}, {rival} into an even one of {even}.",
            count(odd, "empty square")
        ),
    }
}

fn proof(best: MoveValue, rival: MoveValue) -> String {
    let opening = format!("With best play you {} after {}", outcome(best.value), best.square);
    if best.value == rival.value {
        format!("{opening} or {}.", rival.square)
    } else {
        format!("{opening}, and {} after {}.", outcome(rival.value), rival.square)
    }
}

fn estimate(best: MoveValue, rival: MoveValue, depth: u8) -> String {
    let lead = Value { centidiscs: best.value.centidiscs - rival.value.centidiscs, proved: false };
    let comparison = match lead.discs().unsigned_abs() {
        0 => "as good as".to_owned(),
        discs => format!("{} better than", count(discs as usize, "disc")),
    };
    let (reach, best, rival) = (count(depth.into(), "move"), best.square, rival.square);
    format!("Looking {reach} ahead, {best} is about {comparison} {rival}.")
}

fn outcome(value: Value) -> String {
    let margin = value.discs();
    match margin.cmp(&0) {
        Ordering::Greater => format!("win by {margin}"),
        Ordering::Equal => "draw".into(),
        Ordering::Less => format!("lose by {}", -margin),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
