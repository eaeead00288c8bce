//! The parts of a frame by which the desktop moves and sizes the window.

use crate::gfx::{Bitmap, Point, Rect, bitmaps};
use crate::pm::frame::{BORDER, Border, Frame, TITLE_HEIGHT};

/// How far along each edge a corner reaches.
const CORNER: i32 = BORDER + TITLE_HEIGHT;

/// A plain copy of the frame's rectangles, which the desktop may read at any moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zones {
    title: Rect,
    /// Empty if the window cannot be sized.
    window: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Title,
    /// A part of the sizing border. Each number is -1 at the left or top, 1 at the right or bottom,
    /// and else 0, so a corner has two that are not 0.
    Edge {
        across: i32,
        down: i32,
    },
}

impl Zones {
    pub(super) fn new(frame: &Frame) -> Self {
        let window = if frame.border == Border::Sizing { frame.area } else { Rect::default() };
        Self { title: frame.title(), window }
    }

    pub fn at(&self, point: Point) -> Option<Zone> {
        let Self { title, window } = *self;
        if !window.contains(point) || window.inset(BORDER).contains(point) {
            return title.contains(point).then_some(Zone::Title);
        }
        let side = |at, end| i32::from(at >= end - CORNER) - i32::from(at < CORNER);
        Some(Zone::Edge { across: side(point.x, window.width), down: side(point.y, window.height) })
    }
}

impl Zone {
    pub fn pointer(self) -> &'static Bitmap {
        match self {
            Zone::Title => &bitmaps::POINTER_ARROW,
            Zone::Edge { across: 0, .. } => &bitmaps::POINTER_SIZE_NS,
            Zone::Edge { down: 0, .. } => &bitmaps::POINTER_SIZE_WE,
            Zone::Edge { across, down } if across == down => &bitmaps::POINTER_SIZE_NWSE,
            Zone::Edge { .. } => &bitmaps::POINTER_SIZE_NESW,
        }
    }
}
