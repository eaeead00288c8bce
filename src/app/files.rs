//! Users' files and the clipboard: asking the host for them, and acting on what comes back.
//!
//! A file dialog stays open until its file has been read or written, so that a failure costs the
//! user nothing but a correction.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::action::Action;
use super::dialogs::{self, Message, Purpose, Tag};
use super::{App, Request, Window, game_view, messages};
use crate::effect::{Effect, FileAnswer, FileOrder, Ticket};
use crate::formats::exchange::{self, Collection, Format, Import, Record};
use crate::game::{GameId, SoundEvent};
use crate::manual::topic;
use crate::text::{files, help, mail};

#[derive(Default)]
pub struct Errands {
    running: HashMap<Ticket, (Window, Errand)>,
    /// Where the last file dialog was.
    folder: Option<PathBuf>,
}

enum Errand {
    List,
    Games(PathBuf),
    Openings(PathBuf),
    Help(PathBuf),
    Write(Writing),
}

pub struct Writing {
    path: PathBuf,
    bytes: Vec<u8>,
    /// The game whose move is sent once this is written.
    letter_of: Option<GameId>,
}

impl App {
    pub(super) fn choose_file(&mut self, window: Window, purpose: Purpose) {
        let folder = self.errands.folder.clone().unwrap_or_else(|| ".".into());
        self.open(window, dialogs::file(purpose, folder.clone(), self.session.game().number));
        self.list_folder(window, folder);
    }

    pub(super) fn close_dialog(&mut self, window: Window, tag: &Tag) {
        self.pane_mut(window).dialogs.retain(|dialog| dialog.tag != *tag);
    }

    fn order(&mut self, window: Window, errand: Errand, order: FileOrder) {
        let ticket = self.session.ticket();
        self.errands.running.insert(ticket, (window, errand));
        self.requests.push(Request::Io(Effect::File(ticket, order)));
    }

    /// Only the listing last asked for is wanted.
    pub(super) fn list_folder(&mut self, window: Window, folder: PathBuf) {
        self.errands
            .running
            .retain(|_, it| !matches!(it, (asker, Errand::List) if *asker == window));
        self.order(window, Errand::List, FileOrder::List(folder));
    }

    pub(super) fn read_games(&mut self, path: PathBuf) {
        self.order(Window::Game, Errand::Games(path.clone()), FileOrder::ReadGames(path));
    }

    pub(super) fn read_help(&mut self, window: Window, path: PathBuf) {
        self.order(window, Errand::Help(path.clone()), FileOrder::ReadHelp(path));
    }

    pub(super) fn write(&mut self, window: Window, writing: Writing, may_replace: bool) {
        let (path, bytes) = (writing.path.clone(), writing.bytes.clone());
        self.order(window, Errand::Write(writing), FileOrder::Write { path, bytes, may_replace });
    }

    pub(super) fn take_drop(&mut self, window: Window, path: PathBuf) {
        match window {
            _ if !self.pane(window).dialogs.is_empty() => self.sound(SoundEvent::IllegalMove),
            Window::Game => self.read_games(path),
            Window::Help => self.read_help(window, path),
        }
    }

    pub(super) fn use_file(
        &mut self,
        window: Window,
        purpose: Purpose,
        path: PathBuf,
        extension: &str,
    ) {
        let game = self.session.game();
        let (bytes, letter_of) = match purpose {
            Purpose::OpenGames => return self.read_games(path),
            Purpose::OpenHelp => return self.read_help(window, path),
            Purpose::OpenOpenings => {
                return self.order(
                    window,
                    Errand::Openings(path.clone()),
                    FileOrder::ReadGames(path),
                );
            }
            Purpose::OpenStore => return self.act(window, Action::OpenStore(path)),
            Purpose::MoveGame(_) if path == self.session.library().store() => {
                return self
                    .tell(window, Message::information(files::same_store(), topic::MOVE_TO_STORE));
            }
            Purpose::MoveGame(id) => return self.act(window, Action::MoveToStore(id, path)),
            Purpose::SaveText(text) => (text.into_bytes(), None),
            Purpose::SaveLetter => {
                let Some(letter) = self.session.letter() else { return };
                (letter.to_string().into_bytes(), Some(game.id))
            }
            Purpose::SaveGame => match Format::ALL
                .into_iter()
                .find(|it| it.extension() == extension)
            {
                Some(format) => (exchange::write(&[Record::from(game)], format).into_bytes(), None),
                None => (game_view::picture(&self.session, self.table.is_turned).to_png(), None),
            },
        };
        self.write(window, Writing { path, bytes, letter_of }, false);
    }

