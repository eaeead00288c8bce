//! The drop-down list: a field that shows one choice, and a list of them all that opens below it.

use super::entry_field::text_window;
use super::{FONT, ListBox, Response, State, draw};
use crate::gfx::{Painter, Rect, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;

const BUTTON_WIDTH: i32 = 14;
const MOST_ROWS: usize = 10;

#[derive(Clone, Debug)]
pub struct DropDown {
    list: ListBox,
    open: Option<Open>,
}

#[derive(Clone, Copy, Debug)]
struct Open {
    /// What Esc goes back to.
    before: Option<usize>,
    /// The press that opened the list has not ended, and may be dragged onto a row.
    is_first_press: bool,
}

impl DropDown {
    pub fn new(choices: impl IntoIterator<Item = impl Into<String>>, selection: usize) -> Self {
        let mut drop_down = Self { list: ListBox::new([""; 0]), open: None };
        drop_down.set_choices(choices, selection);
        drop_down
    }

    pub fn set_choices(
        &mut self,
        choices: impl IntoIterator<Item = impl Into<String>>,
        selection: usize,
    ) {
        self.list = ListBox::new(choices.into_iter().map(Into::<String>::into));
        self.open = None;
        self.select(selection);
    }

    /// The chosen row. Moving about in the open list does not change it until the list closes.
    pub fn selection(&self) -> Option<usize> {
        self.open.map_or(self.list.selection(), |open| open.before)
    }

    pub fn select(&mut self, index: usize) {
        self.open = None;
        self.list.select(index);
    }

    pub fn text(&self) -> &str {
        self.list.selection().and_then(|index| self.list.stored_text(index)).unwrap_or_default()
    }

    /// The width at which the longest choice shows whole, in the field and in the list.
    pub fn least_width(&self) -> i32 {
        self.list.least_width()
    }

    /// The list and its place, if it is open. While it is, the owner must pass every input to this
    /// control.
    pub fn open_list(&self, area: Rect, bounds: Rect) -> Option<(&ListBox, Rect)> {
        self.open.map(|_| (&self.list, self.list_area(area, bounds)))
    }

    /// Below the field, or above it if more rows fit there within `bounds`.
    fn list_area(&self, area: Rect, bounds: Rect) -> Rect {
        let wanted = self.list.count().clamp(1, MOST_ROWS);
        let fitting = |room: i32| ListBox::rows_in(room).clamp(1, wanted);
        let (below, above) = (fitting(bounds.bottom() - area.bottom()), fitting(area.y - bounds.y));
        let height = ListBox::height_for(below.max(above));
        let y = if below >= above { area.bottom() - 1 } else { area.y - height };
        Rect::new(area.x, y, area.width, height)
    }

    /// The open list stays within `bounds`.
    pub fn handle(&mut self, input: &Input, area: Rect, bounds: Rect) -> Response {
        let list_area = self.list_area(area, bounds);
        if self.open.is_some() {
            return self.handle_open(input, list_area);
        }
        match *input {
            Input::ButtonDown { button: Button::Left, at, .. } if area.contains(at) => {
                self.open(true)
            }
            Input::KeyDown { key, modifiers, .. } if toggles_list(key, modifiers) => {
                self.open(false)
            }
            Input::Wheel { at, notches } if area.contains(at) => {
                let key = if notches < 0 { Key::Up } else { Key::Down };
                self.list.handle(&Input::key(key), list_area, ListBox::STORED)
            }
            Input::KeyDown { key: Key::Enter, .. } => Response::Ignored,
            Input::KeyDown { .. } | Input::Text(_) | Input::Assist(_) => {
                self.list.handle(input, list_area, ListBox::STORED)
            }
            _ => Response::Ignored,
        }
    }

    fn open(&mut self, is_first_press: bool) -> Response {
        self.open = Some(Open { before: self.list.selection(), is_first_press });
        Response::Handled
    }

    fn handle_open(&mut self, input: &Input, list_area: Rect) -> Response {
        let row = input.position().and_then(|at| self.list.row_at(at, list_area));
        let is_first_press = self.open.is_some_and(|open| open.is_first_press);
        match *input {
            Input::KeyDown { key: Key::Escape, .. } | Input::Deactivate => return self.dismiss(),
            Input::KeyDown { key, modifiers, .. }
                if matches!(key, Key::Enter | Key::Tab) || toggles_list(key, modifiers) =>
            {
                return self.accept();
            }
            Input::ButtonDown { at, .. } if !list_area.contains(at) => return self.dismiss(),
            Input::PointerMove { .. } if is_first_press => {
                if let Some(row) = row {
                    self.list.select(row);
                }
            }
            Input::ButtonUp { button: Button::Left, .. } => {
                let is_scrolling = self.list.is_scrolling();
                self.list.handle(input, list_area, ListBox::STORED);
                self.open = self.open.map(|open| Open { is_first_press: false, ..open });
                if let Some(row) = row.filter(|_| !is_scrolling) {
                    self.list.select(row);
                    return self.accept();
                }
            }
            _ => _ = self.list.handle(input, list_area, ListBox::STORED),
        }
        Response::Handled
    }

    fn accept(&mut self) -> Response {
        Response::changed_if(
            self.open.take().is_some_and(|open| open.before != self.list.selection()),
        )
    }

    fn dismiss(&mut self) -> Response {
        if let Some(before) = self.open.take().and_then(|open| open.before) {
            self.list.select(before);
        }
        Response::Handled
    }

    /// Describes it for a screen reader, with its list if that is open. The owner adds the name.
    pub fn describe(&self, area: Rect, bounds: Rect, state: State) -> Element {
        let list = self.open_list(area, bounds).map(|(list, area)| list.describe_dropped(area));
        Element::control(Role::ComboBox, area, state)
            .value(self.text())
            .expanded(list.is_some())
            .with(list)
    }

    /// Paints the field. The [`open_list`](Self::open_list) goes on top of everything else.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        draw::field(painter, theme, area, state);
        let (button, field) = area.split_right(BUTTON_WIDTH);
        let window = text_window(field.trim(0, 0, -2, 0));
        let text = FONT.shorten(self.text(), window.width);
        if state == State::Focused {
            painter.fill(Rect { width: FONT.width(&text).max(1), ..window }, theme.selection);
        }
        let ink = if state == State::Focused { theme.selected_text } else { theme.text };
        painter.text(window.origin(), &text, FONT, ink);

        painter.fill(button.trim(2, 2, 2, 2), theme.face);
        draw::etched_frame(painter, theme, button);
        if !theme.is_mono {
            painter.hline(button.x + 1, button.y + 1, button.width - 1, theme.light);
        }
        let sunk = self.open.is_some().into();
        let mark = button.centered(bitmaps::DROP_DOWN.size).offset(sunk, sunk);
        draw::stencil(painter, mark.origin(), &bitmaps::DROP_DOWN, theme.text);
        draw::gray_if_disabled(painter, theme, area, state);
    }
}

fn toggles_list(key: Key, modifiers: Modifiers) -> bool {
    match key {
        Key::Down | Key::Up => modifiers == Modifiers::ALT,
        Key::F(4) | Key::Space => modifiers.is_empty(),
        _ => false,
    }
}
