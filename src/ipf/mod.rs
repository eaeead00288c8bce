//! The Information Presentation Facility of OS/2: a book of hypertext panels, and the tag language
//! that such books are written in.

mod book;
mod builder;
mod conditions;
mod environment;
mod excerpt;
mod failure;
mod lexer;
mod lists;
mod paired_tags;
mod parser;
mod references;
mod symbols;
mod translation;

pub use book::{Alignment, Book, Color, Form, IndexEntry, Link, Panel, Paragraph, Span, Style};
pub use builder::{BookBuilder, MEMORY_LIMIT, TooMuchText};
pub use conditions::for_face;
pub use environment::{Environment, IpfError, Location};
pub use failure::{DEEPEST_INCLUDE, FailureKind, IncludeFailure, MOST_INCLUDES, ParseFailure};
pub use parser::parse;
pub use translation::differences;
