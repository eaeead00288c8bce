//! Train, Coach: each move that a person makes is judged before the computer replies, and a costly
//! one pauses the game so that it can be taken back.

use std::collections::VecDeque;

use super::Turn;
use crate::engine::{PlayedMove, Verdict};
use crate::game::Seat;

/// A smaller loss is not worth an interruption, unless it is proved to change the result.
const COSTLY_LOSS: i32 = 6;

#[derive(Default)]
pub struct Coach {
    /// Oldest first. People do not wait for a verdict, so there may be several.
    unjudged: VecDeque<PlayedMove>,
    /// The game is paused until this move is taken back or play is resumed.
    offer: Option<Verdict>,
}

impl Coach {
    /// A person has just placed a disc. A move that has a verdict already is being played again
    /// on purpose.
    pub(super) fn watch(&mut self, turn: Turn) {
        let game = turn.game;
        let last = PlayedMove::all(&game.line).last();
        self.unjudged.extend(last.filter(|played| game.review.verdict_on(played).is_none()));
    }

    pub fn judging(&self) -> Option<PlayedMove> {
        self.unjudged.front().copied().filter(|_| self.offer.is_none())
    }

    /// The move that the person may take back.
    pub const fn offer(&self) -> Option<Verdict> {
        self.offer
    }

    /// Tells whether the verdict leads to an offer, for which the game must pause.
    pub(super) fn on_verdict(&mut self, verdict: Verdict) -> bool {
        let changes_result = verdict.is_exact() && verdict.change_of_standing().is_some();
        self.unjudged.retain(|&played| played != verdict.played_move());
        self.offer = (verdict.loss() >= COSTLY_LOSS || changes_result).then_some(verdict);
        self.offer.is_some()
    }

    /// Lets go of moves that have left the game, and of one that the person has chosen to keep.
    /// Returns the move of an offer that has just been accepted.
    pub(super) fn follow(&mut self, turn: Turn, is_on: bool) -> Option<Verdict> {
        let game = turn.game;
        if !is_on || game.is_over() || game.has_seat(Seat::is_distant) || !turn.may_ask_engine() {
            *self = Coach::default();
        }
        let is_in_game = |played: &PlayedMove| PlayedMove::all(&game.line).any(|it| it == *played);
        self.unjudged.retain(is_in_game);
        let ended = self.offer.take_if(|it| !turn.is_paused() || !is_in_game(&it.played_move()));
        ended.filter(|verdict| verdict.position == *game.position())
    }
}
