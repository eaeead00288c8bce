//! The outside world. Only this module touches threads, files, sockets or the system clock.

pub mod help_file;
pub mod read;
