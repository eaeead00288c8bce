//! The inside of the `othello` program, shared with its tests.
//!
//! The supported interfaces are the command line, the files and the protocols; this library
//! offers none. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]
#![doc(hidden)]

pub mod app;
pub mod cli;
pub mod database;
pub mod effect;
pub mod engine;
mod error_text;
pub mod formats;
pub mod full_screen;
pub mod game;
pub mod gfx;
pub mod io;
pub mod ipf;
pub mod manual;
pub mod pm;
pub mod resource;
pub mod rules;
pub mod session;
pub mod system_error;
pub mod text;
pub mod training;
