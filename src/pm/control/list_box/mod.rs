//! The list box. Only the rows that show are ever read for painting, so a list may be any length.

mod describe;
mod input;
mod layout;
mod paint;
mod selection;

use std::borrow::Cow;

use self::layout::ListLayout;
use self::selection::Selection;
use super::{Align, Extent, FONT, ScrollBar};
use crate::gfx::{Bitmap, Font, Point, Rect};

/// Gives the text of a row of a [supplied](ListBox::supplied) list. Tabs separate its columns.
pub type RowText<'a> = &'a dyn Fn(usize) -> String;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub text: String,
    /// A picture before the text, with one version for colour and one for monochrome.
    pub pictures: Option<[&'static Bitmap; 2]>,
    pub indent: i32,
}

impl<Text: Into<String>> From<Text> for Row {
    fn from(text: Text) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    heading: String,
    width: i32,
    align: Align,
    /// Texts that must show whole in it.
    contents: Vec<String>,
}

impl Column {
    /// It is wider than `width` if its heading is. The last column takes whatever width is left.
    /// If no column has a heading, none shows.
    pub fn new(heading: impl Into<String>, width: i32) -> Self {
        Self { heading: heading.into(), width, align: Align::Left, contents: Vec::new() }
    }

    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Widens the column until each of these texts shows whole.
    pub fn with_room_for(self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { contents: texts.into_iter().map(Into::into).collect(), ..self }
    }

    fn least_width(&self, font: Font) -> i32 {
        let heading = (!self.heading.is_empty())
            .then(|| font.width(&self.heading) + paint::heading_padding(self.align));
        let contents = self.contents.iter().map(|it| font.width(it) + paint::padding(self.align));
        contents.chain(heading).fold(self.width, i32::max)
    }

    /// Aligns the column's text to the right, as numbers should be.
    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct ListBox {
    /// Empty in a supplied list.
    stored: Vec<Row>,
    count: usize,
    font: Font,
    columns: Vec<Column>,
    /// The column that is marked as sorted, and whether downwards.
    sorted: Option<(usize, bool)>,
    selection: Selection,
    top: usize,
    /// The cursor has moved. If it is out of sight, the next layout is to scroll it to here.
    reveal: Option<Reveal>,
    /// The pixels that have scrolled off to the left.
    left: usize,
    bar: ScrollBar,
    sideways_bar: Option<ScrollBar>,
    held: Option<Hold>,
}

#[derive(Clone, Copy, Debug)]
enum Reveal {
    AtEdge,
    InMiddle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    /// A drag over the rows, with the pointer's last position.
    Rows(Point),
    Heading(usize),
}

impl ListBox {
    /// The [`RowText`] to pass for a list that stores its rows.
    pub const STORED: RowText<'static> = &|_| String::new();

    /// A list that stores its rows. Nothing is selected.
    pub fn new(rows: impl IntoIterator<Item = impl Into<Row>>) -> Self {
        let mut list = Self::supplied(0);
        list.set_rows(rows);
        list
    }

    /// A list that asks its owner for the text of a row when it needs it.
    pub fn supplied(count: usize) -> Self {
        Self {
            stored: Vec::new(),
            count,
            font: FONT,
            columns: Vec::new(),
            sorted: None,
            selection: Selection::default(),
            top: 0,
            reveal: None,
            left: 0,
            bar: ScrollBar::vertical(),
            sideways_bar: None,
            held: None,
        }
    }

    /// Lets Shift or a drag select a run of rows, and Ctrl, Space or the right button single ones.
    pub fn multiple(self) -> Self {
        Self { selection: Selection::multiple(), ..self }
    }

    pub fn columns(self, columns: impl IntoIterator<Item = Column>) -> Self {
        Self { columns: columns.into_iter().collect(), ..self }
    }

    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Adds a horizontal scroll bar, so that long rows need not be shortened.
    pub fn scrolling_sideways(self) -> Self {
        Self { sideways_bar: Some(ScrollBar::horizontal()), ..self }
    }

    pub fn selecting(mut self, row: usize) -> Self {
        self.select(row);
        self
    }

    /// The height that shows this many rows of the system font, with no headings.
    pub const fn height_for(rows: usize) -> i32 {
        rows as i32 * FONT.height() + layout::FRAME_HEIGHT
    }

    /// The width that shows every column. A list without columns shows its longest stored row,
    /// unless it can scroll sideways.
    pub fn least_width(&self) -> i32 {
        let row_width = |row: &Row| paint::text_start(row) + self.font.width(&row.text);
        let inside = match (&self.columns[..], &self.sideways_bar) {
            ([], None) => self.stored.iter().map(row_width).fold(0, i32::max) + paint::MARGIN,
            (columns, _) => {
                let gutters = columns.len().saturating_sub(1) as i32 * paint::GUTTER;
                columns.iter().map(|column| column.least_width(self.font)).sum::<i32>() + gutters
            }
        };
        inside + layout::FRAME_WIDTH
    }

