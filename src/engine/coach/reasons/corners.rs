//! Reasons that end in a corner: one that is lost, put at risk, or not won.

use super::{Candidate, Cause, Comparison, edges, mobility, moves_of};
use crate::engine::PlayedMove;
use crate::engine::coach::{Fault, Pair, Sequel, facts};
use crate::engine::pattern::Evaluator;
use crate::rules::{Board, Line, Position, Side, Square};

/// In hundredths of a disc.
const CORNER: i32 = 2000;
/// A corner that is paid for with another, or that only comes sooner.
const TRADED_CORNER: i32 = 700;
/// An X-square is worth at least this, since its harm often comes after the end of a line.
const X_SQUARE: i32 = 1200;
/// A corner that is open at once is blamed if the best move keeps it for so many moves.
const PLIES_KEPT: usize = 12;
/// With fewer empty squares, playing next to a corner is routine.
const LEAST_EMPTIES_FOR_RISK: u8 = 18;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let Comparison { mover, lines, .. } = *comparison;
    let is_corner = |played: &PlayedMove| facts::is_corner(played.square);
    let lost = moves_of(&lines.rival, !mover).filter(is_corner).map(|it| lost(comparison, it));
    let won = moves_of(&lines.best, mover).filter(is_corner).map(|it| won(comparison, it));
    let after = comparison.after(1).rival;
    let open = facts::open_corners(&after).map(|corner| open(comparison, corner));
    open.chain(lost).chain(won).chain([at_risk(comparison)]).flatten().collect()
}

/// A corner is worth little if the two lines end with the same balance of corners. Near the end
/// of the game it has few squares left to protect.
fn worth(comparison: &Comparison) -> i32 {
    let leads = comparison.lines.map(|it| facts::corner_lead(&it.end().board, comparison.mover));
    let worth = if leads.best > leads.rival { CORNER } else { TRADED_CORNER };
    worth * (6 + i32::from(comparison.board.empties()).min(14)) / 20
}

/// The best move must avoid the loss of a corner, and not just put it off.
fn is_kept_by_best(comparison: &Comparison, corner: Square) -> bool {
    !comparison.after(1).best.is_legal(corner)
        && comparison.lines.best.end().board.get(corner) != Some(!comparison.mover)
}

/// The opponent can take a corner straight after the rival. It need not hurry to.
fn open(comparison: &Comparison, corner: Square) -> Option<Candidate> {
    let is_kept = !comparison.after(1).best.is_legal(corner)
        && comparison.after(PLIES_KEPT).best.board.get(corner) != Some(!comparison.mover);
    let cause = at_corner(comparison, corner).filter(|_| is_kept)?;
    let worth = match comparison.lines.rival.end().board.get(corner) {
        Some(owner) if owner == comparison.mover => return None,
        Some(_) if is_kept_by_best(comparison, corner) => worth(comparison),
        Some(_) => CORNER / 2,
        None => TRADED_CORNER,
    };
    let candidate = Candidate::new(cause, Sequel::CornerOpen(corner), 1, worth);
    // It is plain at once, but the line is shown until the corner is taken.
    let taken = PlayedMove::all(&comparison.lines.rival).find(|it| it.square == corner);
    Some(candidate.shown_for(taken.map_or(1, |it| it.ply + 1)))
}

/// The opponent has `taken` a corner in the rival's line, which was not open at first.
fn lost(comparison: &Comparison, taken: PlayedMove) -> Option<Candidate> {
    let Comparison { mover, lines, .. } = *comparison;
    let corner = taken.square;
    if comparison.after(1).rival.is_legal(corner) || !is_kept_by_best(comparison, corner) {
        return None;
    }
    let is_forced = runs_out(&lines.rival, &lines.best, mover, taken);
    let squeeze = || mobility::cause(comparison, mover).filter(|_| is_forced);
    let cause = at_corner(comparison, corner)
        .or_else(|| edges::cause_of_lost_corner(comparison, taken))
        .or_else(squeeze)
        .or_else(|| comparison.early_corner())
        .or_else(|| comparison.allowed_reply())
        .unwrap_or(match is_forced {
            true => (Fault::CrampsItself, 50),
            // Nothing on the board shows this, so nearly any other reason teaches more.
            false => (Fault::LeavesCornerUnguarded(corner), 20),
        });
    let is_forced = is_forced && at_corner(comparison, corner).is_none();
    // The danger of a disc next to the corner is seen at once, however late the corner falls.
    let seen = match cause.0 {
        Fault::XSquare(_) => 2,
        Fault::CSquare(_) => 4,
        _ => taken.ply + 1,
    };
    let sequel = Sequel::CornerLost { corner, is_forced };
    Some(Candidate::new(cause, sequel, seen, worth(comparison)).shown_for(taken.ply + 1))
}

