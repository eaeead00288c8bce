//! The Information Presentation Facility of OS/2: a book of hypertext panels, and the tag language
//! that such books are written in.

mod book;
mod builder;
mod conditions;
mod excerpt;
mod lexer;
mod lists;
mod paired_tags;
mod parser;
mod references;
mod symbols;

pub use book::{Alignment, Book, Color, Form, IndexEntry, Link, Panel, Paragraph, Span, Style};
pub use builder::{BookBuilder, TooMuchText};
pub use conditions::for_face;
pub use parser::{Environment, IpfError, Location, parse};
