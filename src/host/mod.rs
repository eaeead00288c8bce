//! The outside world. Only this module touches threads, files, sockets or the system clock.

pub mod game_file;
pub mod help_file;
pub mod read;
