//! The question that the desktop asks before Shut down, in a message box like that of OS/2 2.1.

use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{ListBox, PushButton};
use crate::pm::description::Element;
use crate::pm::form::{Form, FormEvent, Handle};
use crate::pm::input::Input;
use crate::pm::message_box::{self, Icon};
use crate::pm::theme::Theme;
use crate::text::{button, desktop};

pub struct ShutDownQuestion {
    form: Form,
    ok: Handle<PushButton>,
}

/// The button with which the user has answered.
pub enum Choice {
    ShutDown,
    Cancel,
    Help,
}

impl ShutDownQuestion {
    pub fn new() -> ShutDownQuestion {
        let (title, text) = (desktop::title(), desktop::ask_shut_down());
        let labels = [button::ok(), button::cancel()];
        let (form, buttons) =
            message_box::form(title, Icon::Warning, text, &labels, topic::SHUT_DOWN);
        ShutDownQuestion { form, ok: buttons[0] }
    }

    /// Takes every input, and returns the answer once there is one.
    pub fn handle(&mut self, input: &Input, screen: Rect) -> Option<Choice> {
        match self.form.handle(input, screen, ListBox::STORED)? {
            FormEvent::Pressed(id) if id == self.ok => Some(Choice::ShutDown),
            FormEvent::Pressed(_) | FormEvent::Cancel => Some(Choice::Cancel),
            FormEvent::Help(_) => Some(Choice::Help),
            _ => None,
        }
    }

    pub fn describe(&self, screen: Rect) -> Element {
        self.form.describe(screen, ListBox::STORED)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, screen: Rect, is_active: bool) {
        self.form.paint(painter, theme, screen, is_active, ListBox::STORED, |_| {});
    }
}
