//! The whole program but its shell: events and the time go in, requests and a picture come out.
//!
//! Input goes to the frame, the top dialog, the menus or the client, and may yield an action. The
//! action changes the session; the session's cues become words and tunes.

mod action;
mod board_style;
mod command;
mod confirm;
mod cues;
mod desktop;
mod dialogs;
mod execute;
pub mod explanation_text;
mod files;
mod game_view;
mod help;
mod messages;
mod routing;
pub mod tunes;
mod window_ui;

use std::time::Duration;

use self::action::Action;
use self::board_style::BoardStyle;
pub use self::desktop::{Event, Launch, Note, Request, Window, WindowState};
use self::dialogs::{Dialog, Reply};
use self::files::Errands;
use self::game_view::GameView;
use self::help::HelpFile;
use self::window_ui::WindowUi;
use crate::effect::{Answer, Now, Stored};
use crate::game::{Placement, Settings, SoundEvent};
use crate::gfx::{Framebuffer, Size, bitmaps};
use crate::pm::help::Viewer;
use crate::session::{Hosting, Joining, Session};
use crate::text;

pub struct App {
    session: Session,
    now: Duration,
    /// By [`Window`].
    panes: [WindowUi; 2],
    table: GameView,
    /// While the help window is open.
    viewer: Option<Viewer>,
    help_file: Option<HelpFile>,
    errands: Errands,
    waiting: confirm::Waiting,
    /// The address last joined, to offer again.
    address: String,
    largest_scale: u8,
    placement: Option<Placement>,
    requests: Vec<Request>,
}

impl App {
    /// The first requests come with the answer to the first event.
    pub fn new(now: Now, stored: Stored, launch: Launch) -> App {
        let session = Session::new(now, stored, launch.overrides, launch.seeds);
        let mut app = App {
            now: now.elapsed,
            panes: [WindowUi::game(game_view::first_size(&session)), WindowUi::help()],
            table: GameView::new(),
            viewer: None,
            help_file: None,
            errands: Errands::default(),
            waiting: confirm::Waiting::default(),
            address: launch.join.clone().unwrap_or_default(),
            largest_scale: *Settings::SCALES.end(),
            placement: session.settings().window,
            requests: Vec::new(),
            session,
        };
        app.sound(SoundEvent::ProgramStart);
        app.start(launch);
        app.settle();
        app
    }

    fn start(&mut self, launch: Launch) {
        let settings = self.session.settings();
        let name = settings.name.clone();
        let minutes = settings.timed.then_some(settings.minutes);
        if let Some(path) = launch.help_file.or_else(|| settings.help_file.clone()) {
            self.read_help(Window::Game, path);
        }
        if let Some(path) = launch.file {
            self.read_games(path);
        }
        match (launch.host, launch.join, launch.code) {
            (Some(address), _, code) => {
                let side = crate::rules::Side::Black;
                let hosting = Hosting { address, code, name, side, minutes, resume: true };
                self.act(Window::Game, Action::Host(hosting));
            }
            (None, Some(address), Some(code)) => {
                self.act(Window::Game, Action::Join(Joining { address, code, name }));
            }
            (None, Some(_), None) => self.act(Window::Game, command::Command::Join.into()),
            (None, None, _) => {}
        }
    }

    pub fn handle(&mut self, now: Now, event: Event) -> Vec<Request> {
        self.now = now.elapsed;
        self.session.advance(now);
        match event {
            Event::Input(window, input) if self.is_open(window) => self.route(window, &input),
            Event::Resized { window, size, maximized } => {
                let chrome = &mut self.pane_mut(window).chrome;
                (chrome.size, chrome.is_maximized) = (size, maximized);
            }
            Event::Placed(placement) => self.placement = Some(placement),
            Event::LargestScale(scale) => self.largest_scale = scale,
            Event::Close(Window::Game) => self.act(Window::Game, Action::Quit),
            Event::Close(Window::Help) => self.close_help(),
            Event::Terminate => self.execute(Window::Game, Action::Quit),
            Event::Dropped(window, path) if self.is_open(window) => self.take_drop(window, path),
            Event::Answer(Answer::Engine(ticket, report)) => {
                self.session.hear_engine(ticket, report)
            }
            Event::Answer(Answer::Store(answer)) => self.session.hear_store(answer),
            Event::Answer(Answer::Net(ticket, answer)) => self.session.hear_net(ticket, answer),
            Event::Answer(Answer::File(ticket, answer)) => self.hear_file(ticket, answer),
            Event::Tick | Event::Input(..) | Event::Dropped(..) => {}
        }
        self.repeat_held_button();
        self.settle();
        std::mem::take(&mut self.requests)
    }

