//! A list of panels: the contents, the index, the pages viewed, or what a search has found.

use super::open_books::{OpenBooks, PanelId};
use super::scroller::{ROW_HEIGHT, Scroller};
use crate::gfx::{Font, Ink, Painter, Point, Rect};
use crate::manual::{Pattern, plain};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;
use crate::text::{help, sort_key};

const TREE_MARGIN: i32 = 19;
const LIST_MARGIN: i32 = 4;
const INDENT: i32 = 12;
/// The box with a plus or a minus in it.
const SIGN: i32 = 11;

/// How much of the contents to expand or collapse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    OneLevel,
    Branch,
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListKind {
    Tree,
    Index,
    Hits,
    Viewed,
}

struct Entry {
    text: String,
    depth: u8,
    id: PanelId,
    is_open: bool,
}

pub struct List {
    pub title: String,
    /// To be highlighted in a panel that is opened from here.
    pub highlight: Option<Pattern>,
    kind: ListKind,
    entries: Vec<Entry>,
    /// The entries that show, a row each.
    shown: Vec<usize>,
    /// An entry, not a row.
    current: usize,
    scroller: Scroller,
}

impl Entry {
    fn new(text: &str, depth: u8, id: PanelId) -> Entry {
        Entry { text: text.to_owned(), depth, id, is_open: true }
    }

    fn titled(books: &OpenBooks, id: PanelId) -> Entry {
        let title = books.panel(id).title.as_str();
        Entry::new(if title.is_empty() { help::untitled() } else { title }, 0, id)
    }
}

impl List {
    fn new(title: String, kind: ListKind, entries: Vec<Entry>) -> List {
        let (shown, scroller) = (Vec::new(), Scroller::new());
        let mut list = List { title, highlight: None, kind, entries, shown, current: 0, scroller };
        list.arrange();
        list
    }

    /// The table of contents. Only the branches that lead to the panel being read are open.
    pub fn contents(books: &OpenBooks, reading: Option<PanelId>) -> List {
        let listed = books.book().panels.iter().enumerate().filter(|(_, it)| it.is_in_contents());
        let entries = listed.map(|(index, panel)| Entry {
            depth: panel.level - 1,
            is_open: false,
            ..Entry::titled(books, books.id(index))
        });
        let mut list = List::new(help::contents().to_owned(), ListKind::Tree, entries.collect());
        list.current = list.entries.iter().position(|it| Some(it.id) == reading).unwrap_or(0);
        let mut entry = list.current;
        while let Some(parent) = list.parent(entry) {
            (list.entries[parent].is_open, entry) = (true, parent);
        }
        list.arrange();
        list
    }

    /// The entries that have the pattern, or all of them. A book without an index lists its titles.
    pub fn index(books: &OpenBooks, text: &str, pattern: &Pattern) -> List {
        let book = books.book();
        let mut entries: Vec<Entry> = (book.index.iter())
            .map(|it| Entry::new(&it.text, it.is_subentry.into(), books.id(it.panel)))
            .collect();
        if entries.is_empty() {
            let titled = (0..book.panels.len()).filter(|&it| !book.panels[it].title.is_empty());
            entries.extend(titled.map(|panel| Entry::titled(books, books.id(panel))));
            entries.sort_by_cached_key(|entry| sort_key(&entry.text));
        }
        if pattern.is_empty() {
            return List::new(help::index().to_owned(), ListKind::Index, entries);
        }
        entries.retain(|entry| !pattern.hits(&entry.text).is_empty());
        entries.iter_mut().for_each(|entry| entry.depth = 0);
        List::new(help::index_hits(text), ListKind::Hits, entries)
    }

    pub fn hits(books: &OpenBooks, text: &str, pattern: Pattern) -> List {
        let panels = books.book().panels.iter().enumerate();
        let found = panels.filter(|(_, panel)| pattern.is_in(panel));
        let entries = found.map(|(index, _)| Entry::titled(books, books.id(index))).collect();
        List { highlight: Some(pattern), ..List::new(help::hits(text), ListKind::Hits, entries) }
    }

    pub fn viewed(books: &OpenBooks, ids: &[PanelId]) -> List {
        let entries = ids.iter().map(|&id| Entry::titled(books, id)).collect();
        List::new(help::viewed_pages().to_owned(), ListKind::Viewed, entries)
    }

