//! Points, sizes and rectangles, in whole pixels.

use std::ops::{Add, Sub};

/// A pixel, or the distance between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The smallest size that holds both.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.width.max(other.width), self.height.max(other.height))
    }

    /// The largest size that fits in both.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.width.min(other.width), self.height.min(other.height))
    }
}

/// A block of pixels. [`right`](Self::right) and [`bottom`](Self::bottom) lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A negative width or height counts as none.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        let width = if width < 0 { 0 } else { width };
        let height = if height < 0 { 0 } else { height };
        Self { x, y, width, height }
    }

    pub const fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    pub const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub const fn inset(self, margin: i32) -> Self {
        self.trim(margin, margin, margin, margin)
    }

    /// Smaller by a margin of its own on each side.
    pub const fn trim(self, left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::from_edges(self.x + left, self.y + top, self.right() - right, self.bottom() - bottom)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::from_edges(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// A rectangle of `size` in the middle of this one.
    pub const fn centered(self, size: Size) -> Self {
        let x = self.x + (self.width - size.width) / 2;
        let y = self.y + (self.height - size.height) / 2;
        Self::new(x, y, size.width, size.height)
    }

    /// Moved by the least distance that puts it inside `bounds`. If it is too large to fit, its top
    /// left corner is kept inside.
    pub fn kept_within(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.height).max(bounds.y);
        Self { x, y, ..self }
    }

    /// The first `height` rows, and the rest.
    pub fn split_top(self, height: i32) -> (Self, Self) {
        let height = height.min(self.height).max(0);
        (Self { height, ..self }, self.trim(0, height, 0, 0))
    }

    /// The last `height` rows, and the rest.
    pub fn split_bottom(self, height: i32) -> (Self, Self) {
        let (rest, strip) = self.split_top(self.height - height);
        (strip, rest)
    }

    /// The first `width` columns, and the rest.
    pub fn split_left(self, width: i32) -> (Self, Self) {
        let width = width.min(self.width).max(0);
        (Self { width, ..self }, self.trim(width, 0, 0, 0))
    }

    /// The last `width` columns, and the rest.
    pub fn split_right(self, width: i32) -> (Self, Self) {
        let (rest, strip) = self.split_left(self.width - width);
        (strip, rest)
    }

    /// Every pixel, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }
}
