//! Showing a framebuffer at a whole-number scale, in a display's own pixel format.

use std::ops::Range;

use super::{Framebuffer, Size};

/// A display's memory, with `BYTES` to a pixel.
pub struct Screen<'a, const BYTES: usize> {
    pub bytes: &'a mut [u8],
    /// From one row to the next, in bytes.
    pub pitch: usize,
    pub size: Size,
    /// The picture's [`Palette::values`](super::Palette::values), in the display's format.
    pub palette: [[u8; BYTES]; 16],
}

impl Framebuffer {
    /// The rows from the first that differs between the two pictures to the last that does. If
    /// their sizes or palettes differ, that is every row.
    pub fn rows_unlike(&self, other: &Framebuffer) -> Range<usize> {
        if self.size() != other.size() || self.palette() != other.palette() {
            return 0..self.size().height as usize;
        }
        let pairs = self.rows().zip(other.rows()).enumerate();
        let mut changed = pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(y, _)| y);
        changed.next().map_or(0..0, |first| first..changed.last().unwrap_or(first) + 1)
    }
}

impl<const BYTES: usize> Screen<'_, BYTES> {
    /// Draws some rows of the picture, and returns the screen's rows that they cover. Where the
    /// screen is not a whole number of the picture's pixels, the last column and row stretch.
    pub fn show(
        &mut self,
        picture: &Framebuffer,
        rows: Range<usize>,
        scale: usize,
    ) -> Range<usize> {
        let (width, height) = (self.size.width as usize, self.size.height as usize);
        let edge =
            |y| if y == picture.size().height as usize { height } else { height.min(y * scale) };
        let mut line = vec![[0; BYTES]; width];
        for (y, row) in picture.rows().enumerate().take(rows.end).skip(rows.start) {
            // Most of a row is long runs of one color, which are quick to fill.
            let (mut rest, mut pixel) = (line.as_mut_slice(), [0; BYTES]);
            for run in row.chunk_by(|left, right| left == right) {
                let (block, later) = rest.split_at_mut(rest.len().min(run.len() * scale));
                (rest, pixel) = (later, self.palette[run[0] as usize]);
                block.fill(pixel);
            }
            rest.fill(pixel);
            for target in edge(y)..edge(y + 1) {
                self.bytes[target * self.pitch..][..width * BYTES]
                    .copy_from_slice(line.as_flattened());
            }
        }
        edge(rows.start)..edge(rows.end)
    }
}
