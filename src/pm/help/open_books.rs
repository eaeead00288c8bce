//! The built-in help, and the user's own help file if one is open.

use std::rc::Rc;

use crate::manual::{self, Book, Panel};

/// A panel of one of the two books.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelId {
    is_built_in: bool,
    pub panel: usize,
}

impl PanelId {
    /// Another panel of the same book.
    pub const fn at(self, panel: usize) -> PanelId {
        PanelId { panel, ..self }
    }
}

pub struct OpenBooks {
    opened: Option<Rc<Book>>,
}

impl OpenBooks {
    pub fn new(opened: Option<Rc<Book>>) -> OpenBooks {
        OpenBooks { opened: opened.filter(|book| !book.panels.is_empty()) }
    }

    /// The book whose contents and index are shown.
    pub fn book(&self) -> &Book {
        self.opened.as_deref().unwrap_or_else(|| manual::built_in())
    }

    pub const fn id(&self, panel: usize) -> PanelId {
        PanelId { is_built_in: self.opened.is_none(), panel }
    }

    pub fn first_panel(&self) -> PanelId {
        self.id(self.book().panels.iter().position(Panel::is_in_contents).unwrap_or(0))
    }

    pub fn panel(&self, id: PanelId) -> &Panel {
        let book = if id.is_built_in { manual::built_in() } else { self.book() };
        &book.panels[id.panel]
    }

    /// The open file's panel with that `res` number or our panel's title, or else ours.
    pub fn find(&self, topic: u16) -> PanelId {
        let ours = PanelId {
            is_built_in: true,
            panel: manual::built_in().panel_with_res(topic).unwrap_or(0),
        };
        let (book, title) = (self.book(), &self.panel(ours).title);
        let titled = || book.panels.iter().position(|it| it.title.eq_ignore_ascii_case(title));
        book.panel_with_res(topic).or_else(titled).map_or(ours, |panel| self.id(panel))
    }
}
