//! The strip below the board: a sentence or two, and the buttons for what comes next.

use std::time::Duration;

use super::button_row::ButtonRow;
use super::next_step::{self, Step};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::words::messages;
use crate::gfx::{Font, Painter, Point, Rect};
use crate::pm::control::State;
use crate::pm::description::{Element, Role};
use crate::pm::frame;
use crate::pm::input::{Input, Key};
use crate::session::{Refusal, Session, SessionEvent};

const GAP: i32 = 8;
/// A reply that comes sooner than this does not take a notice away.
const READING_TIME: Duration = Duration::from_secs(2);

/// What is said in place of the status text, or before it, until something else happens.
enum Notice {
    Text { text: String, since: Duration, has_reply_come: bool },
    WithStatus(String),
    Refused(Refusal),
}

pub struct MessageLine {
    notice: Option<Notice>,
    /// The notice that a screen reader has yet to be told.
    unspoken: Option<String>,
    steps: Vec<Step>,
    buttons: ButtonRow,
}

impl Default for MessageLine {
    fn default() -> MessageLine {
        MessageLine {
            notice: None,
            unspoken: None,
            steps: Vec::new(),
            buttons: ButtonRow::at_right(),
        }
    }
}

impl MessageLine {
    pub fn notify(&mut self, text: String, now: Duration) {
        self.unspoken = Some(text.clone());
        self.notice = Some(Notice::Text { text, since: now, has_reply_come: false });
    }

    pub fn notify_with_status(&mut self, text: String) {
        self.unspoken = Some(text.clone());
        self.notice = Some(Notice::WithStatus(text));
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
        self.steps = next_step::next_steps(session);
        self.buttons.set_labels(self.steps.iter().map(|step| (step.label)()));
        self.buttons.set_default(self.default_button());
        // A question must never be hidden behind older news, nor news of a player outlast them.
        let (is_asked, is_alone) =
            (session.network().question().is_some(), session.turn().lacks_peer());
        self.notice.take_if(|it| is_asked || is_alone && matches!(it, Notice::WithStatus(_)));
    }

    /// The buttons that can take the focus.
    pub fn enabled_buttons(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&index| self.steps[index].is_enabled)
    }

    /// The button that Enter presses while the board has the focus.
    pub fn default_button(&self) -> Option<usize> {
        self.enabled_buttons().find(|&index| self.steps[index].is_default)
    }

    /// Whether the message is about a move that was refused.
    pub const fn is_refusal(&self) -> bool {
        matches!(self.notice, Some(Notice::Refused(_)))
    }

    pub fn cancel_press(&mut self) {
        self.buttons.handle(&Input::Deactivate, Rect::default());
    }

    fn room_for_text(&self, area: Rect) -> Rect {
        self.buttons.room_left(inside(area)).trim(0, 0, GAP / 2, 0)
    }

    /// Takes the pointer, each button's own key, and Enter and Space for the button `enter`.
    pub fn handle(&mut self, input: &Input, area: Rect, enter: Option<usize>) -> Option<Action> {
        let is = |key| *input == Input::key(key);
        let pressed = match *input {
            _ if is(Key::Escape) => self.steps.iter().position(|step| step.is_cancel),
            _ if is(Key::Enter) || is(Key::Space) => enter,
            Input::ButtonDown { at, .. } if !self.is_enabled_at(at, area) => None,
            _ => self.buttons.handle(input, inside(area)),
        };
        self.steps.get(pressed?).filter(|step| step.is_enabled).map(|step| step.command.into())
    }

    pub fn button_at(&self, at: Point, area: Rect) -> Option<usize> {
        self.buttons.button_at(at, inside(area))
    }

    fn is_enabled_at(&self, at: Point, area: Rect) -> bool {
        self.button_at(at, area).is_some_and(|index| self.steps[index].is_enabled)
    }

    fn text(&self, status: &str) -> String {
        match &self.notice {
            None => status.to_owned(),
            Some(Notice::Text { text, has_reply_come: false, .. }) => text.clone(),
            Some(Notice::Text { text, .. } | Notice::WithStatus(text)) => {
                format!("{text} {status}")
            }
            Some(Notice::Refused(refusal)) => messages::refusal(*refusal, status),
        }
    }

    /// Whether the message has room in the system font, if this is the status.
    pub fn fits(&self, area: Rect, status: &str) -> bool {
        fits(self.room_for_text(area), &self.text(status))
    }

    fn states(&self, focus: Option<usize>) -> impl Iterator<Item = State> {
        self.steps.iter().enumerate().map(move |(index, step)| match step.is_enabled {
            false => State::Disabled,
            true if focus == Some(index) => State::Focused,
            true => State::Normal,
        })
    }

    pub fn describe(&self, area: Rect, status: &str, focus: Option<usize>) -> Vec<Element> {
        let text = Element::new(Role::Status, self.text(status), self.room_for_text(area));
        [text].into_iter().chain(self.buttons.describe(inside(area), self.states(focus))).collect()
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
        paint_text(painter, style, self.room_for_text(area), &self.text(status));
        self.buttons.paint(painter, style.theme, inside(area), self.states(focus));
    }
}

fn inside(area: Rect) -> Rect {
    area.trim(GAP, 3, GAP, 3)
}

fn fits(area: Rect, text: &str) -> bool {
    Font::SYSTEM.wrap(text, area.width).len() as i32 <= area.height / Font::SYSTEM.height()
}

/// A text too long for the system font is set in the small one.
fn paint_text(painter: &mut Painter, style: BoardStyle, area: Rect, text: &str) {
    let room = |font: Font| (area.height / font.height()) as usize;
    let font = if fits(area, text) { Font::SYSTEM } else { Font::SMALL };
    let lines = font.wrap(text, area.width);
    let height = lines.len().min(room(font)) as i32 * font.height();
    let corner = area.origin().offset(0, (area.height - height) / 2);
    for (row, line) in (0..).zip(lines.iter().take(room(font))) {
        painter.text(corner.offset(0, row * font.height()), line, font, style.theme.static_text);
    }
}
