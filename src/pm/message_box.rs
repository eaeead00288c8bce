//! The message box: an icon, some lines of text and a row of buttons, measured as in OS/2 2.1.

use super::control::{Label, PushButton};
use super::form::{Form, Handle, Picture};
use crate::gfx::{Font, Point, Rect, Size, bitmaps};
use crate::text::button;

const TEXT_CORNER: Point = Point::new(47, 24);
const ICON_CORNER: Point = Point::new(13, 31);
const NARROW_TEXT: i32 = 240;
/// For a text that would otherwise make the box very tall.
const WIDE_TEXT: i32 = 440;
const MOST_NARROW_LINES: usize = 7;
const MOST_LINES: usize = 16;
const BUTTON: Size = Size::new(57, 24);
const GAP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Information,
    Query,
    Warning,
    Error,
}

/// The form, and its buttons in the order of `labels`. Help follows them.
pub fn form(
    title: &str,
    icon: Icon,
    text: &str,
    labels: &[&str],
    topic: u16,
) -> (Form, Vec<Handle<PushButton>>) {
    let buttons: Vec<_> =
        labels.iter().chain([&button::help()]).map(|&it| PushButton::new(it)).collect();
    let button_width = |button: &PushButton| button.least_width().max(BUTTON.width);
    let row_width: i32 = buttons.iter().map(|button| button_width(button) + 2 * GAP + 1).sum();
    let lines = |width| Font::SYSTEM.wrap(text, width).len();
    let is_long = lines(NARROW_TEXT) > MOST_NARROW_LINES;
    let width = if is_long { WIDE_TEXT } else { NARROW_TEXT }.max(row_width - TEXT_CORNER.x);
    let height = lines(width).clamp(2, MOST_LINES) as i32 * Font::SYSTEM.height();
    let text_area = Rect::at(TEXT_CORNER, Size::new(width, height));
    let client = Size::new(text_area.right() + 4, text_area.bottom() + BUTTON.height + 2 * GAP);

    let mut form = Form::sized(title, client, topic);
    let picture = match icon {
        Icon::Information => &bitmaps::MESSAGE_INFORMATION,
        Icon::Query => &bitmaps::MESSAGE_QUERY,
        Icon::Warning => &bitmaps::MESSAGE_WARNING,
        Icon::Error => &bitmaps::MESSAGE_ERROR,
    };
    let mono_picture = if icon == Icon::Error { &bitmaps::MESSAGE_ERROR_MONO } else { picture };
    let icon_area =
        Rect::at(ICON_CORNER, picture.size).kept_within(text_area.trim(-TEXT_CORNER.x, 0, 0, 4));
    form.add_at(Picture([picture, mono_picture]), icon_area);
    let is_one_line = lines(width) < 2;
    form.add_at(Label::wrapped(text), text_area.trim(0, if is_one_line { GAP } else { 0 }, 0, 0));
    // Buttons are eleven dialog units apart, which is sixteen pixels and a half.
    let mut half_pixels = 2 * (GAP + 1) + 1;
    let mut handles = Vec::new();
    for button in buttons {
        let size = Size { width: button_width(&button), ..BUTTON };
        let corner = Point::new(half_pixels / 2, text_area.bottom() + GAP);
        handles.push(form.add_at(button, Rect::at(corner, size)));
        half_pixels += 2 * size.width + 33;
    }
    if let Some(help) = handles.pop() {
        form.help_with(help);
    }
    (form, handles)
}
