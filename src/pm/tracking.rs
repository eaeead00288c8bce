//! Moving or sizing a window with the arrow keys.

use super::frame::BORDER;
use super::input::{Input, Key, Modifiers};
use crate::gfx::{Color, Ink, Painter, Point, Rect};

const STRIDE: i32 = 8;

#[derive(Clone, Copy)]
pub enum Step {
    By(Point),
    Keep,
    Undo,
}

/// With Ctrl, an arrow key goes one pixel.
pub fn step(input: &Input) -> Option<Step> {
    let (key, stride) = match *input {
        Input::KeyDown { key, modifiers: Modifiers::CTRL, .. } => (key, 1),
        Input::KeyDown { key, .. } => (key, STRIDE),
        Input::ButtonDown { .. } | Input::Deactivate => return Some(Step::Keep),
        _ => return None,
    };
    Some(match key {
        Key::Left => Step::By(Point::new(-stride, 0)),
        Key::Right => Step::By(Point::new(stride, 0)),
        Key::Up => Step::By(Point::new(0, -stride)),
        Key::Down => Step::By(Point::new(0, stride)),
        Key::Enter => Step::Keep,
        Key::Escape => Step::Undo,
        _ => return None,
    })
}

/// The tracking rectangle, which shows that the arrow keys now act on the window.
pub fn paint(painter: &mut Painter, area: Rect) {
    for depth in 0..BORDER {
        let is_rim = depth == 0 || depth == BORDER - 1;
        let ink =
            if is_rim { Ink::checker(Color::Black, Color::White) } else { Color::Black.into() };
        painter.outline(area.inset(depth), ink);
    }
}
