//! The way out of full screen is always in sight. While a window covers the icon for it, there is
//! a button on a title bar.

use super::stack::{WindowId, WindowStack};
use crate::gfx::{Font, Painter, Rect, Size};
use crate::pm::description::{Element, Role};
use crate::pm::frame::{self, BORDER, TITLE_HEIGHT};
use crate::pm::theme::Theme;
use crate::text::desktop;

const FONT: Font = Font::SMALL;
/// From the left of a window to the end of its title, without the title's own words.
const TITLE_ROOM: i32 = BORDER + TITLE_HEIGHT + 20;

/// The first title bar that has room for it in sight, or else the screen's corner.
pub fn area(stack: &WindowStack, icon: Rect, titles: &[(WindowId, String)]) -> Option<Rect> {
    if !stack.covers(icon, None) {
        return None;
    }
    let size = Size::new(FONT.width(desktop::leave()) + 12, TITLE_HEIGHT);
    let on_title = |(id, title): &(WindowId, String), is_at_right: bool| {
        let window = stack.area(*id).filter(|_| !stack.is_minimized(*id))?;
        let inside = window.inset(if stack.is_maximized(*id) { 0 } else { BORDER });
        let before_buttons = inside.right() - 2 * TITLE_HEIGHT - size.width;
        let after_title = window.x + TITLE_ROOM + Font::SYSTEM.width(title);
        let left = if is_at_right { before_buttons } else { after_title };
        let area = Rect::new(left, inside.y, size.width, size.height);
        (after_title <= before_buttons && !stack.covers(area, Some(*id))).then_some(area)
    };
    let on_any_title = |is_at_right| titles.iter().find_map(|it| on_title(it, is_at_right));
    let corner = stack.screen().split_bottom(size.height).0.split_right(size.width).0;
    // Beside a title it is where one drags the window, but that is better than over a push button.
    let beside_title = || on_any_title(false).filter(|_| stack.covers(corner, None));
    Some(on_any_title(true).or_else(beside_title).unwrap_or(corner))
}

pub fn describe(area: Rect) -> Element {
    Element::new(Role::Button, desktop::leave(), area).clicked_at(area.center())
}

pub fn paint(painter: &mut Painter, theme: &Theme, area: Rect, is_down: bool) {
    let face = frame::paint_button(painter, theme, area, is_down);
    painter.centered_text(face, desktop::leave(), FONT, theme.text);
}