    /// The same list in the language that has just been chosen. A list of search results cannot be
    /// translated, and gives `None`.
    pub fn translated(&self, books: &OpenBooks) -> Option<List> {
        let ids: Vec<PanelId> = self.entries.iter().map(|entry| entry.id).collect();
        match self.kind {
            ListKind::Tree => Some(List::contents(books, ids.get(self.current).copied())),
            ListKind::Index => Some(List::index(books, "", &Pattern::new(""))),
            ListKind::Viewed => Some(List::viewed(books, &ids)),
            ListKind::Hits => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_tree(&self) -> bool {
        self.kind == ListKind::Tree
    }

    pub fn text(&self) -> String {
        let entries = self.shown.iter().map(|&entry| &self.entries[entry]);
        plain::list(&self.title, entries.map(|entry| (entry.depth, entry.text.as_str())))
    }

    pub fn fit(&mut self, body: Rect) {
        if std::mem::replace(&mut self.scroller.body, body) != body {
            self.scroller.top = 0;
            self.scroller.reveal(self.row());
        }
    }

    fn parent(&self, entry: usize) -> Option<usize> {
        let depth = self.entries.get(entry)?.depth;
        self.entries[..entry].iter().rposition(|earlier| earlier.depth < depth)
    }

    fn has_children(&self, entry: usize) -> bool {
        let is_deeper = |next: &Entry| next.depth > self.entries[entry].depth;
        self.is_tree() && self.entries.get(entry + 1).is_some_and(is_deeper)
    }

    fn set_open(&mut self, fold: Fold, is_open: bool) {
        let Some(depth) = self.entries.get(self.current).map(|entry| entry.depth) else { return };
        let below = self.entries[self.current + 1..].iter().take_while(|it| it.depth > depth);
        let range = match fold {
            Fold::OneLevel => self.current..self.current + 1,
            Fold::Branch => self.current..self.current + 1 + below.count(),
            Fold::All => 0..self.entries.len(),
        };
        self.entries[range].iter_mut().for_each(|entry| entry.is_open = is_open);
        self.arrange();
        self.go_to(self.row());
    }

    pub fn unfold(&mut self, fold: Fold) {
        self.set_open(fold, true);
    }

    /// Closes branches of the contents. If the current entry has no open branch, the one that
    /// contains it closes.
    pub fn collapse(&mut self, fold: Fold) {
        if !self.has_children(self.current) || !self.entries[self.current].is_open {
            self.current = self.parent(self.current).unwrap_or(self.current);
        }
        self.set_open(fold, false);
    }

    fn arrange(&mut self) {
        let mut hidden_below = u8::MAX;
        self.shown.clear();
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.depth <= hidden_below {
                self.shown.push(index);
                hidden_below = if entry.is_open { u8::MAX } else { entry.depth };
            }
        }
        let end = |&it: &usize| self.indent(it) + Font::SYSTEM.width(&self.entries[it].text);
        self.scroller.width = self.shown.iter().map(end).max().unwrap_or(0) + LIST_MARGIN;
        self.scroller.rows = self.shown.len();
    }

    fn indent(&self, entry: usize) -> i32 {
        let margin = if self.is_tree() { TREE_MARGIN } else { LIST_MARGIN };
        margin + INDENT * i32::from(self.entries[entry].depth)
    }

    /// The row of the current entry, or of the branch that hides it.
    fn row(&self) -> usize {
        self.shown.partition_point(|&entry| entry <= self.current).saturating_sub(1)
    }

    fn go_to(&mut self, row: usize) {
        let row = row.min(self.shown.len().saturating_sub(1));
        self.current = self.shown.get(row).copied().unwrap_or(0);
        self.scroller.reveal(row);
    }

    /// Handles a key or a click. Returns an entry's panel when the user opens it.
    pub fn handle(&mut self, input: &Input) -> Option<PanelId> {
        let (row, page) = (self.row(), self.scroller.page());
        let chosen = self.entries.get(self.current).map(|entry| entry.id);
        let wanted = match *input {
            Input::KeyDown { key: Key::Enter, repeat: false, .. } => return chosen,
            Input::KeyDown { key, modifiers, .. } if modifiers == Modifiers::empty() => match key {
                Key::Up => Some(row.saturating_sub(1)),
                Key::Down => Some(row + 1),
                Key::PageUp => Some(row.saturating_sub(page)),
                Key::PageDown => Some(row + page),
                Key::Home => Some(0),
                Key::End => Some(usize::MAX),
                _ => None,
            },
            Input::Text(ref text) => self.jump_to_letter(text),
            Input::Assist(Assist::Row(row)) => Some(row),
            Input::Assist(Assist::Unfold(is_open)) => {
                self.set_open(Fold::OneLevel, is_open);
                None
            }
            Input::ButtonDown { button: Button::Left, at, clicks, .. } => {
                let clicked = self.scroller.row_at(at);
                if let Some(clicked) =
                    clicked.filter(|&it| self.sign(it).is_some_and(|it| it.inset(-2).contains(at)))
                {
                    self.current = self.shown[clicked];
                    self.set_open(Fold::OneLevel, !self.entries[self.current].is_open);
                } else if clicks == 2 && clicked == Some(row) {
                    return chosen;
                }
                clicked
            }
            _ => None,
        };
        match wanted {
            Some(row) => self.go_to(row),
            None => _ = self.scroller.handle(input),
        }
        None
    }

    /// Returns the next row that starts with what was typed. In the index only main entries count,
    /// and the first of a letter is scrolled to the top, so that the others show below it.
    fn jump_to_letter(&mut self, typed: &str) -> Option<usize> {
        let (typed, next, is_index) =
            (sort_key(typed), self.row() + 1, self.kind == ListKind::Index);
        let matches = |row: &usize| {
            let entry = &self.entries[self.shown[*row]];
            (!is_index || entry.depth == 0) && sort_key(&entry.text).starts_with(&typed)
        };
        let first = (0..self.shown.len()).find(matches)?;
        let row = (next..self.shown.len()).find(matches).unwrap_or(first);
        if is_index && row == first {
            self.scroller.top = row;
        }
        Some(row)
    }

    /// The box before a visible row that has entries beneath it.
    fn sign(&self, row: usize) -> Option<Rect> {
        let (entry, corner) = (self.shown[row], self.scroller.corner(row));
        let x = corner.x + self.indent(entry) - TREE_MARGIN + 2;
        self.has_children(entry).then_some(Rect::new(x, corner.y + 1, SIGN, SIGN))
    }

    pub fn describe(&self) -> Element {
        let (role, row_role) = match self.kind {
            ListKind::Tree => (Role::Tree, Role::TreeItem),
            _ => (Role::ListBox, Role::ListBoxOption),
        };
        let rows = self.shown.iter().enumerate().map(|(row, &index)| {
            let entry = &self.entries[index];
            let element = Element::new(row_role, &entry.text, self.scroller.row_area(row))
                .keyed(index)
                .item(row)
                .set(|node| node.set_level(entry.depth.into()))
                .selected(row == self.row())
                .focused_if(row == self.row())
                .chosen_as_row(row);
            if self.has_children(index) { element.expanded(entry.is_open) } else { element }
        });
        let list = Element::new(role, &self.title, self.scroller.body).keyed(&self.title);
        list.counting(self.shown.len()).focused_if(true).with(rows)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme) {
        painter.fill(self.scroller.body, theme.window);
        let mut text_area = painter.clipped(self.scroller.text_area());
        if self.kind == ListKind::Viewed {
            text_area.fill(self.scroller.text_area(), theme.field);
        }
        for row in self.scroller.visible_rows() {
            let entry = &self.entries[self.shown[row]];
            let cell = self.scroller.corner(row).offset(self.indent(self.shown[row]), 0);
            let is_current = row == self.row();
            if is_current && self.kind == ListKind::Viewed {
                let Rect { x, width, .. } = self.scroller.text_area();
                text_area.fill(Rect::new(x, cell.y, width, ROW_HEIGHT), theme.selection);
            } else if is_current {
                text_area.fill(Rect::at(cell, Font::SYSTEM.size(&entry.text)), theme.text);
            }
            let ink = if is_current { theme.selected_text } else { theme.text };
            text_area.text(cell, &entry.text, Font::SYSTEM, ink);
            if let Some(area) = self.sign(row) {
                paint_sign(&mut text_area, area, entry.is_open, theme.text);
            }
        }
        self.scroller.paint_bars(painter, theme);
    }
}

fn paint_sign(painter: &mut Painter, area: Rect, is_open: bool, ink: Ink) {
    let Point { x, y } = area.origin();
    for edge in [0, SIGN - 1] {
        painter.hline(x + 1, y + edge, SIGN - 2, ink);
        painter.vline(x + edge, y + 1, SIGN - 2, ink);
    }
    painter.hline(x + 2, y + SIGN / 2, SIGN - 4, ink);
    if !is_open {
        painter.vline(x + SIGN / 2, y + 2, SIGN - 4, ink);
    }
}
