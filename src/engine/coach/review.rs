//! Judging the moves of a game.
//!
//! Each position is judged by itself, with the move played and the best move valued in the same
//! search. So a verdict depends on nothing else: threads share out whole positions, and a review
//! that was interrupted can go on where it stopped.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::CoachLimits;
use crate::engine::pattern::{Lookahead, compare_moves};
use crate::engine::{MoveValue, PlayedMove, Verdict};

/// A loss of this many discs is searched again, deeper. It is less than the least loss that is
/// called a mistake, so every mistake has been seen by two searches.
const DOUBTFUL_LOSS: i32 = 2;

/// `None` if stopped, or if the move is not legal.
pub fn judge(played: PlayedMove, limits: &CoachLimits, stop: &AtomicBool) -> Option<Verdict> {
    let first = compare(played, limits.first(&played.position), stop)?;
    if first.is_exact() || first.loss() < DOUBTFUL_LOSS {
        return Some(first);
    }
    compare(played, limits.confirming(&played.position), stop)
}

fn compare(played: PlayedMove, lookahead: Lookahead, stop: &AtomicBool) -> Option<Verdict> {
    let PlayedMove { ply, position, square } = played;
    let values = compare_moves(&position, 1, &[square], lookahead, stop)?;
    let rounded = |each: &MoveValue| MoveValue { value: each.value.rounded(), ..*each };
    let played = values.iter().find(|each| each.square == square).map(rounded)?;
    let best = values.first().map(rounded).filter(|best| best.value != played.value);
    Some(Verdict { ply, position, played, best: best.unwrap_or(played) })
}

/// Judges the moves on up to `threads` threads. Verdicts are reported on this thread as they are
/// reached, which is nearly in the order given.
pub fn review(
    moves: &[PlayedMove],
    limits: &CoachLimits,
    threads: usize,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Verdict),
) {
    let next = AtomicUsize::new(0);
    let work = |report: &mut dyn FnMut(Verdict)| {
        while let Some(&played) = moves.get(next.fetch_add(1, Ordering::Relaxed))
            && !stop.load(Ordering::Relaxed)
        {
            if let Some(verdict) = judge(played, limits, stop) {
                report(verdict);
            }
        }
    };
    if threads > 1 {
        let (sender, verdicts) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, threads.min(moves.len())) {
                let help = move || work(&mut |verdict| _ = sender.send(verdict));
                // If the system has no thread to give, the work is done below.
                _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            for verdict in verdicts {
                report(verdict);
            }
        });
    }
    work(report);
}
