//! A scoresheet in two or more columns, which is read by its move numbers and not line by line.

use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{Kind, tokens};

/// More than any sheet has, and any of its rows.
const MOST_ENTRIES: usize = 130;
const MOST_TOKENS: usize = 100;

/// The entries of the sheet that begins with the first of `lines`, in the order of their numbers,
/// and the lines below it.
pub fn read<'a>(mut lines: Lines<'a>) -> Option<(Vec<&'a str>, Lines<'a>)> {
    let top = entries(lines.next()?);
    // In `1. f5 d6 2. c3 d3`, the numbers count on along the line.
    let has_jump = top.windows(2).any(|pair| pair[1].0 > pair[0].0.saturating_add(1));
    let last_column = top.last().filter(|_| has_jump && top[0].0 == 1)?.0;
    let (mut all, mut last, mut ahead) = (top, 1, lines);
    while let Some(row) = ahead.next_filled().map(entries)
        && let Some(&(number, _)) = row.first()
        && (last + 1..last_column).contains(&number)
        && all.iter().all(|known| known.0 != number)
        && all.len() < MOST_ENTRIES
    {
        all.extend(row);
        (last, lines) = (number, ahead);
    }
    // Other numbers between the moves, such as times, do not count on from the first column.
    all.sort_by_key(|entry| entry.0);
    let counts_on = all.windows(2).all(|pair| (1..=2).contains(&(pair[1].0 - pair[0].0)));
    (last > 1 && counts_on).then(|| (all.into_iter().map(|entry| entry.1).collect(), lines))
}

/// Each number that has a move after it, with the text up to the next such number.
fn entries(line: &str) -> Vec<(u16, &str)> {
    let (mut starts, mut number) = (Vec::new(), None);
    for token in tokens(line).take(MOST_TOKENS) {
        match token.kind {
            Kind::Number(value) => number = Some((value, token.start)),
            Kind::Moves | Kind::Mistyped | Kind::Pass => starts.extend(number.take()),
            _ => {}
        }
    }
    let ends = starts.iter().skip(1).map(|it| it.1).chain([line.len()]);
    starts.iter().zip(ends).map(|(&(number, start), end)| (number, &line[start..end])).collect()
}
