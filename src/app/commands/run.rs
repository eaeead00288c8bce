//! What each command of the menus does.

use std::path::Path;

use super::command::Command;
use super::exercise_commands;
use super::set_up;
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::dialogs::{self, Message, Purpose};
use crate::app::export::Export;
use crate::app::game_view::{self, PageId};
use crate::app::{App, Request, Window};
use crate::engine::Thoroughness;
use crate::formats::exchange::Format;
use crate::formats::wire::Offer;
use crate::game::{Face, View};
use crate::gfx::Size;
use crate::manual::topic;
use crate::pm::chrome::{WindowCommand, WindowRequest};
use crate::pm::help::ViewerCommand;
use crate::rules::Symmetry;
use crate::session::{DatabaseRequest, GameSetting, GivenStart, LibraryCommand, Session};
use crate::text::game;

impl App {
    /// Does nothing if the command is greyed, as it may have become while a question was open.
    pub(in crate::app) fn run_command(&mut self, window: Window, command: Command) {
        if !self.command_status().of(command, &self.ui(window).chrome).is_enabled {
            return;
        }
        let session = &mut self.session;
        let (current, level) = (session.game().id, session.preferences().level(session.game()));
        match command {
            Command::Window(WindowCommand::Close) if window == Window::Help => self.close_help(),
            Command::Window(WindowCommand::Close) => self.act(window, Action::Quit),
            Command::Window(command) => {
                let request = self.ui_mut(window).chrome.run(command);
                self.requests.extend(request.map(|request| Request::Window(window, request)));
            }

            Command::New => session.new_game(),
            Command::BalancedStart => session.start_balanced(),
            Command::StartFromList => self.choose_file(window, Purpose::OpenOpenings),
            Command::Openings => self.open(window, dialogs::openings(&self.session)),
            Command::Open => self.choose_file(window, Purpose::OpenGames),
            Command::SaveAs => self.choose_file(window, Purpose::SaveGame),
            Command::Hint | Command::Explain => {
                session.ask_for_hint(command == Command::Explain);
            }
            Command::MoveNow => session.move_now(),
            Command::Start | Command::Pause | Command::Resume => session.toggle_pause(),
            Command::Resign => {
                let question = Message::question(game::ask_resign(), topic::RESIGN);
                self.open(window, question.yes_or_no(Action::Resign).into());
            }

            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Copy => {
                self.act_on_all(window, Export::Game(Format::Transcript).copy(&self.session))
            }
            Command::CopyAs(export) => self.act_on_all(window, export.copy(&self.session)),
            Command::CopyPosition => {
                let text = session.shown().to_string();
                self.copy(text, game::copied_position());
            }
            Command::Paste => self.requests.push(Request::Paste(window)),
            Command::EnterGame => {
                session.start_at(GivenStart::Entered);
                self.game_view.focus_board();
            }
            Command::ReplaceMove => self.open(window, dialogs::replace_move(&self.session)),
            Command::FindSlip => self.open(window, dialogs::find_slip(&self.session)),
            Command::Comment => self.open(window, dialogs::comment(&self.session)),
            Command::GameDetails => self.open(window, dialogs::game_details(&self.session)),
            Command::SetUp => {
                session.set_up();
                self.game_view.focus_board();
            }
            Command::FinishSetUp => self.act(window, set_up::finish(self.session.shown())),
            Command::CancelSetUp => session.cancel_set_up(),

            Command::LegalMoves => self.change_view(|view| view.legal_moves ^= true),
            Command::TurnBoard => {
                self.game_view.symmetry = self.game_view.symmetry.then(Symmetry::HalfTurn)
            }
            Command::TurnBy(turn) => self.game_view.symmetry = self.game_view.symmetry.then(turn),
            Command::Upright => self.game_view.symmetry = Symmetry::Identity,
            Command::ReadOut(it) => self.act(window, self.game_view.read_out(it, &self.session)),
            Command::Monochrome => self.change_view(|view| view.monochrome ^= true),
            Command::FullScreen => self.change_view(|view| view.full_screen ^= true),
            Command::Face1994 => self.change_face(),

            Command::Overview => {
                session.edit_library(LibraryCommand::Rescan);
                self.open(window, dialogs::overview(&self.session));
            }
            Command::PreviousGame => {
                session.select(session.library().previous().unwrap_or(current))
            }
            Command::NextGame => session.select(session.library().next().unwrap_or(current)),
            Command::Duplicate if session.library().has_visitor() => session.keep_visitor(),
            Command::Duplicate => session.edit_library(LibraryCommand::Duplicate(vec![current])),
            Command::Delete => session.edit_library(LibraryCommand::TakeOut(vec![current], None)),
            Command::DeletedGames => {
                session.edit_library(LibraryCommand::ListDeleted);
                self.open(window, dialogs::deleted_games(&self.session));
            }
            Command::OpenStore => self.choose_file(window, Purpose::OpenStore),
            Command::HomeStore => {
                let home = session.open_library().home().to_owned();
                session.edit_library(LibraryCommand::OpenStore(home));
            }

            Command::GamesPage => {
                self.change_view(|view| view.move_list = true);
                self.game_view.focus_on(PageId::Games);
            }
            Command::Database => self.act(window, DatabaseRequest::List.into()),
            Command::KeepVisitor => session.keep_visitor(),
            Command::EndVisit => session.end_visit(),

            Command::Variation(command) => session.run_variation_command(command),
            Command::WalkBack => session.walk(-1),
            Command::WalkForward => session.walk(1),
            Command::FirstPosition => session.show(0),
            Command::LastPosition => session.show(usize::MAX),
            Command::Notebook => {
                self.change_view(|view| view.move_list ^= true);
                self.game_view.notebook.turn_to(PageId::Moves);
            }
            Command::MoveValues => session.toggle_move_values(),
            Command::Think => {
                session.start_thinking();
                self.change_view(|view| view.move_list = true);
                self.game_view.focus_on(PageId::Lines);
            }
            Command::StopThinking => session.stop_thinking(),
            Command::Analyze => {
                session.analyze(Thoroughness::Reviewed);
                self.change_view(|view| view.move_list = true);
                self.game_view.focus_on(PageId::Graph);
            }
            Command::CancelAnalysis => session.cancel_analysis(),
            Command::NextMistake | Command::PreviousMistake => {
                let (previous, next) = session.turn().nearest_mistakes();
                if let Some(discs) = if command == Command::NextMistake { next } else { previous } {
                    session.show(discs);
                }
            }
            Command::ExplainMove => {
                session.explain_move(self.game_view.pointed());
                self.game_view.focus_board();
            }

            Command::ShowMe => session.demonstrate(),
            Command::EndShowMe => session.end_demonstration(),
            Command::TakeBackCostlyMove => session.accept_coachs_offer(),
            Command::Coach => session.change_settings(|settings| settings.coach ^= true),

            Command::Lessons => {
                self.open(window, dialogs::lessons(self.session.training_progress()))
            }
            Command::Puzzles => {
                self.open(window, dialogs::puzzles(self.session.training_progress()))
            }
            Command::RetryMistakes => self.open(window, dialogs::mistakes(&self.session)),
            Command::PracticeOpenings => self.open(window, dialogs::practice(&self.session)),
            Command::PlayOut => session.play_out(),
            Command::Lesson(number) => {
                self.act_on_all(window, exercise_commands::lesson_from_help(number, &self.session))
            }
            Command::NextExercise => {
                self.act_on_all(window, exercise_commands::next(&self.session))
            }
            Command::LeaveExercise => session.leave_exercise(),
            Command::Results => {
                session.edit_library(LibraryCommand::Rescan);
                self.open(window, dialogs::results(&self.session));
            }

            Command::Host => self.open(window, dialogs::host(&self.session)),
            Command::Join => self.open(window, dialogs::join(&self.session, &self.last_address)),
            Command::Rematch => session.ask(Offer::Rematch),
            Command::Answer(accepts) => session.answer(accepts),
            Command::WithdrawOffer => session.withdraw_offer(),
            Command::Disconnect => session.disconnect(),
            Command::MailGame => self.open(window, dialogs::mail_game(&self.session)),
            Command::SendMove => self.open(window, dialogs::send_move().into()),

            Command::SetLevel(wanted) if level.is_1994() => {
                session.set(GameSetting::Level(wanted.to_1994()))
            }
            Command::SetLevel(wanted) => session.set(GameSetting::Level(wanted)),
            Command::Ladder => self.open(window, dialogs::level(&self.session)),
            Command::StartAs(side) => session.start_against_computer(side),
            Command::Sound => session.change_settings(|settings| settings.sound.enabled ^= true),
            Command::Background(color) => self.change_view(|view| view.background = color as u8),
            Command::Settings => {
                self.open(window, dialogs::settings(&self.session, self.largest_scale))
            }

            Command::HelpIndex => _ = self.raise_help().run(ViewerCommand::Index),
            Command::Topic(topic) => self.raise_help().show_topic(topic),
            Command::ProductInformation => self.open(window, dialogs::product_information()),

            Command::Viewer(command) => {
                let action = self.help.run(command);
                self.act_on_all(window, action);
            }
            Command::OpenHelpFile if window == Window::Help => {
                self.choose_file(window, Purpose::OpenHelp)
            }
            Command::OpenHelpFile => match session.settings().original_help_file.clone() {
                Some(path) => {
                    self.execute(window, Action::UseFile(Purpose::OpenOriginalHelp, path))
                }
                None => self.choose_file(window, Purpose::OpenOriginalHelp),
            },
            Command::ChooseOriginalHelp => self.choose_file(window, Purpose::OpenOriginalHelp),
            Command::RememberHelpFile => {
                let path =
                    self.help.file().filter(|_| !self.help.is_remembered(session.settings()));
                session.change_settings(|settings| settings.help_file = path.map(Path::to_owned));
            }
            Command::BuiltInHelp => session.change_settings(|it| self.help.use_built_in(it)),
        }
    }

