//! Train, Coach: each move that a person makes is judged before play goes on, and a costly one
//! pauses the game so that it can be taken back.

use super::Turn;
use crate::engine::{PlayedMove, Verdict};
use crate::game::Seat;

/// A smaller loss is not worth an interruption, unless it is proved to change the result.
const COSTLY_LOSS: i32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    #[default]
    Idle,
    Judging(PlayedMove),
    /// The game is paused until the move is taken back or play is resumed.
    Offering(Verdict),
}

impl Coach {
    /// A person has just placed a disc. A move that has a verdict already is being played again
    /// on purpose.
    pub(super) fn watch(&mut self, turn: Turn) {
        let game = turn.game;
        let is_watched = !game.is_over() && !game.has_seat(Seat::is_distant);
        let played =
            last_move(turn).filter(|it| is_watched && game.review.verdict_on(it).is_none());
        *self = played.map_or(Coach::Idle, Coach::Judging);
    }

    pub const fn judging(self) -> Option<PlayedMove> {
        if let Coach::Judging(played) = self { Some(played) } else { None }
    }

    /// The move that the person may take back.
    pub const fn offer(self) -> Option<Verdict> {
        if let Coach::Offering(verdict) = self { Some(verdict) } else { None }
    }

    /// Tells whether the verdict leads to an offer, for which the game must pause.
    pub(super) fn on_verdict(&mut self, verdict: Verdict) -> bool {
        let changes_result = verdict.is_exact() && verdict.change_of_standing().is_some();
        let is_costly = verdict.loss() >= COSTLY_LOSS || changes_result;
        *self = if is_costly { Coach::Offering(verdict) } else { Coach::Idle };
        is_costly
    }

    /// Lets go of a move that is no longer the last, or that the person has chosen to keep.
    /// Returns the move of an offer that has just been accepted.
    pub(super) fn follow(&mut self, turn: Turn, is_on: bool) -> Option<Verdict> {
        let (played, is_open) = match *self {
            Coach::Idle => return None,
            Coach::Judging(played) => (played, !turn.game.is_over()),
            Coach::Offering(verdict) => (verdict.played_move(), turn.is_paused()),
        };
        if is_on && is_open && turn.may_ask_engine() && last_move(turn) == Some(played) {
            return None;
        }
        std::mem::take(self).offer().filter(|verdict| verdict.position == *turn.game.position())
    }
}

fn last_move(turn: Turn) -> Option<PlayedMove> {
    PlayedMove::all(&turn.game.line).last()
}
