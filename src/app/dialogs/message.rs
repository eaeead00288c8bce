//! Message boxes, whose buttons each hold the action that they stand for.

use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::pm::control::PushButton;
use crate::pm::form::{Form, FormEvent, Handle};
use crate::pm::message_box::{self, Icon};
use crate::session::Session;
use crate::text::{button, game};

/// Without a button of its own, it has OK.
pub struct Message {
    icon: Icon,
    text: String,
    topic: u16,
    buttons: Vec<(String, Option<Action>)>,
    /// The button that has the focus at first.
    first: usize,
}

impl Message {
    fn new(icon: Icon, text: String, topic: u16) -> Message {
        Message { icon, text, topic, buttons: Vec::new(), first: 0 }
    }

    pub fn information(text: impl Into<String>, topic: u16) -> Message {
        Message::new(Icon::Information, text.into(), topic)
    }

    pub fn question(text: impl Into<String>, topic: u16) -> Message {
        Message::new(Icon::Query, text.into(), topic)
    }

    pub fn warning(text: impl Into<String>, topic: u16) -> Message {
        Message::new(Icon::Warning, text.into(), topic)
    }

    pub fn error(text: impl Into<String>, topic: u16) -> Message {
        Message::new(Icon::Error, text.into(), topic)
    }

    /// Esc does what the last button does.
    pub fn button(mut self, label: impl Into<String>, action: Option<Action>) -> Message {
        self.buttons.push((label.into(), action));
        self
    }

    pub fn yes_or_no(self, action: Action) -> Message {
        self.yes_or(action, None)
    }

    /// Adds Yes and No buttons. The No button has the focus, so that an Enter that was meant for
    /// the board does no harm.
    pub fn yes_or(self, yes: Action, no: Option<Action>) -> Message {
        Message { first: 1, ..self.button(button::yes(), Some(yes)).button(button::no(), no) }
    }

    /// The last button so far has the focus.
    pub fn focused_on_last(self) -> Message {
        Message { first: self.buttons.len().saturating_sub(1), ..self }
    }
}

struct Choice {
    buttons: Vec<Handle<PushButton>>,
    actions: Vec<Option<Action>>,
}

impl From<Message> for Dialog {
    fn from(mut message: Message) -> Dialog {
        if message.buttons.is_empty() {
            message = message.button(button::ok(), None);
        }
        let (labels, actions): (Vec<String>, _) = message.buttons.into_iter().unzip();
        let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
        let (mut form, buttons) =
            message_box::form(game::title(), message.icon, &message.text, &labels, message.topic);
        form.focus(buttons[message.first]);
        Dialog::new(form, Choice { buttons, actions })
    }
}

impl From<Message> for Action {
    fn from(message: Message) -> Action {
        Dialog::from(message).into()
    }
}

impl Logic for Choice {
    fn react(&mut self, _: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let is_pressed = |&button: &Handle<_>| event == FormEvent::Pressed(button.into());
        match self.buttons.iter().position(is_pressed) {
            Some(index) => self.actions[index].take().map_or(Reply::Close, Reply::Finish),
            None => Reply::Stay,
        }
    }

    fn cancel(&mut self) -> Reply {
        self.actions.pop().flatten().map_or(Reply::Close, Reply::Finish)
    }
}
