//! Othello in the layout of chess's Portable Game Notation: tags, then numbered moves.

mod comment;
mod fen;
mod movetext;
mod read;
mod write;

pub use read::{find_start, read};
pub use write::write;
