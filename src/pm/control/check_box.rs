//! The check box.

use super::draw::Toggle;
use super::press::Press;
use super::{Response, State};
use crate::gfx::{Painter, Rect, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::Input;
use crate::pm::theme::Theme;

#[derive(Clone, Debug)]
pub struct CheckBox {
    pub label: String,
    pub is_checked: bool,
    press: Press,
}

impl CheckBox {
    pub fn new(label: impl Into<String>, is_checked: bool) -> Self {
        Self { label: label.into(), is_checked, press: Press::Up }
    }

    pub fn least_width(&self) -> i32 {
        Toggle::width(&self.label)
    }

    pub fn toggle(&mut self) -> Response {
        self.is_checked = !self.is_checked;
        Response::Changed
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        match self.press.track_with_space(input, area) {
            Response::Pressed => self.toggle(),
            other => other,
        }
    }

    pub fn describe(&self, area: Rect, state: State) -> Element {
        Element::control(Role::CheckBox, area, state).labeled(&self.label).checked(self.is_checked)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let mark = match (theme.is_mono, self.is_checked) {
            (false, false) => &bitmaps::CHECK_OFF,
            (false, true) => &bitmaps::CHECK_ON,
            (true, false) => &bitmaps::CHECK_OFF_MONO,
            (true, true) => &bitmaps::CHECK_ON_MONO,
        };
        let toggle = Toggle { mark, label: &self.label, is_down: self.press.is_down() };
        toggle.paint(painter, theme, area, state);
    }
}
