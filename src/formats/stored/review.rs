//! A game's review within its file: an entry such as `48 a8 -2 b7 +0 exact` for each move judged.
//! That is the ply, the square played and its value, and the best square and its value.

use crate::engine::{MoveValue, PlayedMove, Value, Verdict};
use crate::game::Review;
use crate::rules::Line;

pub fn write(review: &Review, line: &Line) -> Vec<String> {
    let entry = |verdict @ Verdict { ply, played, best, .. }: Verdict| {
        let kind = if verdict.is_exact() { "exact" } else { "estimate" };
        format!("{ply} {} {} {} {} {kind}", played.square, played.value, best.square, best.value)
    };
    review.verdicts(line).into_iter().flatten().map(entry).collect()
}

/// An entry that does not fit the moves is passed over, and the game still opens: a verdict is
/// only a result kept to save time, and the next review works it out again.
pub fn read(entries: &[String], line: &Line) -> Review {
    let mut review = Review::default();
    if !entries.is_empty() {
        let moves: Vec<_> = PlayedMove::all(line).collect();
        for verdict in entries.iter().filter_map(|entry| read_entry(entry, &moves)) {
            review.insert(verdict);
        }
    }
    review
}

fn read_entry(entry: &str, moves: &[PlayedMove]) -> Option<Verdict> {
    let words: Vec<_> = entry.split_whitespace().collect();
    let [ply, played, played_value, best, best_value, kind @ ("exact" | "estimate")] = words[..]
    else {
        return None;
    };
    let valued = |square: &str, discs: &str| {
        let discs = discs.parse::<i32>().ok().filter(|discs| (-64..=64).contains(discs))?;
        let value = Value { centidiscs: 100 * discs, proved: kind == "exact" };
        Some(MoveValue { square: square.parse().ok()?, value })
    };
    let (ply, played, best) =
        (ply.parse().ok()?, valued(played, played_value)?, valued(best, best_value)?);
    let position = moves.iter().find(|it| it.ply == ply && it.square == played.square)?.position;
    let verdict = Verdict { ply, position, played, best };
    let is_better =
        position.is_legal(best.square) && best.square != played.square && verdict.loss() > 0;
    (is_better || best == played).then_some(verdict)
}
