//! The commands of the menus: what they are, when each works, and what it does.

pub mod command;
pub mod confirm;
pub mod exercise_commands;
mod rules;
mod run;
pub mod set_up;
pub mod status;
