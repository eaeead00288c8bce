//! Thinking without limit: the value of every move and the best lines, ever deeper until proved.
//!
//! The moves are searched one at a time, so that each can be reported and its line read while the
//! table still holds it. Near the end most are only shown to be worse than the leaders, which is
//! much quicker than valuing them. So the result is proved first, and the other moves after it.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::board::SearchBoard;
use super::probcut::Selectivity;
use super::root::{Goal, Root, RootMove};
use super::transposition::Effort;
use super::worker::{Node, SearchContext, Stopped, Worker};
use crate::engine::{BestLine, MoveValue, Stage, Thought, Value};
use crate::rules::{Position, Square};

/// Often enough to look alive, and seldom enough to be read.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);
/// With so few empty squares every value is soon proved, so the other moves make do with shallow
/// estimates until the best one is.
const NEAR_PROOF: u8 = 26;

#[derive(Clone, Copy)]
struct Pass {
    stage: Stage,
    effort: Effort,
    /// So many best moves are valued, and the others only shown to be no better.
    leaders: usize,
}

#[derive(Clone)]
struct Candidate {
    root_move: RootMove,
    is_proved: bool,
    line: Vec<Square>,
}

impl Candidate {
    const fn value(&self) -> Value {
        Value { centidiscs: self.root_move.score, proved: self.is_proved }
    }
}

struct Thinker<'a> {
    context: SearchContext<'a>,
    threads: usize,
    empties: u8,
    thought: Thought,
    reported_at: Instant,
    report: &'a mut dyn FnMut(&Thought),
}

/// Goes on until all is proved, `depth` is reached or the search is stopped, and returns the count
/// of nodes. Even a search that is stopped at once reports its first values.
pub(super) fn think(
    position: &Position,
    depth: u8,
    context: SearchContext,
    threads: usize,
    report: &mut dyn FnMut(&Thought),
) -> u64 {
    let root = Root::new(position, Goal::EveryMove);
    let unsearched = |root_move| Candidate { root_move, is_proved: false, line: Vec::new() };
    let mut candidates: Vec<_> = root.moves.iter().cloned().map(unsearched).collect();
    let (passes, never) = (passes(&root, depth), AtomicBool::new(false));
    let mut thinker = Thinker {
        context: SearchContext { stop: &never, ..context },
        threads,
        empties: root.empties,
        thought: Thought { moves: candidates.len(), ..Thought::default() },
        reported_at: Instant::now(),
        report,
    };
    for pass in passes {
        if thinker.run(pass, &mut candidates).is_err() {
            return thinker.thought.nodes;
        }
        thinker.context.stop = context.stop;
    }
    if candidates.iter().all(|it| it.is_proved) {
        thinker.thought.stage = Stage::Proved;
    }
    thinker.thought.is_final = true;
    (thinker.report)(&thinker.thought);
    thinker.thought.nodes
}

fn passes(root: &Root, depth: u8) -> Vec<Pass> {
    let (mut passes, mut round) = (Vec::new(), 0);
    if root.moves.is_empty() {
        return passes;
    }
    let is_proof_near = root.empties <= depth.min(NEAR_PROOF);
    for effort in root.schedule(depth) {
        let mut add = |stage, leaders| passes.push(Pass { stage, effort, leaders });
        if effort.depth < root.empties {
            let is_hurried = is_proof_near && effort.depth > root.empties / 3;
            add(Stage::Deepening(effort.depth), if is_hurried { 1 } else { usize::MAX });
        } else if effort.selectivity == Selectivity::NO_CUTS {
            add(Stage::ProvingResult, 1);
            add(Stage::ProvingOthers, usize::MAX);
        } else {
            round += 1;
            add(Stage::ToTheEnd { round }, if is_proof_near { 1 } else { Thought::MOST_LINES });
        }
    }
    passes
}

