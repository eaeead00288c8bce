//! The way into the engine: hands each job to the search, the 1994 opponent or the coach.

use std::sync::atomic::AtomicBool;

use super::coach::{Coach, CoachLimits};
use super::search::Searcher;
use super::{Job, MoveRequest, Report, opponent_1994};
use crate::rules::Square;

/// Keeps the search's memory from job to job, and takes none until a job needs it.
pub struct Engine {
    searcher: Searcher<'static>,
    limits: CoachLimits,
}

impl Engine {
    pub fn new(threads: usize) -> Engine {
        Engine::with_limits(threads, CoachLimits::default())
    }

    pub fn with_limits(threads: usize, limits: CoachLimits) -> Engine {
        Engine { searcher: Searcher::new(threads), limits }
    }

    /// Does the job on this thread, and reports as [`Job`] says. Ends soon after `stop` is set.
    pub fn run(&mut self, job: &Job, stop: &AtomicBool, report: &mut dyn FnMut(Report)) {
        let mut coach = Coach { searcher: &mut self.searcher, limits: self.limits, stop };
        let mut progress = |percent| report(Report::Progress(percent));
        let result = match job {
            Job::Move(request) => self.choose(request, stop, &mut progress).map(Report::Move),
            Job::Advise(position) => coach.advise(position).map(Report::Advice),
            Job::Values(position) => {
                return coach.value_moves(position, |values| report(Report::Values(values.into())));
            }
            Job::Analyze(line) => coach.analyze(line, &mut progress).map(Report::Analysis),
            Job::BalancedOpening { seed } => Some(Report::Opening(coach.balanced_opening(*seed))),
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
        } else {
            self.searcher.choose(request, stop, &mut *progress)
        }?;
        progress(100);
        Some(square)
    }

    /// For what no job covers, such as a protocol's own limits.
    pub const fn searcher(&mut self) -> &mut Searcher<'static> {
        &mut self.searcher
    }
}
