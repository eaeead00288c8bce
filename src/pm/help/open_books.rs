//! The books that the viewer is given: the program's own help, and perhaps a user's help file.

use std::rc::Rc;

use crate::manual::{Book, Link, Panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Opened,
    BuiltIn,
    Complete,
}

/// A panel of one of the books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PanelId {
    source: Source,
    pub panel: usize,
}

/// What happens when a link is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Panel(PanelId),
    /// The program is told this number.
    Program(u16),
}

impl PanelId {
    /// Where one of this panel's links leads. Only the program's own help can send it a number.
    pub fn follow(self, link: Link) -> Option<Destination> {
        let panel = link.target.map(|panel| Destination::Panel(PanelId { panel, ..self }));
        panel.or(link.inform.filter(|_| self.source == Source::BuiltIn).map(Destination::Program))
    }
}

#[derive(Clone)]
pub struct OpenBooks {
    built_in: &'static Book,
    /// The help of which `built_in` is an excerpt, or else that again.
    complete: &'static Book,
    opened: Option<Rc<Book>>,
}

/// The very same books, not just books of the same text.
impl PartialEq for OpenBooks {
    fn eq(&self, other: &OpenBooks) -> bool {
        std::ptr::eq(self.built_in, other.built_in) && std::ptr::eq(self.book(), other.book())
    }
}

impl OpenBooks {
    /// A topic is looked for in `opened`, then in `built_in`, and last in `complete`, the help of
    /// which `built_in` may be an excerpt. `built_in` must have at least one panel.
    pub fn new(
        built_in: &'static Book,
        complete: &'static Book,
        opened: Option<Rc<Book>>,
    ) -> OpenBooks {
        OpenBooks { built_in, complete, opened: opened.filter(|book| !book.panels.is_empty()) }
    }

    /// Whether a user's file is among them.
    pub const fn has_opened(&self) -> bool {
        self.opened.is_some()
    }

    /// The book whose contents and index are shown.
    pub fn book(&self) -> &Book {
        self.opened.as_deref().unwrap_or(self.built_in)
    }

    pub(super) const fn id(&self, panel: usize) -> PanelId {
        PanelId {
            source: if self.opened.is_some() { Source::Opened } else { Source::BuiltIn },
            panel,
        }
    }

    pub(super) fn first_panel(&self) -> PanelId {
        self.id(self.book().panels.iter().position(Panel::is_in_contents).unwrap_or(0))
    }

    pub(super) fn panel(&self, id: PanelId) -> &Panel {
        let book = match id.source {
            Source::Opened => self.book(),
            Source::BuiltIn => self.built_in,
            Source::Complete => self.complete,
        };
        &book.panels[id.panel]
    }

    /// The panel before or after `from` in the contents.
    pub(super) fn neighbor(&self, from: PanelId, is_after: bool) -> Option<PanelId> {
        let panels = &self.book().panels;
        let is_listed = |&panel: &usize| panels[panel].is_in_contents();
        let found = match is_after {
            _ if from != self.id(from.panel) => None,
            true => (from.panel + 1..panels.len()).find(is_listed),
            false => (0..from.panel).rfind(is_listed),
        };
        found.map(|panel| self.id(panel))
    }

    /// The panel to show for a topic. The user's file is tried first, by `res` number and then by
    /// the title of our own panel. Failing that it is our own panel, or our first one if the topic
    /// is unknown.
    pub(super) fn find(&self, topic: u16) -> PanelId {
        let in_book =
            |book: &Book, source| Some(PanelId { source, panel: book.panel_with_res(topic)? });
        let built_in = in_book(self.built_in, Source::BuiltIn)
            .or_else(|| in_book(self.complete, Source::Complete))
            .unwrap_or(PanelId { source: Source::BuiltIn, panel: 0 });
        let (book, title) = (self.book(), &self.panel(built_in).title);
        let titled = || book.panels.iter().position(|it| it.title.eq_ignore_ascii_case(title));
        book.panel_with_res(topic).or_else(titled).map_or(built_in, |panel| self.id(panel))
    }
}
