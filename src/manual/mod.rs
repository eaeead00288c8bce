//! The built-in help, the readers of other help files, and what is done with either without a
//! screen: searching, breaking lines and writing plain text.

mod code_page;
mod compiled;
mod errors;
mod export;
pub mod plain;
mod read;
mod search;
mod wrap;

use once_cell::sync::OnceCell;

use crate::ipf::{self, Environment};
pub use crate::ipf::{
    Alignment, Book, Color, Form, IndexEntry, Link, Panel, Paragraph, Span, Style,
};
use crate::text::{self, LANGUAGES};
pub use errors::{Damage, ForeignFormat, IncludeError, Part, Unreadable};
pub use read::read;
pub use search::Pattern;
pub use wrap::{Line, LineBreaker};

/// The `res` number of each built-in panel, under its `id`.
pub mod topic {
    include!(concat!(env!("OUT_DIR"), "/topics.rs"));
}

/// The name and text of each file of a language's help, the master file first.
type Sources = &'static [(&'static str, &'static str)];

/// In the order of [`LANGUAGES`].
static SOURCES: [Sources; LANGUAGES.len()] = include!(concat!(env!("OUT_DIR"), "/help_sources.rs"));

/// The number and level of each panel that the 1994 face shows. `build/help_1994.rs` chooses.
static OUTLINE_1994: &[(usize, u8)] = include!(concat!(env!("OUT_DIR"), "/outline_1994.rs"));

/// A book in each language, parsed on first use.
type Books = [OnceCell<Book>; LANGUAGES.len()];

/// Our own help, in the chosen language. A panel has the same number in each.
pub fn built_in() -> &'static Book {
    static BOOKS: Books = [const { OnceCell::new() }; _];
    in_chosen_language(&BOOKS, |sources| Embedded { sources, face: "modern" }.parse())
}

/// Our own help as the 1994 face shows it: the original's panels, and those for what the face has.
pub fn built_in_1994() -> &'static Book {
    static BOOKS: Books = [const { OnceCell::new() }; _];
    in_chosen_language(&BOOKS, |sources| {
        Embedded { sources, face: "face_1994" }.parse().excerpt(OUTLINE_1994)
    })
}

fn in_chosen_language(books: &'static Books, parse: fn(Sources) -> Book) -> &'static Book {
    let place = LANGUAGES.iter().position(|it| it.code == text::chosen().code).unwrap_or(0);
    books[place].get_or_init(|| parse(SOURCES[place]))
}

struct Embedded {
    sources: Sources,
    face: &'static str,
}

impl Embedded {
    fn parse(mut self) -> Book {
        let (name, _) = self.sources[0];
        let master = self.include(name).expect("the build has embedded the help");
        ipf::parse(name, &master, &mut self).expect("the build has checked the help")
    }
}

impl Environment for Embedded {
    fn include(&mut self, name: &str) -> Result<String, String> {
        let found = self.sources.iter().find(|(known, _)| *known == name);
        let (_, text) = found.ok_or_else(|| "it is not built in".to_owned())?;
        Ok(ipf::for_face(text, self.face).expect("the build has checked the help"))
    }
}
