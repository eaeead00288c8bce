//! Whether the game on the board is to be reviewed, and how thoroughly.

use super::Turn;
use crate::engine::{PlayedMove, Stage, Thoroughness, Thought, Verdict};

pub struct Reviewing {
    wanted: Option<Thoroughness>,
    /// The game has just been opened, or has gained a proof, so its review may be out of date.
    is_due_for_check: bool,
}

impl Reviewing {
    /// For a game that has just come to the board.
    pub(super) const fn new() -> Reviewing {
        Reviewing { wanted: None, is_due_for_check: true }
    }

    /// That of the review under way.
    pub const fn wanted(&self) -> Option<Thoroughness> {
        self.wanted
    }

    /// Starts or stops a review. The verdicts reached so far stay with the game.
    pub(super) const fn want(&mut self, wanted: Option<Thoroughness>) {
        *self = Reviewing { wanted, is_due_for_check: false };
    }

    /// Ends a review that is done or may not go on. A review of every move that is out of date is
    /// refined without being asked for, unless the engine `is_thinking` or a clock needs it.
    pub(super) fn follow(&mut self, turn: Turn, is_allowed: bool, is_thinking: bool) {
        let game = turn.game;
        if !is_thinking
            && std::mem::take(&mut self.is_due_for_check)
            && (game.is_over() || game.clock.is_none())
            && game.review.is_complete(&game.line)
        {
            self.wanted = self.wanted.or(Some(Thoroughness::Reviewed));
        }
        let has_work = |&wanted: &Thoroughness| game.review.unsettled(&game.line, wanted) > 0;
        self.wanted = self.wanted.filter(|_| is_allowed && turn.can_review_game()).filter(has_work);
    }

    /// The exact verdict on the move made in the position on show, if the review has only an
    /// estimate and the `thought` about that position proves more.
    pub(super) fn take_proof(&mut self, turn: Turn, thought: &Thought) -> Option<Verdict> {
        let best = *thought.values.first().filter(|_| thought.stage >= Stage::ProvingOthers)?;
        let played: PlayedMove = turn.next_verdict().filter(|it| !it.is_exact())?.played_move();
        let own = thought.values.iter().find(|it| it.square == played.square)?;
        let verdict = Verdict::new(played, own.value, best, Thoroughness::Alone);
        self.is_due_for_check |= verdict.is_exact();
        verdict.is_exact().then_some(verdict)
    }
}
