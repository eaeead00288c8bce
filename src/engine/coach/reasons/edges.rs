//! Reasons on an edge: a wedge, discs that are turned there, and an edge that changes hands.

use super::{Candidate, Cause, Comparison, moves_of};
use crate::engine::PlayedMove;
use crate::engine::coach::facts::{self, EDGES};
use crate::engine::coach::{Edge, Fault, Measure, Sequel};
use crate::rules::{Board, Position, Side, Square};

/// In hundredths of a disc.
const WEDGE: i32 = 700;
/// A disc that changes sides for good moves the margin by two. Earlier, an edge is often a burden.
const STABLE_EDGE_DISC: i32 = 220;
const LEAST_DIFFERENCE: usize = 2;
/// What happens on an edge later than this is not the doing of one move.
const MOST_PLIES: usize = 6;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let wedge = wedge(comparison).map(|(cause, played)| {
        Candidate::new(cause, Sequel::Wedge(played.square), played.ply + 1, WEDGE)
    });
    EDGES.into_iter().filter_map(|edge| lost_edge(comparison, edge)).chain(wedge).collect()
}

pub(super) fn share_edge(one: Square, other: Square) -> bool {
    EDGES.into_iter().any(|edge| facts::is_on(edge, one) && facts::is_on(edge, other))
}

/// What the rival did on an edge that leads to the corner that is `taken`.
pub(super) fn cause_of_lost_corner(comparison: &Comparison, taken: PlayedMove) -> Option<Cause> {
    let leads_there = |it: &PlayedMove| it.ply < taken.ply && share_edge(it.square, taken.square);
    let gap = wedge(comparison).filter(|(_, played)| leads_there(played)).map(|it| it.0);
    let turned = facts::turned(&taken.position.board, &taken.position.after(taken.square)?.board);
    let mut edges = EDGES.into_iter().filter(|edge| edge.contains(&taken.square));
    let is_weakened = |&edge: &Edge| {
        let rival = comparison.squares.rival;
        facts::is_on(edge, rival)
            && !facts::is_corner(rival)
            && turned.iter().any(|&it| facts::is_on(edge, it))
    };
    gap.or(edges.find(is_weakened).map(|edge| (Fault::WeakensEdge(edge), 85)))
}

/// The opponent's move into a gap that the rival has made on an edge.
fn wedge(comparison: &Comparison) -> Option<(Cause, PlayedMove)> {
    let Comparison { mover, lines, .. } = *comparison;
    let after = comparison.after(1);
    let before = Position { board: comparison.board, to_move: !mover };
    let is_wedge = |it: &PlayedMove| facts::is_wedge(&it.position, it.square);
    let played = moves_of(&lines.rival, !mover).filter(is_wedge).find(|it| {
        let is_new = !facts::is_wedge(&before, it.square)
            && facts::is_wedge(&after.rival, it.square)
            && !facts::is_wedge(&after.best, it.square);
        is_new
            && !moves_of(&lines.best, !mover)
                .filter(is_wedge)
                .any(|other| other.square == it.square)
    })?;
    Some(((Fault::LeavesGap(played.square), 100), played))
}

/// The rival is on an edge, and is among the discs that the reply has `turned` there.
pub(super) fn recapture(comparison: &Comparison, turned: &[Square]) -> Option<(Cause, Sequel)> {
    let (rival, square) = (comparison.squares.rival, comparison.reply()?);
    let edge =
        EDGES.into_iter().find(|&edge| facts::is_on(edge, rival) && turned.contains(&rival))?;
    let discs = turned.iter().filter(|&&it| facts::is_on(edge, it)).count();
    Some(((Fault::WeakensEdge(edge), 90), Sequel::EdgeTurned { square, discs }))
}

fn discs_on(edge: Edge, board: &Board, side: Side) -> Vec<Square> {
    facts::squares_of(edge).filter(|&it| board.get(it) == Some(side)).collect()
}

/// An edge on which one of the first moves is made, and of which the rival's line keeps less.
fn lost_edge(comparison: &Comparison, edge: Edge) -> Option<Candidate> {
    let Comparison { mover, lines, squares, .. } = *comparison;
    let is_on_edge = |square| facts::is_on(edge, square);
    let mut first_moves = [squares.best, squares.rival].into_iter().chain(comparison.reply());
    first_moves.find(|&it| is_on_edge(it))?;
    let kept = lines.map(|line| {
        let count = |side| {
            let stable = facts::stable_discs(&line.end().board, side);
            stable.into_iter().filter(|&it| is_on_edge(it)).count() as i32
        };
        count(mover) - count(!mover)
    });
    let worth = STABLE_EDGE_DISC * (kept.best - kept.rival) / 2;
    let discs_after = |plies| comparison.after(plies).map(|it| discs_on(edge, &it.board, mover));
    let difference = |plies| {
        let counts = discs_after(plies).map(Vec::len);
        counts.best.saturating_sub(counts.rival)
    };
    // The first point from which the difference lasts, with most of its final size.
    let least = LEAST_DIFFERENCE.max(difference(comparison.plies()) * 2 / 3);
    let plies = (2..=comparison.plies()).rev().take_while(|&it| difference(it) >= least).last()?;
    let cause = match comparison.early_corner() {
        Some(cause) => cause,
        None if comparison.reply() == Some(squares.best) && !is_on_edge(squares.rival) => {
            (Fault::LeavesBestSquare, 90)
        }
        None if is_on_edge(squares.rival)
            && !is_on_edge(squares.best)
            && !facts::is_corner(squares.rival) =>
        {
            (Fault::WeakensEdge(edge), 85)
        }
        None => (Fault::GivesUpEdge(edge), 85),
    };
    let capture = moves_of(&lines.rival, !mover).filter(|it| it.ply < MOST_PLIES).find_map(|it| {
        let turned = facts::turned(&it.position.board, &it.position.after(it.square)?.board);
        let discs = turned.into_iter().filter(|&it| is_on_edge(it)).count();
        (discs >= least).then_some((Sequel::EdgeTurned { square: it.square, discs }, it.ply + 1))
    });
    Some(match capture {
        Some((sequel, plies)) if cause.0 != Fault::EarlyCorner => {
            let fault =
                if cause.0 == Fault::LeavesBestSquare { Fault::GivesUpEdge(edge) } else { cause.0 };
            Candidate::new((fault, 110), sequel, plies, worth)
        }
        _ => {
            // Discs that the best move turns on the edge show at once what is at stake there.
            let is_taken = comparison.turned.best.iter().any(|&it| is_on_edge(it));
            let (measure, seen) = (Measure::MoverDiscsOn(edge), if is_taken { 2 } else { plies });
            Candidate::count(cause, measure, discs_after(plies), seen, worth).shown_for(plies)
        }
    })
}
