//! The client of the help window: an inner window with a panel or a list, over push buttons.
//!
//! Dialogs, files and the clipboard are its owner's business, and are asked for as a [`ViewerRequest`].

mod button_strip;
mod list;
mod open_books;
mod page;
mod reading;
mod scroller;
mod topic_window;

use self::button_strip::ButtonStrip;
pub use self::list::Fold;
use self::list::List;
pub use self::open_books::OpenBooks;
use self::open_books::{Destination, PanelId};
use self::page::Page;
use self::topic_window::{Content, TopicWindow};
use super::chrome::WindowCommand;
use super::description::Element;
use super::input::{Input, Key};
use super::menu::Reaction;
use super::theme::Theme;
use crate::gfx::{Painter, Rect};
use crate::manual::{Pattern, plain};

const MOST_VIEWED_PAGES: usize = 50;
/// Far more steps than anyone walks back.
const LONGEST_HISTORY: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    Search,
    Print,
    CopyText,
    CopyToFile,
    Unfold(Fold),
    Collapse(Fold),
    Contents,
    Index,
    ViewedPages,
    /// To what was on show before.
    Previous,
    /// To the panel before this one in the contents.
    Back,
    Forward,
}

/// What the viewer asks of its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewerRequest {
    SearchDialog,
    PrintDialog,
    Clipboard(String),
    File(String),
    /// F1 asks for help on the viewer itself.
    Help,
    /// The user has followed a `reftype=inform` link of the built-in help, which sends the program
    /// this number.
    Inform(u16),
    Close,
}

/// A part of the help, to search or to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    ThisSection,
    AllSections,
    Index,
    Contents,
}

enum View {
    Page(Page),
    List(List),
}

pub struct Viewer {
    books: OpenBooks,
    area: Rect,
    /// The area without the buttons.
    workspace: Rect,
    window: TopicWindow,
    /// The last is on show.
    history: Vec<View>,
    /// The latest first.
    viewed: Vec<PanelId>,
    buttons: ButtonStrip,
}

impl Viewer {
    /// Shows nothing until it is asked for a topic.
    pub fn new(books: OpenBooks) -> Viewer {
        Viewer {
            buttons: ButtonStrip::new(books.book().is_standalone),
            books,
            area: Rect::default(),
            workspace: Rect::default(),
            window: TopicWindow::new(),
            history: Vec::new(),
            viewed: Vec::new(),
        }
    }

    pub const fn books(&self) -> &OpenBooks {
        &self.books
    }

    /// Starts afresh with other books: at the contents of a standalone book, or the first panel.
    pub fn change_books(&mut self, books: OpenBooks) {
        *self = Viewer { area: self.area, ..Viewer::new(books) };
        if self.books.book().is_standalone {
            self.run(ViewerCommand::Contents);
        } else {
            self.show_panel(self.books.first_panel(), None);
        }
    }

    /// Keeps the reader's place and history in `books`, which must have the same panels. What a
    /// search has found is dropped, since it was found in other words.
    pub fn change_language(&mut self, books: OpenBooks) {
        let translate = |view: &View| match view {
            View::Page(page) => Some(View::Page(Page::new(&books, page.id, None))),
            View::List(list) => list.translated(&books).map(View::List),
        };
        self.history = self.history.iter().filter_map(translate).collect();
        self.books = books;
        if self.history.is_empty() {
            self.run(ViewerCommand::Contents);
        }
        self.set_area(self.area);
    }

    /// The title for the whole help window, if the book is a standalone one that has a title.
    pub fn book_title(&self) -> Option<&str> {
        let book = self.books.book();
        (book.is_standalone && !book.title.is_empty()).then_some(&book.title)
    }

    /// Reflows the text if the width has changed.
    pub fn set_area(&mut self, area: Rect) {
        (self.area, self.workspace) = (area, self.buttons.lay_out(area));
        let body = self.window.body(self.workspace);
        match self.history.last_mut() {
            Some(View::Page(page)) => page.fit(&self.books, body),
            Some(View::List(list)) => list.fit(body),
            None => {}
        }
    }

    /// The title of the inner window.
    pub fn title(&self) -> &str {
        match self.history.last() {
            Some(View::Page(page)) => &self.books.panel(page.id).title,
            Some(View::List(list)) => &list.title,
            None => "",
        }
    }

    pub fn show_topic(&mut self, topic: u16) {
        let id = self.books.find(topic);
        if self.page().is_none_or(|page| page.id != id) {
            self.show_panel(id, None);
        }
        self.window.reveal();
    }

    fn show_panel(&mut self, id: PanelId, highlight: Option<Pattern>) {
        self.viewed.insert(0, id);
        self.viewed.truncate(MOST_VIEWED_PAGES);
        self.show(View::Page(Page::new(&self.books, id, highlight)));
    }

    /// A list that is already on show is replaced, not added to the history.
    fn show(&mut self, view: View) {
        if matches!(&view, View::List(list) if list.title == self.title()) {
            self.history.pop();
        } else if self.history.len() == LONGEST_HISTORY {
            self.history.remove(0);
        }
        self.history.push(view);
        self.window.reveal();
        self.set_area(self.area);
    }

    fn page(&self) -> Option<&Page> {
        if let Some(View::Page(page)) = self.history.last() { Some(page) } else { None }
    }

    pub fn shows_panel(&self) -> bool {
        self.page().is_some()
    }

    /// Shows the hits and returns true, if there are any.
    pub fn search(&mut self, text: &str, scope: Scope) -> bool {
        let pattern = Pattern::new(text);
        let list = match (scope, self.history.last_mut()) {
            (Scope::ThisSection, Some(View::Page(page))) => {
                return page.highlight(&self.books, pattern);
            }
            (Scope::Index, _) => List::index(&self.books, text, &pattern),
            _ => List::hits(&self.books, text, pattern),
        };
        let is_found = !list.is_empty();
        if is_found {
            self.show(View::List(list));
        }
        is_found
    }

