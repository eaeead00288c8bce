//! Reviews, hints, explanations and balanced openings, all built on the pattern engine.
//!
//! `review` judges moves and `advice` explains them, both as far ahead as `limits` says. An
//! `explanation` is plain data. To find one, `continuation` plays two moves out, and `reasons`
//! compares the `facts` of the two lines.

mod advice;
mod continuation;
mod explanation;
mod facts;
mod limits;
mod opening;
mod reasons;
mod review;

pub use self::advice::{advise, explain_verdict};
pub use self::explanation::{
    Achievement, Compensation, CornerRemark, Explanation, LEAST_GAP, Measure, Pair, Reason,
};
pub use self::facts::between_corners;
pub use self::limits::CoachLimits;
pub(super) use self::opening::balanced_opening;
pub use self::review::{judge, review};
