//! Othello in the layout of chess's Portable Game Notation: tags, then numbered moves.

mod comment;
mod movetext;
mod read;
mod write;

pub use movetext::{add_variation, is_remark};
pub use read::{check_variant, find_start, read, ruling};
pub use write::write;
