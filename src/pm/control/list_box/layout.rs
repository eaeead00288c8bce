//! Where the parts of a list box are.

use super::ListBox;
use crate::gfx::Rect;
use crate::pm::control::ScrollBar;

/// The frame takes two pixels above the rows and two below.
pub const FRAME_HEIGHT: i32 = 4;

/// The frame takes two pixels left of the rows, and on their right one pixel and the scroll bar.
pub const FRAME_WIDTH: i32 = 3 + ScrollBar::THICKNESS;

#[derive(Clone, Copy)]
pub struct ListLayout {
    /// The headings and the rows, with their frame.
    pub body: Rect,
    /// Empty if the list has no column headings.
    pub headings: Rect,
    pub rows: Rect,
    pub bar: Rect,
    /// Empty if the list does not scroll sideways.
    pub sideways_bar: Rect,
    pub row_height: i32,
}

impl ListLayout {
    pub fn new(list: &ListBox, area: Rect) -> Self {
        let row_height = list.font.height();
        let sideways_height = if list.sideways_bar.is_some() { ScrollBar::THICKNESS } else { 0 };
        let (below, above) = area.split_bottom(sideways_height);
        let (bar, body) = above.split_right(ScrollBar::THICKNESS);
        let has_headings = list.columns.iter().any(|column| !column.heading.is_empty());
        let (headings, rest) =
            body.trim(1, 1, 0, 0).split_top(if has_headings { row_height + 2 } else { 0 });
        let sideways_bar = Rect { width: body.width, ..below };
        Self { body, headings, rows: rest.trim(1, 1, 1, 2), bar, sideways_bar, row_height }
    }

    /// How many whole rows show.
    pub fn page(&self) -> usize {
        (self.rows.height / self.row_height).max(1) as usize
    }

    /// The place of the row that is `index` below the top one.
    pub fn row(&self, index: usize) -> Rect {
        Rect {
            y: self.rows.y + index as i32 * self.row_height,
            height: self.row_height,
            ..self.rows
        }
    }
}
