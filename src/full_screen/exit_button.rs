//! The way out of full screen is always in sight. While a window covers the icon for it, a button
//! stands in for the icon.

use super::icons::Icons;
use super::stack::{WindowId, WindowStack};
use crate::app::Window;
use crate::gfx::{Font, Painter, Rect, Size};
use crate::pm::description::{Element, Role};
use crate::pm::frame::{self, TITLE_HEIGHT};
use crate::pm::theme::Theme;
use crate::text::desktop;

const FONT: Font = Font::SMALL;

/// Where the button is, if it is needed: in a bare corner of the desktop, or else at the empty end
/// of an action bar, where it hides nothing. `spare_bar` gives that end, in the window's own pixels.
pub fn area(
    stack: &WindowStack,
    icons: &Icons,
    spare_bar: impl Fn(Window) -> Option<Rect>,
) -> Option<Rect> {
    if !stack.covers(icons.exit_area(), None) {
        return None;
    }
    let (screen, size) =
        (stack.screen(), Size::new(FONT.width(desktop::leave()) + 12, TITLE_HEIGHT));
    let [top, bottom] = [screen.split_top(size.height).0, screen.split_bottom(size.height).0];
    let (left, right) =
        (|row: Rect| row.split_left(size.width).0, |row: Rect| row.split_right(size.width).0);
    let corners = [left(bottom), right(top), right(bottom), left(top)];
    let is_bare = |&area: &Rect| !stack.covers(area, None) && !icons.has_icon_in(area);
    let on_bar = |(id, window): (WindowId, Rect)| {
        let WindowId::App(name) = id else { return None };
        let spare = spare_bar(name)?.offset(window.x, window.y).inset(1);
        let area = Rect::at(right(spare).origin(), size);
        (spare.width >= size.width && !stack.covers(area, Some(id))).then_some(area)
    };
    let on_any_bar = || stack.visible().rev().find_map(on_bar);
    Some(corners.into_iter().find(is_bare).or_else(on_any_bar).unwrap_or(left(bottom)))
}

pub fn describe(area: Rect) -> Element {
    Element::new(Role::Button, desktop::leave(), area).clicked_at(area.center())
}

pub fn paint(painter: &mut Painter, theme: &Theme, area: Rect, is_down: bool) {
    let face = frame::paint_button(painter, theme, area, is_down);
    painter.centered_text(face, desktop::leave(), FONT, theme.text);
}
