//! The built-in help, and the user's own help file if one is open.

use std::rc::Rc;

use crate::manual::{self, Book, Panel};

/// A panel of one of the two books.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    is_built_in: bool,
    pub panel: usize,
}

impl Place {
    /// Another panel of the same book.
    pub const fn at(self, panel: usize) -> Place {
        Place { panel, ..self }
    }
}

pub struct Shelf {
    opened: Option<Rc<Book>>,
}

impl Shelf {
    pub fn new(opened: Option<Rc<Book>>) -> Shelf {
        Shelf { opened: opened.filter(|book| !book.panels.is_empty()) }
    }

    /// The book whose contents and index are shown.
    pub fn book(&self) -> &Book {
        self.opened.as_deref().unwrap_or_else(|| manual::built_in())
    }

    pub const fn place(&self, panel: usize) -> Place {
        Place { is_built_in: self.opened.is_none(), panel }
    }

    pub fn first_panel(&self) -> Place {
        self.place(self.book().panels.iter().position(Panel::is_in_contents).unwrap_or(0))
    }

    pub fn panel(&self, place: Place) -> &Panel {
        let book = if place.is_built_in { manual::built_in() } else { self.book() };
        &book.panels[place.panel]
    }

    /// The open file's panel with that `res` number or our panel's title, or else ours.
    pub fn find(&self, topic: u16) -> Place {
        let ours = Place {
            is_built_in: true,
            panel: manual::built_in().panel_with_res(topic).unwrap_or(0),
        };
        let (book, title) = (self.book(), &self.panel(ours).title);
        let titled = || book.panels.iter().position(|it| it.title.eq_ignore_ascii_case(title));
        book.panel_with_res(topic).or_else(titled).map_or(ours, |panel| self.place(panel))
    }
}
