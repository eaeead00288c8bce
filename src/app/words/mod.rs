//! The sentences that the window makes of what the session reports.

pub(super) mod announce;
pub(super) mod exercise_text;
pub mod explanation_text;
pub(super) mod level_name;
pub(super) mod messages;
pub mod reason_text;
pub(super) mod transfer_text;
