//! Hints, and explanations of any move.

use std::sync::atomic::AtomicBool;

use super::continuation::{self, Continuation};
use super::explanation::{Explanation, LEAST_GAP, Pair};
use super::reasons::Comparison;
use super::{CoachLimits, facts};
use crate::engine::pattern::compare_moves;
use crate::engine::{MoveValue, Verdict};
use crate::rules::{Position, Square};

/// A line that is shown has the move, the reply, and what the mover does about that.
const LEAST_PLIES_SHOWN: usize = 3;

/// The best move, explained. `None` if stopped, or if there is no legal move.
pub fn advise(position: &Position, limits: &CoachLimits, stop: &AtomicBool) -> Option<Explanation> {
    let values = leading_moves(position, None, limits, stop)?;
    let best = *values.first()?;
    explain(position, best.square, best, rival_of(best, &values), limits, stop)
}

/// Explains the move of a verdict, with the verdict's values. `None` if stopped.
pub fn explain_verdict(
    verdict: &Verdict,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Explanation> {
    let Verdict { ref position, played, best, .. } = *verdict;
    if played != best {
        return explain(position, played.square, best, Some(played), limits, stop);
    }
    // Only the gap is taken from this search, which may put another move a shade ahead.
    let values = leading_moves(position, Some(best.square), limits, stop)?;
    let here = *values.iter().find(|each| each.square == best.square)?;
    let rival = rival_of(here, &values).map(|mut rival| {
        let gap = (here.value.centidiscs - rival.value.centidiscs).max(0);
        rival.value = best.value;
        rival.value.centidiscs -= gap;
        rival.value.proved &= here.value.proved;
        rival
    });
    explain(position, best.square, best, rival, limits, stop)
}

/// The two best moves, any corner, and the `asked` move, in whole discs and best first.
fn leading_moves(
    position: &Position,
    asked: Option<Square>,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Vec<MoveValue>> {
    let named: Vec<_> = facts::open_corners(position).chain(asked).collect();
    let values = compare_moves(position, 2, &named, limits.first(position), stop)?;
    Some(values.iter().map(|each| MoveValue { value: each.value.rounded(), ..*each }).collect())
}

/// The move that a learner would weigh against the best: a free corner, or else the next best.
fn rival_of(best: MoveValue, values: &[MoveValue]) -> Option<MoveValue> {
    let mut others = values.iter().copied().filter(|each| each.square != best.square);
    let corner = others.clone().find(|each| facts::is_corner(each.square));
    corner.filter(|_| !facts::is_corner(best.square)).or_else(|| others.next())
}

fn explain(
    position: &Position,
    subject: Square,
    best: MoveValue,
    rival: Option<MoveValue>,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Explanation> {
    let position = *position;
    let mut explanation = Explanation {
        position,
        subject,
        best,
        rival,
        offered_corner: None,
        reason: None,
        lines: None,
    };
    if let Some(rival) = rival.filter(|_| explanation.gap() >= LEAST_GAP) {
        let follow = |first| continuation::follow(&position, first, limits, stop);
        let Continuation { line, reply_margin } = follow(rival.square)?;
        let lines = Pair { best: follow(best.square)?.line, rival: line };
        let squares = Pair { best: best.square, rival: rival.square };
        let comparison = Comparison::new(squares, &lines, reply_margin);
        explanation.offered_corner = comparison.offered_corner();
        explanation.reason = comparison.reason(explanation.gap());
        let plies = explanation.reason.as_ref().map_or(0, |it| it.plies).max(LEAST_PLIES_SHOWN);
        explanation.lines = Some(lines.map(|line| {
            let mut shown = line.clone();
            shown.split_off(plies);
            shown
        }));
    }
    Some(explanation)
}
