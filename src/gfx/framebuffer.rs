//! The pixels of one window.

use std::ops::Range;

use super::{Color, Painter, Palette, Point, Rect, Size};

/// A picture with one of the sixteen colours in each pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Framebuffer {
    size: Size,
    pixels: Vec<Color>,
    palette: Palette,
}

impl Framebuffer {
    /// A black picture, at least one pixel each way.
    pub fn new(size: Size) -> Self {
        let size = size.max(Size::new(1, 1));
        let pixels = vec![Color::Black; size.width as usize * size.height as usize];
        Self { size, pixels, palette: Palette::VGA }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        self.size.into()
    }

    /// How its colours are to look, on a screen and in a file.
    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn set_palette(&mut self, palette: Palette) {
        self.palette = palette;
    }

    pub fn painter(&mut self) -> Painter<'_> {
        Painter::new(self)
    }

    /// Every pixel, row by row from the top.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Color]> {
        self.pixels.chunks_exact(self.size.width as usize)
    }

    /// The colour at `point`, if that is inside the picture.
    pub fn pixel(&self, point: Point) -> Option<Color> {
        self.bounds().contains(point).then(|| self.pixels[self.index(point.x, point.y)])
    }

    /// Part of a row, which the caller has clipped.
    pub(super) fn span_mut(&mut self, columns: Range<i32>, y: i32) -> &mut [Color] {
        let span = self.index(columns.start, y)..self.index(columns.end, y);
        &mut self.pixels[span]
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.size.width as usize + x as usize
    }

    /// With each pixel as a square of this side.
    pub fn enlarged(&self, scale: i32) -> Framebuffer {
        let size = Size::new(self.size.width * scale, self.size.height * scale);
        let from = |at: Point| self.pixels[self.index(at.x / scale, at.y / scale)];
        Framebuffer { size, pixels: Rect::from(size).points().map(from).collect(), ..*self }
    }

    /// The picture as a PNG file with a palette.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.write_png(&mut file).expect("a picture that is not empty can be encoded in memory");
        file
    }

    fn write_png(&self, file: &mut Vec<u8>) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(file, self.size.width as u32, self.size.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.values().concat());
        let indices: Vec<u8> = self.pixels.iter().map(|&color| color as u8).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&indices)?;
        writer.finish()
    }
}
