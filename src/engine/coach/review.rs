//! Judging the moves of a game.
//!
//! A review goes backwards, so that each move is judged with the verdict on the next one in hand.
//! In the endgame one table serves every position. Before that, each estimate is made on one thread
//! and from an empty table. So the verdicts are the same with any number of threads, and a review
//! that was interrupted can go on where it stopped.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use super::CoachLimits;
use crate::engine::pattern::{Challenger, Lookahead, compare_moves};
use crate::engine::{MoveValue, PlayedMove, ReviewRequest, Thoroughness, Value, Verdict};

/// A loss of this many discs is searched again, deeper. It is less than the least loss that is
/// called a mistake, so every mistake has been seen by two searches.
const DOUBTFUL_LOSS: i32 = 2;
const ALL_DISCS: i32 = 64;
/// An estimate of this many discs may hide a wipeout, which is often quick to prove.
const NEAR_WIPEOUT: i32 = 48;

/// Judges a move by itself. `None` if stopped, or if the move is not legal.
pub fn judge(played: PlayedMove, limits: &CoachLimits, stop: &AtomicBool) -> Option<Verdict> {
    let first = compare(played, limits.first(&played.position), Thoroughness::Alone, stop)?;
    if first.is_exact() || first.loss() < DOUBTFUL_LOSS {
        return Some(first);
    }
    compare(played, limits.confirming(&played.position), Thoroughness::Alone, stop)
}

/// Values the move played and the best move in one search, from an empty table.
fn compare(
    played: PlayedMove,
    lookahead: Lookahead,
    thoroughness: Thoroughness,
    stop: &AtomicBool,
) -> Option<Verdict> {
    let PlayedMove { position, square, .. } = played;
    let empties = position.board.empties();
    if lookahead == Lookahead::Exact || matches!(lookahead, Lookahead::Moves(it) if it >= empties) {
        return solve(played, None, &Challenger::for_position(&position, empties, stop));
    }
    let values = compare_moves(&position, 1, &[square], lookahead, stop)?;
    let own = values.iter().find(|each| each.square == square)?;
    Some(Verdict::new(played, own.value, *values.first()?, thoroughness))
}

/// The exact verdict. `proof` is the value of the move played, if that is known.
fn solve(played: PlayedMove, proof: Option<Value>, challenger: &Challenger) -> Option<Verdict> {
    let PlayedMove { position, square, .. } = played;
    let own = match proof {
        Some(value) => MoveValue { square, value },
        None => challenger.solve_move(&position, square)?,
    };
    let best = challenger.best_move(&position, own, Lookahead::Exact)?;
    Some(Verdict::new(played, own.value, best, Thoroughness::Proved))
}

/// Reports a quick verdict on each move that has none, in the order of play.
pub fn glance(
    request: &ReviewRequest,
    limits: &CoachLimits,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Verdict),
) {
    let unjudged = request.moves.iter().filter(|(_, verdict)| verdict.is_none());
    for &(played, _) in unjudged.take_while(|_| !stop.load(Ordering::Relaxed)) {
        let lookahead = limits.glance(&played.position);
        compare(played, lookahead, Thoroughness::Glance, stop).into_iter().for_each(&mut *report);
    }
}

/// Reports the final verdict on each move that lacks it, from the last move to the first, on this
/// thread. It searches on up to `threads` threads.
pub fn review(
    request: &ReviewRequest,
    limits: &CoachLimits,
    threads: usize,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Verdict),
) {
    let ReviewRequest { moves, thoroughness } = request;
    let limits = limits.for_review(*thoroughness);
    let estimates = &Estimates::new(request, limits, stop);
    let most_empties = moves.first().map_or(0, |(first, _)| first.position.board.empties());
    let endgame = Challenger::for_endgame(limits.review_empties.min(most_empties), threads, stop);
    thread::scope(|scope| {
        let mut idle_threads = if threads > 1 { threads.min(moves.len()) } else { 0 };
        let mut next: Option<Verdict> = None;
        for (index, &(played, known)) in moves.iter().enumerate().rev() {
            if known.is_some_and(|it| it.is_settled(*thoroughness, next.as_ref())) {
                next = known;
                continue;
            }
            let later = value_after(played, next);
            let proof = later.filter(|value| value.proved);
            let verdict = if played.position.board.empties() <= limits.review_empties {
                solve(played, proof, &endgame)
            } else if let Some(proof) = proof {
                judge_against_proof(played, proof, *thoroughness, &limits, stop)
            } else {
                for _ in 0..std::mem::take(&mut idle_threads) {
                    // If the system has no thread to give, this one does the work.
                    let help = move || estimates.work_back_from(index);
                    _ = thread::Builder::new().spawn_scoped(scope, help);
                }
                let estimate = estimates.get(index).map(|own| borne_out(own, later, *thoroughness));
                estimate.and_then(|it| with_wipeout_proved(it, &limits, stop))
            };
            next = verdict.filter(|_| !stop.load(Ordering::Relaxed));
            let Some(verdict) = next else { return };
            report(verdict);
        }
    });
}

