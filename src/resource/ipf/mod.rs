//! The Information Presentation Facility of OS/2: a book of hypertext panels, and the tag language
//! that such books are written in.

mod book;
mod lexer;
mod lists;
mod pairs;
mod parser;
mod references;
mod symbols;
mod writer;

pub use book::{Alignment, Book, Color, Form, IndexEntry, Link, Panel, Paragraph, Span, Style};
pub use parser::{Flaw, Place, Surroundings, parse};
pub use writer::{TooMuchText, Writer};
