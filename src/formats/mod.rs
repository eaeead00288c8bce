//! Everything that is read or written as bytes. Touches no file and no socket.

pub mod address;
mod conversion;
pub mod encoding;
pub mod exchange;
pub mod letter;
pub mod stored;
pub mod wire;
mod wrapping;
