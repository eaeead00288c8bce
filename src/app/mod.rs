//! The whole program but its shell: events and the time go in, requests and a picture come out.
//!
//! [`App`] wires its parts together. An input is routed to one of them, which may return an
//! action. The action is checked and executed; what the session then reports becomes words and tunes.

mod action;
mod board_style;
mod commands;
mod database;
mod dialogs;
mod execute;
mod export;
mod file_tasks;
mod game_view;
mod help_window;
mod imports;
mod routing;
mod shell;
pub mod tunes;
mod window_ui;
pub mod words;

use std::time::Duration;

use self::action::Action;
use self::commands::command::Command;
use self::commands::confirm::Confirmations;
use self::commands::status::CommandStatus;
use self::dialogs::{NetworkBox, Tag};
use self::file_tasks::{FileTask, FileTasks};
use self::game_view::GameView;
use self::help_window::{HelpFileRole, HelpWindow};
use self::routing::Routed;
pub use self::shell::{Event, Launch, Note, Request, Window, WindowState};
use self::window_ui::WindowUi;
use crate::effect::{Answer, Now, Stored};
use crate::game::{Placement, Settings, SoundEvent};
use crate::gfx::{Framebuffer, Size, bitmaps};
use crate::pm::description::Element;
use crate::pm::input::Input;
use crate::rules::Side;
use crate::session::{Hosting, Joining, Session, SessionEvent};
use crate::text;

pub struct App {
    session: Session,
    now: Duration,
    /// By [`Window`].
    windows: [WindowUi; 2],
    game_view: GameView,
    help: HelpWindow,
    files: FileTasks,
    confirmations: Confirmations,
    /// The address last joined, to offer again.
    last_address: String,
    largest_scale: u8,
    placement: Option<Placement>,
    requests: Vec<Request>,
}

impl App {
    /// The first requests come with the answer to the first event.
    pub fn new(now: Now, stored: Stored, launch: Launch) -> App {
        let session = Session::new(now, stored, launch.overrides, launch.seeds);
        text::choose_code(session.settings().language.as_deref());
        let mut app = App {
            now: now.elapsed,
            windows: [WindowUi::game(game_view::first_size(&session)), WindowUi::help()],
            game_view: GameView::new(),
            help: HelpWindow::default(),
            files: FileTasks::default(),
            confirmations: Confirmations::default(),
            last_address: launch.join.clone().unwrap_or_default(),
            largest_scale: *Settings::SCALES.end(),
            placement: session.settings().placement(),
            requests: Vec::new(),
            session,
        };
        app.start(launch);
        app.settle();
        app
    }

    fn start(&mut self, launch: Launch) {
        self.act(Window::Game, Action::Sound(SoundEvent::ProgramStart));
        let settings = self.session.settings();
        let (name, clock) = (settings.name.clone(), settings.timed.then(|| settings.clock()));
        if let Some(path) = launch.help_file.or_else(|| settings.help_file.clone()) {
            self.start_file_task(Window::Game, FileTask::ReadHelp(path, HelpFileRole::Any));
        }
        if let Some(path) = launch.file {
            self.start_file_task(Window::Game, FileTask::ReadGames(path));
        }
        let connect = match (launch.host, launch.join, launch.code) {
            (Some(address), _, code) => Action::Host(Hosting {
                address,
                code,
                name,
                side: Side::Black,
                clock,
                resume: true,
            }),
            (None, Some(address), Some(code)) => Action::Join(Joining { address, code, name }),
            (None, Some(_), None) => Command::Join.into(),
            (None, None, _) => return,
        };
        self.act(Window::Game, connect);
    }

    pub fn handle(&mut self, now: Now, event: Event) -> Vec<Request> {
        self.now = now.elapsed;
        self.session.advance(now);
        match event {
            Event::Input(window, _) | Event::Dropped(window, _) if !self.is_open(window) => {}
            Event::Input(window, input) => self.on_input(window, &input),
            Event::Resized { window, size, maximized } => {
                let chrome = &mut self.ui_mut(window).chrome;
                (chrome.size, chrome.is_maximized) = (size, maximized);
            }
            Event::Placed(placement) => self.placement = Some(placement),
            Event::LargestScale(scale) => self.largest_scale = scale,
            Event::Immovable(window) => self.ui_mut(window).chrome.is_movable = false,
            Event::Close(Window::Game) => self.act(Window::Game, Action::Quit),
            Event::Close(Window::Help) => self.close_help(),
            Event::Terminate => self.terminate(),
            Event::Dropped(window, _) if !self.ui(window).dialogs.is_empty() => {
                self.act(window, Action::Sound(SoundEvent::IllegalMove));
            }
            Event::Dropped(Window::Game, path) => {
                self.start_file_task(Window::Game, FileTask::ReadGames(path));
            }
            Event::Dropped(Window::Help, path) => {
                self.start_file_task(Window::Help, FileTask::ReadHelp(path, HelpFileRole::Any));
            }
            Event::ClipboardTimedOut(window) => self.act(window, imports::clipboard_timed_out()),
            Event::ToggleFullScreen => self.act(Window::Game, Command::FullScreen.into()),
            Event::ShowHelp(topic) => self.act(Window::Game, Command::Topic(topic).into()),
            Event::ShowHelpIndex => self.act(Window::Game, Command::HelpIndex.into()),
            Event::ShowDeletedGames => self.open_shredder(),
            Event::IconsMoved(places) => self.session.change_settings(|it| it.icon_places = places),
            Event::Answer(answer) => self.on_answer(answer),
            Event::Tick => {}
        }
        for window in Window::BOTH {
            if self.ui_mut(window).input.take_repeat(now.elapsed) {
                self.on_input(window, &Input::Repeat);
            }
        }
        self.settle();
        self.requests
            .extend(self.game_view.take_announcement(&self.session).map(Request::Announce));
        std::mem::take(&mut self.requests)
    }

