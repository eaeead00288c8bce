//! The spin button: a number that is typed, or stepped with a pair of arrows.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::press::Press;
use super::{EntryField, FONT, Response, State, draw};
use crate::gfx::{Painter, Rect, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key};
use crate::pm::theme::Theme;

const ARROWS_WIDTH: i32 = 15;
const PAGE: i32 = 10;
/// What the upper and the lower arrow add.
const STEPS: [i32; 2] = [1, -1];

/// A field with arrows, for a whole number that is not negative.
#[derive(Clone, Debug)]
pub struct SpinButton {
    range: RangeInclusive<i32>,
    entry: EntryField,
    presses: [Press; 2],
}

impl SpinButton {
    pub fn new(range: RangeInclusive<i32>, value: i32) -> Self {
        let entry = EntryField::new("").limit(range.end().to_string().len());
        let mut spin_button = Self { range, entry, presses: [Press::Up; 2] };
        spin_button.set_value(value);
        spin_button
    }

    /// The number in range that is nearest to what has been typed.
    pub fn value(&self) -> i32 {
        let typed = self.text().parse::<i64>().unwrap_or(0);
        typed.clamp((*self.range.start()).into(), (*self.range.end()).into()) as i32
    }

    /// Shows the nearest number in range, selected so that typing replaces it.
    pub fn set_value(&mut self, value: i32) {
        self.entry.set_text(value.clamp(*self.range.start(), *self.range.end()).to_string());
        self.entry.select_all();
    }

    pub fn text(&self) -> &str {
        self.entry.text()
    }

    /// The width that shows the largest number in range, and the caret after it.
    pub fn least_width(&self) -> i32 {
        FONT.width(&self.range.end().to_string()) + ARROWS_WIDTH + 12
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        match *input {
            Input::KeyDown { key: Key::Up, .. } => self.spin(1),
            Input::KeyDown { key: Key::Down, .. } => self.spin(-1),
            Input::KeyDown { key: Key::PageUp, .. } => self.spin(PAGE),
            Input::KeyDown { key: Key::PageDown, .. } => self.spin(-PAGE),
            Input::Assist(Assist::Number(value)) => self.spin(value.saturating_sub(self.value())),
            Input::Wheel { at, notches } if area.contains(at) => {
                self.spin(notches.saturating_neg())
            }
            Input::Text(ref text) | Input::Paste(ref text) => {
                let digits = text.trim().nfkc().collect::<String>();
                if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Response::Handled;
                }
                self.entry.handle(&Input::Text(digits), entry_area(area))
            }
            _ => match self.track_arrows(input, area) {
                Response::Ignored => self.entry.handle(input, entry_area(area)),
                response => response,
            },
        }
    }

    /// An arrow acts when it goes down, and again for as long as it stays down.
    fn track_arrows(&mut self, input: &Input, area: Rect) -> Response {
        let acts = matches!(input, Input::ButtonDown { button: Button::Left, .. } | Input::Repeat);
        for (index, arrow) in arrows(area).into_iter().enumerate() {
            let response = self.presses[index].track(input, arrow);
            if acts && self.presses[index].is_down() {
                return self.spin(STEPS[index]);
            } else if response != Response::Ignored {
                return Response::Handled;
            }
        }
        Response::Ignored
    }

    fn spin(&mut self, distance: i32) -> Response {
        let before = self.value();
        self.set_value(before.saturating_add(distance));
        Response::changed_if(self.value() != before)
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let field = self.entry.describe(entry_area(area), state);
        field.set(|node| node.set_role(Role::SpinButton)).number(self.value(), &self.range, 1)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        draw::field(painter, theme, area, state);
        self.entry.paint_text(painter, theme, entry_area(area), state);
        let marks = [&bitmaps::SCROLL_UP, &bitmaps::SCROLL_DOWN];
        for ((arrow, press), mark) in arrows(area).into_iter().zip(self.presses).zip(marks) {
            painter.vline(arrow.x - 1, arrow.y, arrow.height, theme.shadow);
            let face = draw::small_button(painter, theme, arrow, press.is_down());
            draw::stencil(painter, face.centered(mark.size).origin(), mark, theme.text);
        }
        draw::focus_frame(painter, theme, area.trim(0, 0, 1, 1), state);
        draw::gray_if_disabled(painter, theme, area, state);
    }
}

fn entry_area(area: Rect) -> Rect {
    area.trim(0, 0, ARROWS_WIDTH, 0)
}

fn arrows(area: Rect) -> [Rect; 2] {
    let (both, _) = area.inset(1).split_right(ARROWS_WIDTH - 1);
    both.split_top(both.height / 2).into()
}
