//! An engine that coaches in a few milliseconds, and the same way on every run.

use pm_othello::engine::{CoachLimits, Engine};

pub const QUICK_LIMITS: CoachLimits = CoachLimits {
    depth: 2,
    confirming_depth: 3,
    thinking_depth: Some(2),
    opening_depth: 2,
    exact_empties: 8,
    review_empties: 10,
};

pub fn quick_engine() -> Engine {
    Engine::with_limits(1, QUICK_LIMITS)
}
