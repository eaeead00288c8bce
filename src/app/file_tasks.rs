//! Users' files: ordering them read or written, and acting on the answers.
//!
//! A file dialog stays open until its file has been read or written, so that a failure costs the
//! user nothing but a correction.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::action::Action;
use super::dialogs::{Dialog, Message, Purpose, Tag};
use super::help_window::{self, HelpFileRole};
use super::words::messages::file_name;
use super::{Window, export, imports};
use crate::effect::{FileAnswer, FileOrder, FileOrderError, Ticket};
use crate::error_text::SideNames;
use crate::game::GameId;
use crate::manual::topic;
use crate::session::Session;
use crate::text::{button, files, help, transfer};

#[derive(Default)]
pub struct FileTasks {
    /// Each with the window that asked.
    running: HashMap<Ticket, (Window, FileTask)>,
    last_folder: Option<PathBuf>,
    /// The dialogs that add to the database have their own, since other people's games lie there.
    last_source_folder: Option<PathBuf>,
    /// What the last file dialog was for.
    is_choosing_source: bool,
    is_choosing_target: bool,
}

pub enum FileTask {
    List(PathBuf),
    MakeFolder(PathBuf),
    ReadGames(PathBuf),
    ReadOpenings(PathBuf),
    ReadPaste(String),
    ReadHelp(PathBuf, HelpFileRole),
    Write(FileWrite),
}

pub struct FileWrite {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub may_replace: bool,
    /// The game whose move is sent once this is written.
    pub letter_of: Option<GameId>,
    /// A sentence on what its format cannot hold.
    pub left_out: Option<String>,
}

impl FileWrite {
    pub const fn new(path: PathBuf, bytes: Vec<u8>) -> FileWrite {
        FileWrite { path, bytes, may_replace: false, letter_of: None, left_out: None }
    }
}

impl FileTask {
    /// That of the games which are read or written.
    fn folder(&self) -> Option<&Path> {
        match self {
            FileTask::ReadGames(path)
            | FileTask::ReadOpenings(path)
            | FileTask::Write(FileWrite { path, .. }) => {
                path.parent().filter(|it| !it.as_os_str().is_empty())
            }
            _ => None,
        }
    }
}

impl FileTasks {
    /// Where the last file dialog was, or the last file that was opened or saved.
    pub fn folder(&self) -> PathBuf {
        self.last_folder.clone().unwrap_or_else(|| ".".into())
    }

    /// Returns the folder in which a file dialog begins.
    pub fn begin_choosing(&mut self, purpose: &Purpose) -> PathBuf {
        self.is_choosing_source =
            matches!(purpose, Purpose::AddFileToDatabase | Purpose::AddFolderToDatabase);
        self.is_choosing_target = purpose.is_to_save();
        let of_sources = self.last_source_folder.clone().filter(|_| self.is_choosing_source);
        of_sources.unwrap_or_else(|| self.folder())
    }

    pub fn is_write(&self, ticket: Ticket) -> bool {
        matches!(self.running.get(&ticket), Some((_, FileTask::Write(_))))
    }

    /// Returns a file that is being written, if any. A save dialog first lists the typed name to
    /// see whether it is a folder, and that step counts as writing too.
    pub fn being_written(&self) -> Option<&Path> {
        self.running.values().find_map(|(_, task)| match task {
            FileTask::Write(write) => Some(write.path.as_path()),
            FileTask::List(path) if self.is_choosing_target => Some(path),
            _ => None,
        })
    }

    /// The box that stands from Quit until the files are written, so that a failure is still seen.
    pub fn ask_to_close(&self) -> Option<Action> {
        let text = transfer::ask_close_writing(file_name(self.being_written()?));
        let message = Message::warning(text, topic::STORAGE)
            .button(transfer::close_now(), Some(Action::Confirmed(Box::new(Action::Quit))))
            .button(button::cancel(), None);
        Some(Dialog::from(message.focused_on_last()).tagged(Tag::Writing).into())
    }

