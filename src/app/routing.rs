//! Giving each input to the topmost layer of its window.

use std::time::Duration;

use super::command::Command;
use super::dialogs::Reply;
use super::{App, Request, Window};
use crate::game::SoundEvent;
use crate::manual::topic;
use crate::pm::chrome::WindowCommand;
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::pm::menu::Reaction;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(50);

impl App {
    pub(super) fn route(&mut self, window: Window, input: &Input) {
        let now = self.now;
        let pane = self.pane_mut(window);
        pane.pointer = input.position().or(pane.pointer);
        match *input {
            Input::Text(_) if std::mem::take(&mut pane.is_key_spent) => return,
            Input::PointerLeave => pane.pointer = None,
            Input::Activate => pane.chrome.is_active = true,
            Input::Deactivate => (pane.chrome.is_active, pane.next_repeat) = (false, None),
            Input::ButtonDown { button: Button::Left, .. } => {
                pane.next_repeat = Some(now + FIRST_REPEAT);
            }
            Input::ButtonUp { button: Button::Left, .. } => pane.next_repeat = None,
            _ => {}
        }
        if let Input::KeyDown { .. } = input {
            pane.is_key_spent = pane.chrome.menu.is_in_use();
        }
        self.offer_to_layers(window, input);
    }

    pub(super) fn repeat_held_button(&mut self) {
        for window in Window::BOTH {
            if self.pane(window).next_repeat.is_some_and(|due| due <= self.now) {
                self.pane_mut(window).next_repeat = Some(self.now + NEXT_REPEAT);
                self.route(window, &Input::Repeat);
            }
        }
    }

    fn offer_to_layers(&mut self, window: Window, input: &Input) {
        let chrome = &mut self.pane_mut(window).chrome;
        if chrome.is_tracking() {
            let request = chrome.track(input).map(|request| Request::Window(window, request));
            return self.requests.extend(request);
        }
        match chrome.handle_title_bar(input) {
            Reaction::Ignored => {}
            Reaction::Run(command) => return self.act(window, Command::Window(command).into()),
            _ => return,
        }
        if *input == Input::chord(Modifiers::ALT, Key::F(6)) {
            self.pane_mut(window).chrome.menu.close();
            let other = if window == Window::Game { Window::Help } else { Window::Game };
            return self.requests.extend(self.is_open(other).then_some(Request::Raise(other)));
        }
        let pane = &mut self.panes[window as usize];
        if let Some(top) = pane.dialogs.len().checked_sub(1) {
            let reply = pane.dialogs[top].handle(input, pane.chrome.body(), &self.session);
            return self.obey(window, top, reply);
        }
        // The menus ask for each command's status, which needs all of the program.
        let mut chrome = self.pane(window).chrome.clone();
        let reaction = chrome.handle_menus(input, &|command| self.status(window, command));
        self.pane_mut(window).chrome = chrome;
        match reaction {
            Reaction::Ignored => self.offer_to_client(window, input),
            Reaction::Handled => {}
            Reaction::Refused => self.sound(SoundEvent::IllegalMove),
            Reaction::Run(command) => self.act(window, command.into()),
            Reaction::Help(topic) => self.show_topic(topic),
            Reaction::Close => self.act(window, Command::Window(WindowCommand::Close).into()),
        }
    }

    fn offer_to_client(&mut self, window: Window, input: &Input) {
        let client = self.pane(window).chrome.client();
        match (window, input) {
            (Window::Help, _) => {
                let need = self.viewer.as_mut().and_then(|viewer| viewer.handle(input));
                self.meet(need);
            }
            (Window::Game, Input::Paste(text)) => self.paste(text),
            (Window::Game, _) if *input == Input::key(Key::F(1)) => self.show_topic(topic::ABOUT),
            (Window::Game, _) => {
                if let Some(action) = self.table.handle(input, client, &self.session) {
                    self.act(window, action);
                }
            }
        }
    }

    /// Does what the dialog at `index` of a window's stack has asked.
    pub(super) fn obey(&mut self, window: Window, index: usize, reply: Reply) {
        if let Reply::Close | Reply::Finish(_) = reply {
            let pane = self.pane_mut(window);
            pane.dialogs.remove(index);
            pane.is_key_spent = true;
        }
        if let Reply::Run(action) | Reply::Finish(action) = reply {
            self.act(window, action);
        }
    }
}
