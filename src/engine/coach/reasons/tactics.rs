//! Reasons that are events in a line: a corner, a pass, a wedge, or a strong move denied.

use super::{Candidate, Comparison, LAST_IN_REGION, STABLE_DISC};
use crate::engine::Value;
use crate::engine::coach::continuation::Continuation;
use crate::engine::coach::explanation::{Achievement, Compensation, Pair, Reason};
use crate::engine::coach::facts;
use crate::engine::pattern::Evaluator;
use crate::rules::{Board, Move, Position, Side};

/// A longer line is more than a person will follow, and than the message line holds.
const MOST_PLIES: usize = 7;
/// In hundredths of a disc.
const WHOLE_GAME: i32 = 12_800;
const CORNER: i32 = 1600;
/// A corner that the mover would get later anyway.
const EARLY_CORNER: i32 = 200;
const PASS: i32 = 1000;
const WEDGE: i32 = 800;
/// With fewer empty squares, playing next to a corner is routine.
const LEAST_EMPTIES_FOR_X_SQUARES: u8 = 16;

pub(super) fn candidates(comparison: &Comparison) -> Vec<Candidate> {
    let Comparison { mover, ref play, .. } = *comparison;
    let gains = events(&play.best, &play.rival, mover).into_iter();
    let mut found: Vec<_> = gains.map(|it| it.candidate(&play.best, Reason::Gains)).collect();
    let concessions = events(&play.rival, &play.best, !mover).into_iter();
    found.extend(concessions.map(|it| it.candidate(&play.rival, Reason::Concedes)));
    if let Some((_, taken)) = &comparison.sacrifice {
        for event in compensation(taken, &play.rival, mover) {
            let candidate = event.candidate(taken, Reason::Sacrifice);
            // Whoever sees a corner given away wants to hear about that first.
            found.push(Candidate { clarity: 2 * candidate.clarity, ..candidate });
        }
    }
    let others = [wins_at_once, takes_corner, beside_corner, reply, prepares_move];
    found.extend(others.into_iter().filter_map(|find| find(comparison)));
    found
}

struct Event<T = Achievement> {
    what: T,
    /// The length of the line that ends with it.
    plies: usize,
    worth: i32,
}

impl<T> Event<T> {
    fn candidate(self, play: &Continuation, reason: fn(T, Vec<Move>) -> Reason) -> Candidate {
        let Event { what, plies, worth } = self;
        Candidate {
            reason: reason(what, play.opening(plies)),
            worth,
            clarity: 130 - 6 * plies as i32,
        }
    }
}

/// What `side` achieves soon in `play` and not in `other`.
fn events(play: &Continuation, other: &Continuation, side: Side) -> Vec<Event> {
    let corner_lead = |play: &Continuation| facts::corner_lead(&play.line.end().board, side);
    let mut events = events_but_corners(play, other, side);
    if corner_lead(play) > corner_lead(other) {
        events.extend(corner(play, other, side));
    }
    events
}

/// The first corner that `side` wins after the line's first move, and does not win in `other`.
fn corner(play: &Continuation, other: &Continuation, side: Side) -> Option<Event> {
    let is_gain = |it| facts::is_corner(it) && other.line.end().board.get(it) != Some(side);
    let won = play.moves_of(side).find(|it| it.ply > 0 && is_gain(it.square))?;
    let plies = won.ply + 1;
    (plies <= MOST_PLIES).then_some(Event { what: Achievement::Corner, plies, worth: CORNER })
}

fn events_but_corners(play: &Continuation, other: &Continuation, side: Side) -> Vec<Event> {
    let wipeout = |play: &Continuation| {
        (play.line.end().board.discs()[!side] == 0).then_some(play.line.plies())
    };
    let wedge = |play: &Continuation| {
        play.moves_of(side).find(|it| facts::is_wedge(&it.position, it.square)).map(|it| it.ply + 1)
    };
    let extra_moves = |play: &Continuation| {
        play.passes_of(!side).count() as i32 - play.passes_of(side).count() as i32
    };
    let pass = play.passes_of(!side).next().filter(|_| extra_moves(play) > extra_moves(other));
    let events = [
        (Achievement::Wipeout, wipeout(play).filter(|_| wipeout(other).is_none()), WHOLE_GAME),
        (Achievement::Pass, pass, PASS),
        (Achievement::Wedge, wedge(play).filter(|_| wedge(other).is_none()), WEDGE),
    ];
    let soon = events.into_iter().filter_map(|(what, plies, worth)| {
        Some(Event { what, plies: plies.filter(|&it| it <= MOST_PLIES)?, worth })
    });
    soon.collect()
}

