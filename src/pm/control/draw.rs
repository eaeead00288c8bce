//! Strokes that several controls share.

use super::{FONT, State};
use crate::gfx::{Bitmap, Ink, Painter, Point, Rect};
use crate::pm::label;
use crate::pm::theme::Theme;

/// The side of a check box or a radio button.
const MARK: i32 = 13;
/// From a mark's left edge to its label.
const MARK_TO_LABEL: i32 = 16;

/// A groove: a dark rectangle, and a light one a pixel lower and further right.
pub fn etched_frame(painter: &mut Painter, theme: &Theme, area: Rect) {
    painter.outline(area.trim(1, 1, 0, 0), theme.light);
    painter.outline(area.trim(0, 0, 1, 1), theme.shadow);
}

/// The paper and frame of anything that looks like an entry field.
pub fn field(painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
    painter.fill(area, theme.light);
    painter.fill(area.inset(2), theme.field);
    etched_frame(painter, theme, area);
    focus_frame(painter, theme, area.trim(0, 0, 1, 1), state);
}

/// A small button with a bevel of one pixel. Returns the place for its mark.
pub fn small_button(painter: &mut Painter, theme: &Theme, area: Rect, is_down: bool) -> Rect {
    painter.fill(area, theme.face);
    if is_down {
        painter.bevel(area, theme.shadow, theme.light);
        area.offset(1, 1)
    } else {
        painter.bevel(area, theme.light, theme.shadow);
        area
    }
}

/// The shape of `bitmap`, in one ink.
pub fn stencil(painter: &mut Painter, at: Point, bitmap: &Bitmap, ink: Ink) {
    painter.recolored_bitmap(at, bitmap, |_| ink);
}

pub fn focus_dots(painter: &mut Painter, theme: &Theme, area: Rect) {
    painter.outline(area, Ink::halftone(theme.focus));
}

/// A label in `cell`, with the mark of the focus if it has that: dots round it, or in monochrome,
/// where dots are lost among the other lines, reverse video.
pub fn focusable_label(
    painter: &mut Painter,
    theme: &Theme,
    cell: Rect,
    text: &str,
    is_focused: bool,
) {
    let is_reversed = is_focused && theme.is_mono;
    if is_reversed {
        painter.fill(cell.trim(-1, 0, -2, 0), theme.selection);
    }
    let ink = if is_reversed { theme.selected_text } else { theme.text };
    label::paint(painter, cell.origin(), text, ink);
    if is_focused && !is_reversed {
        focus_dots(painter, theme, cell.inset(-1));
    }
}

/// In monochrome, thickens the outline of a field or a list that has the focus.
pub fn focus_frame(painter: &mut Painter, theme: &Theme, outline: Rect, state: State) {
    if theme.is_mono && state == State::Focused {
        for margin in -1..=1 {
            painter.outline(outline.inset(margin), theme.text);
        }
    }
}

/// Halftones a control that is disabled.
pub fn gray_if_disabled(painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
    if state == State::Disabled {
        painter.fill(area, theme.disabled_overlay);
    }
}

/// A check box or a radio button.
pub struct Toggle<'a> {
    pub mark: &'a Bitmap,
    pub label: &'a str,
    pub is_down: bool,
}

impl Toggle<'_> {
    /// The width of the box or circle, its label, and the mark of the focus round that.
    pub fn width(label: &str) -> i32 {
        MARK_TO_LABEL + label::width(label) + 2
    }

    /// Draws the mark at the left of `area`, halfway down, and the label beside it.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let top = area.y + (area.height - FONT.height()) / 2;
        let mark = Rect::new(area.x, top + 2, MARK, MARK);
        painter.bitmap(mark.origin(), self.mark);
        if self.is_down {
            painter.fill(mark.inset(3), Ink::halftone(theme.focus));
        }
        let cell = Rect::new(area.x + MARK_TO_LABEL, top, label::width(self.label), FONT.height());
        focusable_label(painter, theme, cell, self.label, state == State::Focused);
        gray_if_disabled(painter, theme, area, state);
    }
}
