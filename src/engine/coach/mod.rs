//! Reviews, hints, explanations and balanced openings, all built on the pattern engine.
//!
//! `review` judges moves and `advice` explains them; `limits` says how deep both search. An
//! `explanation` is plain data. To find one, `continuation` plays out the best move and a rival,
//! `facts` counts things on the boards that result, and `reasons` picks the difference that matters
//! most.

mod advice;
mod continuation;
mod explanation;
mod facts;
mod limits;
mod opening;
mod reason;
mod reasons;
mod review;
mod theme;

pub use self::advice::{advise, explain_verdict};
pub use self::explanation::{Explanation, LEAST_GAP, Pair};
pub use self::facts::squares_of;
pub use self::limits::CoachLimits;
pub(super) use self::opening::balanced_opening;
pub use self::reason::{Access, Details, Edge, Fault, Measure, Merit, Reason, Sequel};
pub use self::review::{glance, judge, review};
pub use self::theme::Theme;
