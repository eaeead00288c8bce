//! Parsers for `resources/` and `help/`. The build script mounts this module too, so it uses only
//! `std`, `serde`, `ron` and `super::` paths, and never mentions generated code.

pub mod art;
mod fault;
pub mod ipf;
pub mod label;
pub mod menus;
pub mod text;

pub use fault::Fault;
