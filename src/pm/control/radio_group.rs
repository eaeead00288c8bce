//! Radio buttons, of which one is always chosen. Together they are one stop for the Tab key.

use super::draw::Toggle;
use super::press::Press;
use super::{Response, State};
use crate::gfx::{Painter, Rect, Size, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Input, Key};
use crate::pm::theme::Theme;

const ROW_HEIGHT: i32 = 22;
/// The least room between a label and the next column.
const COLUMN_GAP: i32 = 6;

/// Shares its area equally among the buttons, down the first column and then down the next.
#[derive(Clone, Debug)]
pub struct RadioGroup {
    buttons: Vec<RadioButton>,
    columns: usize,
    selection: usize,
}

#[derive(Clone, Debug)]
struct RadioButton {
    label: String,
    is_enabled: bool,
    press: Press,
}

impl RadioGroup {
    pub fn new(labels: impl IntoIterator<Item = impl Into<String>>, selection: usize) -> Self {
        let button = |label| RadioButton { label, is_enabled: true, press: Press::Up };
        let buttons = labels.into_iter().map(Into::into).map(button).collect();
        Self { buttons, columns: 1, selection }
    }

    pub fn columns(self, columns: usize) -> Self {
        Self { columns: columns.max(1), ..self }
    }

    /// Disables one of the buttons.
    pub fn without(mut self, index: usize) -> Self {
        self.buttons[index].is_enabled = false;
        self
    }

    pub fn selection(&self) -> usize {
        self.selection
    }

    /// Chooses a button, unless it is disabled.
    pub fn select(&mut self, index: usize) -> Response {
        if !self.buttons.get(index).is_some_and(|button| button.is_enabled) {
            return Response::Ignored;
        }
        Response::changed_if(std::mem::replace(&mut self.selection, index) != index)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.buttons.iter().map(|button| button.label.as_str())
    }

    pub fn least_size(&self) -> Size {
        let width = self.labels().map(Toggle::width).max().unwrap_or(0) + COLUMN_GAP;
        Size::new(width * self.columns as i32, ROW_HEIGHT * self.rows() as i32)
    }

    fn rows(&self) -> usize {
        self.buttons.len().div_ceil(self.columns).max(1)
    }

    /// The part of `area` that one button has.
    pub fn cell(&self, area: Rect, index: usize) -> Rect {
        let rows = self.rows();
        let (width, height) = (area.width / self.columns as i32, area.height / rows as i32);
        let (column, row) = ((index / rows) as i32, (index % rows) as i32);
        Rect::new(area.x + column * width, area.y + row * height, width, height)
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let count = self.buttons.len();
        match *input {
            Input::KeyDown { key: Key::Down | Key::Right, .. } => self.step(1..count),
            Input::KeyDown { key: Key::Up | Key::Left, .. } => self.step((1..count).rev()),
            _ => self.track(input, area),
        }
    }

    /// Chooses the first usable button at one of these distances ahead, going round at the end.
    fn step(&mut self, distances: impl Iterator<Item = usize>) -> Response {
        let mut ahead = distances.map(|distance| (self.selection + distance) % self.buttons.len());
        let next = ahead.find(|&index| self.buttons[index].is_enabled);
        next.map_or(Response::Handled, |index| self.select(index))
    }

    fn track(&mut self, input: &Input, area: Rect) -> Response {
        for index in 0..self.buttons.len() {
            let cell = self.cell(area, index);
            let button = &mut self.buttons[index];
            match button.is_enabled.then(|| button.press.track(input, cell)) {
                None | Some(Response::Ignored) => {}
                Some(Response::Pressed) => return self.select(index),
                Some(other) => return other,
            }
        }
        Response::Ignored
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let buttons = self.buttons.iter().enumerate().map(|(index, button)| {
            Element::control(Role::RadioButton, self.cell(area, index), self.state_of(index, state))
                .labeled(&button.label)
                .checked(index == self.selection)
                .item(index)
        });
        Element::new(Role::RadioGroup, "", area).counting(self.buttons.len()).with(buttons)
    }

    /// The state of one button, given the group's.
    fn state_of(&self, index: usize, state: State) -> State {
        match state {
            _ if !self.buttons[index].is_enabled => State::Disabled,
            State::Focused if index != self.selection => State::Normal,
            state => state,
        }
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        for (index, button) in self.buttons.iter().enumerate() {
            let is_chosen = index == self.selection;
            let mark = match (theme.is_mono, is_chosen) {
                (false, false) => &bitmaps::RADIO_OFF,
                (false, true) => &bitmaps::RADIO_ON,
                (true, false) => &bitmaps::RADIO_OFF_MONO,
                (true, true) => &bitmaps::RADIO_ON_MONO,
            };
            let state = self.state_of(index, state);
            let toggle = Toggle { mark, label: &button.label, is_down: button.press.is_down() };
            toggle.paint(painter, theme, self.cell(area, index), state);
        }
    }
}
