//! Opening and closing the help window, and doing for its viewer what it cannot do itself.

use std::path::PathBuf;
use std::rc::Rc;

use super::dialogs::{self, Message, Purpose, Tag};
use super::window_ui::WindowUi;
use super::{App, Request, Window};
use crate::gfx::Size;
use crate::manual::{self, Book, topic};
use crate::pm::help::{Command, OpenBooks, Scope, Viewer, ViewerRequest};
use crate::text::help;

pub const FIRST_SIZE: Size = Size::new(380, 420);
/// Room for the four push buttons, and for the longest pull-down.
pub const LEAST_SIZE: Size = Size::new(295, 240);

/// A user's own help file.
pub struct HelpFile {
    path: PathBuf,
    book: Rc<Book>,
}

impl App {
    /// Opens the help window if it is closed, and brings it to the front.
    fn raise_viewer(&mut self) -> &mut Viewer {
        self.requests.push(Request::Raise(Window::Help));
        // A dialog of the help window would lie over the panel that explains it.
        self.pane_mut(Window::Help).dialogs.clear();
        let books = self.help_books();
        self.viewer.take_if(|viewer| *viewer.books() != books);
        self.viewer.get_or_insert_with(|| Viewer::new(books))
    }

    fn help_books(&self) -> OpenBooks {
        let is_classic = self.session.is_classic();
        let built_in = if is_classic { manual::built_in_1994() } else { manual::built_in() };
        OpenBooks::new(built_in, self.help_file.as_ref().map(|file| Rc::clone(&file.book)))
    }

    fn change_books(&mut self) {
        let books = self.help_books();
        if let Some(viewer) = &mut self.viewer {
            viewer.change_books(books);
        }
    }

    pub(super) fn show_topic(&mut self, topic: u16) {
        self.raise_viewer().show_topic(topic);
    }

    pub(super) fn show_help_index(&mut self) {
        self.raise_viewer().run(Command::Index);
    }

    pub(super) fn close_help(&mut self) {
        if self.viewer.take().is_some() {
            *self.pane_mut(Window::Help) = WindowUi::help();
            self.requests.push(Request::Raise(Window::Game));
        }
    }

    pub(super) fn meet(&mut self, need: Option<ViewerRequest>) {
        let shows_panel = self.viewer.as_ref().is_some_and(Viewer::shows_panel);
        match need {
            Some(ViewerRequest::SearchDialog) => {
                self.open(Window::Help, dialogs::search(shows_panel))
            }
            Some(ViewerRequest::PrintDialog) => self.open(Window::Help, dialogs::print()),
            Some(ViewerRequest::Clipboard(text)) => self.requests.push(Request::Copy(text)),
            Some(ViewerRequest::File(text)) => {
                self.choose_file(Window::Help, Purpose::SaveText(text))
            }
            Some(ViewerRequest::Close) => self.close_help(),
            Some(ViewerRequest::Help) => self.show_topic(topic::VIEWER),
            Some(ViewerRequest::Inform(_)) | None => {}
        }
    }

    /// The dialog stays for another try if nothing is found.
    pub(super) fn search_help(&mut self, text: &str, scope: Scope) {
        if self.viewer.as_mut().is_some_and(|viewer| viewer.search(text, scope)) {
            self.close_dialog(Window::Help, &Tag::Search);
        } else {
            let message = Message::information(help::not_found(text), topic::VIEWER_SEARCH);
            self.tell(Window::Help, message);
        }
    }

    pub(super) fn print_help(&mut self, scope: Scope) {
        self.meet(self.viewer.as_ref().map(|viewer| ViewerRequest::File(viewer.text(scope))));
    }

    pub(super) fn use_help_file(&mut self, path: PathBuf, book: Book) {
        self.help_file = Some(HelpFile { path, book: Rc::new(book) });
        self.change_books();
    }

    pub(super) fn remembers_help_file(&self) -> bool {
        let remembered = self.session.settings().help_file.as_ref();
        remembered.is_some() && remembered == self.help_file.as_ref().map(|file| &file.path)
    }

    pub(super) fn toggle_remembered_help(&mut self) {
        let open = self.help_file.as_ref().filter(|_| !self.remembers_help_file());
        let path = open.map(|file| file.path.clone());
        self.session.change_settings(|settings| settings.help_file = path);
    }

    pub(super) fn return_to_built_in_help(&mut self) {
        self.help_file = None;
        self.change_books();
        self.session.change_settings(|settings| settings.help_file = None);
    }
}
