//! The top of the search: the moves of the position asked about, searched ever more thoroughly.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::board::SearchBoard;
use super::probcut::{Selectivity, standard_error};
use super::transposition::Effort;
use super::worker::{Node, Score, SearchContext, Stopped, ThreadSync, Worker};
use super::{DISC, INFINITY, WIPEOUT};
use crate::rules::{Position, Square, Symmetry};

/// Shallower passes are over before another thread has started.
const LEAST_PARALLEL_DEPTH: u8 = 7;

#[derive(Clone)]
pub(super) struct RootMove {
    /// The square, and those that a symmetry of the position makes equal to it.
    pub squares: Vec<Square>,
    pub child: Node,
    /// Added to the score when moves are compared.
    pub bonus: i32,
    pub score: i32,
    /// Under [`Goal::Leaders`], its score is wanted even if it is not among the best.
    pub is_named: bool,
    /// Under [`Goal::BestMove`], `score` is given, and the move is not searched.
    pub is_known: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Find the best move and its score. The other moves need only be shown to be no better.
    BestMove,
    /// Find the scores of so many best moves, and of those with `is_named`.
    Leaders(usize),
    EveryMove,
    /// Find the score of every move that does better than this.
    Above(i32),
    /// Find only whether each move reaches this score. Its `score` becomes a bound that says so.
    Reaching(i32),
}

#[derive(Clone)]
pub(super) struct Root {
    /// Best first.
    pub moves: Vec<RootMove>,
    pub empties: u8,
    goal: Goal,
}

impl Root {
    pub fn new(position: &Position, goal: Goal) -> Root {
        let (node, board) = (Node::new(SearchBoard::new(position)), &position.board);
        let is_symmetric = |symmetry: &Symmetry| {
            Square::all().all(|at| board.get(at) == board.get(symmetry.square(at)))
        };
        let symmetries: Vec<Symmetry> =
            Symmetry::ALL.into_iter().skip(1).filter(is_symmetric).collect();
        let mut moves: Vec<RootMove> = Vec::new();
        for (square, child) in Square::all().filter_map(|square| Some((square, node.play(square)?)))
        {
            let is_equivalent =
                |other: Square| symmetries.iter().any(|it| it.square(square) == other);
            match moves.iter_mut().find(|earlier| is_equivalent(earlier.squares[0])) {
                Some(equivalent) => equivalent.squares.push(square),
                None => moves.push(RootMove {
                    squares: vec![square],
                    child,
                    bonus: 0,
                    score: 0,
                    is_named: false,
                    is_known: false,
                }),
            }
        }
        Root { moves, empties: board.empties(), goal }
    }

    pub fn of_one_move(only: RootMove, empties: u8, goal: Goal) -> Root {
        Root { moves: vec![only], empties, goal }
    }

    /// The passes that lead up to a search of `depth`, each of which orders the moves for the next.
    pub fn schedule(&self, depth: u8) -> Vec<Effort> {
        let midgame = |depth| Effort {
            depth,
            selectivity: if depth > 4 { Selectivity::MIDGAME } else { Selectivity::NO_CUTS },
        };
        if depth < self.empties {
            return (1..=depth)
                .filter(|&d| d == 1 || d > 6 || d % 2 == depth % 2)
                .map(midgame)
                .collect();
        }
        let deepest = self.empties.saturating_sub(10).max(1);
        let mut passes = if self.empties > 1 { self.schedule(deepest) } else { Vec::new() };
        let selectivities = [
            (18, Selectivity::MIDGAME),
            (24, Selectivity(18)),
            (27, Selectivity(26)),
            (0, Selectivity::NO_CUTS),
        ];
        let worthwhile =
            selectivities.into_iter().filter(|&(from_empties, _)| self.empties >= from_empties);
        passes
            .extend(worthwhile.map(|(_, selectivity)| Effort { depth: self.empties, selectivity }));
        passes
    }