impl Thinker<'_> {
    /// Leaves the candidates best first.
    fn run(&mut self, pass: Pass, candidates: &mut [Candidate]) -> Result<(), Stopped> {
        let is_exact = pass.stage >= Stage::ProvingResult;
        (self.thought.stage, self.thought.moves_done) = (pass.stage, 0);
        if !self.thought.values.is_empty() {
            self.send();
        }
        for index in 0..candidates.len() {
            let floor =
                (index >= pass.leaders).then(|| candidates[pass.leaders - 1].root_move.score);
            if !candidates[index].is_proved {
                self.search(&mut candidates[index], floor, pass.effort, is_exact)?;
            }
            // The sort is stable, so a bound stays behind a score that it equals.
            candidates[..=index].sort_by_key(|it| Reverse(it.root_move.score));
            self.thought.moves_done = index + 1;
            // Estimates of different depths cannot be compared, but a proved value stands.
            if is_exact || index + 1 == candidates.len() {
                self.take_results(candidates);
            }
            if self.reported_at.elapsed() >= REPORT_INTERVAL && !self.thought.values.is_empty() {
                self.send();
            }
        }
        self.thought.depth = pass.effort.depth;
        Ok(())
    }

    /// A move that is no better than `floor` keeps its estimate, as far as that can still be true.
    fn search(
        &mut self,
        candidate: &mut Candidate,
        floor: Option<i32>,
        effort: Effort,
        is_exact: bool,
    ) -> Result<(), Stopped> {
        let goal = floor.map_or(Goal::EveryMove, Goal::Above);
        let mut root = Root::of_one_move(candidate.root_move.clone(), self.empties, goal);
        let (context, threads, earlier) = (self.context, self.threads, self.thought.nodes);
        let mut nodes = earlier;
        let result = root.pass(context, effort, threads, &mut nodes, &mut |more| {
            if self.reported_at.elapsed() >= REPORT_INTERVAL && !self.thought.values.is_empty() {
                self.thought.nodes = earlier + more;
                self.send();
            }
        });
        self.thought.nodes = nodes;
        result?;
        let (score, own) = (root.moves[0].score, &mut candidate.root_move);
        if floor.is_some_and(|floor| score <= floor) {
            own.score = own.score.min(score);
            return Ok(());
        }
        let rest = match is_exact {
            true => perfect_play(own.child, -score, context, effort)?,
            false => remembered_play(own.child, context, effort),
        };
        candidate.line = [own.squares[0]].into_iter().chain(rest).collect();
        (own.score, candidate.is_proved) = (score, is_exact);
        Ok(())
    }

    fn take_results(&mut self, candidates: &[Candidate]) {
        let mut ranked: Vec<_> = candidates.iter().filter(|it| !it.line.is_empty()).collect();
        ranked.sort_by_key(|it| (Reverse(it.root_move.score), !it.is_proved));
        let line = |it: &&Candidate| BestLine { value: it.value(), squares: it.line.clone() };
        self.thought.lines = ranked.iter().take(Thought::MOST_LINES).map(line).collect();
        let values = &mut self.thought.values;
        values.clear();
        for candidate in ranked {
            let (value, squares) = (candidate.value(), &candidate.root_move.squares);
            values.extend(squares.iter().map(|&square| MoveValue { square, value }));
        }
    }

    fn send(&mut self) {
        self.reported_at = Instant::now();
        (self.report)(&self.thought);
    }
}

/// The moves of a position, with what each leads to.
fn children(node: &Node) -> Vec<(Square, Node)> {
    Square::all().filter_map(|square| Some((square, node.play(square)?))).collect()
}

fn remembered_move(board: &SearchBoard, context: SearchContext) -> Option<Square> {
    Square::from_index(context.table.probe(board.key())?.best.into())
}

/// The best moves that the table holds from here on, no further than the search has looked.
fn remembered_play(mut node: Node, context: SearchContext, effort: Effort) -> Vec<Square> {
    let mut squares = Vec::new();
    while squares.len() + 1 < effort.depth.into() {
        if children(&node).is_empty() {
            node = node.pass();
        }
        let Some(square) = remembered_move(&node.board, context) else { break };
        let Some(child) = node.play(square) else { break };
        squares.push(square);
        node = child;
    }
    squares
}

/// Moves that end the game with `score`, the proved value of the position. The table only suggests
/// them: it has forgotten some, and knows others only as good enough for a cut.
fn perfect_play(
    mut node: Node,
    mut score: i32,
    context: SearchContext,
    effort: Effort,
) -> Result<Vec<Square>, Stopped> {
    let (mut squares, mut ignore_poll) = (Vec::new(), |_| ());
    let mut worker = Worker::new(context, effort, &mut ignore_poll);
    loop {
        if children(&node).is_empty() {
            (node, score) = (node.pass(), -score);
        }
        let (mut moves, suggested) = (children(&node), remembered_move(&node.board, context));
        moves.sort_by_key(|&(square, _)| Some(square) != suggested);
        // If none of the others keeps the score, the last one does.
        let Some(mut best) = moves.pop() else { return Ok(squares) };
        for (square, child) in moves {
            if worker.search(&child, effort.depth, -score, -score + 1)? <= -score {
                best = (square, child);
                break;
            }
        }
        squares.push(best.0);
        (node, score) = (best.1, -score);
    }
}
