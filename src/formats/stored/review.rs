//! A game's review within its file: an entry such as `48 a8 -2 b7 +0 exact` for each move judged.
//! That is the ply, the square played and its value, the best square and its value, and how
//! thorough the verdict is.

use crate::engine::{MoveValue, PlayedMove, Thoroughness, Value, Verdict};
use crate::game::Review;
use crate::rules::Line;

/// Versions 1 and 2 of the file have only `estimate` and `exact`.
const KINDS: [(Thoroughness, &str); 6] = [
    (Thoroughness::Glance, "glance"),
    (Thoroughness::Alone, "estimate"),
    (Thoroughness::Reviewed, "reviewed"),
    (Thoroughness::Deeper, "deeper"),
    (Thoroughness::Deepest, "deepest"),
    (Thoroughness::Proved, "exact"),
];

pub fn write(review: &Review, line: &Line) -> Vec<String> {
    let entry = |Verdict { ply, played, best, thoroughness, .. }: Verdict| {
        let (_, kind) = KINDS.into_iter().find(|&(it, _)| it == thoroughness)?;
        Some(format!(
            "{ply} {} {} {} {} {kind}",
            played.square, played.value, best.square, best.value
        ))
    };
    review.verdicts(line).into_iter().flatten().filter_map(entry).collect()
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
    let [ply, played, played_value, best, best_value, kind] = words[..] else { return None };
    let (thoroughness, _) = KINDS.into_iter().find(|&(_, word)| word == kind)?;
    let valued = |square: &str, discs: &str| {
        let discs = discs.parse::<i32>().ok().filter(|discs| (-64..=64).contains(discs))?;
        let value = Value { centidiscs: 100 * discs, proved: thoroughness == Thoroughness::Proved };
        Some(MoveValue { square: square.parse().ok()?, value })
    };
    let (ply, played, best) =
        (ply.parse().ok()?, valued(played, played_value)?, valued(best, best_value)?);
    let position = moves.iter().find(|it| it.ply == ply && it.square == played.square)?.position;
    let verdict = Verdict { ply, position, played, best, thoroughness };
    let is_better =
        position.is_legal(best.square) && best.square != played.square && verdict.loss() > 0;
    (is_better || best == played).then_some(verdict)
}
