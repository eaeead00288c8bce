//! What can be asked of the search: a move, the values of moves, or the exact result.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::allowance::Choice;
use super::evaluation::Evaluator;
use super::ladder::{self, Limit, Reach};
use super::probcut::Selectivity;
use super::root::{Goal, Root};
use super::transposition::{Effort, TranspositionTable};
use super::worker::SearchContext;
use super::{DISC, book, thinking};
use crate::engine::{Level, MoveRequest, MoveValue, Thought, Value};
use crate::rules::{Move, Position, Square};

const MOST_TABLE_BYTES: usize = 64 << 20;
const MOST_THREADS: usize = 256;
/// Solving takes about as long as a search that stops this many moves short of the end.
const SOLVED_BEYOND_CAP: u8 = 8;
/// How often progress is reported within a pass.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A pass if the side to move is blocked, also when the game is over.
    pub best: Move,
    /// In discs for the side to move, empty squares going to the winner.
    pub margin: i32,
    pub nodes: u64,
}

/// How far solving has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveProgress {
    /// The best move and its value so far.
    pub best: Move,
    pub value: Value,
    /// The depth of the search that found them.
    pub depth: u8,
    pub nodes: u64,
}

/// The pattern engine, with its threads and its table. Neither is created until a search needs it.
///
/// Every search returns within a few milliseconds of `stop` being set, with the best result that it
/// has.
pub struct Searcher<'a> {
    evaluator: Evaluator<'a>,
    threads: usize,
    /// Kept from one search without a depth limit to the next.
    table: TranspositionTable,
    depth_cap: u8,
    nodes: u64,
}

/// A search as it stands after a pass, or in the course of the next.
struct Status<'a> {
    root: &'a Root,
    effort: Effort,
    /// The pass has just ended.
    pass_ended: bool,
    percent: u8,
    nodes: u64,
}

/// The moves with their values, best first, after a pass of this effort.
fn values(root: &Root, effort: Effort) -> impl Iterator<Item = MoveValue> {
    let proved = effort == Effort { depth: root.empties, selectivity: Selectivity::NO_CUTS };
    root.moves.iter().flat_map(move |each| {
        let value = Value { centidiscs: each.score, proved };
        each.squares.iter().map(move |&square| MoveValue { square, value })
    })
}

impl<'a> Searcher<'a> {
    /// A searcher that may use so many threads. Searches that are limited by depth use only one, so
    /// that their results can be repeated.
    pub fn new(threads: usize) -> Self {
        let threads = threads.clamp(1, MOST_THREADS);
        Searcher {
            evaluator: Evaluator::new(),
            threads,
            table: TranspositionTable::default(),
            depth_cap: u8::MAX,
            nodes: 0,
        }
    }

    /// A searcher on one thread with another evaluator, for fitting and testing.
    pub fn with_evaluator(evaluator: Evaluator<'a>) -> Self {
        Searcher { evaluator, ..Searcher::new(1) }
    }

    /// Limits the depth of later searches that go by the clock. They still solve an ending once
    /// that takes no more work than this depth.
    pub fn cap_depth(&mut self, depth: u8) {
        self.depth_cap = depth.max(1);
    }

    pub fn holds_memory(&self) -> bool {
        self.table.bytes() > 0
    }

    /// Gives the table back to the system. The next search takes a new one.
    pub fn release_memory(&mut self) {
        self.table = TranspositionTable::default();
    }

