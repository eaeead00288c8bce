//! The window manager. It takes the events of the one real window, tells the app of each of its
//! windows as a real desktop would, and does what the app asks of a desktop.

mod app_windows;
mod commands;
mod describe;
mod input;

use self::app_windows::AppWindows;
use super::command::DesktopCommand;
use super::exit_button;
use super::icons::Icons;
use super::pop_up::PopUp;
use super::shut_down::ShutDownQuestion;
use super::stack::{WindowId, WindowStack};
use super::tracking_frame::TrackingFrame;
use super::window_list::WindowList;
use crate::app::{Event, Request, Window, WindowState};
use crate::game::IconPlaces;
use crate::gfx::{Framebuffer, Point, Rect, Size, bitmaps};
use crate::pm::chrome::{Zone, Zones};
use crate::pm::input::Button;
use crate::pm::theme::Theme;

pub struct WindowManager {
    stack: WindowStack,
    icons: Icons,
    list: Option<WindowList>,
    pop_up: Option<PopUp>,
    question: Option<ShutDownQuestion>,
    tracking: Option<TrackingFrame>,
    focus: Focus,
    theme: &'static Theme,
    app: AppWindows,
}

/// What the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Window(WindowId),
    ExitButton,
    Desktop,
}

/// Who gets the pointer's events, and the keyboard's.
#[derive(Default)]
struct Focus {
    /// The real window has it.
    has_keyboard: bool,
    pointer: Option<Point>,
    hovered: Option<Target>,
    /// From a press to its release, all goes to what was pressed.
    captured: Option<(Target, Button)>,
    /// What took the last key takes its text too, even if the key has made another window active.
    typing_in: Option<Window>,
}

impl WindowManager {
    pub fn new(
        screen: Size,
        has_keyboard: bool,
        theme: &'static Theme,
        places: IconPlaces,
    ) -> WindowManager {
        WindowManager {
            stack: WindowStack::new(screen),
            icons: Icons::new(places),
            list: None,
            pop_up: None,
            question: None,
            tracking: None,
            focus: Focus { has_keyboard, ..Focus::default() },
            theme,
            app: AppWindows::default(),
        }
    }

    pub const fn active_app_window(&self) -> Option<Window> {
        match self.stack.active() {
            Some(WindowId::App(window)) => Some(window),
            _ => None,
        }
    }

    /// Takes an event from the shell.
    pub fn receive(&mut self, event: Event) {
        match event {
            Event::Input(Window::Game, input) => self.on_input(input),
            Event::Resized { window: Window::Game, size, .. } => {
                if size != self.stack.screen().size() {
                    self.cancel_gestures();
                }
                self.stack.set_screen(size);
            }
            // The real desktop takes Alt+F4 for itself, and it is meant for the active window.
            Event::Close(Window::Game) => match self.stack.active() {
                _ if !self.focus.has_keyboard => self.close(WindowId::App(Window::Game)),
                Some(id) => self.close(id),
                None if self.question.is_some() => self.question = None,
                None => {
                    self.cancel_gestures();
                    self.run(DesktopCommand::ShutDown);
                }
            },
            Event::Dropped(_, path) => {
                let window = self.active_app_window().unwrap_or(Window::Game);
                self.stack.activate(Some(WindowId::App(window)));
                self.app.outbox.push(Event::Dropped(window, path));
            }
            Event::ClipboardTimedOut(_) => {
                self.app.outbox.extend(self.active_app_window().map(Event::ClipboardTimedOut));
            }
            // What the real help window reports as it closes.
            Event::Input(..) | Event::Resized { .. } | Event::Close(_) => {}
            event => self.app.outbox.push(event),
        }
    }

    /// Closes the pop-up menu, and leaves whatever is being moved where it was.
    fn cancel_gestures(&mut self) {
        (self.pop_up, self.tracking) = (None, None);
        self.icons.cancel_move();
    }

    /// Opens and closes windows to suit the app.
    pub fn follow(&mut self, states: [Option<WindowState>; 2]) {
        for (window, state) in Window::BOTH.into_iter().zip(&states) {
            let id = WindowId::App(window);
            match state {
                Some(state) => {
                    self.stack.keep_open(id, state.first_size, state.smallest_size);
                    self.theme = state.theme;
                }
                None => self.stack.close(id),
            }
        }
        self.app.states = states;
    }

    /// Carries out a request that concerns the app's windows. Any other is returned, for the shell
    /// to carry out.
    pub fn intercept(&mut self, request: Request) -> Option<Request> {
        let game = WindowId::App(Window::Game);
        match request {
            Request::Window(window, request) => self.apply_request(WindowId::App(window), request),
            Request::Raise(window) => self.stack.activate(Some(WindowId::App(window))),
            Request::WarpPointer(at) => {
                return Some(Request::WarpPointer(at + self.stack.area(game)?.origin()));
            }
            Request::Paste(_) => return Some(Request::Paste(Window::Game)),
            request => return Some(request),
        }
        None
    }

