//! Moving or sizing a window with the arrow keys.

use super::frame::BORDER;
use super::input::{Input, Key, Modifiers};
use crate::gfx::{Color, Ink, Painter, Point, Rect, Size};
use crate::text::desktop;

const STRIDE: i32 = 8;

#[derive(Clone, Copy)]
pub enum Step {
    By(Point),
    Keep,
    Undo,
}

/// What an input means while a window is being moved or sized. An arrow key goes eight pixels, or
/// one with Ctrl.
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

/// Presentation Manager's halftoned frame, which shows where a window is going.
pub fn paint(painter: &mut Painter, area: Rect) {
    for depth in 0..BORDER {
        painter.outline(area.inset(depth), Ink::checker(Color::Black, Color::White));
    }
}

/// The instructions that replace a window's title while it is moved or sized. `size` is given for
/// sizing.
pub fn title(size: Option<Size>) -> String {
    size.map_or(desktop::moving().to_owned(), |size| desktop::sizing(size.width, size.height))
}
