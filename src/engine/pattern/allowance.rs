//! How long a search may take, and when it has taken long enough.

use std::time::Duration;

use crate::engine::MoveRequest;
use crate::engine::time_share::share_of_clock;

/// On a clock, a hard move may take this many even shares of it.
const MOST_SHARES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// What a search for a move aims at. Without it, all the time is there to be used.
    usual: Option<Duration>,
    /// The search is broken off here.
    pub most: Duration,
}

/// How sure the last round of deepening was of its best move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Changed,
    Kept,
    /// No other move comes near it.
    Clear,
}

impl Allowance {
    pub const fn fixed(most: Duration) -> Allowance {
        Allowance { usual: None, most }
    }

    /// The time for one of Champion's moves. It is never more than the request's `move_time`. On a
    /// clock it is also at most a third of the time left, except for the last moves.
    pub fn for_move(request: &MoveRequest) -> Allowance {
        let (mut usual, mut most) = (request.move_time / 5 * 3, request.move_time);
        if let Some((share, left)) = share_of_clock(request).zip(request.time_left) {
            // Most moves take well under their usual time.
            usual = usual.min(share.saturating_mul(2));
            most = most.min(share.saturating_mul(MOST_SHARES)).min(share.max(left / 3));
        }
        // Moves early in the game differ little. Most is lost just before it can be solved.
        let tenths = match request.position.board.empties() {
            45.. => 6,
            37.. => 8,
            _ => 12,
        };
        Allowance { usual: Some((usual.min(most) / 10).saturating_mul(tenths)), most }
    }

    /// Whether another pass is worth starting. One takes about as long as all those before it.
    pub fn has_room(self, elapsed: Duration, choice: Choice) -> bool {
        let share = match choice {
            Choice::Changed => 0.9,
            Choice::Kept => 0.5,
            Choice::Clear => 0.1,
        };
        // Later than this, a pass would seldom get far enough to matter.
        elapsed.div_duration_f32(self.most) <= 0.6
            && self.usual.is_none_or(|usual| elapsed.div_duration_f32(usual) <= share)
    }
}
