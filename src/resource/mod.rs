//! Parsers for `resources/` and `help/`. The build script mounts this module too, so it uses only
//! `std`, `serde`, `ron`, `unicode_normalization` and itself, and never mentions generated code.

pub mod art;
mod fault;
pub mod label;
pub mod language;
pub mod menus;

pub use fault::Fault;
