//! Giving each input to what is being moved, a pop-up menu, the question before Shut down, a window
//! or the desktop.

use super::{Target, WindowManager};
use crate::app::{Event, Window};
use crate::full_screen::command::{DESKTOP, DesktopCommand, ICON, LIST};
use crate::full_screen::icons::IconEvent;
use crate::full_screen::pop_up::PopUp;
use crate::full_screen::shut_down::Choice;
use crate::full_screen::stack::WindowId;
use crate::full_screen::tracking_frame::{Outcome, TrackingFrame};
use crate::gfx::Point;
use crate::manual::topic;
use crate::pm::chrome::Zone;
use crate::pm::input::{Button, Input, Key, Modifiers};

impl WindowManager {
    pub(super) fn on_input(&mut self, input: Input) {
        self.focus.pointer = input.position().or(self.focus.pointer);
        if let Input::KeyDown { .. } = input {
            self.focus.typing_in = None;
        }
        match input {
            Input::Activate => self.focus.has_keyboard = true,
            Input::Deactivate => {
                (self.focus.has_keyboard, self.focus.captured) = (false, None);
                self.cancel_gestures();
            }
            Input::PointerLeave => {
                self.focus.pointer = None;
                self.hover(None);
            }
            _ if self.tracking.is_some() => self.track(&input),
            _ if self.icons.is_moving() => {
                self.focus.captured = None;
                self.icons.continue_move(&input, |at| self.stack.window_at(at).is_none());
            }
            _ if self.question.is_some() => self.offer_to_question(&input),
            _ if self.pop_up.is_some() => self.offer_to_pop_up(&input),
            _ => match input.position() {
                Some(at) => self.on_pointer(input, at),
                None => self.on_keyboard(input),
            },
        }
    }

    fn track(&mut self, input: &Input) {
        let Some(mut tracking) = self.tracking.take() else { return };
        match tracking.handle(input) {
            Outcome::Continues => self.tracking = Some(tracking),
            Outcome::Ends(area) => self.stack.set_area(tracking.window, area),
            Outcome::Canceled => {}
        }
    }

    fn offer_to_pop_up(&mut self, input: &Input) {
        let Some(mut pop_up) = self.pop_up.take() else { return };
        match pop_up.handle(input, &|command| self.status(command)) {
            Some(command) => self.run(command),
            None => self.pop_up = Some(pop_up).filter(PopUp::is_open),
        }
    }

    fn offer_to_question(&mut self, input: &Input) {
        let screen = self.stack.screen();
        let Some(choice) = self.question.as_mut().and_then(|it| it.handle(input, screen)) else {
            return;
        };
        self.question = None;
        match choice {
            Choice::ShutDown => self.close(WindowId::App(Window::Game)),
            Choice::Help => self.run(DesktopCommand::Help(topic::SHUT_DOWN)),
            Choice::Cancel => {}
        }
    }

    /// Opens the menu of the Window List's selected row, or else of the selected icon, or else of
    /// the desktop. Without a point, it opens beside what is selected.
    fn open_pop_up(&mut self, at: Option<Point>) {
        let (menus, beside) = match (&self.list, self.stack.area(WindowId::List)) {
            (Some(list), Some(area)) => (&LIST, area.origin() + list.menu_point()),
            _ => match self.icons.selected() {
                Some(icon) => (&ICON, icon.menu_point()),
                None => (&DESKTOP, self.stack.screen().center()),
            },
        };
        self.pop_up = Some(PopUp::new(menus, at.unwrap_or(beside), self.stack.screen()));
        self.focus.captured = None;
    }

