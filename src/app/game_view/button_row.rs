//! Push buttons side by side on a page of the notebook. They share their row equally.

use crate::gfx::{Painter, Point, Rect};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key};
use crate::pm::label;
use crate::pm::theme::Theme;

pub struct ButtonRow<const N: usize>([PushButton; N]);

impl<const N: usize> ButtonRow<N> {
    pub fn new() -> Self {
        ButtonRow([""; N].map(PushButton::new))
    }

    pub fn set_labels(&mut self, labels: [&str; N]) {
        for (button, label) in self.0.iter_mut().zip(labels) {
            button.set_label(label);
        }
    }

    fn place(row: Rect, index: usize) -> Rect {
        let width = row.width / N as i32;
        Rect { x: row.x + index as i32 * width, width, ..row }
    }

    /// The button that the pointer or a mnemonic has pressed.
    pub fn handle(&mut self, input: &Input, row: Rect) -> Option<usize> {
        let mut pressed = None;
        for (index, button) in self.0.iter_mut().enumerate() {
            let is_pressed = match input {
                Input::KeyDown { .. } => is_mnemonic(input, button.label()),
                _ => button.handle(input, Self::place(row, index)) == Response::Pressed,
            };
            pressed = pressed.or(is_pressed.then_some(index));
        }
        pressed
    }

    pub fn button_at(at: Point, row: Rect) -> Option<usize> {
        (0..N).find(|&index| Self::place(row, index).contains(at))
    }

    pub fn describe(&self, row: Rect, states: [State; N]) -> [Element; N] {
        std::array::from_fn(|it| self.0[it].describe(Self::place(row, it), states[it]))
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, row: Rect, states: [State; N]) {
        for (index, (button, state)) in self.0.iter().zip(states).enumerate() {
            // The dark border says that Enter now presses it.
            button.paint_as(
                painter,
                theme,
                Self::place(row, index),
                state,
                state == State::Focused,
            );
        }
    }
}

/// Whether the input is a fresh press of the label's underlined letter.
pub fn is_mnemonic(input: &Input, label: &str) -> bool {
    label::mnemonic(label).is_some_and(|letter| *input == Input::key(Key::Char(letter)))
}
