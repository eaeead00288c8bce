//! The way into the engine: hands each job to the search, the 1994 opponent or the coach.

use std::sync::atomic::AtomicBool;

use super::coach::{Coach, Effort};
use super::search::Searcher;
use super::{Job, Level, MoveRequest, Report, opponent_1994};
use crate::rules::Square;

/// Keeps the search's memory from job to job, and takes none until a job needs it.
pub struct Engine {
    searcher: Searcher<'static>,
    effort: Effort,
}

impl Engine {
    pub fn new(threads: usize) -> Engine {
        Engine { searcher: Searcher::new(threads), effort: Effort::Full }
    }

    /// An engine that does any job in a few milliseconds, and the same way on every run.
    /// Its Master and Champion play like Advanced.
    pub fn quick() -> Engine {
        Engine { effort: Effort::Slight, ..Engine::new(1) }
    }

    /// Does the job on this thread, and reports as [`Job`] says. Ends soon after `stop` is set.
    pub fn run(&mut self, job: &Job, stop: &AtomicBool, report: &mut dyn FnMut(Report)) {
        let mut coach = Coach { searcher: &mut self.searcher, effort: self.effort, stop };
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
        let square = match (request.level, self.effort) {
            (level, _) if level.is_1994() => {
                opponent_1994::choose(&request.position, level, request.seed)
            }
            (Level::Master | Level::Champion, Effort::Slight) => {
                let request = MoveRequest { level: Level::Advanced, ..*request };
                self.searcher.choose(&request, stop, &mut *progress)
            }
            _ => self.searcher.choose(request, stop, &mut *progress),
        }?;
        progress(100);
        Some(square)
    }

    /// For what no job covers, such as a protocol's own limits.
    pub const fn searcher(&mut self) -> &mut Searcher<'static> {
        &mut self.searcher
    }
}