    /// Brings the Window List and the icons up to date with the windows, and returns the events
    /// that are waiting for the app.
    pub fn take_events(&mut self) -> Vec<Event> {
        let stack = &self.stack;
        self.tracking.take_if(|tracking| stack.active() != Some(tracking.window));
        if stack.active().is_some() {
            self.question = None;
            self.icons.cancel_move();
        }
        self.list.take_if(|_| !stack.is_open(WindowId::List));
        let mut titles = self.app.titles();
        if let (Some(list), Some(area)) = (&mut self.list, stack.area(WindowId::List)) {
            list.set_windows(titles.clone());
            let chrome = &mut list.chrome;
            (chrome.size, chrome.is_maximized) = (area.size(), stack.is_maximized(WindowId::List));
            (chrome.is_active, chrome.theme) = (self.focus.has_keyboard, self.theme);
        }
        titles.retain(|&(window, _)| stack.is_minimized(WindowId::App(window)));
        self.icons.lay_out(stack.screen(), &titles);
        self.app.outbox.extend(self.icons.take_changed_places().map(Event::IconsMoved));
        self.app.report(stack, self.focus.has_keyboard);
        std::mem::take(&mut self.app.outbox)
    }

    fn exit_button(&self) -> Option<Rect> {
        let spare_bar = |window| Some(self.app.state(window)?.spare_bar);
        exit_button::area(&self.stack, &self.icons, spare_bar)
    }

    fn target_at(&self, point: Point) -> Target {
        if self.exit_button().is_some_and(|area| area.contains(point)) {
            return Target::ExitButton;
        }
        self.stack.window_at(point).map_or(Target::Desktop, Target::Window)
    }

    /// The part of a window's frame that is at a point of the screen.
    fn zone_at(&self, id: WindowId, point: Point) -> Option<Zone> {
        let zones = match id {
            WindowId::App(window) => self.app.state(window)?.zones,
            WindowId::List => self.list.as_ref()?.chrome.zones(),
        };
        zones.at(point - self.stack.area(id)?.origin())
    }

    /// How the one real window should be.
    pub fn real_window(&self) -> Option<WindowState> {
        let shape_under = |at| match self.target_at(at) {
            Target::Window(WindowId::App(window)) => Some(self.app.state(window)?.pointer),
            Target::Window(id) => self.zone_at(id, at).map(Zone::pointer),
            Target::ExitButton | Target::Desktop => None,
        };
        let pointer = match &self.tracking {
            Some(tracking) => Some(tracking.zone.pointer()),
            None if self.pop_up.is_some() || self.question.is_some() || self.icons.is_moving() => {
                None
            }
            None => self.focus.pointer.and_then(shape_under),
        };
        let text_field = self.active_app_window().and_then(|window| {
            let corner = self.stack.area(WindowId::App(window))?.origin();
            Some(self.app.state(window)?.text_field?.offset(corner.x, corner.y))
        });
        Some(WindowState {
            smallest_size: Size::new(1, 1),
            zones: Zones::default(),
            pointer: pointer.unwrap_or(&bitmaps::POINTER_ARROW),
            text_field,
            ..self.app.state(Window::Game)?.clone()
        })
    }

    pub fn paint(&self, target: &mut Framebuffer, paint_app: impl Fn(Window, &mut Framebuffer)) {
        let theme = self.theme;
        target.set_palette(theme.palette);
        let painter = &mut target.painter();
        self.icons.paint(painter, theme, self.stack.active().is_none());
        for (id, area) in self.stack.visible() {
            match (id, &self.list) {
                (WindowId::App(window), _) => {
                    let mut picture = Framebuffer::new(area.size());
                    paint_app(window, &mut picture);
                    painter.picture(area.origin(), &picture);
                }
                (WindowId::List, Some(list)) => list.paint(&mut painter.within(area)),
                (WindowId::List, None) => {}
            }
        }
        if let Some(area) = self.exit_button() {
            let is_held = matches!(self.focus.captured, Some((Target::ExitButton, _)));
            let is_down = is_held && self.focus.pointer.is_some_and(|at| area.contains(at));
            exit_button::paint(painter, theme, area, is_down);
        }
        if let Some(tracking) = &self.tracking {
            tracking.paint(painter, theme);
        }
        self.icons.paint_moving(painter, theme);
        if let Some(question) = &self.question {
            question.paint(painter, theme, self.stack.screen(), self.focus.has_keyboard);
        }
        if let Some(pop_up) = &self.pop_up {
            pop_up.paint(painter, theme, &|command| self.status(command));
        }
    }
}
