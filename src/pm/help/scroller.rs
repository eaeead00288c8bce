//! Rows of text in a window with two scroll bars.

use std::ops::Range;

use crate::gfx::{Font, Painter, Point, Rect};
use crate::pm::control::{Extent, ScrollBar};
use crate::pm::input::{Input, Key, Modifiers};
use crate::pm::theme::Theme;

pub const ROW_HEIGHT: i32 = Font::SYSTEM.height();
/// What a bar takes from the window. Its last line is shared with the frame.
const BAR_ROOM: i32 = ScrollBar::THICKNESS - 1;
const ROWS_PER_NOTCH: isize = 3;

pub struct Scroller {
    /// The area of the text together with the scroll bars.
    pub body: Rect,
    pub rows: usize,
    /// The width of the widest row.
    pub width: i32,
    pub top: usize,
    left: usize,
    bar: ScrollBar,
    sideways_bar: ScrollBar,
}

impl Scroller {
    pub fn new() -> Scroller {
        let (bar, sideways_bar) = (ScrollBar::vertical(), ScrollBar::horizontal());
        Scroller { body: Rect::default(), rows: 0, width: 0, top: 0, left: 0, bar, sideways_bar }
    }

    pub fn text_area(&self) -> Rect {
        self.body.trim(0, 0, BAR_ROOM, BAR_ROOM)
    }

    pub fn page(&self) -> usize {
        (self.text_area().height / ROW_HEIGHT).max(1) as usize
    }

    fn extent(&self) -> Extent {
        let extent = Extent { total: self.rows, page: self.page(), position: self.top, line: 1 };
        Extent { position: extent.moved(0), ..extent }
    }

    fn sideways_extent(&self) -> Extent {
        let (total, page) = (self.width.max(0) as usize, self.text_area().width as usize);
        let extent = Extent { total, page, position: self.left, line: 12 };
        Extent { position: extent.moved(0), ..extent }
    }

    fn bar_areas(&self) -> (Rect, Rect) {
        let text_area = self.text_area();
        (
            Rect::new(
                text_area.right(),
                text_area.y - 1,
                ScrollBar::THICKNESS,
                text_area.height + 2,
            ),
            Rect::new(
                text_area.x - 1,
                text_area.bottom(),
                text_area.width + 2,
                ScrollBar::THICKNESS,
            ),
        )
    }

    /// The rows that are in sight. The last may show only in part.
    pub fn visible_rows(&self) -> Range<usize> {
        let top = self.extent().position;
        top..self.rows.min(top + self.page() + 1)
    }

    /// Where a visible row begins in the window.
    pub fn corner(&self, row: usize) -> Point {
        let below_top = (row - self.extent().position) as i32;
        let left = self.sideways_extent().position as i32;
        self.text_area().origin().offset(-left, below_top * ROW_HEIGHT)
    }

    /// `None` for a row that does not show.
    pub fn row_area(&self, row: usize) -> Option<Rect> {
        let corner = self.visible_rows().contains(&row).then(|| self.corner(row))?;
        Some(Rect { y: corner.y, height: ROW_HEIGHT, ..self.text_area() })
    }

    pub fn row_at(&self, at: Point) -> Option<usize> {
        let row = |at: Point| self.extent().position + ((at.y - self.body.y) / ROW_HEIGHT) as usize;
        self.text_area().contains(at).then(|| row(at)).filter(|&row| row < self.rows)
    }

    /// Scrolls by the least amount that brings the row into sight.
    pub fn reveal(&mut self, row: usize) {
        self.top = self.extent().position.clamp((row + 1).saturating_sub(self.page()), row);
    }

    /// Says whether the input was for scrolling.
    pub fn handle(&mut self, input: &Input) -> bool {
        let (down, across) = (self.extent(), self.sideways_extent());
        let (bar_area, sideways_area) = self.bar_areas();
        let (page, line, width) = (down.page as isize, across.line as isize, across.page as isize);
        let (top, left) = match *input {
            Input::Wheel { notches, .. } => {
                (Some(down.moved(notches as isize * ROWS_PER_NOTCH)), None)
            }
            Input::KeyDown { key, modifiers, .. } => match (key, modifiers == Modifiers::CTRL) {
                (Key::Left, _) => (None, Some(across.moved(-line))),
                (Key::Right, _) => (None, Some(across.moved(line))),
                (Key::PageUp, true) => (None, Some(across.moved(-width))),
                (Key::PageDown, true) => (None, Some(across.moved(width))),
                (Key::PageUp, _) => (Some(down.moved(-page)), None),
                (Key::PageDown, _) => (Some(down.moved(page)), None),
                (Key::Up, _) => (Some(down.moved(-1)), None),
                (Key::Down, _) => (Some(down.moved(1)), None),
                (Key::Home, _) => (Some(0), Some(0)),
                (Key::End, _) => (Some(down.last_position()), None),
                _ => (None, None),
            },
            _ => (
                self.bar.handle(input, bar_area, down),
                self.sideways_bar.handle(input, sideways_area, across),
            ),
        };
        (self.top, self.left) = (top.unwrap_or(self.top), left.unwrap_or(self.left));
        top.or(left).is_some()
    }

    pub fn paint_bars(&self, painter: &mut Painter, theme: &Theme) {
        let (bar_area, sideways_area) = self.bar_areas();
        self.sideways_bar.paint(painter, theme, sideways_area, self.sideways_extent());
        self.bar.paint(painter, theme, bar_area, self.extent());
    }
}
