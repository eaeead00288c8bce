//! The scroll bar. Its owner keeps the scroll position; the bar remembers only which part is being
//! held.

use super::draw;
use crate::gfx::{Bitmap, Painter, Point, Rect, bitmaps};
use crate::pm::input::{Button, Input};
use crate::pm::theme::Theme;

const ARROW_LENGTH: i32 = 15;
const LEAST_THUMB_LENGTH: i32 = 10;

/// How much there is and how much of it shows, in any one unit: rows or pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub total: usize,
    pub page: usize,
    /// The first unit that shows.
    pub position: usize,
    /// How far an arrow scrolls.
    pub line: usize,
}

impl Extent {
    pub fn last_position(self) -> usize {
        self.total.saturating_sub(self.page)
    }

    /// The position after scrolling by `distance`, which stops at either end.
    pub fn moved(self, distance: isize) -> usize {
        self.position.saturating_add_signed(distance).min(self.last_position())
    }
}

#[derive(Clone, Debug)]
pub struct ScrollBar {
    is_vertical: bool,
    held: Option<Hold>,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    part: Part,
    pointer: Point,
    /// From the start of the thumb to where it was picked up.
    grip: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    LineBack,
    PageBack,
    Thumb,
    PageOn,
    LineOn,
}

impl ScrollBar {
    /// The width of a vertical bar or the height of a horizontal one, with both its edge lines.
    pub const THICKNESS: i32 = 14;

    pub const fn vertical() -> Self {
        Self { is_vertical: true, held: None }
    }

    pub const fn horizontal() -> Self {
        Self { is_vertical: false, held: None }
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Returns the position to scroll to, which may be unchanged, or `None` if the input was not
    /// for this bar.
    pub fn handle(&mut self, input: &Input, area: Rect, extent: Extent) -> Option<usize> {
        let layout = BarLayout::new(self.is_vertical, area, extent);
        match *input {
            Input::ButtonDown { button: Button::Left, at, .. } if area.contains(at) => {
                let grip = layout.along(at) - layout.thumb_start;
                self.held = layout.part_at(at).map(|part| Hold { part, pointer: at, grip });
                Some(self.step(&layout, extent))
            }
            Input::Repeat if self.is_held() => Some(self.step(&layout, extent)),
            Input::PointerMove { at } => {
                let hold = self.held.as_mut()?;
                hold.pointer = at;
                Some(match hold.part {
                    Part::Thumb => layout.position_for(layout.along(at) - hold.grip, extent),
                    _ => extent.position,
                })
            }
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate => {
                self.held.take().map(|_| extent.position)
            }
            _ => None,
        }
    }

    /// The part that is held, while the pointer is on it. So paging stops when the thumb arrives.
    fn part_down(&self, layout: &BarLayout) -> Option<Part> {
        let hold = self.held?;
        layout.part_at(hold.pointer).filter(|&part| part == hold.part)
    }

    fn step(&self, layout: &BarLayout, extent: Extent) -> usize {
        let (line, page) = (extent.line as isize, extent.page.max(1) as isize);
        extent.moved(match self.part_down(layout) {
            Some(Part::LineBack) => -line,
            Some(Part::LineOn) => line,
            Some(Part::PageBack) => -page,
            Some(Part::PageOn) => page,
            Some(Part::Thumb) | None => 0,
        })
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, extent: Extent) {
        let layout = BarLayout::new(self.is_vertical, area, extent);
        let painter = &mut painter.clipped(area);
        painter.fill(area, theme.edge);
        painter.hline(area.x, area.y, area.width, theme.shadow);
        painter.vline(area.x, area.y, area.height - 1, theme.shadow);
        let can_scroll = extent.last_position() > 0;
        painter.fill(area.inset(1), if can_scroll { theme.scroll_track } else { theme.face });
        if can_scroll {
            paint_thumb(painter, theme, layout.rect(Part::Thumb));
        }

        let (back, on) = if self.is_vertical {
            (&bitmaps::SCROLL_UP, &bitmaps::SCROLL_DOWN)
        } else {
            (&bitmaps::SCROLL_LEFT, &bitmaps::SCROLL_RIGHT)
        };
        for (part, arrow, is_usable) in [
            (Part::LineBack, back, can_scroll && extent.position > 0),
            (Part::LineOn, on, extent.position < extent.last_position()),
        ] {
            let is_down = is_usable && self.part_down(&layout) == Some(part);
            paint_arrow(
                painter,
                theme,
                layout.rect(part),
                ArrowButton { arrow, is_usable, is_down },
            );
        }
    }
}

struct ArrowButton {
    arrow: &'static Bitmap,
    is_usable: bool,
    is_down: bool,
}

fn paint_arrow(painter: &mut Painter, theme: &Theme, area: Rect, button: ArrowButton) {
    let face = draw::small_button(painter, theme, area, button.is_down);
    if theme.is_mono {
        painter.outline(area.inset(-1), theme.shadow);
    }
    let ink = match (button.is_usable, theme.is_mono) {
        (true, _) => theme.text,
        (false, true) => theme.disabled_text,
        (false, false) => theme.light,
    };
    // The odd pixel of a button's length goes before the arrow, except in front of the left one.
    let nudge = Point::new((button.arrow == &bitmaps::SCROLL_RIGHT).into(), 0);
    let nudge = nudge.offset(0, (button.arrow == &bitmaps::SCROLL_DOWN).into());
    draw::stencil(painter, face.centered(button.arrow.size).origin() + nudge, button.arrow, ink);
}

/// Unlike the buttons, the thumb has square corners.
fn paint_thumb(painter: &mut Painter, theme: &Theme, area: Rect) {
    painter.fill(area, theme.shadow);
    painter.fill(area.trim(0, 0, 1, 1), theme.light);
    painter.hline(area.x, area.y, area.width, theme.light);
    painter.fill(area.inset(1), theme.face);
    if theme.is_mono {
        painter.outline(area.inset(-1), theme.shadow);
    }
}

/// Where the parts are, measured along the bar from inside its first edge line.
struct BarLayout {
    is_vertical: bool,
    inside: Rect,
    length: i32,
    arrow_length: i32,
    thumb_start: i32,
    thumb_length: i32,
}

impl BarLayout {
    fn new(is_vertical: bool, area: Rect, extent: Extent) -> Self {
        let inside = area.inset(1);
        let length = if is_vertical { inside.height } else { inside.width };
        let arrow_length = ARROW_LENGTH.min(length / 2);
        let track = length - 2 * arrow_length;
        let proportional = scale(track as usize, extent.page, extent.total) as i32;
        let thumb_length = proportional.max(LEAST_THUMB_LENGTH).min(track);
        let travelled =
            scale((track - thumb_length) as usize, extent.position, extent.last_position());
        let thumb_start = arrow_length + travelled as i32;
        Self { is_vertical, inside, length, arrow_length, thumb_start, thumb_length }
    }