    pub fn start(&mut self, window: Window, mut task: FileTask, session: &mut Session) {
        let order = match &mut task {
            FileTask::List(folder) => {
                // Only the listing last asked for is wanted.
                self.running
                    .retain(|_, it| !matches!(it, (by, FileTask::List(_)) if *by == window));
                FileOrder::List(folder.clone())
            }
            FileTask::MakeFolder(path) => FileOrder::MakeFolder(path.clone()),
            FileTask::ReadGames(path) | FileTask::ReadOpenings(path) => {
                FileOrder::ReadGames(path.clone())
            }
            FileTask::ReadPaste(text) => FileOrder::ReadText(std::mem::take(text)),
            FileTask::ReadHelp(path, _) => FileOrder::ReadHelp(path.clone()),
            FileTask::Write(FileWrite { path, bytes, may_replace, .. }) => FileOrder::Write {
                path: path.clone(),
                bytes: bytes.clone(),
                may_replace: *may_replace,
            },
        };
        self.running.insert(session.order_file(order), (window, task));
    }

    /// The window that asked, and what is to be done there.
    pub fn on_answer(
        &mut self,
        ticket: Ticket,
        answer: Result<FileAnswer, FileOrderError>,
        sides: SideNames,
    ) -> Option<(Window, Vec<Action>)> {
        let (window, task) = self.running.remove(&ticket)?;
        let actions = match (task, answer) {
            (task, Err(cause)) => vec![failure(task, cause)],
            (task, Ok(FileAnswer::Listing(listing))) => {
                let last = if self.is_choosing_source {
                    &mut self.last_source_folder
                } else {
                    &mut self.last_folder
                };
                *last = Some(listing.folder.clone());
                let is_new = matches!(task, FileTask::MakeFolder(_));
                let close = is_new.then_some(Action::CloseDialog(Tag::NewFolder));
                close.into_iter().chain([Action::ShowListing(Ok(listing))]).collect()
            }
            (FileTask::Write(write), Ok(FileAnswer::Exists)) => {
                let text = files::ask_replace(file_name(&write.path));
                let again = Action::Overwrite(FileWrite { may_replace: true, ..write });
                vec![Message::warning(text, topic::FILE_DIALOG).yes_or_no(again).into()]
            }
            (FileTask::ReadPaste(_), Ok(FileAnswer::Games(import))) => {
                imports::games(import, None, sides)
            }
            (task, Ok(answer)) => {
                if let Some(folder) = task.folder() {
                    self.last_folder = Some(folder.to_owned());
                }
                let close = Action::CloseDialog(Tag::File);
                [close].into_iter().chain(success(window, task, answer, sides)).collect()
            }
        };
        Some((window, actions))
    }
}

fn success(window: Window, task: FileTask, answer: FileAnswer, sides: SideNames) -> Vec<Action> {
    match (task, answer) {
        (FileTask::ReadGames(path), FileAnswer::Games(import)) => {
            imports::games(import, Some(&path), sides)
        }
        (FileTask::ReadOpenings(path), FileAnswer::Games(import)) => {
            imports::openings(import, &file_name(&path), sides)
        }
        (FileTask::ReadHelp(path, role), FileAnswer::Help(book)) => {
            vec![Action::UseHelpFile(path, Box::new(book), role)]
        }
        (FileTask::Write(write), _) => {
            let saved = export::with(&files::saved(file_name(&write.path)), write.left_out);
            let notice = (window == Window::Game).then_some(saved);
            let sent = write.letter_of.map(Action::LetterSaved);
            sent.into_iter().chain(notice.map(Action::Notify)).collect()
        }
        _ => Vec::new(),
    }
}

fn failure(task: FileTask, cause: FileOrderError) -> Action {
    let (text, topic) = match task {
        FileTask::List(_) => return Action::ShowListing(Err(cause)),
        FileTask::MakeFolder(path) => {
            (files::cannot_create(file_name(&path), cause), topic::NEW_FOLDER)
        }
        FileTask::ReadGames(path) | FileTask::ReadOpenings(path) => {
            (files::cannot_open(file_name(&path), cause), topic::OPEN)
        }
        FileTask::ReadPaste(_) => (files::cannot_paste(cause), topic::PASTE),
        FileTask::ReadHelp(path, role) => {
            return help_window::unreadable(help::unreadable(file_name(&path), cause), role).into();
        }
        FileTask::Write(write) => {
            (files::cannot_write(file_name(&write.path), cause), topic::FILE_DIALOG)
        }
    };
    Message::error(text, topic).into()
}
