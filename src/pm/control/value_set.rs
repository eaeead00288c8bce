//! The value set: a grid of named pictures, of which one is always chosen.
//!
//! The pictures belong to its owner, who paints each in [`ValueSet::picture_area`].

use super::{FONT, Response, State, draw};
use crate::gfx::{Painter, Rect, Size};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Button, Input, Key};
use crate::pm::label;
use crate::pm::theme::Theme;

/// Round a picture, for the frame that marks the chosen one.
const PADDING: i32 = 4;

#[derive(Clone, Debug)]
pub struct ValueSet {
    names: Vec<String>,
    columns: usize,
    picture: Size,
    selection: usize,
}

impl ValueSet {
    /// The items fill the first row, and then the next.
    pub fn new(
        names: impl IntoIterator<Item = impl Into<String>>,
        columns: usize,
        picture: Size,
    ) -> Self {
        let names = names.into_iter().map(Into::into).collect();
        Self { names, columns: columns.max(1), picture, selection: 0 }
    }

    pub fn selection(&self) -> usize {
        self.selection
    }

    /// Chooses an item, if there is such an item.
    pub fn select(&mut self, index: usize) -> Response {
        let exists = index < self.names.len();
        Response::changed_if(exists && std::mem::replace(&mut self.selection, index) != index)
    }

    pub fn least_size(&self) -> Size {
        let names = self.names.iter().map(|name| label::width(name));
        let width = names.fold(self.picture.width, i32::max) + 2 * PADDING;
        let height = self.picture.height + 2 * PADDING + FONT.height() + 2;
        Size::new(width * self.columns as i32, height * self.rows() as i32)
    }

    fn rows(&self) -> usize {
        self.names.len().div_ceil(self.columns).max(1)
    }

    fn cell(&self, area: Rect, index: usize) -> Rect {
        let (width, height) = (area.width / self.columns as i32, area.height / self.rows() as i32);
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        Rect::new(area.x + column * width, area.y + row * height, width, height)
    }

    pub fn picture_area(&self, area: Rect, index: usize) -> Rect {
        self.cell(area, index).split_top(self.picture.height + 2 * PADDING).0.centered(self.picture)
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let count = self.names.len().max(1);
        let ahead = |distance: usize| (self.selection + distance) % count;
        let wanted = match *input {
            Input::KeyDown { key, .. } => match key {
                Key::Right => Some(ahead(1)),
                Key::Left => Some(ahead(count - 1)),
                Key::Down => Some(ahead(self.columns)),
                Key::Up => Some(ahead(count - self.columns % count)),
                Key::Home => Some(0),
                Key::End => Some(count - 1),
                _ => None,
            },
            Input::ButtonDown { button: Button::Left, at, .. } => {
                (0..count).find(|&index| self.cell(area, index).contains(at))
            }
            _ => None,
        };
        wanted.map_or(Response::Ignored, |index| self.select(index))
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let items = self.names.iter().enumerate().map(|(index, name)| {
            let is_chosen = index == self.selection;
            Element::control(Role::RadioButton, self.cell(area, index), state)
                .labeled(name)
                .checked(is_chosen)
                .focused_if(is_chosen && state == State::Focused)
                .item(index)
        });
        Element::new(Role::RadioGroup, "", area).counting(self.names.len()).with(items)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        for (index, name) in self.names.iter().enumerate() {
            let (picture, is_chosen) = (self.picture_area(area, index), index == self.selection);
            if is_chosen {
                painter.outline(picture.inset(-2), theme.text);
                painter.outline(picture.inset(-3), theme.text);
            }
            let width = label::width(name);
            let x = picture.center().x - width / 2;
            let cell = Rect::new(x, picture.bottom() + PADDING + 1, width, FONT.height());
            draw::focusable_label(painter, theme, cell, name, is_chosen && state == State::Focused);
        }
        draw::gray_if_disabled(painter, theme, area, state);
    }
}