    /// Brings everything that is derived from the session up to date.
    fn settle(&mut self) {
        loop {
            if !self.requests.contains(&Request::Quit) {
                self.session.settle();
            }
            self.session.take_cues().into_iter().for_each(|cue| self.announce(cue));
            self.show_link_state();
            if !self.follow_with_dialogs() && !self.run_waiting_action() {
                break;
            }
        }
        let effects = self.session.take_effects().into_iter().map(Request::Io);
        self.requests.extend(effects);
        for window in Window::BOTH {
            self.panes[window as usize].dress(window, &self.session);
        }
        self.table.follow(&self.session);
        let client = self.pane(Window::Help).chrome.client();
        self.viewer.iter_mut().for_each(|viewer| viewer.set_area(client));
    }

    /// Returns true if a dialog did something in answer to the session.
    fn follow_with_dialogs(&mut self) -> bool {
        let dialogs = self.panes[Window::Game as usize].dialogs.iter_mut().enumerate();
        let mut replies = dialogs.map(|(index, dialog)| (index, dialog.follow(&self.session)));
        let Some((index, reply)) = replies.find(|(_, reply)| !matches!(reply, Reply::Stay)) else {
            return false;
        };
        self.obey(Window::Game, index, reply);
        true
    }

    fn pane(&self, window: Window) -> &WindowUi {
        &self.panes[window as usize]
    }

    fn pane_mut(&mut self, window: Window) -> &mut WindowUi {
        &mut self.panes[window as usize]
    }

    fn is_open(&self, window: Window) -> bool {
        window == Window::Game || self.viewer.is_some()
    }

    fn open(&mut self, window: Window, dialog: Dialog) {
        if window == Window::Game {
            self.table.let_go();
        }
        self.pane_mut(window).open(dialog);
    }

    /// When [`Event::Tick`] is next needed, if ever.
    pub fn deadline(&self) -> Option<Duration> {
        self.panes.iter().filter_map(|pane| pane.next_repeat).chain(self.session.deadline()).min()
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub fn keeps_awake(&self) -> bool {
        self.session.settings().keep_awake && self.session.is_under_way()
    }

    /// How a window should be, if it is open.
    pub fn window(&self, window: Window) -> Option<WindowState> {
        let pane = self.is_open(window).then(|| self.pane(window))?;
        let (first_size, least) = match window {
            Window::Game => {
                (game_view::first_size(&self.session), game_view::least_size(&self.session))
            }
            Window::Help => (help::FIRST_SIZE, help::LEAST_SIZE),
        };
        let over_board = || {
            let at = pane.pointer.filter(|_| window == Window::Game && pane.is_client_on_top())?;
            self.table.pointer(at, pane.chrome.client(), &self.session)
        };
        Some(WindowState {
            title: title(window),
            first_size,
            smallest_size: pane.dialogs.iter().map(WindowUi::size_to_hold).fold(least, Size::max),
            takes_text: pane.dialogs.last().is_some_and(|dialog| dialog.form.takes_text()),
            zones: pane.chrome.zones(),
            pointer: pane.own_pointer().or_else(over_board).unwrap_or(&bitmaps::POINTER_ARROW),
        })
    }

    /// Draws all of a window, at the size that it was last told of.
    pub fn paint(&self, window: Window, target: &mut Framebuffer) {
        let WindowUi { chrome, dialogs, .. } = self.pane(window);
        let (mut painter, client) = (target.painter(), chrome.client());
        match (window, &self.viewer) {
            (Window::Help, Some(viewer)) => {
                let is_active = chrome.is_active && dialogs.is_empty();
                viewer.paint(&mut painter.clipped(client), chrome.theme, is_active);
            }
            _ => self.table.paint(&mut painter.clipped(client), client, &self.session),
        }
        chrome
            .paint(&mut painter, title(window), dialogs.is_empty(), &|it| self.status(window, it));
        for (index, dialog) in dialogs.iter().enumerate() {
            let is_active = chrome.is_active && index + 1 == dialogs.len();
            dialog.paint(&mut painter, chrome.body(), is_active, &self.session);
        }
    }

    fn style(&self) -> BoardStyle {
        BoardStyle::of(&self.session)
    }
}

fn title(window: Window) -> &'static str {
    match window {
        Window::Game => text::game::title(),
        Window::Help => text::help::title(),
    }
}
