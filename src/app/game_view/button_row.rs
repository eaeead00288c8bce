//! Push buttons side by side, on a page of the notebook or below the board.

use crate::gfx::{Painter, Point, Rect, Size};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key, Modifiers};
use crate::pm::label;
use crate::pm::theme::Theme;

const LEAST_SIZE: Size = Size::new(72, 28);
const GAP: i32 = 4;

pub struct ButtonRow {
    buttons: Vec<PushButton>,
    default: Option<usize>,
    is_at_right: bool,
}

impl ButtonRow {
    /// The buttons share their row equally.
    pub const fn new() -> ButtonRow {
        ButtonRow { buttons: Vec::new(), default: None, is_at_right: false }
    }

    /// The buttons keep to the right of their row, each as wide as its label needs.
    pub const fn at_right() -> ButtonRow {
        ButtonRow { buttons: Vec::new(), default: None, is_at_right: true }
    }

    /// Sets the row's buttons. A button with the same place and label as before is kept, so that a
    /// click that has begun on it is not lost.
    pub fn set_labels<'a>(&mut self, labels: impl IntoIterator<Item = &'a str>) {
        let mut old = std::mem::take(&mut self.buttons).into_iter();
        for label in labels {
            let kept = old.next().filter(|button| button.label() == label);
            self.buttons.push(kept.unwrap_or_else(|| PushButton::new(label)));
        }
    }

    /// That button has the dark border while none has the focus.
    pub const fn set_default(&mut self, default: Option<usize>) {
        self.default = default;
    }

    fn places(&self, row: Rect) -> Vec<Rect> {
        if !self.is_at_right {
            let width = row.width / self.buttons.len().max(1) as i32;
            let place = |index| Rect { x: row.x + index as i32 * width, width, ..row };
            return (0..self.buttons.len()).map(place).collect();
        }
        let (mut rest, mut places) = (row, Vec::new());
        for button in self.buttons.iter().rev() {
            let size = Size { width: button.least_width().max(LEAST_SIZE.width), ..LEAST_SIZE };
            places.insert(0, rest.split_right(size.width).0.centered(size));
            rest = rest.trim(0, 0, size.width + GAP, 0);
        }
        places
    }

    /// The part of the row that is left of the buttons.
    pub fn room_left(&self, row: Rect) -> Rect {
        let right = self.places(row).first().map_or(row.right(), |first| first.x - GAP);
        row.trim(0, 0, row.right() - right, 0)
    }

    /// The button that the pointer or a mnemonic has pressed.
    pub fn handle(&mut self, input: &Input, row: Rect) -> Option<usize> {
        let (places, mut pressed) = (self.places(row), None);
        for (index, (button, place)) in self.buttons.iter_mut().zip(places).enumerate() {
            let is_pressed = match input {
                Input::KeyDown { .. } => is_mnemonic(input, button.label()),
                Input::KeyUp { .. } | Input::Text(_) => false,
                _ => button.handle(input, place) == Response::Pressed,
            };
            pressed = pressed.or(is_pressed.then_some(index));
        }
        pressed
    }

    pub fn button_at(&self, at: Point, row: Rect) -> Option<usize> {
        self.places(row).iter().position(|place| place.contains(at))
    }

    pub fn describe(&self, row: Rect, states: impl IntoIterator<Item = State>) -> Vec<Element> {
        let buttons = self.buttons.iter().zip(self.places(row)).zip(states);
        let describe = |((button, place), state): ((&PushButton, _), _)| {
            let element = button.describe(place, state);
            // Below the board buttons come and go, so only its label tells one from the last.
            if self.is_at_right { element.keyed(button.label()) } else { element }
        };
        buttons.map(describe).collect()
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        row: Rect,
        states: impl IntoIterator<Item = State>,
    ) {
        let states = Vec::from_iter(states);
        let enter = states.iter().position(|&state| state == State::Focused).or(self.default);
        let buttons = self.buttons.iter().zip(self.places(row)).zip(states);
        for (index, ((button, place), state)) in buttons.enumerate() {
            // The dark border says that Enter now presses it.
            button.paint_as(painter, theme, place, state, enter == Some(index));
        }
    }
}

/// Whether the input is a fresh press of the label's underlined letter, with Alt or without.
pub fn is_mnemonic(input: &Input, label: &str) -> bool {
    let is_letter = |key| *input == Input::key(key) || *input == Input::chord(Modifiers::ALT, key);
    label::mnemonic(label).map(Key::Char).is_some_and(is_letter)
}
