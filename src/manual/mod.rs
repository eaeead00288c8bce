//! The built-in help, the readers of other help files, and what is done with either without a
//! screen: searching, breaking lines and writing plain text.

mod code_page;
mod compiled;
mod export;
pub mod plain;
mod read;
mod search;
mod wrap;

use once_cell::sync::Lazy;

use crate::resource::ipf::{self, Environment};
pub use crate::resource::ipf::{
    Alignment, Book, Color, Form, IndexEntry, Link, Panel, Paragraph, Span, Style,
};
pub use read::{Unreadable, read};
pub use search::Pattern;
pub use wrap::{Line, LineBreaker};

/// The `res` number of each built-in panel, under its `id`.
pub mod topic {
    include!(concat!(env!("OUT_DIR"), "/topics.rs"));
}

/// The name and text of each file of `help/`, the master file first.
static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/help_sources.rs"));

/// Our own help, parsed on first use.
pub fn built_in() -> &'static Book {
    static BOOK: Lazy<Book> = Lazy::new(|| {
        let (name, master) = SOURCES[0];
        ipf::parse(name, master, &mut Embedded).expect("the build has checked the help")
    });
    &BOOK
}

struct Embedded;

impl Environment for Embedded {
    fn include(&mut self, name: &str) -> Result<String, String> {
        let found = SOURCES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, text)| text.to_owned()).ok_or_else(|| "it is not built in".to_owned())
    }
}
