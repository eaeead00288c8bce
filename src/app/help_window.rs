//! The client of the help window: its viewer while it is open, and the book that it shows.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Request;
use super::action::Action;
use super::dialogs::{self, Message, Purpose, Tag};
use crate::game::{Face, Settings};
use crate::gfx::{Rect, Size};
use crate::manual::{self, Book, topic};
use crate::pm::help::{OpenBooks, Scope, Viewer, ViewerCommand, ViewerRequest};
use crate::pm::input::Input;
use crate::text::{button, help};

pub const FIRST_SIZE: Size = Size::new(380, 420);
/// Room for the four push buttons, and for the longest pull-down.
pub const LEAST_SIZE: Size = Size::new(295, 240);

/// What a help file is being read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpFileRole {
    /// To be shown in place of our help, in either face.
    Any,
    /// It is the original's help, and the user has asked to see it now.
    ShownOriginal,
    /// It is the original's help, and the 1994 face needs it for F1.
    StoredOriginal,
}

#[derive(Default)]
pub struct HelpWindow {
    viewer: Option<Viewer>,
    /// The face for which the viewer's books were chosen.
    face: Option<Face>,
    /// A user's own help file, shown in place of ours.
    file: Option<(PathBuf, Rc<Book>)>,
    /// The original's own help file, which the 1994 face shows unless `file` is open.
    original: Option<Rc<Book>>,
    /// A stored file that cannot be read is reported once, not at every event.
    has_asked_for_original: bool,
}

impl HelpWindow {
    pub const fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    /// A standalone book gives the window its own title.
    pub fn title(&self) -> &str {
        self.viewer().and_then(Viewer::book_title).unwrap_or(help::title())
    }

    pub fn open(&mut self, face: Face) -> &mut Viewer {
        self.face = Some(face);
        let books = self.books();
        self.viewer.take_if(|viewer| *viewer.books() != books);
        self.viewer.get_or_insert_with(|| Viewer::new(books))
    }

    fn books(&self) -> OpenBooks {
        let file = self.file.as_ref().map(|(_, book)| book);
        let original = self.original.as_ref().filter(|_| self.face == Some(Face::Face1994));
        self.books_with(file.or(original).cloned())
    }

    /// A dropped file brings the default face's dialogs to the 1994 face, whose help leaves them out.
    fn books_with(&self, opened: Option<Rc<Book>>) -> OpenBooks {
        let is_1994 = self.face == Some(Face::Face1994);
        let built_in = if is_1994 { manual::built_in_1994() } else { manual::built_in() };
        OpenBooks::new(built_in, manual::built_in(), opened)
    }

    fn update_books(&mut self) {
        if let Some(mut viewer) = self.viewer.take() {
            viewer.change_books(self.books());
            self.viewer = Some(viewer);
        }
    }

    pub fn change_language(&mut self) {
        if let Some(mut viewer) = self.viewer.take() {
            viewer.change_language(self.books());
            self.viewer = Some(viewer);
        }
    }

    /// Changes to the help of the face in the settings. The first time that is the 1994 face, it
    /// returns the path of the original's help file, if one is in use, for the caller to read.
    pub fn follow(&mut self, settings: &Settings) -> Option<PathBuf> {
        if self.face.replace(settings.view.face) != self.face {
            self.update_books();
        }
        let is_needed = self.face == Some(Face::Face1994) && !self.has_asked_for_original;
        self.has_asked_for_original |= is_needed;
        settings
            .original_help_file
            .clone()
            .filter(|_| is_needed && !settings.original_help_put_away)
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
        viewer.handle(input).map(|request| handle_request(request, viewer))
    }

    pub fn run(&mut self, command: ViewerCommand) -> Option<Action> {
        let viewer = self.viewer.as_mut()?;
        viewer.run(command).map(|request| handle_request(request, viewer))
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

    /// Takes a file that has been read. The original's help is shown even in the default face,
    /// until F1 next asks for a panel of ours, and the settings keep its name.
    pub fn use_file(
        &mut self,
        path: PathBuf,
        book: Book,
        role: HelpFileRole,
        settings: &mut Settings,
    ) {
        let book = Rc::new(book);
        match role {
            HelpFileRole::Any => self.file = Some((path, book)),
            HelpFileRole::StoredOriginal => self.original = Some(book),
            HelpFileRole::ShownOriginal => return self.show_original(path, book, settings),
        }
        self.update_books();
    }

    fn show_original(&mut self, path: PathBuf, book: Rc<Book>, settings: &mut Settings) {
        let books = self.books_with(Some(Rc::clone(&book)));
        if let Some(viewer) = &mut self.viewer {
            viewer.change_books(books);
        }
        if settings.original_help_file.as_ref() != Some(&path) {
            // Any other file would go on hiding the one that has just been named.
            (self.file, settings.help_file) = (None, None);
            (settings.original_help_file, settings.original_help_put_away) = (Some(path), false);
        }
        settings.original_help_put_away &= self.face != Some(Face::Face1994);
        self.original = Some(book).filter(|_| !settings.original_help_put_away);
        self.has_asked_for_original = true;
    }

    /// Whether the original's help is on show, or would answer F1.
    pub fn uses_original(&self, settings: &Settings) -> bool {
        let shows_a_file = self.viewer().is_some_and(|viewer| viewer.books().has_opened());
        let answers_f1 = settings.original_help_file.is_some() && !settings.original_help_put_away;
        shows_a_file && self.file.is_none() || self.face == Some(Face::Face1994) && answers_f1
    }

    /// Puts away every file that stands in for our help. The original's keeps its name in the
    /// settings, so that one choice opens it again.
    pub fn use_built_in(&mut self, settings: &mut Settings) {
        if self.face == Some(Face::Face1994) && settings.original_help_file.is_some() {
            (self.original, settings.original_help_put_away) = (None, true);
        }
        (self.file, settings.help_file) = (None, None);
        self.update_books();
    }
}

/// The message for a help file that cannot be read. If the user has asked for the original's, it
/// offers to choose another, since the same choice would only fail again.
pub fn unreadable(text: String, role: HelpFileRole) -> Message {
    match role {
        HelpFileRole::Any => Message::error(text, topic::VIEWER_OPEN),
        HelpFileRole::StoredOriginal => Message::error(text, topic::ORIGINAL_HELP),
        HelpFileRole::ShownOriginal => Message::error(text, topic::ORIGINAL_HELP)
            .button(help::choose_file(), Some(super::Command::ChooseOriginalHelp.into()))
            .button(button::cancel(), None),
    }
}

fn handle_request(request: ViewerRequest, viewer: &Viewer) -> Action {
    match request {
        ViewerRequest::SearchDialog => dialogs::search(viewer.shows_panel()).into(),
        ViewerRequest::PrintDialog => dialogs::print().into(),
        ViewerRequest::Clipboard(text) => Request::Copy(text).into(),
        ViewerRequest::File(text) => Action::ChooseFile(Purpose::SaveText(text)),
        ViewerRequest::Close => Action::CloseHelp,
        ViewerRequest::Help => super::Command::Topic(topic::VIEWER).into(),
        ViewerRequest::Inform(lesson) => super::Command::Lesson(lesson).into(),
    }
}
