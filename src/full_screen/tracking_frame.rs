//! Moving and sizing a window as Presentation Manager did: a frame follows the pointer or the
//! arrow keys, and the window goes there at the end.

use super::stack::{WindowId, WindowStack};
use crate::gfx::{Painter, Point, Rect, Size};
use crate::pm::chrome::Zone;
use crate::pm::frame::{self, BORDER, TITLE_HEIGHT};
use crate::pm::input::{Button, Input};
use crate::pm::theme::Theme;
use crate::pm::tracking::{self, Step};

pub struct TrackingFrame {
    pub window: WindowId,
    /// The part of the window that is held.
    pub zone: Zone,
    start: Rect,
    area: Rect,
    smallest: Size,
    screen: Rect,
    /// Where the pointer and the frame were when the pointer took hold of it.
    grip: Option<(Point, Rect)>,
    /// A button is held. Otherwise this began in a menu or with a key.
    is_drag: bool,
}

pub enum Outcome {
    Continues,
    Canceled,
    Ends(Rect),
}

impl TrackingFrame {
    /// `pressed_at` is given for a drag.
    pub fn new(
        stack: &WindowStack,
        window: WindowId,
        zone: Zone,
        pressed_at: Option<Point>,
    ) -> Option<TrackingFrame> {
        let start = stack.area(window).filter(|_| !stack.is_maximized(window))?;
        Some(TrackingFrame {
            window,
            zone,
            start,
            area: start,
            smallest: stack.smallest(window).min(start.size()),
            screen: stack.screen(),
            grip: pressed_at.map(|at| (at, start)),
            is_drag: pressed_at.is_some(),
        })
    }

    pub fn handle(&mut self, input: &Input) -> Outcome {
        if let Some(at) = input.position() {
            let (grip, area) = *self.grip.get_or_insert((at, self.area));
            self.area = self.shifted(area, at - grip);
        }
        let step = match input {
            Input::ButtonUp { button: Button::Left, .. } if self.is_drag => Some(Step::Keep),
            _ => tracking::step(input),
        };
        match step {
            Some(Step::Keep) if self.area != self.start => return Outcome::Ends(self.area),
            Some(Step::Keep | Step::Undo) => return Outcome::Canceled,
            Some(Step::By(step)) => (self.area, self.grip) = (self.shifted(self.area, step), None),
            None => {}
        }
        Outcome::Continues
    }

    /// `area` with the part that is held moved, as far as the screen and the smallest size allow.
    fn shifted(&self, area: Rect, by: Point) -> Rect {
        let Zone::Edge { across, down } = self.zone else {
            return area.offset(by.x, by.y).kept_within(self.screen);
        };
        let edges = |side, (near, far): (i32, i32), by: i32, least: i32, end: i32| match side {
            -1 => ((near + by).min(far - least).max(0), far),
            1 => (near, (far + by).max(near + least).min(end)),
            _ => (near, far),
        };
        let (least, screen) = (self.smallest, self.screen);
        let (left, right) = edges(across, (area.x, area.right()), by.x, least.width, screen.width);
        let (top, bottom) = edges(down, (area.y, area.bottom()), by.y, least.height, screen.height);
        Rect::from_edges(left, top, right, bottom)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme) {
        if !self.is_drag {
            let title = self.start.inset(BORDER).split_top(TITLE_HEIGHT).0;
            let size = (self.zone != Zone::Title).then_some(self.area.size());
            frame::paint_title(painter, theme, title, &tracking::title(size), true);
        }
        // A mere click on the title shows nothing.
        if !self.is_drag || self.area != self.start {
            tracking::paint(painter, self.area);
        }
    }
}