/// What the mover gets once the corner on offer has been `taken`.
fn compensation(
    taken: &Continuation,
    rival: &Continuation,
    mover: Side,
) -> Vec<Event<Compensation>> {
    let achieved =
        events_but_corners(taken, rival, mover).into_iter().chain(corner(taken, rival, mover));
    let as_compensation = |Event { what, plies, worth }| Event {
        what: Compensation::Achievement(what),
        plies,
        worth,
    };
    let mut events: Vec<_> = achieved.map(as_compensation).collect();
    let start = taken.line.start().board;
    let region = taken.square_at(1).map(|corner| facts::region(&start, corner)).unwrap_or_default();
    if let Some(last) = taken.last_move_in(&region)
        && last.position.to_move == mover
        && last.ply < MOST_PLIES
        && region.iter().all(|&it| taken.line.end().board.get(it).is_some())
    {
        let what = Compensation::LastInRegion;
        events.push(Event { what, plies: last.ply + 1, worth: LAST_IN_REGION });
    }
    for plies in taken.moves_of(mover).map(|it| it.ply + 1).filter(|&it| it <= MOST_PLIES) {
        let gain = |play: &Continuation, side| {
            let after = facts::stable_discs(&play.line.position_at(plies).board, side);
            after.len() - facts::stable_discs(&start, side).len()
        };
        let net = |play| gain(play, mover) as i32 - gain(play, !mover) as i32;
        if net(taken) > 0 && gain(taken, mover) > 1 {
            let what = Compensation::StableDiscs(gain(taken, mover));
            let worth = STABLE_DISC * (net(taken) - net(rival));
            events.push(Event { what, plies, worth });
        }
    }
    // What comes before the corner is taken is not what the corner buys.
    events.retain(|event| event.plies > 2);
    events
}

fn wins_at_once(comparison: &Comparison) -> Option<Candidate> {
    let wins = comparison.after(1)?.map(|it| it.is_over() && Value::at_end(it).centidiscs < 0);
    let candidate = Candidate { reason: Reason::WinsAtOnce, worth: WHOLE_GAME, clarity: 200 };
    (wins.best && !wins.rival).then_some(candidate)
}

fn takes_corner(comparison: &Comparison) -> Option<Candidate> {
    let Pair { best, rival } = comparison.squares;
    let could_wait = comparison.play.rival.line.end().board.get(best) == Some(comparison.mover);
    let (worth, clarity) = if could_wait { (EARLY_CORNER, 60) } else { (CORNER, 130) };
    let candidate = Candidate { reason: Reason::TakesCorner, worth, clarity };
    (facts::is_corner(best) && !facts::is_corner(rival)).then_some(candidate)
}

/// Worth what the evaluation takes off for it, since such a square is often harmless.
fn beside_corner(comparison: &Comparison) -> Option<Candidate> {
    let board = &comparison.position.board;
    let beside = comparison.squares.map(|&square| facts::empty_corner_beside(board, square));
    let is_early = board.empties() >= LEAST_EMPTIES_FOR_X_SQUARES;
    let corner = beside.rival.filter(|_| beside.best.is_none() && is_early)?;
    // For the opponent, who is to move: how much better the disc is as the mover's than as its own.
    let (played, square) = (comparison.after(1)?.rival, comparison.squares.rival);
    let owner = |at| if at == square { Some(!comparison.mover) } else { played.board.get(at) };
    let swapped = Position { board: Board::from_fn(owner), ..played };
    let worth = (Evaluator::new().evaluate(&played) - Evaluator::new().evaluate(&swapped)) / 2;
    Some(Candidate { reason: Reason::BesideCorner(corner), worth, clarity: 100 })
}

/// Worth what the opponent would lose by doing without the reply.
fn reply(comparison: &Comparison) -> Option<Candidate> {
    let Pair { best, rival } = &comparison.play;
    let (reply, worth) = (rival.square_at(1)?, rival.margin_at(1)?);
    Some(match best.cost_of_reply(reply) {
        None => Candidate { reason: Reason::DeniesReply(reply), worth, clarity: 82 },
        Some(cost) => {
            Candidate { reason: Reason::SpoilsReply(reply), worth: worth.min(cost), clarity: 45 }
        }
    })
}

fn prepares_move(comparison: &Comparison) -> Option<Candidate> {
    let best = &comparison.play.best;
    let (next, worth) = (best.square_at(2)?, best.margin_at(2)?);
    let is_new = next != comparison.squares.rival && !comparison.after(2)?.rival.is_legal(next);
    is_new.then(|| Candidate { reason: Reason::PreparesMove(best.opening(3)), worth, clarity: 55 })
}