    /// Runs one pass on up to `threads` threads, and adds its nodes to `nodes`. If it is stopped,
    /// a move already found to be better is still put first.
    pub fn pass(
        &mut self,
        context: SearchContext,
        effort: Effort,
        threads: usize,
        nodes: &mut u64,
        on_poll: &mut dyn FnMut(u64),
    ) -> Result<(), Stopped> {
        let run = |root: &mut Root, context: SearchContext, on_poll: &mut dyn FnMut(u64)| {
            let mut worker = Worker::new(context, effort, on_poll);
            let result = root.search(&mut worker, effort.depth);
            context.sync.inspect(|sync| sync.finished.store(true, Relaxed));
            (result, worker.nodes)
        };
        if threads == 1 || effort.depth < LEAST_PARALLEL_DEPTH {
            let (result, searched) = run(self, context, on_poll);
            *nodes += searched;
            return result;
        }
        let sync = ThreadSync::new();
        let context = SearchContext { sync: Some(&sync), ..context };
        thread::scope(|scope| {
            // If the system has no more threads to give, the others do the work.
            let spawn = |mut root: Root| {
                let help = move || (run(&mut root, context, &mut |_| ()), root);
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(|_| spawn(self.clone())).collect();
            let (mut result, searched) =
                run(self, context, &mut |own| on_poll(own * threads as u64));
            *nodes += searched;
            for helper in helpers {
                let ((outcome, searched), root) = helper.join().expect("a search does not panic");
                *nodes += searched;
                if result.is_err() && outcome.is_ok() {
                    (result, *self) = (outcome, root);
                }
            }
            result
        })
    }

    /// Whether every other move looks far worse than the best one that a pass to `depth` has found.
    /// It uses a shallower search, which is enough to show that.
    pub fn is_best_clear(&self, context: SearchContext, depth: u8, nodes: &mut u64) -> bool {
        let effort = Effort { depth: depth.saturating_sub(3), selectivity: Selectivity::MIDGAME };
        let bar = (self.moves[0].score - standard_error(self.empties, depth)).max(-WIPEOUT);
        let mut ignore_poll = |_| ();
        let mut worker = Worker::new(context, effort, &mut ignore_poll);
        let is_clear = self.moves[1..].iter().all(|rival| {
            worker.search(&rival.child, effort.depth, -bar - 1, -bar).is_ok_and(|it| -it <= bar)
        });
        *nodes += worker.nodes;
        is_clear
    }

    fn search(&mut self, worker: &mut Worker, depth: u8) -> Result<(), Stopped> {
        let solving = depth >= self.empties;
        match self.goal {
            Goal::BestMove => self.find_best(worker, depth - 1, solving),
            Goal::Leaders(count) => self.find_leaders(count, worker, depth - 1, solving),
            Goal::EveryMove => self.find_leaders(self.moves.len(), worker, depth - 1, solving),
            Goal::Above(floor) => self.moves.iter_mut().try_for_each(|each| {
                each.score = each.value_if_above(worker, depth - 1, solving, floor)?;
                Ok(())
            }),
            Goal::Reaching(bar) => self.moves.iter_mut().try_for_each(|each| {
                each.score = -worker.search(&each.child, depth - 1, -bar, 1 - bar)?;
                Ok(())
            }),
        }
    }

    /// Any other move gets only a bound, which shows that it is no better than the leaders. If
    /// this is stopped, the scores are of no use.
    fn find_leaders(
        &mut self,
        count: usize,
        worker: &mut Worker,
        depth: u8,
        solving: bool,
    ) -> Result<(), Stopped> {
        for index in 0..self.moves.len() {
            let to_beat = (index >= count).then(|| self.moves[count - 1].score);
            let next = &mut self.moves[index];
            if let Some(to_beat) = to_beat.filter(|_| !next.is_named) {
                next.score = next.value_if_above(worker, depth, solving, to_beat)?;
            } else {
                next.score = next.value(worker, depth, solving, -INFINITY)?;
            }
            // The sort is stable, so a bound stays behind a score that it equals.
            self.moves[..=index].sort_by_key(|each| Reverse(each.score));
        }
        Ok(())
    }

    fn find_best(&mut self, worker: &mut Worker, depth: u8, solving: bool) -> Result<(), Stopped> {
        if !self.moves[0].is_known {
            self.moves[0].score = self.moves[0].value(worker, depth, solving, -INFINITY)?;
        }
        for index in 1..self.moves.len() {
            let to_beat = self.moves[0].score + self.moves[0].bonus - self.moves[index].bonus;
            let rival = &mut self.moves[index];
            if rival.is_known {
                if rival.score > to_beat {
                    self.moves[..=index].rotate_right(1);
                }
                continue;
            }
            worker.nodes += 1;
            rival.score = -worker.search(&rival.child, depth, -to_beat - 1, -to_beat)?;
            if rival.score > to_beat {
                let value = rival.value(worker, depth, solving, to_beat);
                rival.score = *value.as_ref().unwrap_or(&rival.score);
                if rival.score > to_beat {
                    self.moves[..=index].rotate_right(1);
                }
                value?;
            }
        }
        Ok(())
    }
}

impl RootMove {
    /// Like [`RootMove::value`], for a move that is expected not to be above `floor`.
    fn value_if_above(
        &mut self,
        worker: &mut Worker,
        depth: u8,
        solving: bool,
        floor: i32,
    ) -> Score {
        worker.nodes += 1;
        self.score = -worker.search(&self.child, depth, -floor - 1, -floor)?;
        if self.score > floor { self.value(worker, depth, solving, floor) } else { Ok(self.score) }
    }

    /// The move's score, or a bound if that is not above `floor`. The search starts in a narrow
    /// window around the last score, which moves until the score is inside.
    fn value(&self, worker: &mut Worker, depth: u8, solving: bool, floor: i32) -> Score {
        worker.nodes += 1;
        if depth < 4 && !solving {
            return Ok(-worker.search(&self.child, depth, -INFINITY, -floor)?);
        }
        // Final margins are even, so a window of a disc to each side holds just one.
        let mut guess =
            if solving { (self.score + DISC).div_euclid(2 * DISC) * 2 * DISC } else { self.score };
        let (mut below, mut above) = (DISC, DISC);
        loop {
            guess = guess.clamp(-WIPEOUT, WIPEOUT).max(floor);
            let (alpha, beta) = ((guess - below).max(floor), (guess + above).min(INFINITY));
            let score = -worker.search(&self.child, depth, -beta, -alpha)?;
            if score <= floor || (alpha < score && score < beta) {
                return Ok(score);
            }
            if !(solving && worker.selectivity == Selectivity::NO_CUTS) {
                *(if score <= alpha { &mut below } else { &mut above }) *= 2;
            }
            guess = score;
        }
    }
}
