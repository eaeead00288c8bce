//! Measuring a [`Layout`], and giving each of its controls a place in the form.

use super::control::{Control, ControlKind};
use super::layout::{Content, Item, Layout, Series};
use super::{Id, Slot};
use crate::gfx::{Font, Rect, Size};
use crate::pm::control::{GroupBox, Label, Notebook};
use crate::pm::label;

/// The least room between a prompt and its field.
const PROMPT_GAP: i32 = 4;
/// What the title bar needs beside its text: the system button, and a margin on each side.
const TITLE_PADDING: i32 = 38;
/// A title may hold the name of a file, which must not make a dialog wider than the screen.
const WIDEST_TITLE: i32 = 480;

/// Places the controls of `whole`, and returns the size of the client that they need. Prompts and
/// group boxes are added to the slots.
pub(super) fn place(whole: &Layout, title: &str, slots: &mut Vec<Slot>) -> Size {
    let mut placer = Placer { slots };
    let title = (Font::SYSTEM.width(title) + TITLE_PADDING).min(WIDEST_TITLE);
    let width = placer.width(whole).max(title);
    let client = Size::new(width, placer.height(whole, width));
    placer.place(whole, client.into(), None);
    client
}

struct Placer<'a> {
    slots: &'a mut Vec<Slot>,
}