    pub(super) fn hear_file(&mut self, ticket: Ticket, answer: Result<FileAnswer, String>) {
        let Some((window, errand)) = self.errands.running.remove(&ticket) else { return };
        if !self.is_open(window) {
            return;
        }
        if matches!(answer, Ok(FileAnswer::Games(_) | FileAnswer::Help(_) | FileAnswer::Written)) {
            self.close_dialog(window, &Tag::File);
        }
        let (text, topic) = match (errand, answer) {
            (Errand::List, answer) => return self.on_listing(window, answer),
            (Errand::Games(path), Ok(FileAnswer::Games(import))) => {
                return self.take_in(import, &name_of(&path));
            }
            (Errand::Openings(path), Ok(FileAnswer::Games(import))) => {
                return self.start_from_list(import, &name_of(&path));
            }
            (Errand::Help(path), Ok(FileAnswer::Help(book))) => {
                return self.use_help_file(path, book);
            }
            (Errand::Write(writing), Ok(FileAnswer::Exists)) => {
                let question = Message::warning(
                    files::ask_replace(name_of(&writing.path)),
                    topic::FILE_DIALOG,
                );
                return self.tell(window, question.yes_or_no(Action::Overwrite(writing)));
            }
            (Errand::Write(writing), Ok(_)) => return self.note_written(window, &writing),
            (_, Ok(_)) => return,
            (Errand::Games(path) | Errand::Openings(path), Err(cause)) => {
                (files::cannot_open(name_of(&path), cause), topic::OPEN)
            }
            (Errand::Help(path), Err(cause)) => {
                (help::unreadable(name_of(&path), cause), topic::VIEWER_OPEN)
            }
            (Errand::Write(writing), Err(cause)) => {
                (files::cannot_write(name_of(&writing.path), cause), topic::FILE_DIALOG)
            }
        };
        self.tell(window, Message::error(text, topic));
    }

    fn on_listing(&mut self, window: Window, answer: Result<FileAnswer, String>) {
        let listing = match answer {
            Ok(FileAnswer::Listing(listing)) => Ok(listing),
            other => Err(other.err().unwrap_or_default()),
        };
        self.errands.folder =
            listing.as_ref().ok().map(|it| it.folder.clone()).or(self.errands.folder.take());
        let dialogs = &mut self.pane_mut(window).dialogs;
        if let Some(index) = dialogs.iter().position(|dialog| dialog.tag == Tag::File) {
            let reply = dialogs[index].on_listing(listing);
            self.obey(window, index, reply);
        }
    }

    fn note_written(&mut self, window: Window, writing: &Writing) {
        if writing.letter_of == Some(self.session.game().id) {
            self.session.note_letter_sent();
        }
        if window == Window::Game {
            self.notify(files::saved(name_of(&writing.path)));
        }
    }

    pub(super) fn copy_letter(&mut self) {
        if let Some(letter) = self.session.letter() {
            self.session.note_letter_sent();
            self.copy(letter.to_string(), mail::copied());
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let failure = match exchange::import_text(text) {
            Ok(import) => return self.take_in(import, files::clipboard()),
            Err(_) if text.trim().is_empty() => files::empty_clipboard().to_owned(),
            Err(cause) => files::cannot_paste(cause),
        };
        self.tell(Window::Game, Message::error(failure, topic::PASTE));
    }

    /// One game joins the library at once; of several, the user chooses.
    fn take_in(&mut self, import: Import, source: &str) {
        let Collection { records, problems } = match import {
            Import::Mail(mail) => return self.act(Window::Game, Action::Receive(mail)),
            Import::Games(collection) => collection,
        };
        let list = messages::first_few(&problems);
        let report = match records.len() {
            0 => Message::error(files::nothing_read(source, list), topic::OPEN),
            _ => Message::warning(files::some_unread(source, list), topic::OPEN),
        };
        match records.len() {
            0 => {}
            1 => self.act(Window::Game, Action::Import(records)),
            _ => self.open(Window::Game, dialogs::import(records, source)),
        }
        if !problems.is_empty() {
            self.tell(Window::Game, report);
        }
    }

    fn start_from_list(&mut self, import: Import, source: &str) {
        let Collection { records, problems } = match import {
            Import::Games(collection) => collection,
            Import::Mail(_) => Collection::default(),
        };
        let lines = records.into_iter().map(|record| record.line);
        let openings: Vec<_> = lines.filter(|line| !line.end().is_over()).collect();
        if openings.is_empty() && problems.is_empty() {
            let text = files::no_openings(source);
            return self.tell(Window::Game, Message::error(text, topic::BALANCED_START));
        }
        self.act(Window::Game, Action::StartFromOneOf(openings));
        if !problems.is_empty() {
            let text = files::some_unread(source, messages::first_few(&problems));
            self.tell(Window::Game, Message::warning(text, topic::BALANCED_START));
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
