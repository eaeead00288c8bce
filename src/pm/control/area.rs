//! A part of a dialog that its owner paints, and in which the pointer may be pressed and dragged.

use super::Response;
use super::press::Press;
use crate::gfx::Rect;
use crate::pm::input::Input;

#[derive(Clone, Debug, Default)]
pub struct Area {
    press: Press,
}

impl Area {
    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        match (self.press.track(input, area), input.position()) {
            (Response::Ignored, _) => Response::Ignored,
            (_, Some(at)) if self.press.is_down() => Response::Clicked(at - area.origin()),
            _ => Response::Handled,
        }
    }
}
