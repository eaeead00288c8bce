//! What ties a reason to the board, once it is chosen: the discs, lines and moves to point at.

use super::{Comparison, LEAST_MIDDLE_GAME_EMPTIES, corners, edges};
use crate::engine::coach::{Access, Details, Fault, Measure, Merit, Reason, Sequel, Theme, facts};
use crate::rules::Square;

pub(super) fn of(comparison: &Comparison, reason: &Reason) -> Details {
    let key = key_square(comparison, reason);
    let access = key.and_then(|square| access(comparison, square));
    let mut details = Details {
        access,
        merit: merit(comparison, reason),
        corner_fault: corner_fault(comparison, reason),
        ..Details::default()
    };
    match reason.sequel {
        Sequel::Count { measure: Measure::MoverMoves | Measure::MoverSafeMoves, ref squares }
            if reason.plies == 2 =>
        {
            let left = comparison.after(2).rival;
            let is_lost = |&square: &Square| {
                comparison.board.is_legal(comparison.mover, square)
                    && left.board.get(square).is_none()
                    && !left.is_legal(square)
            };
            details.lost_moves = squares.best.iter().copied().filter(is_lost).collect();
            details.lost_anchors = lost_anchors(comparison, &details.lost_moves);
        }
        Sequel::CornerLost { corner, .. } => {
            let board = comparison.after(2).rival.board;
            details.threat = board.is_legal(!comparison.mover, corner).then_some(corner);
        }
        Sequel::Count {
            measure: Measure::OpponentMoves | Measure::OpponentSafeMoves | Measure::MoverFrontier,
            ..
        } if !matches!(reason.fault, Fault::OpensMoves(_))
            && !matches!(access, Some(Access::Left { .. })) =>
        {
            details.new_moves = comparison.opened_moves();
            details.new_moves.retain(|&it| Some(it) != key);
        }
        _ => {}
    }
    details
}

fn lost_anchors(comparison: &Comparison, moves: &[Square]) -> Vec<Square> {
    let Comparison { ref board, mover, .. } = *comparison;
    let is_anchor = |&disc: &Square| {
        moves.iter().any(|&it| facts::runs(board, mover, it).any(|run| run.anchor == disc))
    };
    let [before, after] = [1, 2].map(|plies| comparison.after(plies).rival.board);
    facts::turned(&before, &after).into_iter().filter(is_anchor).collect()
}

/// The opponent's move that the reason turns on, if there is one.
fn key_square(comparison: &Comparison, reason: &Reason) -> Option<Square> {
    let reply = comparison.reply();
    match (&reason.fault, &reason.sequel) {
        (_, &Sequel::CornerOpen(corner)) => Some(corner),
        (Fault::AllowsReply(_) | Fault::OpensCorner(_) | Fault::IgnoresThreat(_), _) => reply,
        (_, Sequel::CornerWon { .. } | Sequel::OpponentPasses | Sequel::MoverPasses) => None,
        _ if matches!(reason.theme(), Theme::Greed | Theme::Wall | Theme::Mobility) => reply,
        _ => None,
    }
}

fn access(comparison: &Comparison, square: Square) -> Option<Access> {
    let Comparison { ref board, mover, squares, ref turned, .. } = *comparison;
    let after = comparison.after(1);
    if square == squares.best || after.best.is_legal(square) {
        return None;
    } else if let Some(run) = facts::runs(board, !mover, square).next() {
        return Some(Access::Left { square, anchor: run.anchor });
    }
    let discs = facts::runs(&after.rival.board, !mover, square)
        .flat_map(|run| run.discs.into_iter().map(move |disc| (disc, run.anchor)));
    // A disc that both moves turn shows the difference between them least.
    let (disc, anchor) = discs
        .filter(|&(disc, _)| board.get(disc) != Some(mover))
        .min_by_key(|(disc, _)| turned.best.contains(disc))?;
    Some(Access::Opened { square, disc, anchor })
}

fn merit(comparison: &Comparison, reason: &Reason) -> Option<Merit> {
    let Comparison { ref board, mover, squares, ref turned, .. } = *comparison;
    let frontier = facts::frontier(&comparison.after(1).best.board, mover);
    let is_quiet = !turned.best.iter().any(|it| frontier.contains(it))
        && board.empties() >= LEAST_MIDDLE_GAME_EMPTIES;
    let on_edge: Vec<_> =
        turned.best.iter().copied().filter(|&it| edges::share_edge(it, squares.best)).collect();
    if let Sequel::CornerWon { corner, .. } = reason.sequel {
        let can_take = comparison.after(1).map(|it| it.board.is_legal(mover, corner));
        let is_new = can_take.best && !can_take.rival && !board.is_legal(mover, corner);
        return is_new.then_some(Merit::Threatens(corner));
    }
    match reason.theme() {
        _ if facts::is_corner(squares.best) => None,
        Theme::Stable | Theme::Parity => None,
        _ if !on_edge.is_empty() => Some(Merit::TurnsEdge(on_edge)),
        Theme::Corner | Theme::Edge | Theme::Wedge | Theme::Count => None,
        _ if reason.sequel == Sequel::QuietReply => None,
        _ => is_quiet.then_some(Merit::Quiet),
    }
}

fn corner_fault(comparison: &Comparison, reason: &Reason) -> Option<Fault> {
    let Comparison { squares, .. } = *comparison;
    let after = comparison.after(1);
    let is_told = |corner| {
        reason.sequel == Sequel::CornerOpen(corner)
            || matches!(reason.fault, Fault::OpensCorner(it) | Fault::IgnoresThreat(it) if it == corner)
    };
    let open = facts::open_corners(&after.rival)
        .find(|&it| it != squares.best && !after.best.is_legal(it) && !is_told(it));
    let passed_up = comparison.passes_up_corner().then_some(Fault::PassesUpCorner);
    let x_square = corners::beside_corner(comparison).filter(|it| matches!(it, Fault::XSquare(_)));
    let faults = [open.map(|it| comparison.open_corner(it)), passed_up, x_square];
    faults.into_iter().flatten().find(|it| *it != reason.fault)
}
