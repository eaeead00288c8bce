//! The rules of Othello on a padded mailbox board. Knows nothing of players, clocks or pixels.

mod board;
mod flaw;
mod line;
pub mod opening;
mod position;
mod side;
mod square;
mod symmetry;

pub use board::Board;
pub use flaw::{Unplayable, Unreachable};
pub use line::Line;
pub use position::{IllegalMove, Move, ParsePositionError, Position};
pub use side::{BySide, Side};
pub use square::{ParseSquareError, Square};
pub use symmetry::Symmetry;
