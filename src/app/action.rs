//! Everything that the user can set going: a menu's command, or what a dialog or the board has
//! gathered the particulars of.

use std::path::PathBuf;

use super::command::Command;
use super::dialogs::{self, Dialog, Preferences, Purpose};
use super::{App, Request, Window};
use crate::formats::exchange::Record;
use crate::formats::letter::Mail;
use crate::game::{GameId, Seat, Sound, SoundEvent};
use crate::gfx::Point;
use crate::pm::help::Scope;
use crate::rules::{BySide, Line, Square};
use crate::session::{Hosting, Joining};

pub enum Action {
    Command(Command),
    /// The user has answered any question that this would raise.
    Confirmed(Box<Action>),
    /// To be done once the computer has moved.
    AfterThought(Box<Action>),
    Open(Box<Dialog>),
    Quit,

    Place(Square),
    WarpPointer(Point),
    /// The position after this many discs.
    Show(usize),
    ShowVerdict(usize),
    CancelAnalysis,
    Resign,

    Select(GameId),
    Duplicate(GameId),
    Delete(GameId),
    ChooseStoreFor(GameId),
    MoveToStore(GameId, PathBuf),
    OpenStore(PathBuf),
    /// Undoes the last change to the library.
    Reverse,
    Import(Vec<Record>),
    StartFromOneOf(Vec<Line>),

    Host(Hosting),
    Join(Joining),
    Disconnect,
    Answer(bool),
    WithdrawOffer,
    StartByMail(BySide<Seat>),
    Receive(Mail),
    CopyLetter,
    SaveLetter,

    Prefer(Box<Preferences>),
    SetSound(Sound),
    /// At this volume, whatever the settings.
    Play(SoundEvent, u8),

    ListFolder(PathBuf),
    /// With the extension of the type of file that was chosen.
    UseFile(Purpose, PathBuf, &'static str),
    Overwrite(super::files::Writing),
    Copy(String),
    Search(String, Scope),
    Print(Scope),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Action {
        Action::Open(Box::new(dialog))
    }
}

impl App {
    /// Asks no question: [`App::act`] is the way in.
    pub(super) fn execute(&mut self, window: Window, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Command(command) => self.run(window, command),
            Action::Confirmed(action) => self.execute(window, *action),
            Action::AfterThought(action) => self.wait_for_thought(*action),
            Action::Open(dialog) => self.open(window, *dialog),
            Action::Quit => self.quit(),

            Action::Place(square) => session.place(square),
            Action::WarpPointer(at) => self.requests.push(Request::WarpPointer(at)),
            Action::Show(discs) => session.show(discs),
            Action::ShowVerdict(index) => session.show_verdict(index),
            Action::CancelAnalysis => session.cancel_analysis(),
            Action::Resign => session.resign(),

            Action::Select(id) => session.select(id),
            Action::Duplicate(id) => session.duplicate(id),
            Action::Delete(id) => session.delete(id),
            Action::ChooseStoreFor(id) => self.choose_file(window, Purpose::MoveGame(id)),
            Action::MoveToStore(id, store) => session.move_to_store(id, store),
            Action::OpenStore(store) => session.open_store(store),
            Action::Reverse => session.reverse(),
            Action::Import(records) => session.import(records),
            Action::StartFromOneOf(openings) => session.start_from_one_of(&openings),

            Action::Host(hosting) => {
                session.change_settings(|settings| settings.name.clone_from(&hosting.name));
                session.host(hosting);
            }
            Action::Join(joining) => {
                session.change_settings(|settings| settings.name.clone_from(&joining.name));
                self.address.clone_from(&joining.address);
                session.join(joining);
            }
            Action::Disconnect => session.disconnect(),
            Action::Answer(accepts) => session.answer(accepts),
            Action::WithdrawOffer => session.withdraw_offer(),
            Action::StartByMail(seats) => session.start_by_mail(seats),
            Action::Receive(mail) => session.receive(&mail),
            Action::CopyLetter => self.copy_letter(),
            Action::SaveLetter => self.choose_file(window, Purpose::SaveLetter),

            Action::Prefer(preferences) => preferences.apply(session),
            Action::SetSound(sound) => session.change_settings(|settings| settings.sound = sound),
            Action::Play(event, volume) => self.play(event, volume),

            Action::ListFolder(folder) => self.list_folder(window, folder),
            Action::UseFile(purpose, path, extension) => {
                self.use_file(window, purpose, path, extension)
            }
            Action::Overwrite(writing) => self.write(window, writing, true),
            Action::Copy(text) => self.requests.push(Request::Copy(text)),
            Action::Search(text, scope) => self.search_help(&text, scope),
            Action::Print(scope) => self.print_help(scope),
        }
    }

    fn quit(&mut self) {
        let placement = self.placement;
        self.session.change_settings(|settings| settings.window = placement);
        self.session.close();
        self.sound(SoundEvent::ProgramEnd);
        self.requests.push(Request::Quit);
    }

    pub(super) fn tell(&mut self, window: Window, message: dialogs::Message) {
        self.open(window, message.into());
    }
}
