//! Reasons that are counts of moves: the opponent gets too many, or the mover too few.

use super::{Candidate, Cause, Comparison, LEAST_MIDDLE_GAME_EMPTIES};
use crate::engine::coach::{Fault, Measure, Pair, facts};
use crate::rules::{Board, Side, Square};

/// Moves are counted after no more than this many plies.
const MOST_PLIES: usize = 8;
/// A count after more plies than this cannot be checked on the board, so it is a last resort.
const MOST_PLAIN_PLIES: usize = 3;
/// So few moves are named one by one.
const FEW_MOVES: usize = 3;
/// Their worth is the mean over this many, so that a difference that does not last counts little.
const PLIES_FOR_WORTH: usize = 12;
/// In hundredths of a disc.
const FRONTIER_DISC: i32 = 70;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let (worth, frontier_worth) = (worth(comparison), frontier_worth(comparison));
    // The frontier is where later moves come from, so it adds to a difference in moves.
    let (worth, frontier_worth) =
        (worth + frontier_worth.min(worth) / 2, frontier_worth + worth / 2);
    let counts = (1..=MOST_PLIES).flat_map(|plies| [false, true].map(|safe| (plies, safe)));
    let counts = counts.filter_map(|(plies, safe)| count(comparison, plies, safe, worth));
    let frontiers =
        (1..=MOST_PLIES).filter_map(|plies| frontier(comparison, plies, frontier_worth));
    counts.chain(frontiers).collect()
}

/// The clearest difference in moves up to the opponent's reply, whether or not it lasts. A side
/// may win its moves back in a line only by paying in some way that is not counted.
pub(super) fn plain_count(comparison: &Comparison) -> Option<Candidate> {
    let counts = [1, 2].into_iter().flat_map(|plies| [false, true].map(|safe| (plies, safe)));
    counts.filter_map(|(plies, safe)| count(comparison, plies, safe, 0)).max_by_key(|it| it.clarity)
}

fn moves(board: &Board, side: Side, are_safe: bool) -> Vec<Square> {
    if are_safe { facts::safe_moves(board, side) } else { board.legal_squares(side).collect() }
}

/// What the difference in moves is worth, in hundredths of a disc, by rule of thumb. One more move
/// means more to a side that has few, so the counts go by their square roots.
fn worth(comparison: &Comparison) -> i32 {
    let root = |count: usize| (10_000 * count).isqrt() as i32;
    let gain = |plies| {
        let worths = comparison.after(plies).map(|position| {
            let count = |are_safe| moves(&position.board, position.to_move, are_safe).len();
            let worth = 4 * root(count(false)) + 5 * root(count(true));
            if position.to_move == comparison.mover { worth } else { -worth }
        });
        worths.best - worths.rival
    };
    2 * mean(comparison, gain)
}

/// What the difference in frontier discs is worth, in hundredths of a disc.
fn frontier_worth(comparison: &Comparison) -> i32 {
    mean(comparison, |plies| {
        let excess = comparison.after(plies).map(|position| {
            let count = |side| facts::frontier(&position.board, side).len() as i32;
            count(comparison.mover) - count(!comparison.mover)
        });
        FRONTIER_DISC * (excess.rival - excess.best)
    })
}

/// The mean of a gain over the first moves of both lines. What the game's end cuts off counts as 0.
fn mean(comparison: &Comparison, gain: impl Fn(usize) -> i32) -> i32 {
    let lengths = comparison.lines.map(|line| line.plies());
    let plies = PLIES_FOR_WORTH.min(lengths.best).min(lengths.rival);
    (1..=plies).map(gain).sum::<i32>() / PLIES_FOR_WORTH as i32
}

/// The moves of the side whose turn it is after so many plies.
fn count(comparison: &Comparison, plies: usize, are_safe: bool, worth: i32) -> Option<Candidate> {
    let after =
        Some(comparison.after(plies)).filter(|it| !it.best.is_over() && !it.rival.is_over())?;
    let side = after.rival.to_move;
    let squares = after.map(|position| moves(&position.board, side, are_safe));
    let Pair { best, rival } = squares.map(Vec::len);
    let is_movers = side == comparison.mover;
    let (more, fewer) = if is_movers { (best, rival) } else { (rival, best) };
    let difference = more.checked_sub(fewer)?;
    // A side that must pass lacks more than safe moves, and the count of all moves says so.
    if are_safe && [after.best, after.rival].iter().any(|it| it.legal_squares().next().is_none()) {
        return None;
    }
    // Ten moves against twelve tell a beginner nothing.
    let least = if fewer <= FEW_MOVES { fewer.clamp(1, 2) } else { 3.max(more / 4) };
    let (measure, plain) = match (is_movers, are_safe) {
        (false, false) => (Measure::OpponentMoves, Fault::LeavesChoice),
        (false, true) => (Measure::OpponentSafeMoves, Fault::LeavesChoice),
        (true, false) => (Measure::MoverMoves, Fault::CrampsItself),
        (true, true) => (Measure::MoverSafeMoves, Fault::CrampsItself),
    };
    let (fault, clarity) = cause(comparison, side).unwrap_or((plain, 60));
    // A stark difference is easier to see, and a count that needs explaining is harder.
    let clarity = clarity * (80 + 40 * difference / more.max(3)) as i32 / 100;
    let clarity = match (are_safe, fewer) {
        (_, 0) => clarity + 10,
        (true, ..=FEW_MOVES) | (false, _) => clarity,
        (true, _) => clarity - 20,
    };
    // Near the end it matters less how many moves there are than what they turn.
    let is_plain = difference >= least
        && plies <= MOST_PLAIN_PLIES
        && (comparison.board.empties() >= LEAST_MIDDLE_GAME_EMPTIES || fewer <= 1);
    let clarity = if is_plain { clarity } else { clarity * 55 / 100 };
    (difference >= least || difference > 0 && plies <= 2)
        .then(|| Candidate::count((fault, clarity), measure, squares, plies, worth))
}