    fn along(&self, point: Point) -> i32 {
        if self.is_vertical { point.y - self.inside.y } else { point.x - self.inside.x }
    }

    fn rect(&self, part: Part) -> Rect {
        let thumb_end = self.thumb_start + self.thumb_length;
        let track_end = self.length - self.arrow_length;
        let (start, end) = match part {
            Part::LineBack => (0, self.arrow_length),
            Part::PageBack => (self.arrow_length, self.thumb_start),
            Part::Thumb => (self.thumb_start, thumb_end),
            Part::PageOn => (thumb_end, track_end),
            Part::LineOn => (track_end, self.length),
        };
        if self.is_vertical {
            self.inside.trim(0, start, 0, self.length - end)
        } else {
            self.inside.trim(start, 0, self.length - end, 0)
        }
    }

    fn part_at(&self, point: Point) -> Option<Part> {
        let parts = [Part::LineBack, Part::PageBack, Part::Thumb, Part::PageOn, Part::LineOn];
        parts.into_iter().find(|&part| self.rect(part).contains(point))
    }

    /// The position that puts the thumb at `start`. Many may share a pixel, so a thumb that has
    /// not moved keeps its own.
    fn position_for(&self, start: i32, extent: Extent) -> usize {
        let travel = self.length - 2 * self.arrow_length - self.thumb_length;
        let travelled = start - self.arrow_length;
        if start == self.thumb_start && (1..travel).contains(&travelled) || travel == 0 {
            return extent.position;
        }
        scale(extent.last_position(), travelled.max(0) as usize, travel as usize)
    }
}

/// `part / total` of `whole`, to the nearest unit and never more than all of it.
fn scale(whole: usize, part: usize, total: usize) -> usize {
    let (part, total) = (part.min(total) as u128, total.max(1) as u128);
    ((whole as u128 * part + total / 2) / total) as usize
}
