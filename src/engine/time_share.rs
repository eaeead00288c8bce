//! How a player on a clock shares its time among its moves.

use std::time::Duration;

use super::MoveRequest;

/// The most that the move may take, if the game is timed.
///
/// A side's last seven moves take almost no time, since the ending is solved by then, so the clock
/// is shared among the moves before them. Some time is kept back for the delay in delivering each
/// move.
pub(super) fn share_of_clock(request: &MoveRequest) -> Option<Duration> {
    const HANDLING: Duration = Duration::from_millis(20);
    let moves = u32::from(request.position.board.empties().div_ceil(2));
    Some(request.time_left?.saturating_sub(HANDLING * moves) / (moves.saturating_sub(7) + 2))
}
