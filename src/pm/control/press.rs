//! A click on a button: it counts on release, unless the pointer has been dragged off first.

use super::Response;
use crate::gfx::Rect;
use crate::pm::input::{Button, Input, Key};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    #[default]
    Up,
    Down,
    /// Still held, but the pointer has left the button.
    DraggedOff,
}

impl Press {
    pub fn is_down(self) -> bool {
        self == Self::Down
    }

    /// Answers [`Response::Pressed`] when a click is complete.
    pub fn track(&mut self, input: &Input, area: Rect) -> Response {
        let is_held = *self != Self::Up;
        match *input {
            Input::ButtonDown { button: Button::Left, at, .. } if area.contains(at) => {
                *self = Self::Down;
            }
            Input::PointerMove { at } if is_held => {
                *self = if area.contains(at) { Self::Down } else { Self::DraggedOff };
            }
            Input::ButtonUp { button: Button::Left, at } if is_held => {
                *self = Self::Up;
                if area.contains(at) {
                    return Response::Pressed;
                }
            }
            Input::Deactivate if is_held => *self = Self::Up,
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    /// As [`track`](Self::track), and the space bar counts as a click.
    pub fn track_with_space(&mut self, input: &Input, area: Rect) -> Response {
        if *input == Input::key(Key::Space) { Response::Pressed } else { self.track(input, area) }
    }
}
