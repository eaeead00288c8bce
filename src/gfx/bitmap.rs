//! Small pictures, compiled from text art.

use super::{Color, Point, Rect, Size};

/// An icon, a mark or a pointer.
#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// The pixel that a pointer points with.
    pub hot_spot: Point,
    /// Row by row. `None` is transparent.
    pub pixels: &'static [Option<Color>],
}

impl Bitmap {
    /// The pixels that are not transparent.
    pub fn opaque_pixels(&self) -> impl Iterator<Item = (Point, Color)> {
        let points = Rect::from(self.size).points();
        points.zip(self.pixels).filter_map(|(point, &pixel)| Some((point, pixel?)))
    }
}
