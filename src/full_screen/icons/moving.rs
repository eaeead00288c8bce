//! Moving an icon with the mouse or the arrow keys. A copy of its picture travels, and the icon
//! itself goes there at the end.

use super::Icon;
use crate::gfx::{Painter, Point, Rect};
use crate::pm::input::{Button, Input};
use crate::pm::theme::Theme;
use crate::pm::tracking::{self, Step};

pub struct MovingIcon {
    /// The copy that travels.
    pub icon: Icon,
    /// In a drag, the button that is held, and the pointer's distance from the picture's corner.
    grip: Option<(Button, Point)>,
}

pub enum Outcome {
    Continues,
    Canceled,
    Dropped,
}

impl MovingIcon {
    pub const fn by_keys(icon: Icon) -> MovingIcon {
        MovingIcon { icon, grip: None }
    }

    pub fn dragged(icon: Icon, button: Button, pressed_at: Point) -> MovingIcon {
        MovingIcon { grip: Some((button, pressed_at - icon.corner)), icon }
    }

    pub fn handle(&mut self, input: &Input, screen: Rect) -> Outcome {
        if let (Some((held, grip)), Some(at)) = (self.grip, input.position()) {
            self.icon.move_to(at - grip, screen);
            return match *input {
                Input::ButtonUp { button, .. } if button == held => Outcome::Dropped,
                Input::ButtonDown { .. } => Outcome::Canceled,
                _ => Outcome::Continues,
            };
        }
        match tracking::step(input) {
            Some(Step::Keep) => return Outcome::Dropped,
            Some(Step::Undo) => return Outcome::Canceled,
            Some(Step::By(step)) => self.icon.move_to(self.icon.corner + step, screen),
            None => {}
        }
        Outcome::Continues
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme) {
        if self.grip.is_none() {
            tracking::paint(painter, self.icon.picture_area().inset(-2));
            self.icon.paint_note(painter, theme, &tracking::title(None));
        }
        self.icon.paint_picture(painter, theme);
    }
}
