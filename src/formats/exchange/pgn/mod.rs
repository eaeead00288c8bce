//! Othello in the layout of chess's Portable Game Notation: tags, then numbered moves.

mod comment;
mod movetext;
mod read;
mod tags;
mod write;

pub use super::notation::ruling;
pub use movetext::{add_variation, has_words};
pub use read::{find_start, read};
pub use tags::check_variant;
pub use write::write;