/// What the position after a move is worth to the mover, if the game ended there or went on.
fn value_after(played: PlayedMove, next: Option<Verdict>) -> Option<Value> {
    let end = played.position.after(played.square).filter(|it| it.is_over());
    let side = played.position.to_move;
    let result =
        end.map(|it| if it.to_move == side { Value::at_end(&it) } else { -Value::at_end(&it) });
    result.or(next.map(|it| it.value_for(side)))
}

/// Judges a move whose own value is proved, in a position that is too early to solve. The verdict
/// is exact all the same if no other move can do better, as happens before a wipeout.
fn judge_against_proof(
    played: PlayedMove,
    proof: Value,
    thoroughness: Thoroughness,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Verdict> {
    let PlayedMove { position, square, .. } = played;
    let challenger = || Challenger::for_position(&position, limits.confirming_depth, stop);
    let others: Vec<_> = position.legal_squares().filter(|&other| other != square).collect();
    let (opponent, nodes) = (!position.to_move, limits.wipeout_nodes());
    let is_unbeatable = proof.discs() == ALL_DISCS
        || others.is_empty()
        || proof.discs() == -ALL_DISCS
            && challenger().proves_wipeout(&position, &others, opponent, nodes)?;
    let own = MoveValue { square, value: Value { proved: is_unbeatable, ..proof } };
    let best = if is_unbeatable {
        own
    } else {
        challenger().best_move(&position, own, limits.confirming(&position))?
    };
    Some(Verdict::new(played, own.value, best, thoroughness))
}

/// The exact verdict on a move that can be proved to win every disc, or else the `estimate`.
fn with_wipeout_proved(
    estimate: Verdict,
    limits: &CoachLimits,
    stop: &AtomicBool,
) -> Option<Verdict> {
    let Verdict { position, played, .. } = estimate;
    let is_proved = played.value.discs() >= NEAR_WIPEOUT
        && Challenger::for_position(&position, limits.depth, stop).proves_wipeout(
            &position,
            &[played.square],
            position.to_move,
            limits.wipeout_nodes(),
        )?;
    let value = Value { centidiscs: 100 * ALL_DISCS, proved: true };
    let exact = Verdict::new(
        estimate.played_move(),
        value,
        MoveValue { value, ..played },
        Thoroughness::Proved,
    );
    Some(if is_proved { exact } else { estimate })
}

/// A move is charged no more than the value of the position after it, `later`, bears out.
fn borne_out(own: Verdict, later: Option<Value>, thoroughness: Thoroughness) -> Verdict {
    let is_milder = |it: &Value| own.is_mistake() && it.discs() > own.played.value.discs();
    let value = later.filter(|it| !own.is_exact() && is_milder(it)).unwrap_or(own.played.value);
    Verdict::new(own.played_move(), value, own.best, thoroughness)
}

/// The verdict on each move by itself. Other threads work these out before they are needed.
struct Estimates<'a> {
    request: &'a ReviewRequest,
    limits: CoachLimits,
    stop: &'a AtomicBool,
    found: Vec<OnceLock<Option<Verdict>>>,
    /// How many moves the other threads have taken up.
    taken: AtomicUsize,
}

impl<'a> Estimates<'a> {
    fn new(request: &'a ReviewRequest, limits: CoachLimits, stop: &'a AtomicBool) -> Self {
        let found = vec![OnceLock::new(); request.moves.len()];
        Estimates { request, limits, stop, found, taken: AtomicUsize::new(0) }
    }

    /// Waits if another thread is at this move. A verdict of the coach's is not worked out again.
    fn get(&self, index: usize) -> Option<Verdict> {
        let (played, known) = self.request.moves[index];
        let is_usual = self.request.thoroughness == Thoroughness::Reviewed;
        let known = known.filter(|it| is_usual && it.thoroughness == Thoroughness::Alone);
        *self.found[index].get_or_init(|| known.or_else(|| judge(played, &self.limits, self.stop)))
    }

    fn work_back_from(&self, last: usize) {
        while let Some(index) = last.checked_sub(self.taken.fetch_add(1, Ordering::Relaxed))
            && !self.stop.load(Ordering::Relaxed)
        {
            let known = self.request.moves[index].1;
            if known.is_none_or(|it| it.thoroughness < self.request.thoroughness) {
                self.get(index);
            }
        }
    }
}
