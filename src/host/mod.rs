//! The outside world. Only this module touches threads, files, sockets or the system clock.

pub mod read;
