//! Parsers for `resources/` and `help/`. The build script compiles this module too, so it may use
//! only `std`, `serde`, `ron`, `unicode_normalization` and itself, and no generated code.

pub mod art;
mod fault;
pub mod label;
pub mod language;
pub mod menus;

pub use fault::Fault;