/// What the rival itself does to a corner that the opponent goes on to take.
fn at_corner(comparison: &Comparison, corner: Square) -> Option<Cause> {
    let Comparison { ref board, mover, squares, ref turned, .. } = *comparison;
    let is_open = comparison.after(1).rival.is_legal(corner);
    let was_open = board.is_legal(!mover, corner);
    let is_beside = |square| facts::empty_corner_beside(board, square) == Some(corner);
    let mut exposed = turned.rival.iter().filter(|&it| is_beside(*it) && !turned.best.contains(it));
    let fault = if squares.best == corner {
        Fault::PassesUpCorner
    } else if is_open && was_open {
        Fault::IgnoresThreat(corner)
    } else if let Some(fault) = beside_corner(comparison).filter(|_| is_beside(squares.rival)) {
        // A C-square is only to blame if the corner is taken across it.
        if is_open && !is_taken_across(comparison, corner) {
            Fault::OpensCorner(corner)
        } else {
            fault
        }
    } else if is_open {
        Fault::OpensCorner(corner)
    } else {
        return exposed.next().map(|&disc| (Fault::TurnsBesideCorner { disc, corner }, 100));
    };
    Some((fault, 135))
}

/// Whether the opponent, by playing in the corner at once, would turn the rival's disc.
fn is_taken_across(comparison: &Comparison, corner: Square) -> bool {
    let taken = comparison.after(1).rival.after(corner);
    taken.is_some_and(|it| it.board.get(comparison.squares.rival) != Some(comparison.mover))
}

/// The rival is an X-square or a C-square, and the best move is not the same.
pub(super) fn beside_corner(comparison: &Comparison) -> Option<Fault> {
    let (board, Pair { best, rival }) = (&comparison.board, comparison.squares);
    let corner = facts::empty_corner_beside(board, rival)?;
    match facts::is_x_square(board, rival) {
        true => (!facts::is_x_square(board, best)).then_some(Fault::XSquare(corner)),
        false => {
            facts::empty_corner_beside(board, best).is_none().then_some(Fault::CSquare(corner))
        }
    }
}

/// Whether `side`, on its last move before a corner is `taken`, had moves but no safe one, while
/// at that point of the `other` line it had.
fn runs_out(line: &Line, other: &Line, side: Side, taken: PlayedMove) -> bool {
    let has_safe_move =
        |line: &Line, ply| !facts::safe_moves(&line.position_at(ply).board, side).is_empty();
    let opening = moves_of(line, side).filter(|it| it.ply < taken.ply).last();
    opening.is_some_and(|it| {
        let is_opened = !it.position.board.is_legal(!side, taken.square);
        it.ply > 0 && is_opened && !has_safe_move(line, it.ply) && has_safe_move(other, it.ply)
    })
}

/// The mover has `taken` a corner in the best move's line.
fn won(comparison: &Comparison, taken: PlayedMove) -> Option<Candidate> {
    let Comparison { mover, lines, squares, .. } = *comparison;
    let corner = taken.square;
    if lines.rival.end().board.get(corner) == Some(mover) {
        return None;
    }
    let worth = worth(comparison);
    if taken.ply == 0 {
        let is_shut = comparison.reply().is_some_and(|it| it != corner)
            && !comparison.after(2).rival.is_legal(corner);
        let (sequel, plies) = match is_shut {
            true => (Sequel::CornerShut, 2),
            false => (Sequel::CornerWon { corner, is_forced: false }, 1),
        };
        let clarity = if facts::is_corner(squares.rival) { 70 } else { 120 };
        return Some(Candidate::new((Fault::PassesUpCorner, clarity), sequel, plies, worth));
    }
    let is_forced = runs_out(&lines.best, &lines.rival, !mover, taken);
    let cause = match facts::is_wedge(lines.best.start(), squares.best) {
        true if edges::share_edge(squares.best, corner) => Some((Fault::MissesWedge, 100)),
        _ => mobility::cause(comparison, !mover).filter(|_| is_forced),
    };
    let cause =
        cause.unwrap_or((Fault::MissesCorner(corner), if taken.ply == 2 { 95 } else { 45 }));
    Some(Candidate::new(cause, Sequel::CornerWon { corner, is_forced }, taken.ply + 1, worth))
}

/// An X-square or a C-square whose corner is still empty at the end of both lines. It is worth
/// what the evaluation takes off for it, since such a square is often harmless.
fn at_risk(comparison: &Comparison) -> Option<Candidate> {
    let Comparison { ref board, mover, squares, lines, .. } = *comparison;
    let fault = beside_corner(comparison).filter(|_| board.empties() >= LEAST_EMPTIES_FOR_RISK)?;
    let corner = facts::empty_corner_beside(board, squares.rival)?;
    let is_avoided = !comparison.after(1).rival.is_legal(corner)
        && lines.best.end().board.get(corner) != Some(!mover)
        && lines.rival.end().board.get(corner).is_none();
    // For the opponent, who is to move: how much better the disc is as the mover's than as its own.
    let played = comparison.after(1).rival;
    let owner = |at| if at == squares.rival { Some(!mover) } else { played.board.get(at) };
    let swapped = Position { board: Board::from_fn(owner), ..played };
    let worth = (Evaluator::new().evaluate(&played) - Evaluator::new().evaluate(&swapped)) / 2;
    let is_x_square = matches!(fault, Fault::XSquare(_));
    let (clarity, worth) = if is_x_square { (150, worth.max(X_SQUARE)) } else { (85, worth) };
    is_avoided.then(|| Candidate::new((fault, clarity), Sequel::CornerAtRisk(corner), 1, worth))
}
