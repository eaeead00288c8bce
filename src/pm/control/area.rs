//! A part of a dialog that its owner paints.

use super::{Response, State, look};
use crate::gfx::{Painter, Point, Rect};
use crate::pm::input::{Button, Input, Key};
use crate::pm::theme::Theme;

#[derive(Clone, Debug, Default)]
pub struct Area {
    takes_keys: bool,
    is_held: bool,
}

impl Area {
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes it a stop for the Tab key, which reports the keys that move and the space bar.
    pub fn with_keys(self) -> Self {
        Self { takes_keys: true, ..self }
    }

    pub fn takes_keys(&self) -> bool {
        self.takes_keys
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        use Key::{Down, End, Home, Left, PageDown, PageUp, Right, Space, Up};
        let clicked = |at: Point| Response::Clicked(at - area.origin());
        match *input {
            Input::ButtonDown { button: Button::Left, at, .. } if area.contains(at) => {
                self.is_held = true;
                clicked(at)
            }
            Input::PointerMove { at } if self.is_held && area.contains(at) => clicked(at),
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate if self.is_held => {
                self.is_held = false;
                Response::Handled
            }
            Input::KeyDown {
                key: key @ (Left | Right | Up | Down | Home | End | PageUp | PageDown | Space),
                ..
            } => Response::Key(key),
            _ => Response::Ignored,
        }
    }

    /// The focus shows just outside the area, where the owner will not paint over it.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        if state == State::Focused {
            look::focus_dots(painter, theme, area.inset(-2));
        }
    }
}