    /// The positions reached in all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The move that level 10, 11 or 12 plays, or `None` if there is no legal move. `progress` is told
    /// a rising percentage, short of 100.
    pub fn choose(
        &mut self,
        request: &MoveRequest,
        stop: &AtomicBool,
        mut progress: impl FnMut(u8),
    ) -> Option<Square> {
        let mut chance = fastrand::Rng::with_seed(request.seed);
        let mut root = Root::new(&request.position, Goal::BestMove);
        let noise = ladder::noise(request.level, root.empties);
        if request.level == Level::Champion
            && let Some(square) = book::choose(&request.position, &mut chance)
        {
            return Some(square);
        }
        root.moves.iter_mut().for_each(|each| each.bonus = chance.i32(0..=noise));
        if root.moves.len() > 1 {
            let mut reported = 0;
            self.deepen(&mut root, Reach::of_request(request), stop, &mut |status| {
                if (reported + 1..100).contains(&status.percent) {
                    reported = status.percent;
                    progress(reported);
                }
            });
        }
        let equivalent = &root.moves.first()?.squares;
        Some(equivalent[usize::from(chance.u8(..equivalent.len() as u8))])
    }

    /// Every legal move with its value, best first.
    pub fn values(
        &mut self,
        position: &Position,
        limit: Limit,
        stop: &AtomicBool,
        report: impl FnMut(&[MoveValue], u8),
    ) -> Vec<MoveValue> {
        self.leaders(position, usize::MAX, limit, stop, report)
    }

    /// So many best moves with their values, best first. `report` is given them and the depth after
    /// each pass.
    pub fn leaders(
        &mut self,
        position: &Position,
        count: usize,
        limit: Limit,
        stop: &AtomicBool,
        mut report: impl FnMut(&[MoveValue], u8),
    ) -> Vec<MoveValue> {
        let mut root = Root::new(position, Goal::Leaders(count.max(1)));
        let (reach, mut latest) = (Reach::new(limit, root.empties), Vec::new());
        self.deepen(&mut root, reach, stop, &mut |status| {
            if status.pass_ended {
                latest = values(status.root, status.effort).take(count).collect();
                latest.sort_by_key(|each| (-each.value.centidiscs, each.square));
                report(&latest, status.effort.depth);
            }
        });
        latest
    }

    /// Reports every move's value and the best lines, until all is proved or it is stopped. A
    /// `depth` ends it sooner, with the same result on every run.
    pub fn think(
        &mut self,
        position: &Position,
        depth: Option<u8>,
        stop: &AtomicBool,
        mut report: impl FnMut(&Thought),
    ) {
        self.prepare_table(Reach { depth, time: None }, position.board.empties());
        let (evaluator, table) = (self.evaluator, &self.table);
        let context = SearchContext { evaluator, table, stop, deadline: None, sync: None };
        let (depth, threads) = depth.map_or((u8::MAX, self.threads), |depth| (depth.max(1), 1));
        self.nodes += thinking::think(position, depth, context, threads, &mut report);
    }

    /// The best move with its value, or `None` if there is no legal move.
    pub fn best(
        &mut self,
        position: &Position,
        limit: Limit,
        stop: &AtomicBool,
    ) -> Option<MoveValue> {
        let mut root = Root::new(position, Goal::BestMove);
        let (reach, mut best) = (Reach::new(limit, root.empties), None);
        self.deepen(&mut root, reach, stop, &mut |status| {
            best = values(status.root, status.effort).next();
        });
        best
    }

    /// The value for the side to move, also if it is blocked or the game is over.
    pub fn position_value(
        &mut self,
        position: &Position,
        limit: Limit,
        stop: &AtomicBool,
    ) -> Value {
        if let Ok(passed) = position.play(Move::Pass) {
            return -self.position_value(&passed, limit, stop);
        }
        self.best(position, limit, stop).map_or_else(|| Value::at_end(position), |best| best.value)
    }

