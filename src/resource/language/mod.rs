//! The words of the interface in each language, and the checks that a translation must pass.

mod catalogue;
mod mnemonics;
mod order;
mod phrases;
pub mod plural;
pub mod template;

pub use catalogue::{Catalogue, Entry, FileFault, Group, TextKind, reflow};
pub use order::sort_key;
