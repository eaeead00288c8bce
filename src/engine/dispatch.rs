//! The way into the engine: hands each job to the classic engine, the pattern engine, the 1994
//! opponent or the coach.

use std::sync::atomic::AtomicBool;

use super::classic::{self, Skill};
use super::coach::{self, CoachLimits};
use super::pattern::{Limit, Searcher};
use super::{Advice, Job, MoveRequest, Report, Thought, opponent_1994};
use crate::rules::Square;

/// Runs jobs. It keeps the pattern engine's table from one job to the next, and does not allocate
/// it until a job needs it.
pub struct Engine {
    searcher: Searcher<'static>,
    threads: usize,
    limits: CoachLimits,
}

impl Engine {
    pub fn new(threads: usize) -> Engine {
        Engine::with_limits(threads, CoachLimits::default())
    }

    pub fn with_limits(threads: usize, limits: CoachLimits) -> Engine {
        Engine { searcher: Searcher::new(threads), threads, limits }
    }

    /// Does the job on this thread, and reports as [`Job`] says. Ends soon after `stop` is set.
    pub fn run(&mut self, job: &Job, stop: &AtomicBool, report: &mut dyn FnMut(Report)) {
        let (limits, threads) = (&self.limits.clone(), self.threads);
        let explain = |verdict| {
            coach::explain_verdict(&verdict, limits, stop).map(Box::new).map(Report::Explanation)
        };
        let result = match job {
            Job::Move(request) => {
                let mut progress = |percent| report(Report::Progress(percent));
                self.choose(request, stop, &mut progress).map(Report::Move)
            }
            Job::Advise(position) => {
                coach::advise(position, limits, stop).map(Box::new).map(|explanation| {
                    Report::Advice(Advice { square: explanation.best.square, explanation })
                })
            }
            Job::Judge(played) => coach::judge(*played, limits, stop).map(Report::Verdict),
            Job::Explain(played) => coach::judge(*played, limits, stop).and_then(explain),
            Job::ExplainVerdict(verdict) => explain(*verdict),
            Job::Review(request) => {
                let mut report = |verdict| report(Report::Verdict(verdict));
                coach::glance(request, limits, stop, &mut report);
                return coach::review(request, limits, threads, stop, &mut report);
            }
            Job::Think(position) => {
                let report = |thought: &Thought| report(Report::Thought(thought.clone()));
                return self.searcher.think(position, limits.for_thinking(position), stop, report);
            }
            Job::SolveEveryMove(position) => {
                let limit = Limit::Depth(position.board.empties());
                Some(Report::Values(self.searcher.values(position, limit, stop, |_, _| ())))
            }
            Job::BalancedOpening { seed } => {
                Some(Report::Opening(coach::balanced_opening(*seed, limits.opening_depth, stop)))
            }
        };
        if let Some(result) = result {
            report(result);
        }
    }

    /// The move of a [`Job::Move`], or `None` if the side to move is blocked.
    pub fn choose(
        &mut self,
        request: &MoveRequest,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(u8),
    ) -> Option<Square> {
        let square = if request.level.is_1994() {
            opponent_1994::choose(&request.position, request.level, request.seed)
        } else if let Some(skill) = Skill::of(request.level) {
            classic::choose(request, &skill, stop, progress)
        } else {
            self.searcher.choose(request, stop, &mut *progress)
        }?;
        progress(100);
        Some(square)
    }

    /// The pattern engine itself, for searches that no [`Job`] describes, such as those with a
    /// protocol's own limits.
    pub const fn searcher(&mut self) -> &mut Searcher<'static> {
        &mut self.searcher
    }
}