    fn on_input(&mut self, window: Window, input: &Input) {
        let (session, game_view, help) = (&self.session, &self.game_view, &self.help);
        let status = CommandStatus { session, game_view, help };
        let ui = &mut self.windows[window as usize];
        let actions = match (routing::route(ui, window, input, status, self.now), input) {
            (Routed::Taken(action), _) => Vec::from_iter(action),
            (Routed::ToClient, _) if window == Window::Help => {
                Vec::from_iter(self.help.handle(input))
            }
            (Routed::ToClient, Input::Paste(text)) => imports::paste(text, session),
            (Routed::ToClient, _) => {
                Vec::from_iter(self.game_view.handle(input, ui.chrome.client(), &self.session))
            }
        };
        // A notice stands until the user does something more than move the cursor or a window.
        let keeps_notice = |action: &_| matches!(action, Action::Request(_) | Action::Sound(_));
        if window == Window::Game && !actions.iter().all(keeps_notice) {
            self.game_view.message_line.clear_notice();
        }
        self.act_on_all(window, actions);
    }

    /// The desktop is outside the game window, so its Shredder can be opened even while a dialog
    /// there would keep the menus shut. It then only beeps.
    fn open_shredder(&mut self) {
        let (ui, command) = (self.ui(Window::Game), Command::DeletedGames);
        let is_free =
            ui.dialogs.is_empty() && self.command_status().of(command, &ui.chrome).is_enabled;
        let action = if is_free { command.into() } else { Action::Sound(SoundEvent::IllegalMove) };
        self.act(Window::Game, action);
    }

    fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Engine(ticket, report) => self.session.on_engine_report(ticket, report),
            Answer::Store(answer) => self.session.on_store_answer(answer),
            Answer::Database(ticket, answer) => self.session.on_database_answer(ticket, answer),
            Answer::Net(ticket, answer) => self.session.on_net_answer(ticket, answer),
            Answer::File(ticket, answer) => self.on_file_answer(ticket, answer),
        }
    }

    /// The steps after every event. The session does what follows, such as a pass or storing. An
    /// action that has waited for that may give it more to do, so this repeats until none has. Last,
    /// the windows are brought up to date.
    fn settle(&mut self) {
        if text::choose_code(self.session.settings().language.as_deref()) {
            // A dialog is laid out for its words. The game window has none just now.
            self.ui_mut(Window::Help).dialogs.clear();
            self.help.change_language();
        }
        loop {
            let attention = self.game_view.take_changed_attention();
            self.act_on_all(Window::Game, attention.map(Action::Attend));
            if !self.requests.contains(&Request::Quit) {
                self.session.settle();
            }
            self.announce_events();
            if !(self.run_waiting_actions() || self.play_typed_ahead()) {
                break;
            }
        }
        if let Some(path) = self.help.follow(self.session.settings()) {
            let task = FileTask::ReadHelp(path, HelpFileRole::StoredOriginal);
            self.start_file_task(Window::Game, task);
        }
        let is_joining = self.ui(Window::Game).dialogs.iter().any(|it| it.tag == Tag::Join);
        self.session.look_for_games(is_joining);
        self.requests.extend(self.session.take_effects().into_iter().map(Request::Io));
        let dialogs = &mut self.windows[Window::Game as usize].dialogs;
        if let Some(dialog) = NetworkBox::update(dialogs, &self.session) {
            self.open(Window::Game, dialog);
        }
        for window in Window::BOTH {
            self.windows[window as usize].apply_settings(window, &self.session);
        }
        self.game_view.follow(&self.session, self.now);
        self.help.set_area(self.ui(Window::Help).chrome.client());
    }

    /// Gives words and tunes to what the session has reported.
    fn announce_events(&mut self) {
        for event in self.session.take_events() {
            self.game_view.on_session_event(&event, self.now);
            if let SessionEvent::Hinted(square) = event {
                let ui = &self.windows[Window::Game as usize];
                let at = self.game_view.middle_of(square, ui.chrome.client(), &self.session);
                let may_warp = ui.chrome.is_active && ui.is_client_on_top();
                self.requests.extend(may_warp.then_some(Request::WarpPointer(at)));
            }
            self.act_on_all(Window::Game, words::announce::announce(event, &self.session));
        }
    }

    /// Returns true if there were any. Dialogs go from the top down, so that each sees what those
    /// over it have done.
    fn run_waiting_actions(&mut self) -> bool {
        let due = self.confirmations.take_due(&self.session);
        let mut has_acted = !due.is_empty();
        self.act_on_all(Window::Game, due);
        for index in (0..self.ui(Window::Game).dialogs.len()).rev() {
            let ui = &mut self.windows[Window::Game as usize];
            let reply = ui.dialogs.get_mut(index).map(|dialog| dialog.follow(&self.session));
            if let Some(action) = reply.and_then(|reply| ui.apply_reply(index, reply)) {
                self.act(Window::Game, action);
                has_acted = true;
            }
        }
        has_acted
    }

    /// Works through the keys that were typed during the other side's turn, as far as the next
    /// move. Returns true if there were any.
    fn play_typed_ahead(&mut self) -> bool {
        let client = self.ui(Window::Game).chrome.client();
        let actions = self.game_view.resume_typing(client, &self.session);
        let has_acted = !actions.is_empty();
        self.act_on_all(Window::Game, actions);
        has_acted
    }

    fn ui(&self, window: Window) -> &WindowUi {
        &self.windows[window as usize]
    }

    fn ui_mut(&mut self, window: Window) -> &mut WindowUi {
        &mut self.windows[window as usize]
    }

    fn is_open(&self, window: Window) -> bool {
        window == Window::Game || self.help.viewer().is_some()
    }

    const fn command_status(&self) -> CommandStatus<'_> {
        let App { session, game_view, help, .. } = self;
        CommandStatus { session, game_view, help }
    }

    /// When [`Event::Tick`] is next needed, if ever.
    pub fn deadline(&self) -> Option<Duration> {
        self.windows
            .iter()
            .filter_map(|ui| ui.input.deadline())
            .chain(self.session.deadline())
            .chain(self.game_view.deadline())
            .min()
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub fn keeps_awake(&self) -> bool {
        self.session.settings().keep_awake && self.session.turn().is_under_way()
    }

    /// How a window should be, if it is open.
    pub fn window(&self, window: Window) -> Option<WindowState> {
        let ui = self.is_open(window).then(|| self.ui(window))?;
        let (first_size, least) = match window {
            Window::Game => {
                (game_view::first_size(&self.session), game_view::least_size(&self.session))
            }
            Window::Help => (help_window::FIRST_SIZE, help_window::LEAST_SIZE),
        };
        let over_board = || {
            let at =
                ui.input.pointer.filter(|_| window == Window::Game && ui.is_client_on_top())?;
            self.game_view.pointer(at, ui.chrome.client(), &self.session)
        };
        Some(WindowState {
            title: self.title(window).to_owned(),
            first_size,
            smallest_size: ui.dialogs.iter().map(WindowUi::size_to_hold).fold(least, Size::max),
            text_field: ui.dialogs.last().and_then(|it| it.form.focused_field(ui.chrome.body())),
            zones: ui.chrome.zones(),
            spare_bar: ui.chrome.spare_bar(),
            theme: ui.chrome.theme,
            pointer: ui.own_pointer().or_else(over_board).unwrap_or(&bitmaps::POINTER_ARROW),
        })
    }

    /// All that `paint` draws, for a screen reader.
    pub fn describe(&self, window: Window) -> Element {
        let WindowUi { chrome, dialogs, .. } = self.ui(window);
        let client = match (window, self.help.viewer()) {
            (Window::Help, Some(viewer)) => viewer.describe(),
            _ => self.game_view.describe(chrome.client(), &self.session),
        };
        let dialogs = dialogs.iter().map(|it| it.describe(chrome.body(), &self.session)).collect();
        let status = |command| self.command_status().of(command, chrome);
        chrome.describe(self.title(window), &status, client, dialogs)
    }

    /// Draws all of a window, at the size that it was last told of.
    pub fn paint(&self, window: Window, target: &mut Framebuffer) {
        let WindowUi { chrome, dialogs, .. } = self.ui(window);
        target.set_palette(chrome.theme.palette);
        let (mut painter, client) = (target.painter(), chrome.client());
        match (window, self.help.viewer()) {
            (Window::Help, Some(viewer)) => {
                let is_active = chrome.is_active && dialogs.is_empty();
                viewer.paint(&mut painter.clipped(client), chrome.theme, is_active);
            }
            _ => self.game_view.paint(&mut painter.clipped(client), client, &self.session),
        }
        let status = |command| self.command_status().of(command, chrome);
        chrome.paint(&mut painter, self.title(window), dialogs.is_empty(), &status);
        for (index, dialog) in dialogs.iter().enumerate() {
            let is_active = chrome.is_active && index + 1 == dialogs.len();
            dialog.paint(&mut painter, chrome.body(), is_active, &self.session);
        }
    }

    fn title(&self, window: Window) -> &str {
        match window {
            Window::Game => text::game::title(),
            Window::Help => self.help.title(),
        }
    }
}
