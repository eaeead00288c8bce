//! Reasons that belong to the end of the game: parity, stable discs, and plain counting.

use super::{Candidate, Comparison};
use crate::engine::PlayedMove;
use crate::engine::coach::{Fault, Measure, Pair, Sequel, facts};
use crate::rules::{Line, Move, Side, Square};

/// In hundredths of a disc.
const WHOLE_GAME: i32 = 12_800;
const LAST_IN_REGION: i32 = 700;
const PASS: i32 = 900;
const STABLE_DISC: i32 = 100;
/// A larger region splits before it is filled, so its parity tells little.
const MOST_REGION_SQUARES: usize = 7;
/// With more empty squares, discs are turned back too often for it to pay to count them.
const MOST_EMPTIES_FOR_COUNTING: u8 = 12;
/// A wipeout that takes longer comes of other things, which teach more.
const MOST_PLIES_TO_WIPEOUT: usize = 4;
/// A later pass takes more than three moves to tell.
const MOST_PLIES_TO_PASS: usize = 5;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let regions = comparison.squares.map(|&it| facts::region(&comparison.board, it));
    let parity = [&regions.rival, &regions.best].map(|it| last_move(comparison, &regions, it));
    let stable = Side::BOTH.map(|side| stable_discs(comparison, side));
    let others = [wipeout(comparison), turned_discs(comparison), pass(comparison)];
    parity.into_iter().chain(stable).chain(others).flatten().collect()
}

fn wipeout(comparison: &Comparison) -> Option<Candidate> {
    let Comparison { mover, lines, .. } = *comparison;
    let is_gone = |line: &Line, side| line.end().board.discs()[side] == 0;
    let is_soon = |line: &Line, side| is_gone(line, side) && line.plies() <= MOST_PLIES_TO_WIPEOUT;
    let (fault, sequel, line) = if is_soon(&lines.rival, mover) && !is_gone(&lines.best, mover) {
        (Fault::RisksEveryDisc, Sequel::WipedOut, &lines.rival)
    } else if is_soon(&lines.best, !mover) && !is_gone(&lines.rival, !mover) {
        (Fault::MissesWipeout, Sequel::WipesOut, &lines.best)
    } else {
        return None;
    };
    Some(Candidate::new((fault, 200), sequel, line.plies(), WHOLE_GAME))
}

/// An early pass that only one line has, and that the rest of the lines do not make up for.
fn pass(comparison: &Comparison) -> Option<Candidate> {
    let passes = comparison.lines.map(|line| {
        let plies = (0..line.plies()).filter(|&ply| line.moves()[ply] == Move::Pass);
        // The mover has the even plies.
        plies.partition::<Vec<_>, _>(|ply| ply.is_multiple_of(2))
    });
    let gains = passes.map(|(movers, opponents)| opponents.len() as i32 - movers.len() as i32);
    let early = passes.map(|(movers, opponents)| {
        [movers, opponents].map(|it| it.first().copied().filter(|&ply| ply < MOST_PLIES_TO_PASS))
    });
    let (fault, sequel, ply) = match (early.best, early.rival) {
        ([None, Some(ply)], [_, None]) => (Fault::MissesPass, Sequel::OpponentPasses, ply),
        ([None, _], [Some(ply), None]) => (Fault::RunsOutOfMoves, Sequel::MoverPasses, ply),
        _ => return None,
    };
    (gains.best > gains.rival)
        .then(|| Candidate::new((fault, 115), sequel, ply, PASS).shown_for(ply + 1))
}

/// The last move among these squares, if the line fills them all.
fn last_move_in(line: &Line, region: &[Square]) -> Option<PlayedMove> {
    let is_filled = region.iter().all(|&it| line.end().board.get(it).is_some());
    PlayedMove::all(line).filter(|it| is_filled && region.contains(&it.square)).last()
}

/// The last move in `region`, which is one of the `regions` that the two moves are played into.
fn last_move(
    comparison: &Comparison,
    regions: &Pair<Vec<Square>>,
    region: &[Square],
) -> Option<Candidate> {
    let last = comparison.lines.map(|line| last_move_in(line, region));
    let (kept, lost) = (last.best?, last.rival?);
    let changes_hands =
        kept.position.to_move == comparison.mover && lost.position.to_move != comparison.mover;
    let is_rule_broken = region == regions.rival
        && regions.rival.len().is_multiple_of(2)
        && regions.best.len() % 2 == 1;
    let cause = match is_rule_broken {
        true => (Fault::EvenRegion(regions.clone()), 110),
        false => (Fault::GivesUpRegion(region.to_vec()), 75),
    };
    let (sequel, plies) = (Sequel::LastInRegion(region.to_vec()), lost.ply.max(kept.ply) + 1);
    (changes_hands && (2..=MOST_REGION_SQUARES).contains(&region.len())).then(|| {
        Candidate::new(cause, sequel, plies.min(region.len()), LAST_IN_REGION).shown_for(plies)
    })
}

/// The stable discs of `side`, from the first point at which they differ for good.
fn stable_discs(comparison: &Comparison, side: Side) -> Option<Candidate> {
    let is_movers = side == comparison.mover;
    let stable =
        |plies, side| comparison.after(plies).map(|it| facts::stable_discs(&it.board, side));
    let loss = |plies, side| {
        let Pair { best, rival } = stable(plies, side).map(|it| it.len() as i32);
        if side == comparison.mover { best - rival } else { rival - best }
    };
    // At the very end every disc is stable, and to count them would only repeat the result.
    let latest =
        comparison.plies().min(6).min(usize::from(comparison.board.empties()).saturating_sub(2));
    let plies = (1..=latest).rev().take_while(|&it| loss(it, side) >= 3).last()?;
    let worth = STABLE_DISC * (loss(latest, side) + loss(latest, !side));
    let before = facts::stable_discs(&comparison.board, comparison.mover).len();
    let gains = stable(1, comparison.mover).map(|it| it.len() - before);
    let cause = match is_movers && gains.best >= gains.rival + 3 {
        true => (Fault::PassesUpStableDiscs(gains), 100),
        false => comparison.early_corner().or_else(|| comparison.allowed_reply())?,
    };
    let measure = if is_movers { Measure::MoverStableDiscs } else { Measure::OpponentStableDiscs };
    let is_at_once = matches!(cause.0, Fault::PassesUpStableDiscs(_));
    let plies = if is_at_once { 1 } else { plies.max(2).min(latest) };
    Some(Candidate::count(cause, measure, stable(plies, side), plies, worth))
}

/// The discs that the move and the reply turn, when few moves are left to turn them back.
fn turned_discs(comparison: &Comparison) -> Option<Candidate> {
    let turned = comparison.turned.map(Vec::len);
    let replies = comparison
        .lines
        .map(|it| facts::turned(&it.position_at(1).board, &it.position_at(2).board));
    let own_loss = turned.best as i32 - turned.rival as i32;
    let reply_loss = replies.rival.len() as i32 - replies.best.len() as i32;
    let cause = match comparison.allowed_reply() {
        _ if own_loss >= reply_loss.max(1) && reply_loss >= 0 => (Fault::TurnsFew(turned), 75),
        Some((fault, _)) if reply_loss >= 2 => (fault, 75),
        None if reply_loss >= 2 => (Fault::ExposesDiscs, 60),
        _ => return None,
    };
    let worth = 200 * (own_loss + reply_loss);
    (comparison.board.empties() <= MOST_EMPTIES_FOR_COUNTING)
        .then(|| Candidate::count(cause, Measure::TurnedByReply, replies, 2, worth))
}
