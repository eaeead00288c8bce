//! The dialogs. Each is a form, and the logic that reads it and answers with a [`Reply`].
//!
//! Modal means top of the stack: there is no inner loop, so clocks, engine and peer carry on.

mod comment;
mod corrections;
mod database;
mod details;
mod file;
mod game_list;
mod help;
mod import;
mod join;
mod level;
mod long_thought;
mod mail;
mod message;
mod network;
mod network_box;
mod openings;
mod overview;
mod practice;
mod product_information;
mod results;
mod settings;
mod training;
mod transfer;

use std::ops::RangeInclusive;

pub use self::comment::comment;
pub use self::corrections::{find_slip, replace_move};
pub use self::database::{database_progress, database_sources, find_games};
pub use self::details::game_details;
pub use self::file::{Purpose, file};
pub use self::help::{print, search};
pub use self::import::import;
pub use self::join::join;
pub use self::level::{LevelChoice, level};
pub use self::long_thought::long_thought;
pub use self::mail::{letter_text, mail_game, send_move};
pub use self::message::Message;
pub use self::network::host;
pub use self::network_box::NetworkBox;
pub use self::openings::openings;
pub use self::overview::{deleted_games, overview};
pub use self::practice::practice;
pub use self::product_information::product_information;
pub use self::results::results;
pub use self::settings::{SettingsChange, settings};
pub use self::training::{lessons, mistakes, puzzles};
pub use self::transfer::{closing, transfer_progress};
use super::Request;
use super::action::Action;
use super::board_style::BoardStyle;
use super::commands::command::Command;
use crate::effect::{FileOrderError, Listing};
use crate::game::MAX_NAME_CHARS;
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{EntryField, SpinButton};
use crate::pm::description::Element;
use crate::pm::form::{Form, FormEvent};
use crate::pm::input::Input;
use crate::session::Session;
use crate::text;

pub enum Reply {
    Stay,
    Close,
    /// Do this, and keep the dialog open.
    Run(Action),
    /// Close the dialog, and then do this.
    Finish(Action),
}

trait Logic {
    /// Help, the clipboard and cancelling do not come here.
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply;

    fn cancel(&mut self) -> Reply {
        Reply::Close
    }

    /// Whether closing the dialog would lose what the user has written in it. The user is then
    /// asked, and keeping it is the same as pressing the default button.
    fn has_writing(&self, _: &Form, _: &Session) -> bool {
        false
    }

    /// Called after every event, for a dialog that shows what the session is doing.
    fn follow(&mut self, _: &mut Form, _: &Session) -> Reply {
        Reply::Stay
    }

    /// The text of a row of the form's supplied list.
    fn row(&self, _row: usize, _: &Session) -> String {
        String::new()
    }

    /// Paints the form's areas. The form lies in `_owner`.
    fn paint(&self, _: &mut Painter, _: &Form, _owner: Rect, _: &Session) {}

    fn on_listing(&mut self, _: &mut Form, _: Result<Listing, FileOrderError>) -> Reply {
        Reply::Stay
    }
}

/// Marks a dialog that the program must find again. A window has at most one of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    None,
    File,
    NewFolder,
    Search,
    Exercises,
    DeletedGames,
    /// It holds an action that would leave the game.
    Question,
    /// The progress of games into or out of the library, and the question when the disk refuses them.
    Transfer,
    Stalled,
    /// The program closes as soon as the user's files are written.
    Writing,
    /// Games on the local network are looked for while this dialog is open.
    Join,
    Network(NetworkBox),
}

pub struct Dialog {
    pub form: Form,
    pub tag: Tag,
    logic: Box<dyn Logic>,
}

impl Dialog {
    fn new(form: Form, logic: impl Logic + 'static) -> Dialog {
        Dialog { form, tag: Tag::None, logic: Box::new(logic) }
    }

    pub fn tagged(self, tag: Tag) -> Dialog {
        Dialog { tag, ..self }
    }

    pub fn replaces(&self, other: &Dialog) -> bool {
        self.tag != Tag::None && self.tag == other.tag
    }

    pub const fn network_box(&self) -> Option<&NetworkBox> {
        if let Tag::Network(network_box) = &self.tag { Some(network_box) } else { None }
    }

    pub fn handle(&mut self, input: &Input, owner: Rect, session: &Session) -> Reply {
        match self.form.handle(input, owner, &|row| self.logic.row(row, session)) {
            None => Reply::Stay,
            Some(FormEvent::Cancel) if self.has_writing(session) => {
                Reply::Run(ask_to_keep_writing(false).into())
            }
            Some(FormEvent::Cancel) => self.logic.cancel(),
            Some(FormEvent::Help(topic)) => Reply::Run(Command::Topic(topic).into()),
            Some(FormEvent::Paste) => Reply::Run(Command::Paste.into()),
            Some(FormEvent::Copy(id, text)) => {
                self.logic.react(&mut self.form, FormEvent::Changed(id), session);
                Reply::Run(Request::Copy(text).into())
            }
            Some(event) => self.logic.react(&mut self.form, event, session),
        }
    }

    pub fn has_writing(&self, session: &Session) -> bool {
        self.logic.has_writing(&self.form, session)
    }

    /// Does what the default button does if the writing is to be kept, and else what Cancel does.
    pub fn end_writing(&mut self, keeps: bool, session: &Session) -> Reply {
        match self.form.default_button().filter(|_| keeps) {
            Some(button) => self.logic.react(&mut self.form, FormEvent::Pressed(button), session),
            None => self.logic.cancel(),
        }
    }

    pub fn follow(&mut self, session: &Session) -> Reply {
        self.logic.follow(&mut self.form, session)
    }

    pub fn on_listing(&mut self, listing: Result<Listing, FileOrderError>) -> Reply {
        self.logic.on_listing(&mut self.form, listing)
    }

    pub fn describe(&self, owner: Rect, session: &Session) -> Element {
        self.form.describe(owner, &|row| self.logic.row(row, session))
    }

    pub fn paint(&self, painter: &mut Painter, owner: Rect, is_active: bool, session: &Session) {
        let rows = |row| self.logic.row(row, session);
        self.form.paint(
            painter,
            BoardStyle::of(session).theme,
            owner,
            is_active,
            &rows,
            |painter| {
                self.logic.paint(painter, &self.form, owner, session);
            },
        );
    }
}

/// The question before a dialog closes in which something has been written.
pub fn ask_to_keep_writing(then_quits: bool) -> Dialog {
    let answer = |keeps| Some(Action::EndWriting { keeps, then_quits });
    let question = Message::question(text::details::ask_keep(), topic::COMMENT)
        .button(text::button::yes(), answer(true))
        .button(text::button::no(), answer(false))
        .button(text::button::cancel(), None);
    Dialog::from(question).tagged(Tag::Question)
}

fn name_field(name: &str) -> EntryField {
    EntryField::new(name).limit(MAX_NAME_CHARS)
}

fn spin_button(range: RangeInclusive<u32>, value: u32) -> SpinButton {
    SpinButton::new(*range.start() as i32..=*range.end() as i32, value as i32)
}
