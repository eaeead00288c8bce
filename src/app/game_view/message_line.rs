//! The strip below the board: a sentence or two, and the buttons for what comes next.

use std::time::Duration;

use super::next_step::{self, Step};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::messages;
use crate::gfx::{Font, Painter, Point, Rect, Size};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Input, Key};
use crate::pm::{frame, label};
use crate::session::{Refusal, Session, SessionEvent};

const LEAST_BUTTON: Size = Size::new(72, 28);
const GAP: i32 = 8;
/// A reply that comes sooner than this does not take a notice away.
const READING_TIME: Duration = Duration::from_secs(2);

/// What is said in place of the status text, or before it, until something else happens.
enum Notice {
    Text { text: String, since: Duration, has_reply_come: bool },
    Refused(Refusal),
}

#[derive(Default)]
pub struct MessageLine {
    notice: Option<Notice>,
    /// The notice that a screen reader has yet to be told.
    unspoken: Option<String>,
    buttons: Vec<(Step, PushButton)>,
}

impl MessageLine {
    pub fn notify(&mut self, text: String, now: Duration) {
        self.unspoken = Some(text.clone());
        self.notice = Some(Notice::Text { text, since: now, has_reply_come: false });
    }

    pub const fn take_unspoken(&mut self) -> Option<String> {
        self.unspoken.take()
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn on_session_event(&mut self, event: &SessionEvent, now: Duration) {
        match (event, &mut self.notice) {
            (&SessionEvent::Refused(refusal), _) => self.notice = Some(Notice::Refused(refusal)),
            (SessionEvent::Placed, Some(Notice::Text { since, has_reply_come, .. }))
                if now < *since + READING_TIME =>
            {
                *has_reply_come = true;
            }
            (
                SessionEvent::Placed
                | SessionEvent::PositionChanged
                | SessionEvent::Passed
                | SessionEvent::Ended(_),
                _,
            ) => self.notice = None,
            _ => {}
        }
    }

    pub fn follow(&mut self, session: &Session) {
        let mut old = std::mem::take(&mut self.buttons).into_iter().map(|(_, button)| button);
        for step in next_step::next_steps(session) {
            // A button that stays as it is keeps a press that has begun on it.
            let kept = old.next().filter(|button| button.label() == (step.label)());
            self.buttons.push((step, kept.unwrap_or_else(|| PushButton::new((step.label)()))));
        }
        // A question must never be hidden behind older news.
        self.notice.take_if(|_| session.network().question().is_some());
    }

    /// The buttons that can take the focus.
    pub fn enabled_buttons(&self) -> impl Iterator<Item = usize> {
        (0..self.buttons.len()).filter(|&index| self.buttons[index].0.is_enabled)
    }

    pub fn cancel_press(&mut self) {
        for (_, button) in &mut self.buttons {
            button.handle(&Input::Deactivate, Rect::default());
        }
    }

    /// The room for the text, and each button's place.
    fn parts(&self, area: Rect) -> (Rect, Vec<Rect>) {
        let (mut rest, mut places) = (area.trim(GAP, 3, GAP, 3), Vec::new());
        for (_, button) in self.buttons.iter().rev() {
            let size = Size { width: button.least_width().max(LEAST_BUTTON.width), ..LEAST_BUTTON };
            places.insert(0, rest.split_right(size.width).0.centered(size));
            rest = rest.trim(0, 0, size.width + GAP / 2, 0);
        }
        (rest.trim(0, 0, GAP / 2, 0), places)
    }

    /// Takes the pointer, each button's own key, and Enter and Space for the one with the focus.
    pub fn handle(&mut self, input: &Input, area: Rect, focus: Option<usize>) -> Option<Action> {
        let places = self.parts(area).1;
        let mut pressed = None;
        for (index, ((step, button), place)) in self.buttons.iter_mut().zip(places).enumerate() {
            let is_pressed = match *input {
                Input::KeyDown { repeat: true, .. } => false,
                Input::KeyDown { key, modifiers, .. } if modifiers.is_empty() => match key {
                    Key::Escape => step.is_cancel,
                    Key::Char(letter) => label::mnemonic(button.label()) == Some(letter),
                    key => focus == Some(index) && matches!(key, Key::Enter | Key::Space),
                },
                Input::KeyDown { .. } | Input::KeyUp { .. } | Input::Text(_) => false,
                _ => step.is_enabled && button.handle(input, place) == Response::Pressed,
            };
            pressed = pressed.or((is_pressed && step.is_enabled).then_some(step.command));
        }
        pressed.map(Action::from)
    }

    pub fn button_at(&self, at: Point, area: Rect) -> Option<usize> {
        self.parts(area).1.iter().position(|place| place.contains(at))
    }

    fn text(&self, status: &str) -> String {
        match &self.notice {
            None => status.to_owned(),
            Some(Notice::Text { text, has_reply_come: false, .. }) => text.clone(),
            Some(Notice::Text { text, .. }) => format!("{text} {status}"),
            Some(Notice::Refused(refusal)) => messages::refusal(*refusal, status),
        }
    }

    fn buttons_in_state(&self, focus: Option<usize>) -> impl Iterator<Item = (&PushButton, State)> {
        self.buttons.iter().enumerate().map(move |(index, (step, button))| match step.is_enabled {
            false => (button, State::Disabled),
            true if focus == Some(index) => (button, State::Focused),
            true => (button, State::Normal),
        })
    }

    pub fn describe(&self, area: Rect, status: &str, focus: Option<usize>) -> Vec<Element> {
        let (room, places) = self.parts(area);
        let buttons = self.buttons_in_state(focus).zip(places);
        let buttons =
            buttons.map(|((it, state), place)| it.describe(place, state).keyed(it.label()));
        [Element::new(Role::Status, self.text(status), room)].into_iter().chain(buttons).collect()
    }

    /// `status` says how the game stands.
    pub fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        status: &str,
        focus: Option<usize>,
    ) {
        frame::paint_raised(painter, style.theme, area);
        painter.fill(area.split_top(1).0, style.theme.edge);
        let (room, places) = self.parts(area);
        paint_text(painter, style, room, &self.text(status));
        for ((button, state), place) in self.buttons_in_state(focus).zip(places) {
            // The dark border says that Enter now presses it.
            button.paint_as(painter, style.theme, place, state, state == State::Focused);
        }
    }
}

/// A text too long for the system font is set in the small one.
fn paint_text(painter: &mut Painter, style: BoardStyle, area: Rect, text: &str) {
    let room = |font: Font| (area.height / font.height()) as usize;
    let fits = Font::SYSTEM.wrap(text, area.width).len() <= room(Font::SYSTEM);
    let font = if fits { Font::SYSTEM } else { Font::SMALL };
    let lines = font.wrap(text, area.width);
    let height = lines.len().min(room(font)) as i32 * font.height();
    let corner = area.origin().offset(0, (area.height - height) / 2);
    for (row, line) in (0..).zip(lines.iter().take(room(font))) {
        painter.text(corner.offset(0, row * font.height()), line, font, style.theme.static_text);
    }
}
