//! The client of the help window: an inner window with a panel or a list, over four push buttons.
//!
//! Dialogs, files and the clipboard are its owner's business, and are asked for as a [`ViewerRequest`].

mod list;
mod open_books;
mod page;
mod scroller;
mod topic_window;

use std::rc::Rc;

pub use self::list::Fold;
use self::list::List;
use self::open_books::{OpenBooks, PanelId};
use self::page::Page;
use self::topic_window::{Content, TopicWindow};
use super::chrome::WindowCommand;
use super::control::{PushButton, Response, State};
use super::input::{Input, Key, Modifiers};
use super::label;
use super::menu::Reaction;
use super::theme::Theme;
use crate::gfx::{Painter, Rect};
use crate::manual::{Book, Pattern, plain, topic};
use crate::text::{Phrase, help};

const STRIP_HEIGHT: i32 = 33;
const MOST_VIEWED_PAGES: usize = 50;
/// Far more steps than anyone walks back.
const LONGEST_HISTORY: usize = 500;
const BUTTONS: [(Phrase, Command); 4] = [
    (help::previous, Command::Previous),
    (help::search_button, Command::Search),
    (help::print_button, Command::Print),
    (help::index_button, Command::Index),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Search,
    Print,
    CopyText,
    CopyToFile,
    Unfold(Fold),
    Collapse(Fold),
    Contents,
    Index,
    ViewedPages,
    Previous,
}

/// What the viewer asks of its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewerRequest {
    SearchDialog,
    PrintDialog,
    Clipboard(String),
    File(String),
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
    window: TopicWindow,
    /// The last is on show.
    history: Vec<View>,
    /// The latest first.
    viewed: Vec<PanelId>,
    buttons: [PushButton; 4],
}

impl Viewer {
    /// Shows nothing until it is asked for a topic. `opened` is a user's own help file.
    pub fn new(opened: Option<Rc<Book>>) -> Viewer {
        Viewer {
            books: OpenBooks::new(opened),
            area: Rect::default(),
            window: TopicWindow::new(),
            history: Vec::new(),
            viewed: Vec::new(),
            buttons: BUTTONS.map(|(label, _)| PushButton::new(label())),
        }
    }

    /// Goes over to another help file, or back to the built-in help, at its first panel.
    pub fn change_book(&mut self, opened: Option<Rc<Book>>) {
        *self = Viewer { area: self.area, ..Viewer::new(opened) };
        self.show_panel(self.books.first_panel(), None);
    }

    /// Reflows the text if the width has changed.
    pub fn set_area(&mut self, area: Rect) {
        self.area = area;
        let body = self.window.body(self.workspace());
        match self.history.last_mut() {
            Some(View::Page(page)) => page.fit(&self.books, body),
            Some(View::List(list)) => list.fit(body),
            None => {}
        }
    }

    fn workspace(&self) -> Rect {
        self.area.split_bottom(STRIP_HEIGHT).1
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

    pub fn can(&self, command: Command) -> bool {
        match (command, self.history.last()) {
            (Command::Unfold(_) | Command::Collapse(_), Some(View::List(list))) => list.is_tree(),
            (Command::Unfold(_) | Command::Collapse(_), _) => false,
            (Command::Previous, _) => self.history.len() > 1,
            _ => true,
        }
    }

    pub fn run(&mut self, command: Command) -> Option<ViewerRequest> {
        let is_first = !self.can(Command::Previous);
        match (command, self.history.last_mut()) {
            (Command::Search, _) => return Some(ViewerRequest::SearchDialog),
            (Command::Print, _) => return Some(ViewerRequest::PrintDialog),
            (Command::CopyText, _) => {
                return Some(ViewerRequest::Clipboard(self.text(Scope::ThisSection)));
            }
            (Command::CopyToFile, _) => {
                return Some(ViewerRequest::File(self.text(Scope::ThisSection)));
            }
            (Command::Unfold(fold), Some(View::List(list))) => list.unfold(fold),
            (Command::Collapse(fold), Some(View::List(list))) => list.collapse(fold),
            (Command::Unfold(_) | Command::Collapse(_), _) => {}
            (Command::Contents, _) => {
                let contents = List::contents(&self.books, self.page().map(|page| page.id));
                self.show(View::List(contents));
            }
            (Command::Index, _) => {
                self.show(View::List(List::index(&self.books, "", &Pattern::new(""))));
            }
            (Command::ViewedPages, _) => {
                self.show(View::List(List::viewed(&self.books, &self.viewed)));
            }
            (Command::Previous, _) if is_first => return Some(ViewerRequest::Close),
            (Command::Previous, _) => {
                self.history.pop();
                self.window.reveal();
                self.set_area(self.area);
            }
        }
        None
    }

    pub fn handle(&mut self, input: &Input) -> Option<ViewerRequest> {
        match self.window.handle(input, self.workspace()) {
            Reaction::Ignored => {}
            Reaction::Close | Reaction::Run(WindowCommand::Close) => {
                return self.run(Command::Previous);
            }
            Reaction::Help(topic) => {
                self.show_topic(topic);
                return None;
            }
            _ => return None,
        }
        if let Some(command) = self.button_command(input) {
            return self.can(command).then(|| self.run(command)).flatten();
        }
        if *input == Input::key(Key::Escape) {
            return self.run(Command::Previous);
        } else if *input == Input::key(Key::F(1)) {
            self.show_topic(topic::VIEWER);
        } else if !self.window.is_minimized() {
            let (id, highlight) = match self.history.last_mut()? {
                View::Page(page) => (page.handle(input, &self.books)?, None),
                View::List(list) => (list.handle(input)?, list.highlight.clone()),
            };
            self.show_panel(id, highlight);
        }
        None
    }

    fn button_areas(&self) -> [Rect; 4] {
        let mut rest = self.area.split_bottom(PushButton::SIZE.height).0;
        self.buttons.each_ref().map(|button| {
            let area = rest.split_left(button.least_width()).0;
            rest = rest.trim(area.width + 3, 0, 0, 0);
            area
        })
    }

    fn button_command(&mut self, input: &Input) -> Option<Command> {
        if let Input::KeyDown { key: Key::Char(letter), modifiers: Modifiers::ALT, .. } = *input {
            let found = BUTTONS.iter().find(|(label, _)| label::mnemonic(label()) == Some(letter));
            return found.map(|&(_, command)| command);
        }
        input.position()?;
        let areas = self.button_areas();
        let pressed = (0..BUTTONS.len()).find(|&index| {
            self.can(BUTTONS[index].1)
                && self.buttons[index].handle(input, areas[index]) == Response::Pressed
        });
        pressed.map(|index| BUTTONS[index].1)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, is_active: bool) {
        painter.fill(self.area.split_bottom(STRIP_HEIGHT).0, theme.face);
        for (index, area) in self.button_areas().into_iter().enumerate() {
            let state = if self.can(BUTTONS[index].1) { State::Normal } else { State::Disabled };
            painter.fill(area, theme.window);
            self.buttons[index].paint(painter, theme, area, state);
        }
        let content = Content { title: self.title(), is_list: !self.shows_panel(), is_active };
        self.window.paint(painter, theme, self.workspace(), content, |painter| {
            match self.history.last() {
                Some(View::Page(page)) => page.paint(painter, theme, &self.books),
                Some(View::List(list)) => list.paint(painter, theme),
                None => {}
            }
        });
    }
}
