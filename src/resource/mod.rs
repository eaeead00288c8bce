//! Parsers for `resources/` and `help/`. The build script mounts this module too, so it uses only
//! `std`, `serde`, `ron` and `super::` paths, and never mentions generated code.

pub mod art;
pub mod ipf;
pub mod menus;
pub mod text;
