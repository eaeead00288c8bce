//! The slider: an arm on a shaft, with optional ticks below.

use std::ops::RangeInclusive;

use super::{Response, State, draw};
use crate::gfx::{Painter, Point, Rect, Size, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key};
use crate::pm::theme::Theme;

const ARM: Size = Size::new(10, 20);
const SHAFT_HEIGHT: i32 = 8;
const TICK_HEIGHT: i32 = 6;

#[derive(Clone, Debug)]
pub struct Slider {
    range: RangeInclusive<i32>,
    value: i32,
    step: i32,
    ticks: i32,
    held: Option<Hold>,
}

#[derive(Clone, Copy, Debug)]
enum Hold {
    /// With the distance from the arm's left edge to the pointer.
    Arm(i32),
    /// With the pointer's x.
    Shaft(i32),
}

impl Slider {
    pub const HEIGHT: i32 = ARM.height;

    pub fn new(range: RangeInclusive<i32>, value: i32) -> Self {
        let mut slider = Self { range, value, step: 1, ticks: 0, held: None };
        slider.set_value(value);
        slider
    }

    /// How far an arrow key or a click on the shaft moves the arm.
    pub fn step(self, step: i32) -> Self {
        Self { step, ..self }
    }

    /// Evenly spaced ticks, the first and last at the ends of the range.
    pub fn ticks(self, ticks: i32) -> Self {
        Self { ticks, ..self }
    }

    pub fn height(&self) -> i32 {
        ARM.height + if self.ticks > 0 { TICK_HEIGHT } else { 0 }
    }

    pub fn value(&self) -> i32 {
        self.value
    }

    pub fn set_value(&mut self, value: i32) {
        self.value = value.min(*self.range.end()).max(*self.range.start());
    }

    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        self.range = range;
        self.set_value(self.value);
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let wanted = match *input {
            Input::KeyDown { key, .. } => self.value_for_key(key),
            Input::Assist(Assist::Number(value)) => Some(value),
            Input::Wheel { at, notches } if area.contains(at) => Some(self.stepped(notches)),
            _ => self.value_for_pointer(input, area),
        };
        let Some(wanted) = wanted else { return Response::Ignored };
        let before = self.value;
        self.set_value(wanted);
        Response::changed_if(self.value != before)
    }

    fn stepped(&self, steps: i32) -> i32 {
        self.value.saturating_add(self.step.saturating_mul(steps))
    }

    fn value_for_key(&self, key: Key) -> Option<i32> {
        let page = (self.span() / self.step.max(1) / 10).max(2);
        Some(match key {
            Key::Left | Key::Down => self.stepped(-1),
            Key::Right | Key::Up => self.stepped(1),
            Key::PageUp => self.stepped(-page),
            Key::PageDown => self.stepped(page),
            Key::Home => *self.range.start(),
            Key::End => *self.range.end(),
            _ => return None,
        })
    }

    fn value_for_pointer(&mut self, input: &Input, area: Rect) -> Option<i32> {
        let arm = self.arm(area);
        match (input, self.held) {
            (&Input::ButtonDown { button, at, .. }, _) if area.contains(at) => match button {
                Button::Left if (arm.x..arm.right()).contains(&at.x) => {
                    self.held = Some(Hold::Arm(at.x - arm.x));
                    Some(self.value)
                }
                Button::Left => {
                    self.held = Some(Hold::Shaft(at.x));
                    Some(self.towards(at.x, area))
                }
                Button::Middle | Button::Right => Some(self.value_at(at.x - ARM.width / 2, area)),
            },
            (Input::PointerMove { at }, Some(Hold::Arm(grip))) => {
                Some(self.value_at(at.x - grip, area))
            }
            (Input::PointerMove { at }, Some(Hold::Shaft(_))) => {
                self.held = Some(Hold::Shaft(at.x));
                Some(self.value)
            }
            (Input::Repeat, Some(Hold::Shaft(x))) => Some(self.towards(x, area)),
            (Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate, _) => {
                self.held.take().map(|_| self.value)
            }
            _ => None,
        }
    }

    /// One step nearer to `x`, unless the arm is as near as it can be.
    fn towards(&self, x: i32, area: Rect) -> i32 {
        let target = self.value_at(x - ARM.width / 2, area);
        target.clamp(self.stepped(-1), self.stepped(1))
    }

    fn span(&self) -> i32 {
        (self.range.end() - self.range.start()).max(1)
    }

    /// The value that puts the arm's left edge nearest to `x`.
    fn value_at(&self, x: i32, area: Rect) -> i32 {
        let travelled = (x - area.x - 1).clamp(0, travel(area));
        self.range.start() + proportion(self.span(), travelled, travel(area))
    }

    fn arm(&self, area: Rect) -> Rect {
        let travelled = proportion(travel(area), self.value - self.range.start(), self.span());
        Rect::at(Point::new(area.x + 1 + travelled, area.y), ARM)
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let slider = Element::control(Role::Slider, area, state).on_click([]);
        slider.number(self.value, &self.range, self.step)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let is_focused = state == State::Focused;
        let shaft =
            Rect::new(area.x, area.y + (ARM.height - SHAFT_HEIGHT) / 2, area.width, SHAFT_HEIGHT);
        painter.fill(shaft, if is_focused { theme.text } else { theme.shadow });
        painter.fill(shaft.inset(1), theme.light);
        painter.fill(shaft.trim(1, 1, 2, 2), theme.shadow);
        painter.hline(shaft.x + 1, shaft.y + 1, shaft.width - 2, theme.shadow);
        painter.fill(shaft.inset(2), theme.face);
        draw::focus_frame(painter, theme, shaft, state);

        for tick in 0..self.ticks {
            let x = area.x + 1 + ARM.width / 2 + proportion(travel(area), tick, self.ticks - 1);
            painter.vline(x, area.y + ARM.height, TICK_HEIGHT, theme.text);
        }

        let arm = self.arm(area);
        let picture = if theme.is_mono { &bitmaps::SLIDER_ARM_MONO } else { &bitmaps::SLIDER_ARM };
        painter.bitmap(arm.origin(), picture);
        if is_focused && theme.is_mono {
            painter.fill(arm.inset(1), theme.selection);
        } else if is_focused {
            painter.fill(Rect::new(arm.x + 3, arm.y + 9, 3, 2), theme.text);
        }
        draw::gray_if_disabled(painter, theme, area, state);
    }
}

/// How far the arm can move.
fn travel(area: Rect) -> i32 {
    (area.width - ARM.width - 2).max(1)
}

/// `part / total` of `whole`, to the nearest unit.
fn proportion(whole: i32, part: i32, total: i32) -> i32 {
    let total = i64::from(total.max(1));
    ((i64::from(whole) * i64::from(part) + total / 2) / total) as i32
}