impl Placer<'_> {
    fn add(&mut self, slot: Slot) -> Id {
        self.slots.push(slot);
        Id(self.slots.len() - 1)
    }

    fn control(&self, id: Id) -> &Control {
        &self.slots[id.0].control
    }

    fn as_notebook(&self, frame: &Layout) -> Option<&Notebook> {
        if let Content::Control(id) = frame.content { Notebook::of(self.control(id)) } else { None }
    }

    /// The size of a frame that holds `inside`. A group box's padding is among the inside's margins.
    fn frame_size(&self, frame: &Layout, inside: Size) -> Size {
        match self.as_notebook(frame) {
            Some(notebook) => notebook.size_for(inside),
            None => inside.max(Size::new(self.width(frame), 0)),
        }
    }

    fn inside_of(&self, frame: &Layout, area: Rect) -> Rect {
        self.as_notebook(frame).map_or(area, |notebook| notebook.page_area(area))
    }

    fn width(&self, layout: &Layout) -> i32 {
        let content = match &layout.content {
            &Content::Control(id) => self.control(id).least_width(),
            Content::Prompt { text, .. } => label::width(text),
            Content::Title(title) => GroupBox::new(title).least_width(),
            Content::Series(series) => {
                let widths = series.items.iter().map(|item| self.item_width(series, item));
                if series.is_row { widths.sum::<i32>() + gaps(series) } else { largest(widths) }
            }
            Content::Framed { frame, inside } => {
                self.frame_size(frame, Size::new(self.width(inside), 0)).width
            }
            Content::Pages(pages) => largest(pages.iter().map(|page| self.width(page))),
        };
        let [left, _, right, _] = layout.margins;
        left + content.max(layout.least.width) + right
    }

    fn item_width(&self, series: &Series, item: &Item) -> i32 {
        self.prompt_width(series, item) + self.width(&item.layout)
    }

    /// From the start of an item to its field.
    fn prompt_width(&self, series: &Series, item: &Item) -> i32 {
        if item.prompt.is_none() {
            return 0;
        }
        let aligned = if series.is_row { std::slice::from_ref(item) } else { &series.items };
        let prompts = aligned.iter().filter_map(|item| item.prompt.as_ref());
        largest(prompts.map(|it| self.width(it) + PROMPT_GAP)).max(series.least_prompt_width)
    }

    /// The width of each item, in a series that is `width` wide.
    fn item_widths(&self, series: &Series, width: i32) -> Vec<i32> {
        if !series.is_row {
            return vec![width; series.items.len()];
        }
        let least = series.items.iter().map(|item| self.item_width(series, item));
        stretch(series, least.collect(), width)
    }

    fn item_heights(&self, series: &Series, width: i32) -> Vec<i32> {
        let height = |(item, width): (&Item, i32)| {
            let prompt_width = self.prompt_width(series, item);
            let prompt = item.prompt.as_ref().map_or(0, |it| self.height(it, prompt_width));
            prompt.max(self.height(&item.layout, width - prompt_width))
        };
        series.items.iter().zip(self.item_widths(series, width)).map(height).collect()
    }

    fn height(&self, layout: &Layout, width: i32) -> i32 {
        let [left, top, right, bottom] = layout.margins;
        let width = width - left - right;
        let content = match &layout.content {
            &Content::Control(id) => self.control(id).least_height(width),
            Content::Prompt { .. } | Content::Title(_) => Font::SYSTEM.height(),
            Content::Series(series) => {
                let heights = self.item_heights(series, width).into_iter();
                if series.is_row { largest(heights) } else { heights.sum::<i32>() + gaps(series) }
            }
            Content::Framed { frame, inside } => {
                let room = self.inside_of(frame, Rect::new(0, 0, width, 0)).width;
                self.frame_size(frame, Size::new(0, self.height(inside, room))).height
            }
            Content::Pages(pages) => largest(pages.iter().map(|page| self.height(page, width))),
        };
        top + content.max(layout.least.height) + bottom
    }

    fn place(&mut self, layout: &Layout, area: Rect, page: Option<usize>) {
        let [left, top, right, bottom] = layout.margins;
        let area = area.trim(left, top, right, bottom);
        let id = match &layout.content {
            &Content::Control(id) => id,
            &Content::Prompt { ref text, field } => {
                self.add(Slot { field: Some(field), ..Slot::new(Label::new(text).into()) })
            }
            Content::Title(title) => self.add(Slot::new(GroupBox::new(title).into())),
            Content::Series(series) => return self.place_series(series, area, page),
            Content::Framed { frame, inside } => {
                self.place(frame, area, page);
                return self.place(inside, self.inside_of(frame, area), page);
            }
            Content::Pages(pages) => {
                for (number, layout) in pages.iter().enumerate() {
                    self.place(layout, area, Some(number));
                }
                return;
            }
        };
        let slot = &mut self.slots[id.0];
        (slot.area, slot.page) = (slot.control.area_in(area, layout.least), page);
    }

    fn place_series(&mut self, series: &Series, area: Rect, page: Option<usize>) {
        let lengths = match series.is_row {
            true => self.item_widths(series, area.width),
            false => stretch(series, self.item_heights(series, area.width), area.height),
        };
        let mut start = 0;
        for (item, length) in series.items.iter().zip(lengths) {
            start += item.gap_before;
            let cell = match series.is_row {
                true => Rect { x: area.x + start, width: length, ..area },
                false => Rect { y: area.y + start, height: length, ..area },
            };
            let (prompt_cell, field_cell) = cell.split_left(self.prompt_width(series, item));
            if let Some(prompt) = &item.prompt {
                self.place(prompt, prompt_cell, page);
            }
            self.place(&item.layout, field_cell, page);
            start += length;
        }
    }
}

fn largest(lengths: impl Iterator<Item = i32>) -> i32 {
    lengths.max().unwrap_or(0)
}

fn gaps(series: &Series) -> i32 {
    series.items.iter().map(|item| item.gap_before).sum()
}

/// Shares what `lengths` leave of `total` among the items that are stretched.
fn stretch(series: &Series, mut lengths: Vec<i32>, total: i32) -> Vec<i32> {
    let mut spare = (total - lengths.iter().sum::<i32>() - gaps(series)).max(0);
    let mut takers = series.items.iter().filter(|item| item.is_stretched).count() as i32;
    for (item, length) in series.items.iter().zip(&mut lengths) {
        if item.is_stretched {
            let share = spare / takers;
            *length += share;
            (spare, takers) = (spare - share, takers - 1);
        }
    }
    lengths
}