    pub fn text(&self, scope: Scope) -> String {
        match (scope, self.history.last()) {
            (Scope::ThisSection, Some(View::Page(page))) => plain::panel(self.books.panel(page.id)),
            (Scope::ThisSection, Some(View::List(list))) => list.text(),
            (Scope::ThisSection | Scope::AllSections, _) => plain::book(self.books.book()),
            (Scope::Index, _) => List::index(&self.books, "", &Pattern::new("")).text(),
            (Scope::Contents, _) => {
                let mut contents = List::contents(&self.books, None);
                contents.unfold(Fold::All);
                contents.text()
            }
        }
    }

    pub fn can(&self, command: ViewerCommand) -> bool {
        match (command, self.history.last()) {
            (ViewerCommand::Unfold(_) | ViewerCommand::Collapse(_), Some(View::List(list))) => {
                list.is_tree()
            }
            (ViewerCommand::Unfold(_) | ViewerCommand::Collapse(_), _) => false,
            (ViewerCommand::Previous, _) => self.history.len() > 1,
            (ViewerCommand::Back | ViewerCommand::Forward, _) => self.neighbor(command).is_some(),
            _ => true,
        }
    }

    pub fn run(&mut self, command: ViewerCommand) -> Option<ViewerRequest> {
        let is_first = !self.can(ViewerCommand::Previous);
        match (command, self.history.last_mut()) {
            (ViewerCommand::Search, _) => return Some(ViewerRequest::SearchDialog),
            (ViewerCommand::Print, _) => return Some(ViewerRequest::PrintDialog),
            (ViewerCommand::CopyText, _) => {
                return Some(ViewerRequest::Clipboard(self.text(Scope::ThisSection)));
            }
            (ViewerCommand::CopyToFile, _) => {
                return Some(ViewerRequest::File(self.text(Scope::ThisSection)));
            }
            (ViewerCommand::Unfold(fold), Some(View::List(list))) => list.unfold(fold),
            (ViewerCommand::Collapse(fold), Some(View::List(list))) => list.collapse(fold),
            (ViewerCommand::Unfold(_) | ViewerCommand::Collapse(_), _) => {}
            (ViewerCommand::Contents, _) => {
                let contents = List::contents(&self.books, self.page().map(|page| page.id));
                self.show(View::List(contents));
            }
            (ViewerCommand::Index, _) => {
                self.show(View::List(List::index(&self.books, "", &Pattern::new(""))));
            }
            (ViewerCommand::ViewedPages, _) => {
                self.show(View::List(List::viewed(&self.books, &self.viewed)));
            }
            (ViewerCommand::Back | ViewerCommand::Forward, _) => {
                self.show_panel(self.neighbor(command)?, None)
            }
            (ViewerCommand::Previous, _) if is_first => return Some(ViewerRequest::Close),
            (ViewerCommand::Previous, _) => {
                self.history.pop();
                self.window.reveal();
                self.set_area(self.area);
            }
        }
        None
    }

    pub fn handle(&mut self, input: &Input) -> Option<ViewerRequest> {
        match self.window.handle(input, self.workspace) {
            Reaction::Ignored => {}
            Reaction::Close | Reaction::Run(WindowCommand::Close) => {
                return self.run(ViewerCommand::Previous);
            }
            Reaction::Help(topic) => {
                self.show_topic(topic);
                return None;
            }
            _ => return None,
        }
        if let Some(command) = self.buttons.handle(input, &self.enabled_buttons()) {
            return self.run(command);
        }
        if *input == Input::key(Key::Escape) {
            return self.run(ViewerCommand::Previous);
        } else if *input == Input::key(Key::F(1)) {
            return Some(ViewerRequest::Help);
        } else if !self.window.is_minimized() {
            let (id, highlight) = match self.history.last_mut()? {
                View::Page(page) => match page.handle(input, &self.books)? {
                    Destination::Panel(id) => (id, None),
                    Destination::Program(number) => return Some(ViewerRequest::Inform(number)),
                },
                View::List(list) => (list.handle(input)?, list.highlight.clone()),
            };
            self.show_panel(id, highlight);
        }
        None
    }

    fn enabled_buttons(&self) -> Vec<ViewerCommand> {
        self.buttons.commands().filter(|&command| self.can(command)).collect()
    }

    /// Where Back or Forward leads.
    fn neighbor(&self, command: ViewerCommand) -> Option<PanelId> {
        let is_after = command == ViewerCommand::Forward;
        match self.page() {
            Some(page) => self.books.neighbor(page.id, is_after),
            None => is_after.then(|| self.books.first_panel()),
        }
    }

    pub fn describe(&self) -> Vec<Element> {
        let body = self.history.last().map(|view| match view {
            View::Page(page) => page.describe(&self.books),
            View::List(list) => list.describe(),
        });
        let mut elements = self.window.describe(self.workspace, self.title(), body);
        elements.extend(self.buttons.describe(&self.enabled_buttons()));
        elements
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, is_active: bool) {
        self.buttons.paint(painter, theme, &self.enabled_buttons());
        let content = Content { title: self.title(), is_list: !self.shows_panel(), is_active };
        self.window.paint(painter, theme, self.workspace, content, |painter| {
            match self.history.last() {
                Some(View::Page(page)) => page.paint(painter, theme, &self.books),
                Some(View::List(list)) => list.paint(painter, theme),
                None => {}
            }
        });
    }
}
