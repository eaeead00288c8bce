//! Giving each input to the topmost layer of its window: the frame, the top dialog, the menus, and
//! last the client.

use std::time::Duration;

use super::action::Action;
use super::commands::command::Command;
use super::commands::status::CommandStatus;
use super::window_ui::WindowUi;
use super::{Request, Window};
use crate::game::SoundEvent;
use crate::gfx::Point;
use crate::pm::chrome::WindowCommand;
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::pm::menu::Reaction;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(50);

/// What a window remembers of earlier input.
#[derive(Default)]
pub struct InputState {
    pub pointer: Option<Point>,
    /// When a held mouse button next counts again.
    next_repeat: Option<Duration>,
    ignores_next_text: bool,
}

pub enum Routed {
    /// A layer took the input, and may ask for something.
    Taken(Option<Action>),
    ToClient,
}

impl InputState {
    /// The last key chose a menu item or a button, so the text that it types is not wanted.
    pub const fn ignore_next_text(&mut self) {
        self.ignores_next_text = true;
    }

    pub const fn deadline(&self) -> Option<Duration> {
        self.next_repeat
    }

    /// Returns true if [`Input::Repeat`] is due.
    pub fn take_repeat(&mut self, now: Duration) -> bool {
        let is_due = self.next_repeat.is_some_and(|due| due <= now);
        if is_due {
            self.next_repeat = Some(now + NEXT_REPEAT);
        }
        is_due
    }
}

pub fn route(
    ui: &mut WindowUi,
    window: Window,
    input: &Input,
    status: CommandStatus,
    now: Duration,
) -> Routed {
    let state = &mut ui.input;
    state.pointer = input.position().or(state.pointer);
    match *input {
        Input::Text(_) if std::mem::take(&mut state.ignores_next_text) => {
            return Routed::Taken(None);
        }
        Input::KeyDown { .. } => state.ignores_next_text = ui.chrome.menu.is_in_use(),
        // An input method keeps the keys to itself, and what it types is no key's text.
        Input::KeyUp { .. } => state.ignores_next_text = false,
        Input::Composing(ref text) if !text.is_empty() => state.ignores_next_text = false,
        Input::PointerLeave => state.pointer = None,
        Input::Activate => ui.chrome.is_active = true,
        Input::Deactivate => (ui.chrome.is_active, state.next_repeat) = (false, None),
        Input::ButtonDown { button: Button::Left, .. } => {
            state.next_repeat = Some(now + FIRST_REPEAT)
        }
        Input::ButtonUp { button: Button::Left, .. } => state.next_repeat = None,
        _ => {}
    }
    offer_to_layers(ui, window, input, status)
}

fn offer_to_layers(
    ui: &mut WindowUi,
    window: Window,
    input: &Input,
    status: CommandStatus,
) -> Routed {
    let run = |command: Command| Routed::Taken(Some(command.into()));
    if ui.chrome.is_tracking() {
        return Routed::Taken(ui.chrome.track(input).map(|it| Request::Window(window, it).into()));
    }
    match ui.chrome.handle_title_bar(input) {
        Reaction::Ignored => {}
        Reaction::Run(command) => return run(Command::Window(command)),
        _ => return Routed::Taken(None),
    }
    if *input == Input::chord(Modifiers::ALT, Key::F(6)) {
        ui.chrome.menu.close();
        return Routed::Taken(Some(Action::SwitchWindow));
    }
    if let Some(top) = ui.dialogs.len().checked_sub(1) {
        let reply = ui.dialogs[top].handle(input, ui.chrome.body(), status.session);
        return Routed::Taken(ui.apply_reply(top, reply));
    }
    if window == Window::Game
        && !ui.chrome.menu.is_in_use()
        && status.game_view.overrides_shortcut(input)
    {
        return Routed::ToClient;
    }
    // The status of the system menu's commands is read from the frame, which this changes.
    let frame = ui.chrome.clone();
    match ui.chrome.handle_menus(input, &|command| status.of(command, &frame)) {
        Reaction::Ignored => Routed::ToClient,
        Reaction::Handled => Routed::Taken(None),
        Reaction::Refused => Routed::Taken(Some(Action::Sound(SoundEvent::IllegalMove))),
        Reaction::Run(command) => run(command),
        Reaction::Help(topic) => run(Command::Topic(topic)),
        Reaction::Close => run(Command::Window(WindowCommand::Close)),
    }
}
