//! How a player on a clock shares its time among its moves.

use std::time::Duration;

use super::MoveRequest;

/// The most that the move may take, if the game is timed.
///
/// The last seven moves of a side are solved at once, so the clock is shared among the others.
/// Something is kept back for the time that each move takes to arrive.
pub(super) fn share_of_clock(request: &MoveRequest) -> Option<Duration> {
    const HANDLING: Duration = Duration::from_millis(20);
    let moves = u32::from(request.position.board.empties().div_ceil(2));
    Some(request.time_left?.saturating_sub(HANDLING * moves) / (moves.saturating_sub(7) + 2))
}
