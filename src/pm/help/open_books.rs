//! The books that the viewer is given: the program's own help, and perhaps a user's help file.

use std::rc::Rc;

use crate::manual::{Book, Link, Panel};

/// A panel of one of the two books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PanelId {
    is_built_in: bool,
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
        panel.or(link.inform.filter(|_| self.is_built_in).map(Destination::Program))
    }
}

#[derive(Clone)]
pub struct OpenBooks {
    built_in: &'static Book,
    opened: Option<Rc<Book>>,
}

/// The very same books, not just books of the same text.
impl PartialEq for OpenBooks {
    fn eq(&self, other: &OpenBooks) -> bool {
        std::ptr::eq(self.built_in, other.built_in) && std::ptr::eq(self.book(), other.book())
    }
}

impl OpenBooks {
    /// `built_in` must have a panel. It answers for the topics that `opened` lacks.
    pub fn new(built_in: &'static Book, opened: Option<Rc<Book>>) -> OpenBooks {
        OpenBooks { built_in, opened: opened.filter(|book| !book.panels.is_empty()) }
    }

    /// The book whose contents and index are shown.
    pub fn book(&self) -> &Book {
        self.opened.as_deref().unwrap_or(self.built_in)
    }

    pub(super) const fn id(&self, panel: usize) -> PanelId {
        PanelId { is_built_in: self.opened.is_none(), panel }
    }

    pub(super) fn first_panel(&self) -> PanelId {
        self.id(self.book().panels.iter().position(Panel::is_in_contents).unwrap_or(0))
    }

    pub(super) fn panel(&self, id: PanelId) -> &Panel {
        let book = if id.is_built_in { self.built_in } else { self.book() };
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

    /// The open file's panel with that `res` number or with the built-in panel's title, or else
    /// the built-in panel. For a topic that neither has, the first panel stands in.
    pub(super) fn find(&self, topic: u16) -> PanelId {
        let panel = self.built_in.panel_with_res(topic).unwrap_or(0);
        let built_in = PanelId { is_built_in: true, panel };
        let (book, title) = (self.book(), &self.panel(built_in).title);
        let titled = || book.panels.iter().position(|it| it.title.eq_ignore_ascii_case(title));
        book.panel_with_res(topic).or_else(titled).map_or(built_in, |panel| self.id(panel))
    }
}