/// The rival's line leaves more of the mover's discs for the opponent to play against.
fn frontier(comparison: &Comparison, plies: usize, worth: i32) -> Option<Candidate> {
    let squares = comparison.after(plies).map(|it| facts::frontier(&it.board, comparison.mover));
    let least = if plies == 1 { 2 } else { 3 };
    let (fault, clarity) = (comparison.plain_corner())
        .or_else(|| comparison.early_corner())
        .or_else(|| turning(comparison))
        .or_else(|| comparison.allowed_reply().filter(|_| plies > 1))
        .unwrap_or((Fault::BuildsWall, 60));
    let is_plain = squares.rival.len() >= squares.best.len() + least
        && comparison.board.empties() >= LEAST_MIDDLE_GAME_EMPTIES;
    // What the move itself adds to the frontier counts, even if the line happens to hide it.
    let added = squares.rival.len() as i32 - squares.best.len() as i32;
    let worth = if plies == 1 { worth.max(FRONTIER_DISC * added) } else { worth };
    let clarity = clarity * if plies <= 2 { 65 } else { 40 } / 100;
    is_plain
        .then(|| Candidate::count((fault, clarity), Measure::MoverFrontier, squares, plies, worth))
}

/// What the rival does that changes the number of moves of `side` for the worse.
pub(super) fn cause(comparison: &Comparison, side: Side) -> Option<Cause> {
    let is_movers = side == comparison.mover;
    (comparison.plain_corner())
        .or_else(|| comparison.early_corner())
        .or_else(|| turning(comparison))
        .or_else(|| spent_move(comparison))
        .or_else(|| opened_moves(comparison).filter(|_| !is_movers))
        .or_else(|| comparison.allowed_reply())
}

/// The rival turns more discs than the best move, or more of the frontier.
fn turning(comparison: &Comparison) -> Option<Cause> {
    let Comparison { ref board, mover, ref turned, .. } = *comparison;
    let frontier = comparison.after(1).map(|it| facts::frontier(&it.board, mover));
    let exposed = |turned: &[Square], frontier: &[Square]| -> Vec<Square> {
        turned.iter().copied().filter(|it| frontier.contains(it)).collect()
    };
    let wall = Pair {
        best: exposed(&turned.best, &frontier.best),
        rival: exposed(&turned.rival, &frontier.rival),
    };
    let counts = turned.map(Vec::len);
    let is_greedy = counts.rival >= 4.max(counts.best + 2) || counts.rival >= 3 * counts.best;
    if board.empties() < LEAST_MIDDLE_GAME_EMPTIES {
        None
    } else if is_greedy && wall.rival.len() > wall.best.len() {
        Some((Fault::TurnsMany(counts), 115))
    } else if wall.rival.len() >= wall.best.len() + 2 {
        Some((Fault::BreaksWall(wall), 105))
    } else {
        (wall.best.is_empty() && !wall.rival.is_empty())
            .then_some((Fault::MissesQuietMove(wall.rival), 90))
    }
}

/// The rival is a safe move that only the mover has, and the opponent's reply to it is the square
/// that could not wait.
fn spent_move(comparison: &Comparison) -> Option<Cause> {
    let Comparison { ref board, mover, squares: Pair { best, rival }, .. } = *comparison;
    let is_safe = |board: &Board| facts::safe_moves(board, mover).contains(&rival);
    let is_private = !board.is_legal(!mover, rival) && !comparison.after(1).best.is_legal(rival);
    let keeps = is_safe(board) && is_safe(&comparison.after(2).best.board);
    (is_private && keeps && comparison.reply() == Some(best)).then_some((Fault::SpendsSafeMove, 90))
}

fn opened_moves(comparison: &Comparison) -> Option<Cause> {
    let opened = comparison.opened_moves();
    (opened.len() >= 2).then_some((Fault::OpensMoves(opened), 88))
}
