//! Carrying out each action, by passing it to the part that it concerns.

use std::path::PathBuf;

use super::action::Action;
use super::board_style::BoardStyle;
use super::commands::confirm::Checked;
use super::commands::set_up;
use super::dialogs::{self, Dialog, Message, Purpose, Tag};
use super::file_tasks::{FileTask, FileWrite};
use super::game_view::PageId;
use super::help_window::HelpFileRole;
use super::window_ui::WindowUi;
use super::{App, Request, Window, database, export, tunes};
use crate::effect::{FileAnswer, FileOrderError, Ticket};
use crate::game::SoundEvent;
use crate::manual::topic;
use crate::pm::help::Viewer;
use crate::rules::Unplayable;
use crate::session::{DatabaseRequest, Edit, GivenStart, LibraryCommand};
use crate::text::{files, mail, net, thinking};

impl App {
    /// The way in for every action. `window` is the one that it came from.
    pub(super) fn act(&mut self, window: Window, action: Action) {
        if matches!(action, Action::Quit) && self.dialog_with_writing().is_some() {
            return self.open(Window::Game, dialogs::ask_to_keep_writing(true));
        }
        match self.confirmations.check(action, &self.session, self.now) {
            Checked::Execute(Action::Quit) if self.files.being_written().is_some() => {
                self.act_on_all(Window::Game, self.files.ask_to_close());
            }
            Checked::Execute(action) => self.execute(window, action),
            Checked::Ask(question) => self.open(Window::Game, *question),
            Checked::Waits => {}
        }
    }