    /// The reverse of [`height_for`](Self::height_for).
    pub(super) fn rows_in(height: i32) -> usize {
        ((height - layout::FRAME_HEIGHT).max(0) / FONT.height()) as usize
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Changes the length of a supplied list. Rows that are still there stay selected.
    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.selection.truncate(count);
    }

    /// Starts afresh with other rows.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = impl Into<Row>>) {
        self.stored = rows.into_iter().map(Into::into).collect();
        self.count = self.stored.len();
        self.deselect();
        (self.top, self.left) = (0, 0);
    }

    pub fn set_heading(&mut self, column: usize, heading: &str) {
        heading.clone_into(&mut self.columns[column].heading);
    }

    /// Marks the heading of the column by which the owner has sorted the rows.
    pub fn set_sorted(&mut self, column: usize, is_descending: bool) {
        self.sorted = Some((column, is_descending));
    }

    /// The row with the cursor, which is the selected one unless there can be several.
    pub fn selection(&self) -> Option<usize> {
        self.selection.cursor()
    }

    /// The selected rows, from the top down.
    pub fn selected_rows(&self) -> impl Iterator<Item = usize> {
        self.selection.rows()
    }

    /// Selects `row` alone, or the last row if there are fewer. A row that is out of sight comes
    /// to the middle, so that those after it show too.
    pub fn select(&mut self, row: usize) {
        if let Some(last) = self.count.checked_sub(1) {
            self.selection.select(row.min(last));
            self.reveal = Some(Reveal::InMiddle);
        }
    }

    /// Puts `row` at the top, or as near to it as the rows below allow.
    pub fn scroll_to(&mut self, row: usize) {
        self.top = row;
    }

    /// Selects these rows and no others, in a list that allows several. The cursor stays where it
    /// is.
    pub fn select_only(&mut self, rows: impl IntoIterator<Item = usize>) {
        self.selection.select_only(rows.into_iter().filter(|&row| row < self.count));
    }

    pub fn select_all(&mut self) {
        self.selection.select_all(self.count);
    }

    pub fn deselect(&mut self) {
        self.selection.truncate(0);
    }

    /// The rows that show in `area`, each with its place. The last may be cut by up to half, since
    /// a blank strip that high would look like the end of the list.
    pub fn visible_rows(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let layout = ListLayout::new(self, area);
        let Extent { position, page, .. } = self.extent(&layout);
        let rows = position..self.count.min(position + page + 1);
        rows.map(move |row| (row, layout.row(row - position).intersection(layout.rows)))
            .filter(move |(_, place)| 2 * place.height >= layout.row_height)
    }

    /// The headings that show in `area`, each with its place.
    pub fn headings(&self, area: Rect) -> impl Iterator<Item = (&str, Rect)> {
        let strip = ListLayout::new(self, area).headings;
        let cells = self.cells(strip).filter(move |_| !strip.is_empty());
        cells.map(|(column, cell)| (column.heading.as_str(), cell))
    }

    pub fn row_at(&self, point: Point, area: Rect) -> Option<usize> {
        self.visible_rows(area).find(|(_, place)| place.contains(point)).map(|(row, _)| row)
    }

    pub fn row(&self, index: usize, supply: RowText) -> Cow<'_, Row> {
        self.stored.get(index).map_or_else(|| Cow::Owned(supply(index).into()), Cow::Borrowed)
    }

    pub(super) fn stored_text(&self, index: usize) -> Option<&str> {
        self.stored.get(index).map(|row| row.text.as_str())
    }

    pub(super) fn is_scrolling(&self) -> bool {
        self.bar.is_held()
    }

    /// Cuts a row, or the strip of headings, into columns.
    fn cells(&self, strip: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        let mut rest = strip;
        self.columns.iter().enumerate().map(move |(index, column)| {
            let is_last = index + 1 == self.columns.len();
            let width =
                if is_last { rest.width } else { column.least_width(self.font) + paint::GUTTER };
            let cell;
            (cell, rest) = rest.split_left(width);
            (column, cell)
        })
    }

    fn extent(&self, layout: &ListLayout) -> Extent {
        let page = layout.page();
        let hidden = self.selection().filter(|row| !(self.top..self.top + page).contains(row));
        let top = match hidden.zip(self.reveal) {
            Some((row, Reveal::AtEdge)) => self.top.clamp((row + 1).saturating_sub(page), row),
            Some((row, Reveal::InMiddle)) => row.saturating_sub(page / 2),
            None => self.top,
        };
        Extent {
            total: self.count,
            page,
            position: top.min(self.count.saturating_sub(page)),
            line: 1,
        }
    }

    /// Reaches to the end of the longest row that shows.
    fn sideways_extent(&self, area: Rect, supply: RowText) -> Extent {
        let page = ListLayout::new(self, area).rows.width as usize;
        let widths = self.visible_rows(area).map(|(index, _)| {
            let row = self.row(index, supply);
            paint::text_start(&row) + self.font.width(&row.text) + paint::MARGIN
        });
        let total = (widths.max().unwrap_or(0) as usize).max(self.left + page);
        Extent { total, page, position: self.left, line: 8 }
    }
}
