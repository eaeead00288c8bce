//! The client of the help window: its viewer while it is open, and the book that it shows.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Request;
use super::action::Action;
use super::dialogs::{self, Message, Purpose, Tag};
use crate::game::{Face, Settings};
use crate::gfx::{Rect, Size};
use crate::manual::{self, Book, topic};
use crate::pm::help::{Command, OpenBooks, Scope, Viewer, ViewerRequest};
use crate::pm::input::Input;
use crate::text::help;

pub const FIRST_SIZE: Size = Size::new(380, 420);
/// Room for the four push buttons, and for the longest pull-down.
pub const LEAST_SIZE: Size = Size::new(295, 240);

#[derive(Default)]
pub struct HelpWindow {
    viewer: Option<Viewer>,
    /// A user's own help file, shown in place of ours.
    file: Option<(PathBuf, Rc<Book>)>,
}

impl HelpWindow {
    pub const fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    pub fn open(&mut self, face: Face) -> &mut Viewer {
        let books = self.books(face);
        self.viewer.take_if(|viewer| *viewer.books() != books);
        self.viewer.get_or_insert_with(|| Viewer::new(books))
    }

    fn books(&self, face: Face) -> OpenBooks {
        let built_in =
            if face == Face::Classic { manual::built_in_1994() } else { manual::built_in() };
        OpenBooks::new(built_in, self.file.as_ref().map(|(_, book)| Rc::clone(book)))
    }

    /// Returns false if it was not open.
    pub fn close(&mut self) -> bool {
        self.viewer.take().is_some()
    }

    pub fn set_area(&mut self, client: Rect) {
        if let Some(viewer) = &mut self.viewer {
            viewer.set_area(client);
        }
    }

    pub fn handle(&mut self, input: &Input) -> Option<Action> {
        let viewer = self.viewer.as_mut()?;
        viewer.handle(input).and_then(|request| handle_request(request, viewer))
    }

    pub fn run(&mut self, command: Command) -> Option<Action> {
        let viewer = self.viewer.as_mut()?;
        viewer.run(command).and_then(|request| handle_request(request, viewer))
    }

    /// The dialog stays for another try if nothing is found.
    pub fn search(&mut self, text: &str, scope: Scope) -> Action {
        if self.viewer.as_mut().is_some_and(|viewer| viewer.search(text, scope)) {
            Action::CloseDialog(Tag::Search)
        } else {
            Message::information(help::not_found(text), topic::VIEWER_SEARCH).into()
        }
    }

    pub fn print(&self, scope: Scope) -> Option<Action> {
        Some(Action::ChooseFile(Purpose::SaveText(self.viewer()?.text(scope))))
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// The file that is open is the one that the settings name.
    pub fn is_remembered(&self, settings: &Settings) -> bool {
        self.file.is_some() && self.file() == settings.help_file.as_deref()
    }

    pub fn use_file(&mut self, path: PathBuf, book: Book, face: Face) {
        self.change_file(Some((path, Rc::new(book))), face);
    }

    pub fn use_built_in(&mut self, face: Face) {
        self.change_file(None, face);
    }

    fn change_file(&mut self, file: Option<(PathBuf, Rc<Book>)>, face: Face) {
        self.file = file;
        let books = self.books(face);
        if let Some(viewer) = &mut self.viewer {
            viewer.change_books(books);
        }
    }
}

fn handle_request(request: ViewerRequest, viewer: &Viewer) -> Option<Action> {
    Some(match request {
        ViewerRequest::SearchDialog => dialogs::search(viewer.shows_panel()).into(),
        ViewerRequest::PrintDialog => dialogs::print().into(),
        ViewerRequest::Clipboard(text) => Request::Copy(text).into(),
        ViewerRequest::File(text) => Action::ChooseFile(Purpose::SaveText(text)),
        ViewerRequest::Close => Action::CloseHelp,
        ViewerRequest::Help => super::Command::Topic(topic::VIEWER).into(),
        ViewerRequest::Inform(_) => return None,
    })
}
