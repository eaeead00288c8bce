//! The app as the shell sees it: in separate windows, or on the desktop.

use std::collections::VecDeque;
use std::ops::Deref;

use accesskit::ActionRequest;

use super::fit::VGA;
use super::manager::WindowManager;
use crate::app::{App, Event, Launch, Request, Window, WindowState};
use crate::effect::{Now, Stored};
use crate::gfx::{Framebuffer, Size};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key, Modifiers};

/// Has the interface of [`App`]. In full screen there is one real window, which goes by the name
/// of [`Window::Game`] and shows the whole desktop.
pub struct Program {
    app: App,
    /// While in full screen.
    manager: Option<WindowManager>,
    real: RealWindow,
}

/// What the shell has said of the real game window.
struct RealWindow {
    size: Size,
    maximized: bool,
    has_keyboard: bool,
}

impl Deref for Program {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Program {
    pub fn new(now: Now, stored: Stored, launch: Launch) -> Program {
        let real = RealWindow { size: VGA, maximized: false, has_keyboard: true };
        Program { app: App::new(now, stored, launch), manager: None, real }
    }

    pub const fn is_full_screen(&self) -> bool {
        self.manager.is_some()
    }

    pub fn handle(&mut self, now: Now, event: Event) -> Vec<Request> {
        let mut inbox = VecDeque::new();
        self.real.note(&event);
        match (event, &mut self.manager) {
            // The way in and out works whatever has the keyboard, even a dialog.
            (Event::Input(_, Input::KeyDown { key: Key::Enter, modifiers, repeat }), _)
                if modifiers == Modifiers::ALT =>
            {
                inbox.extend((!repeat).then_some(Event::ToggleFullScreen));
            }
            (event, Some(manager)) => {
                manager.receive(event);
                inbox.extend(manager.take_events());
            }
            (event, None) => inbox.push_back(event),
        }
        self.run(now, inbox)
    }

    /// Does what a screen reader asks of an element in a real window.
    pub fn operate(&mut self, now: Now, window: Window, request: &ActionRequest) -> Vec<Request> {
        let description = self.describe(window);
        let events = match &mut self.manager {
            Some(manager) => {
                manager.operate(&description, request);
                manager.take_events()
            }
            None => {
                let inputs = description.inputs_for(request).into_iter();
                inputs.map(|input| Event::Input(window, input)).collect()
            }
        };
        self.run(now, events.into())
    }

    /// Hands the app these events, and all that follow from them.
    fn run(&mut self, now: Now, mut inbox: VecDeque<Event>) -> Vec<Request> {
        let mut requests = Vec::new();
        while let Some(event) = inbox.pop_front().filter(|_| !requests.contains(&Request::Quit)) {
            let asked = self.app.handle(now, event);
            requests.extend(self.follow_setting(&mut inbox));
            match &mut self.manager {
                Some(manager) => {
                    manager.follow(Window::BOTH.map(|window| self.app.window(window)));
                    requests.extend(asked.into_iter().filter_map(|it| manager.intercept(it)));
                    inbox.extend(manager.take_events());
                }
                None => requests.extend(asked),
            }
        }
        requests
    }

    /// Enters or leaves full screen if the setting has changed. Returns a request for the keyboard.
    fn follow_setting(&mut self, inbox: &mut VecDeque<Event>) -> Option<Request> {
        if self.app.session().settings().view.full_screen == self.is_full_screen() {
            return None;
        }
        // This closes their menus, and makes them forget that Alt is down.
        inbox.extend(Window::BOTH.map(|window| Event::Input(window, Input::Deactivate)));
        let RealWindow { size, maximized, has_keyboard } = self.real;
        let Some(manager) = self.manager.take() else {
            let game = self.app.window(Window::Game)?;
            let places = self.app.session().settings().icon_places.clone();
            self.manager = Some(WindowManager::new(size, has_keyboard, game.theme, places));
            return Some(Request::Raise(Window::Game));
        };
        inbox.push_back(Event::Resized { window: Window::Game, size, maximized });
        inbox.extend(has_keyboard.then_some(Event::Input(Window::Game, Input::Activate)));
        Some(Request::Raise(manager.active_app_window().unwrap_or(Window::Game)))
    }

    /// How a real window should be, if it is open.
    pub fn window(&self, window: Window) -> Option<WindowState> {
        match (&self.manager, window) {
            (None, _) => self.app.window(window),
            (Some(manager), Window::Game) => manager.real_window(),
            (Some(_), Window::Help) => None,
        }
    }

    /// Describes for a screen reader everything that [`Program::paint`] draws.
    pub fn describe(&self, window: Window) -> Element {
        match &self.manager {
            Some(manager) => manager.describe(|window| self.app.describe(window)),
            None => self.app.describe(window),
        }
    }

    /// Draws all of a real window, at the size that it was last told of.
    pub fn paint(&self, window: Window, target: &mut Framebuffer) {
        match &self.manager {
            Some(manager) => {
                manager.paint(target, |window, picture| self.app.paint(window, picture))
            }
            None => self.app.paint(window, target),
        }
    }
}

impl RealWindow {
    const fn note(&mut self, event: &Event) {
        match *event {
            Event::Resized { window: Window::Game, size, maximized } => {
                (self.size, self.maximized) = (size, maximized);
            }
            Event::Input(Window::Game, Input::Activate) => self.has_keyboard = true,
            Event::Input(Window::Game, Input::Deactivate) => self.has_keyboard = false,
            _ => {}
        }
    }
}