    /// Each face has a size of its own, since the 1994 face stretches its squares to the window.
    fn change_face(&mut self) {
        let own_color = |session: &Session| {
            session.game().lone_person().map(|side| BoardStyle::of(session).adjective(side))
        };
        let (game_before, color_before) = (self.session.game().identity, own_color(&self.session));
        self.session.change_settings(|settings| settings.set_placement(self.placement));
        let face = if self.session.is_1994() { Face::Modern } else { Face::Face1994 };
        self.session.set(GameSetting::Face(face));
        if !self.ui(Window::Game).chrome.is_maximized {
            let kept = self.session.settings().placement().map(|it| Size::new(it.width, it.height));
            let size = kept.unwrap_or_else(|| game_view::first_size(&self.session));
            self.requests.push(Request::Window(Window::Game, WindowRequest::Resize(size)));
        }
        let color = own_color(&self.session).filter(|&color| Some(color) != color_before);
        if let Some(color) = color.filter(|_| self.session.game().identity == game_before) {
            self.open(
                Window::Game,
                Message::information(game::new_color(color), topic::FACE_1994).into(),
            );
        }
    }

    fn change_view(&mut self, change: impl FnOnce(&mut View)) {
        self.session.change_settings(|settings| change(&mut settings.view));
    }

    pub(in crate::app) fn copy(&mut self, text: String, notice: &str) {
        self.requests.push(Request::Copy(text));
        self.game_view.message_line.notify(notice.to_owned(), self.now);
    }
}
