//! The computer's play and advice. [`Engine::run`] does a [`Job`] and reports its results through a
//! callback; a flag stops it early. Nothing here knows of stored games or of the window.

pub mod classic;
pub mod coach;
mod dispatch;
mod job;
mod level;
pub mod opponent_1994;
pub mod pattern;
mod thought;
mod time_share;
mod value;
mod verdict;

pub use coach::{CoachLimits, Explanation};
pub use dispatch::Engine;
pub use job::{Advice, Job, MoveRequest, Report, ReviewRequest};
pub use level::{Level, ParseLevelError};
pub use thought::{BestLine, Stage, Thought};
pub use value::{MoveValue, Standing, Value};
pub use verdict::{PlayedMove, Thoroughness, Verdict};