    fn on_keyboard(&mut self, input: Input) {
        let active = self.stack.active();
        let is = |modifiers, key| input == Input::chord(modifiers, key);
        let is_system_menu_key = is(Modifiers::SHIFT, Key::Escape)
            || is(Modifiers::ALT, Key::Space)
            || is(Modifiers::empty(), Key::F(10));
        let is_pop_up_key = is(Modifiers::SHIFT, Key::F(10));
        match (active, &input) {
            _ if is(Modifiers::CTRL, Key::Escape) => self.run(DesktopCommand::WindowList),
            _ if is(Modifiers::ALT, Key::Escape) || is(Modifiers::ALT, Key::Tab) => {
                self.stack.activate_next();
            }
            (None | Some(WindowId::List), _) if is_pop_up_key => self.open_pop_up(None),
            (None, _) if is_system_menu_key => {
                self.icons.deselect();
                self.open_pop_up(None);
            }
            // The only underlined letters in sight are those of the app's windows.
            (
                None | Some(WindowId::List),
                Input::KeyDown { key: Key::Char(_), modifiers: Modifiers::ALT, .. },
            ) if !self.list.as_ref().is_some_and(|list| list.chrome.menu.is_in_use()) => {
                let front = self.stack.visible().rfind(|&(id, _)| id != WindowId::List);
                if let Some((id, _)) = front {
                    self.activate_for_input(Target::Window(id));
                    self.send(id, input);
                }
            }
            (None, _) if is(Modifiers::ALT, Key::F(4)) => self.run(DesktopCommand::ShutDown),
            (None, _) => self.offer_to_icons(&input),
            (Some(_), Input::Text(_)) => {
                let window = self.focus.typing_in;
                self.app.outbox.extend(window.map(|window| Event::Input(window, input)));
            }
            (Some(id), _) => {
                if let Input::KeyDown { .. } = input {
                    self.focus.typing_in = self.active_app_window();
                }
                self.send(id, input);
            }
        }
    }

    fn on_pointer(&mut self, input: Input, at: Point) {
        // A button that goes down again has come up somewhere unseen.
        if let Input::ButtonDown { button, .. } = input {
            self.focus.captured.take_if(|(_, held)| *held == button);
        }
        let captured = self.focus.captured;
        let target = captured.map_or_else(|| self.target_at(at), |(target, _)| target);
        self.hover(Some(target));
        match input {
            Input::ButtonDown { button, clicks, .. } if captured.is_none() => {
                self.activate_for_input(target);
                if let (Target::Window(id), Button::Left) = (target, button)
                    && let Some(zone) = self.zone_at(id, at)
                    && (zone, clicks) != (Zone::Title, 2)
                {
                    self.tracking = TrackingFrame::new(&self.stack, id, zone, Some(at));
                    return;
                }
                self.focus.captured = Some((target, button));
            }
            Input::ButtonUp { button, .. } => {
                self.focus.captured.take_if(|(_, held)| *held == button);
            }
            _ => {}
        }
        let pressed =
            if let Input::ButtonDown { button, .. } = input { Some(button) } else { None };
        match (target, pressed) {
            (Target::Desktop, Some(Button::Middle)) => self.run(DesktopCommand::WindowList),
            (Target::Desktop, _) => self.offer_to_icons(&input),
            (Target::ExitButton, _) => {
                let is_click = captured.is_some() && input == Input::release(at);
                if is_click && self.target_at(at) == target {
                    self.run(DesktopCommand::LeaveFullScreen);
                }
            }
            (Target::Window(id), _) => {
                self.send(id, input);
                if (id, pressed) == (WindowId::List, Some(Button::Right)) {
                    self.open_pop_up(Some(at));
                }
            }
        }
    }

    /// The app hears that its window is active before it hears of the press or the key.
    fn activate_for_input(&mut self, target: Target) {
        match target {
            Target::Window(id) => self.stack.activate(Some(id)),
            Target::Desktop => self.stack.activate(None),
            Target::ExitButton => {}
        }
        self.focus.typing_in = self.active_app_window();
        self.app.report(&self.stack, self.focus.has_keyboard);
    }

    fn hover(&mut self, target: Option<Target>) {
        let left = std::mem::replace(&mut self.focus.hovered, target);
        if let Some(Target::Window(id)) = left.filter(|_| left != target) {
            self.send(id, Input::PointerLeave);
        }
    }

    fn offer_to_icons(&mut self, input: &Input) {
        match self.icons.handle(input) {
            Some(IconEvent::Run(command)) => self.run(command),
            Some(IconEvent::Menu(at)) => self.open_pop_up(Some(at)),
            None => {}
        }
    }

    /// Hands an input to a window, with its point counted from that window's top left.
    fn send(&mut self, id: WindowId, mut input: Input) {
        let Some(area) = self.stack.area(id) else { return };
        if let Input::PointerMove { at }
        | Input::ButtonDown { at, .. }
        | Input::ButtonUp { at, .. }
        | Input::Wheel { at, .. } = &mut input
        {
            *at = *at - area.origin();
        }
        self.deliver(id, input);
    }

    /// Hands an input to a window. Any point in it must already count from the window's top left.
    pub(super) fn deliver(&mut self, id: WindowId, input: Input) {
        if let WindowId::App(window) = id {
            self.app.outbox.push(Event::Input(window, input));
        } else if let Some(command) = self.list.as_mut().and_then(|list| list.handle(&input)) {
            self.run(command);
        }
    }
}