    /// The result of perfect play, or `None` if stopped before it is proved.
    pub fn solve(
        &mut self,
        position: &Position,
        stop: &AtomicBool,
        mut progress: impl FnMut(SolveProgress),
    ) -> Option<Solution> {
        let passed = position.play(Move::Pass).ok();
        let mut root = Root::new(passed.as_ref().unwrap_or(position), Goal::BestMove);
        if root.moves.is_empty() {
            let margin = Value::at_end(position).discs();
            return Some(Solution { best: Move::Pass, margin, nodes: 0 });
        }
        let mut solution = None;
        self.deepen(&mut root, Reach { depth: None, time: None }, stop, &mut |status| {
            let Some(MoveValue { square, value }) = values(status.root, status.effort).next()
            else {
                return;
            };
            let (best, value) =
                if passed.is_some() { (Move::Pass, -value) } else { (Move::Place(square), value) };
            progress(SolveProgress {
                best,
                value,
                depth: status.effort.depth,
                nodes: status.nodes,
            });
            if value.proved {
                solution =
                    Some(Solution { best, margin: value.centidiscs / DISC, nodes: status.nodes });
            }
        });
        solution
    }

    /// Iterative deepening. The first pass always runs to its end, so there is always an answer.
    fn deepen(
        &mut self,
        root: &mut Root,
        reach: Reach,
        stop: &AtomicBool,
        on_status: &mut dyn FnMut(Status),
    ) {
        if root.moves.is_empty() {
            return;
        }
        let began = Instant::now();
        let is_capped =
            reach.time.is_some() && root.empties > self.depth_cap.saturating_add(SOLVED_BEYOND_CAP);
        let depth = reach.depth.unwrap_or(if is_capped { self.depth_cap } else { u8::MAX });
        let passes = root.schedule(depth);
        self.prepare_table(reach, root.empties);
        let threads = if reach.depth.is_some() { 1 } else { self.threads };
        let percent = |done: usize| match (reach.depth, reach.time) {
            (None, Some(time)) => {
                (100.0 * began.elapsed().div_duration_f32(time.most)).min(100.0) as u8
            }
            // A pass takes about as long as all those before it.
            _ => (100.0 * 0.5f32.powi((passes.len() - done) as i32)) as u8,
        };
        let never = AtomicBool::new(false);
        let table = &self.table;
        let mut context = SearchContext {
            evaluator: self.evaluator,
            table,
            stop: &never,
            deadline: None,
            sync: None,
        };
        let (mut nodes, mut last_report) = (0, began);
        for (done, &effort) in passes.iter().enumerate() {
            let (before, earlier_nodes) = (root.clone(), nodes);
            let mut on_poll = |more| {
                if done > 0 && last_report.elapsed() >= PROGRESS_INTERVAL {
                    last_report = Instant::now();
                    let (effort, nodes) = (passes[done - 1], earlier_nodes + more);
                    on_status(Status {
                        root: &before,
                        effort,
                        pass_ended: false,
                        percent: percent(done),
                        nodes,
                    });
                }
            };
            if root.pass(context, effort, threads, &mut nodes, &mut on_poll).is_err() {
                break;
            }
            on_status(Status { root, effort, pass_ended: true, percent: percent(done + 1), nodes });
            context.stop = stop;
            context.deadline = reach.time.and_then(|time| began.checked_add(time.most));
            let has_room =
                |choice| reach.time.is_none_or(|it| it.has_room(began.elapsed(), choice));
            if root.moves[0].squares != before.moves[0].squares {
                if !has_room(Choice::Changed) {
                    break;
                }
            } else if !has_room(Choice::Kept)
                || (!has_room(Choice::Clear)
                    && effort.depth < root.empties
                    && root.is_best_clear(context, effort.depth, &mut nodes))
            {
                break;
            }
        }
        self.nodes += nodes;
    }

    /// Sizes the table to the work ahead. A search limited by depth gets an empty one, so that
    /// its result does not depend on earlier searches.
    fn prepare_table(&mut self, reach: Reach, empties: u8) {
        let depth = reach.depth.unwrap_or(empties).min(empties.saturating_sub(6));
        let bytes = (1024 << depth.min(20)).min(MOST_TABLE_BYTES);
        if reach.depth.is_some() || self.table.bytes() < bytes {
            self.table = TranspositionTable::new(bytes);
        } else {
            self.table.start_generation();
        }
    }
}
