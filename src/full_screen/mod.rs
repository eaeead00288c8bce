//! The desktop of full screen, on which the program is its own window manager, and the rules by
//! which windows are fitted to any screen.
//!
//! This is a layer over the app, which does not know whether its windows are real. [`Program`] is
//! all that the shell sees of it.

mod command;
mod exit_button;
pub mod fit;
mod icons;
mod manager;
mod pop_up;
mod program;
mod shut_down;
mod stack;
mod tracking_frame;
mod window_list;

pub use self::program::Program;
