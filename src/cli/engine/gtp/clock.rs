//! A side's clock as GTP describes it: main time, then Canadian overtime.

use std::time::Duration;

/// Main time is spread over this many moves when overtime is there to fall back on.
const MOVES_IN_A_GAME: u32 = 30;

/// Time in which to make some moves. No moves means the rest of the game.
#[derive(Clone, Copy)]
pub struct Period {
    pub time: Duration,
    pub moves: u32,
}

impl Period {
    /// One move's part, less a fifth for the controller's own delays.
    fn share(self) -> Duration {
        self.time / self.moves * 4 / 5
    }
}

/// The default is an untimed game.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    left: Option<Period>,
    overtime: Option<Period>,
}

impl Clock {
    pub fn new(main: Duration, overtime: Period) -> Clock {
        let main = Period { time: main, moves: 0 };
        if overtime.time.is_zero() {
            Clock { left: Some(main), overtime: None }
        } else if overtime.moves == 0 {
            // The protocol's way to say that there is no limit.
            Clock::default()
        } else {
            Clock { left: Some(main), overtime: Some(overtime) }
        }
    }

    pub const fn set(&mut self, left: Period) {
        self.left = Some(left);
    }

    /// The time for all remaining moves, if nothing follows it.
    pub fn sudden_death(&self) -> Option<Duration> {
        self.left.filter(|left| left.moves == 0 && self.overtime.is_none()).map(|left| left.time)
    }

    /// The most that the next move may take, if overtime decides that.
    pub fn move_limit(&self) -> Option<Duration> {
        match self.left? {
            Period { time, moves: 0 } => Some(time / MOVES_IN_A_GAME + self.overtime?.share()),
            period => Some(period.share()),
        }
    }

    /// Keeps the clock for controllers that never send `time_left`.
    pub fn charge(&mut self, spent: Duration) {
        self.left = self.left.map(|Period { time, moves }| {
            let rest = Period { time: time.saturating_sub(spent), moves: moves.saturating_sub(1) };
            let is_used_up = moves == 1 || rest.time.is_zero();
            self.overtime.filter(|_| is_used_up).unwrap_or(rest)
        });
    }
}
