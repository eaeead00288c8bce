//! Fitting windows to a screen. The rules are the same for separate windows and in full screen,
//! so lengths are in whatever unit the caller has.

use crate::game::Settings;
use crate::gfx::{Rect, Size};

/// The screen that the program is drawn for.
pub const VGA: Size = Size::new(640, 480);

/// The largest whole scale at which `needed` fits in `screen`, but at least 1.
pub fn largest_scale(screen: Size, needed: Size) -> i32 {
    let times = (screen.width / needed.width.max(1)).min(screen.height / needed.height.max(1));
    times.clamp(1, (*Settings::SCALES.end()).into())
}

/// `area`, grown to `smallest`, and then shrunk and moved until all of it is on the screen.
pub fn on_screen(area: Rect, smallest: Size, screen: Rect) -> Rect {
    Rect::at(area.origin(), area.size().max(smallest).min(screen.size())).kept_within(screen)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideBySide {
    pub game: Rect,
    pub help: Rect,
}

/// Puts help where it covers least of the game. It narrows as far as `smallest`, and if that is not
/// enough the game moves aside.
pub fn side_by_side(game: Rect, first: Size, smallest: Size, screen: Rect) -> SideBySide {
    let (left, right) = (game.x - screen.x, screen.right() - game.right());
    let is_on_left = right < first.width && left > right + 1;
    let (near, far) = if is_on_left { (left, right) } else { (right, left) };
    let shift = if near < smallest.width { far.min(first.width - near).max(0) } else { 0 };
    let game = game.offset(if is_on_left { shift } else { -shift }, 0);
    let width = (near + shift).min(first.width).max(smallest.width);
    let x = if is_on_left { game.x - width } else { game.right() };
    let help = on_screen(Rect::new(x, game.y, width, first.height), smallest, screen);
    SideBySide { game, help }
}

/// A change that the program made to a window for a while, such as to make room for a dialog.
#[derive(Clone, Copy, Debug, Default)]
pub struct Displacement {
    pub from: Rect,
    pub to: Rect,
}

impl Displacement {
    /// `current` without the change. A place or a size that the user has chosen since then stays.
    pub fn undo(self, current: Rect) -> Rect {
        let Displacement { from, to } = self;
        let origin = if current.origin() == to.origin() { from } else { current }.origin();
        let size = if current.size() == to.size() { from } else { current }.size();
        Rect::at(origin, size)
    }
}