    pub(super) fn act_on_all(&mut self, window: Window, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.act(window, action);
        }
    }

    /// Asks no question.
    pub(super) fn execute(&mut self, window: Window, action: Action) {
        let session = &mut self.session;
        match action {
            Action::Command(command) => self.run_command(window, command),
            Action::Confirmed(action) => self.execute(window, *action),
            Action::AfterComputersMove(action) => {
                let notice = self.confirmations.wait_for_move(*action, session);
                self.execute(window, notice);
            }
            Action::Open(dialog) => self.open(window, *dialog),
            Action::CloseDialog(tag) => self.ui_mut(window).close(&tag),
            Action::Notify(text) => self.game_view.message_line.notify(text, self.now),
            Action::NotifyWithStatus(text) => self.game_view.message_line.notify_with_status(text),
            Action::Sound(event) => {
                self.requests.extend(tunes::if_wanted(event, session.settings()))
            }
            Action::Request(request) => self.requests.push(request),
            Action::SwitchWindow => {
                let other = if window == Window::Game { Window::Help } else { Window::Game };
                self.requests.extend(self.is_open(other).then_some(Request::Raise(other)));
            }
            Action::Quit => {
                session.change_settings(|settings| settings.set_placement(self.placement));
                session.close();
                self.execute(window, Action::Sound(SoundEvent::ProgramEnd));
                self.requests.push(Request::Quit);
            }
            Action::EndWriting { keeps, then_quits } => {
                self.end_writing(keeps);
                // A dialog stays open if what it holds cannot be kept, and says why.
                if then_quits && self.dialog_with_writing().is_none() {
                    self.act(window, Action::Quit);
                }
            }
            Action::FinishWriting => {
                session.edit_library(LibraryCommand::Retry);
                self.ui_mut(Window::Game).close(&Tag::Stalled);
                self.open(Window::Game, dialogs::closing(&self.session));
            }

            Action::ClickSquare(square) => session.click(square),
            Action::Attend(attention) => session.attend(attention),
            Action::Show(discs) => session.show(discs),
            Action::ShowPath(path) => session.show_path(path),
            Action::Walk(discs) => session.walk(discs),
            Action::ExplainMove(square) => session.explain_move(Some(square)),
            Action::Resign => session.resign(),
            Action::SetComment(path, text) => session.set_comment(&path, text),
            Action::Correct(correction) => session.correct(&correction),
            Action::ContinueGame(squares) => session.continue_game(&squares),
            Action::ReviewDeeper(thoroughness) => session.analyze(thoroughness),
            Action::SetDetails(details) => session.set_details(details),
            Action::EditPosition(Edit::Transform(seen)) => {
                let view = self.game_view.symmetry;
                session.edit_position(Edit::Transform(view.then(seen).then(view.inverse())));
            }
            Action::EditPosition(edit) => session.edit_position(edit),
            Action::AddLine(squares) => {
                let first = session.add_line(&squares).and(squares.first());
                self.act_on_all(window, first.map(|it| Action::Notify(thinking::added(it))));
            }
            Action::WalkLine(squares) => {
                if let Some(mut path) = session.add_line(&squares) {
                    path.truncate(path.len() - squares.len() + 1);
                    session.show_path(path);
                    self.game_view.focus_on(PageId::Lines);
                }
            }
            Action::PlayLevel(level) => session.start_against_level(level),
            Action::Practice(lines, side) => {
                session.practice(*lines, side);
                self.game_view.focus_board();
            }
            Action::StartExercise(exercise) => {
                session.start_exercise(exercise);
                self.game_view.focus_board();
                // A link in the help leads here too.
                self.ui_mut(Window::Game).close(&Tag::Exercises);
                self.requests
                    .extend((window == Window::Help).then_some(Request::Raise(Window::Game)));
            }

            Action::Select(id) => session.select(id),
            Action::Library(command) => session.edit_library(command),
            Action::Import(records, _) if session.turn().editor().is_some() => {
                if let Some(record) = records.first() {
                    session.edit_position(Edit::Replace(*record.line.end()));
                }
            }
            Action::Import(records, source) => {
                session.edit_library(LibraryCommand::Import(records, source))
            }
            Action::ReadLongPaste(text) => self.start_file_task(window, FileTask::ReadPaste(text)),
            Action::StartFromOneOf(openings) => session.start_from_one_of(&openings),
            Action::StartAt(start) => session.start_at(start),
            Action::AskSideToMove(board, source) => {
                let question = set_up::ask_side_to_move(*board, &source, BoardStyle::of(session));
                self.execute(window, question);
            }

            Action::Database(request) => {
                let actions = database::dialogs_for(&request);
                session.use_database(request);
                self.act_on_all(window, actions);
            }
            Action::FollowMove(square) => session.follow_move(square),
            Action::Study(found) => {
                session.study(&found);
                // The person's own game stays as it was played, so it is the board that turns.
                if found.id.is_some() {
                    self.game_view.symmetry = found.reached.symmetry.then(self.game_view.symmetry);
                }
            }

            Action::Host(hosting) => {
                session.change_settings(|settings| settings.name.clone_from(&hosting.name));
                session.host(hosting);
            }
            Action::Join(joining) => {
                session.change_settings(|settings| settings.name.clone_from(&joining.name));
                self.last_address.clone_from(&joining.address);
                session.join(joining);
            }
            Action::Disconnect => session.disconnect(),
            Action::CopyInvitation(text) => self.copy(text, net::copied()),
            Action::StartByMail(seats) => session.start_at(GivenStart::ByMail(seats)),
            Action::Receive(mail) => session.receive(&mail),
            Action::CopyLetter => {
                if let Some(letter) = dialogs::letter_text(session) {
                    session.note_letter_sent();
                    self.copy(letter, mail::copied());
                }
            }
            Action::LetterSaved(id) if id == session.game().id => session.note_letter_sent(),
            Action::LetterSaved(_) => {}

            Action::ChooseLevel(choice) => choice.apply(session),
            Action::ApplySettings(change) => change.apply(session),
            Action::PreviewScheme(scheme) => session.preview_scheme(scheme),
            Action::Play(event, volume) => self.requests.extend(tunes::at_volume(event, volume)),

            Action::ChooseFile(purpose) => self.choose_file(window, purpose),
            Action::ListFolder(folder) => self.start_file_task(window, FileTask::List(folder)),
            Action::MakeFolder(path) => self.start_file_task(window, FileTask::MakeFolder(path)),
            Action::ShowListing(listing) => {
                let ui = self.ui_mut(window);
                if let Some(index) = ui.dialogs.iter().position(|dialog| dialog.tag == Tag::File) {
                    let reply = ui.dialogs[index].on_listing(listing);
                    let action = ui.apply_reply(index, reply);
                    self.act_on_all(window, action);
                }
            }
            Action::UseFile(purpose, path) => self.use_file(window, purpose, path),
            Action::SaveGame { path, export, adds_review } => {
                let saved = export.save(session, self.game_view.symmetry, adds_review);
                self.start_file_task(window, FileTask::Write(saved.to(path)));
            }
            Action::SaveGames(ids, path, format) => {
                let saved = export::save_games(session.library(), &ids, format);
                self.start_file_task(window, FileTask::Write(saved.to(path)));
            }
            Action::Overwrite(write) => self.start_file_task(window, FileTask::Write(write)),

            Action::UseHelpFile(path, book, role) => {
                if role == HelpFileRole::ShownOriginal {
                    self.raise_help();
                }
                self.session.change_settings(|it| self.help.use_file(path, *book, role, it));
            }
            Action::CloseHelp => self.close_help(),
            Action::Search(text, scope) => {
                let action = self.help.search(&text, scope);
                self.act(window, action);
            }
            Action::Print(scope) => self.act_on_all(window, self.help.print(scope)),
        }
    }

    fn dialog_with_writing(&self) -> Option<usize> {
        self.ui(Window::Game).dialogs.iter().rposition(|it| it.has_writing(&self.session))
    }

    fn end_writing(&mut self, keeps: bool) {
        if let Some(index) = self.dialog_with_writing() {
            let ui = &mut self.windows[Window::Game as usize];
            let reply = ui.dialogs[index].end_writing(keeps, &self.session);
            let action = ui.apply_reply(index, reply);
            self.act_on_all(Window::Game, action);
        }
    }

    /// The system is ending the program, so nothing can be asked. Work in hand is kept.
    pub(super) fn terminate(&mut self) {
        self.end_writing(true);
        let editor = self.session.turn().editor().filter(|it| it.can_undo());
        let position = editor.map(|it| *it.position()).filter(|it| Unplayable::find(it).is_none());
        if let Some(position) = position {
            self.session.start_at(GivenStart::SetUp(position));
        }
        self.execute(Window::Game, Action::Quit);
    }

    pub(super) fn open(&mut self, window: Window, dialog: Dialog) {
        if window == Window::Game {
            self.game_view.cancel_press(&self.session);
        }
        self.ui_mut(window).open(dialog);
    }

    /// Opens the help window if it is closed, and brings it to the front.
    pub(super) fn raise_help(&mut self) -> &mut Viewer {
        self.requests.push(Request::Raise(Window::Help));
        // A dialog of the help window would lie over the panel that explains it.
        self.ui_mut(Window::Help).dialogs.clear();
        self.help.open(self.session.settings().view.face)
    }

    pub(super) fn close_help(&mut self) {
        if self.help.close() {
            *self.ui_mut(Window::Help) = WindowUi::help();
            self.requests.push(Request::Raise(Window::Game));
        }
    }

    pub(super) fn on_file_answer(
        &mut self,
        ticket: Ticket,
        answer: Result<FileAnswer, FileOrderError>,
    ) {
        let has_worked = answer.is_ok();
        let is_unwritten =
            self.files.is_write(ticket) && !matches!(answer, Ok(FileAnswer::Written));
        let sides = BoardStyle::of(&self.session).names();
        let Some((window, actions)) = self.files.on_answer(ticket, answer, sides) else {
            return;
        };
        if is_unwritten {
            self.ui_mut(Window::Game).close(&Tag::Writing);
        }
        if self.is_open(window) {
            self.act_on_all(window, actions);
        } else if is_unwritten {
            self.act_on_all(Window::Game, actions);
        }
        let is_closing = self.ui(Window::Game).dialogs.iter().any(|it| it.tag == Tag::Writing);
        if is_closing && self.files.being_written().is_none() {
            self.ui_mut(Window::Game).close(&Tag::Writing);
            self.act_on_all(Window::Game, has_worked.then_some(Action::Quit));
        }
    }

    pub(super) fn start_file_task(&mut self, window: Window, task: FileTask) {
        self.files.start(window, task, &mut self.session);
    }

    pub(super) fn choose_file(&mut self, window: Window, purpose: Purpose) {
        let folder = self.files.begin_choosing(&purpose);
        self.open(window, dialogs::file(purpose, folder.clone(), self.session.game()));
        self.start_file_task(window, FileTask::List(folder));
    }

    fn use_file(&mut self, window: Window, purpose: Purpose, path: PathBuf) {
        let game = self.session.game();
        let write = |path, bytes, letter_of| {
            FileTask::Write(FileWrite { letter_of, ..FileWrite::new(path, bytes) })
        };
        let task = match purpose {
            Purpose::OpenStore => {
                return self.act(window, Action::Library(LibraryCommand::OpenStore(path)));
            }
            Purpose::MoveGames(_) if path == self.session.library().store() => {
                let message = Message::information(files::same_store(), topic::MOVE_TO_STORE);
                return self.open(window, message.into());
            }
            Purpose::MoveGames(ids) => {
                return self.act(window, Action::Library(LibraryCommand::TakeOut(ids, Some(path))));
            }
            Purpose::AddFileToDatabase | Purpose::AddFolderToDatabase => {
                return self.act(window, DatabaseRequest::Add(path).into());
            }
            Purpose::OpenGames => FileTask::ReadGames(path),
            Purpose::OpenOpenings => FileTask::ReadOpenings(path),
            Purpose::OpenOriginalHelp => FileTask::ReadHelp(path, HelpFileRole::ShownOriginal),
            Purpose::OpenHelp => FileTask::ReadHelp(path, HelpFileRole::Any),
            Purpose::SaveText(text) => write(path, text.into_bytes(), None),
            Purpose::SaveLetter => {
                let Some(letter) = dialogs::letter_text(&self.session) else { return };
                write(path, letter.into_bytes(), Some(game.id))
            }
            // Their dialog has more to say, and answers with an action of its own.
            Purpose::SaveGame | Purpose::SaveGames(_) => return,
        };
        self.start_file_task(window, task);
    }
}
