//! How a list box looks.

use super::{Hold, ListBox, ListLayout, Row, RowText};
use crate::gfx::{Color, Ink, Painter, Point, Rect, bitmaps};
use crate::pm::control::{Align, State, draw};
use crate::pm::theme::Theme;

/// Either side of the text in a row or a cell.
pub const MARGIN: i32 = 2;

/// Kept clear after each column but the last, so that a full cell does not run into the next.
pub const GUTTER: i32 = 7;

/// From the left of a row to its text.
pub fn text_start(row: &Row) -> i32 {
    MARGIN + row.indent + row.pictures.map_or(0, |[picture, _]| picture.size.width + 3)
}

/// What a cell needs beside its text. A column of numbers keeps its distance from the next.
pub fn padding(align: Align) -> i32 {
    MARGIN + if align == Align::Right { 3 * MARGIN } else { MARGIN }
}

/// What a heading needs beside its text: also its bevel, and the mark of the sorted column.
pub fn heading_padding(align: Align) -> i32 {
    padding(align) + 1 + bitmaps::SCROLL_UP.size.width + 2 * MARGIN
}

impl ListBox {
    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        area: Rect,
        state: State,
        supply: RowText,
    ) {
        let layout = ListLayout::new(self, area);
        self.paint_frame(painter, theme, &layout);
        self.paint_headings(painter, theme, area);
        for (index, place) in self.visible_rows(area) {
            let is_selected = self.selection.contains(index);
            // In monochrome, reverse video is kept for the control that has the focus.
            let is_reversed = is_selected && (!theme.is_mono || state == State::Focused);
            if is_reversed {
                painter.fill(place, theme.selection);
            } else if is_selected {
                // The small font's tails reach the row's last line, where they would join this one.
                painter.outline(place.trim(0, 0, 0, -1), theme.selection);
            }
            let ink = if is_reversed { theme.selected_text } else { theme.text };
            let row = self.row(index, supply);
            self.paint_row(&mut painter.clipped(place), theme, place, &row, ink);
        }
        if state == State::Focused {
            self.paint_cursor(painter, theme, area);
        }
        self.bar.paint(painter, theme, layout.bar, self.extent(&layout));
        if let Some(bar) = &self.sideways_bar {
            bar.paint(painter, theme, layout.sideways_bar, self.sideways_extent(area, supply));
        }
        draw::focus_frame(painter, theme, area, state);
        draw::gray_if_disabled(painter, theme, area, state);
    }

    fn paint_frame(&self, painter: &mut Painter, theme: &Theme, layout: &ListLayout) {
        let body = layout.body;
        painter.fill(body, theme.shadow);
        painter.fill(body.trim(1, 1, 0, 0), theme.light);
        painter.fill(layout.rows.trim(0, 0, 0, -1), theme.field);
        if self.sideways_bar.is_none() {
            painter.hline(body.x, body.bottom() - 2, body.width, theme.shadow);
            painter.hline(body.x, body.bottom() - 1, body.width, theme.light);
            if theme.is_mono {
                // The line moves down to meet the scroll bar's, which here is black too.
                painter.hline(body.x + 1, body.bottom() - 2, body.width - 1, theme.light);
                painter.hline(body.x, body.bottom() - 1, body.width, theme.shadow);
            }
        }
    }

    fn paint_headings(&self, painter: &mut Painter, theme: &Theme, area: Rect) {
        for (index, (heading, place)) in self.headings(area).enumerate() {
            let is_down = self.held == Some(Hold::Heading(index));
            let mut face = draw::small_button(painter, theme, place, is_down).trim(1, 1, 0, 1);
            if let Some((_, is_descending)) = self.sorted.filter(|&(column, _)| column == index) {
                let mark = if is_descending { &bitmaps::SCROLL_DOWN } else { &bitmaps::SCROLL_UP };
                let corner;
                (corner, face) = face.split_right(mark.size.width + 2 * MARGIN);
                draw::stencil(painter, corner.centered(mark.size).origin(), mark, theme.text);
            }
            if index + 1 < self.columns.len() {
                face = face.trim(0, 0, GUTTER, 0);
            }
            self.paint_cell(painter, face, heading, self.columns[index].align, theme.static_text);
        }
    }

    fn paint_row(&self, painter: &mut Painter, theme: &Theme, place: Rect, row: &Row, ink: Ink) {
        let place = place.offset(-(self.left as i32), 0);
        if let Some(pictures) = row.pictures {
            let picture = pictures[usize::from(theme.is_mono)];
            painter.bitmap(place.origin().offset(MARGIN + row.indent, 1), picture);
        }
        let rest = place.trim(text_start(row) - MARGIN, 0, 0, 0);
        if self.sideways_bar.is_some() {
            painter.text(place.origin().offset(text_start(row), 0), &row.text, self.font, ink);
        } else if self.columns.is_empty() {
            self.paint_cell(painter, rest, &row.text, Align::Left, ink);
        } else {
            let mut texts = row.text.split('\t').peekable();
            for (column, mut cell) in self.cells(rest) {
                let Some(text) = texts.next() else { break };
                // The last cell of a short row may run on into the columns that it leaves empty.
                if texts.peek().is_none() && column.align == Align::Left {
                    cell.width = rest.right() - cell.x;
                }
                let cell = cell.trim(0, 0, if cell.right() < rest.right() { GUTTER } else { 0 }, 0);
                self.paint_cell(painter, cell, text, column.align, ink);
            }
        }
    }

    fn paint_cell(&self, painter: &mut Painter, cell: Rect, text: &str, align: Align, ink: Ink) {
        let room = cell.trim(MARGIN, 0, padding(align) - MARGIN, 0);
        let text = self.font.shorten(text, room.width);
        let x = align.start(room, self.font.width(&text));
        painter.text(Point::new(x, cell.y), &text, self.font, ink);
    }

    /// With nothing selected, the dots go round the top row's place.
    fn paint_cursor(&self, painter: &mut Painter, theme: &Theme, area: Rect) {
        let Some(cursor) = self.selection() else {
            return draw::focus_dots(painter, theme, ListLayout::new(self, area).row(0));
        };
        if let Some((_, place)) = self.visible_rows(area).find(|&(row, _)| row == cursor) {
            let color = if self.selection.contains(cursor) { Color::White } else { theme.focus };
            painter.outline(place, Ink::halftone(color));
        }
    }
}
