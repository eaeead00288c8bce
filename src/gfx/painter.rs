//! Drawing that stays inside a clip: blocks, straight edges, bitmaps and text.

use super::{Bitmap, Color, Font, Framebuffer, Ink, Point, Rect};

/// Draws on part of a [`Framebuffer`]. Whatever falls outside that part is dropped.
pub struct Painter<'a> {
    target: &'a mut Framebuffer,
    /// Where this painter's (0, 0) lies in the target. Dithers are tiled from there.
    origin: Point,
    /// In this painter's coordinates, and always inside the target.
    clip: Rect,
}

impl<'a> Painter<'a> {
    pub fn new(target: &'a mut Framebuffer) -> Self {
        let clip = target.bounds();
        Self { target, origin: Point::ZERO, clip }
    }

    /// The part that can be drawn on.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// A painter with the same coordinates that draws only inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Painter<'_> {
        Painter { target: self.target, origin: self.origin, clip: self.clip.intersection(area) }
    }

    /// A painter that draws only inside `area`, and counts from its top left.
    pub fn within(&mut self, area: Rect) -> Painter<'_> {
        let clip = self.clip.intersection(area).offset(-area.x, -area.y);
        Painter { target: self.target, origin: self.origin + area.origin(), clip }
    }

    pub fn pixel(&mut self, at: Point, ink: impl Into<Ink>) {
        if self.clip.contains(at)
            && let Some(color) = ink.into().color_at(at)
        {
            let Point { x, y } = at + self.origin;
            self.target.span_mut(x..x + 1, y)[0] = color;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: impl Into<Ink>) {
        let ink = ink.into();
        match ink.as_solid() {
            Some(color) => self.for_each_span(area, |_, span| span.fill(color)),
            None => self.for_each_span(area, |start, span| dither(span, start, ink)),
        }
    }

    /// Swaps each colour for its opposite, black for white.
    pub fn invert(&mut self, area: Rect) {
        self.for_each_span(area, |_, span| span.iter_mut().for_each(|old| *old = old.inverse()));
    }

    /// Visits the visible part of each row of `area`, with the point at which it starts.
    fn for_each_span(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [Color])) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let columns = area.x + self.origin.x..area.right() + self.origin.x;
        for y in area.y..area.bottom() {
            visit(Point::new(area.x, y), self.target.span_mut(columns.clone(), y + self.origin.y));
        }
    }

    /// `length` pixels rightwards from (`x`, `y`).
    pub fn hline(&mut self, x: i32, y: i32, length: i32, ink: impl Into<Ink>) {
        self.fill(Rect::new(x, y, length, 1), ink);
    }

    /// `length` pixels downwards from (`x`, `y`).
    pub fn vline(&mut self, x: i32, y: i32, length: i32, ink: impl Into<Ink>) {
        self.fill(Rect::new(x, y, 1, length), ink);
    }

    /// The outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, ink: impl Into<Ink>) {
        let ink = ink.into();
        for (edge, _) in
            [area.split_top(1), area.split_bottom(1), area.split_left(1), area.split_right(1)]
        {
            self.fill(edge, ink);
        }
    }

    /// An outline in two inks, leaving alone the two corners at which they would meet.
    pub fn bevel(&mut self, area: Rect, top_left: impl Into<Ink>, bottom_right: impl Into<Ink>) {
        let (upper, lower) = (area.trim(0, 0, 1, 1), area.trim(1, 1, 0, 0));
        let (top_left, bottom_right) = (top_left.into(), bottom_right.into());
        self.fill(upper.split_top(1).0, top_left);
        self.fill(upper.split_left(1).0, top_left);
        self.fill(lower.split_bottom(1).0, bottom_right);
        self.fill(lower.split_right(1).0, bottom_right);
    }

    /// Copies all of `picture`, with its top left at `at`.
    pub fn picture(&mut self, at: Point, picture: &Framebuffer) {
        self.for_each_span(Rect::at(at, picture.size()), |start, span| {
            let Point { x, y } = start - at;
            let first = (y * picture.size().width + x) as usize;
            span.copy_from_slice(&picture.pixels()[first..][..span.len()]);
        });
    }

    /// Draws `bitmap` with its top left at `at`.
    pub fn bitmap(&mut self, at: Point, bitmap: &Bitmap) {
        self.recolored_bitmap(at, bitmap, Ink::solid);
    }

    /// Draws `bitmap` with an ink chosen for each of its colours.
    pub fn recolored_bitmap(&mut self, at: Point, bitmap: &Bitmap, ink: impl Fn(Color) -> Ink) {
        for (point, color) in bitmap.opaque_pixels() {
            self.pixel(at + point, ink(color));
        }
    }

    /// Draws one line with the top left of its first cell at `at`. [`Ink::halftone`] halftones it.
    pub fn text(&mut self, at: Point, text: &str, font: Font, ink: impl Into<Ink>) {
        let ink = ink.into();
        let mut cell = at;
        for (_, glyph) in font.glyphs(text) {
            if cell.x >= self.clip.right() {
                break;
            }
            glyph.for_each_pixel(|point| self.pixel(cell + point, ink));
            cell.x += glyph.advance();
        }
    }

    /// Draws one letter with a line beneath it, as a mnemonic is shown.
    pub fn underlined_letter(&mut self, at: Point, letter: char, font: Font, ink: impl Into<Ink>) {
        let (ink, (glyph, row)) = (ink.into(), font.underlined_glyph(letter));
        glyph.for_each_pixel(|point| self.pixel(at + point, ink));
        self.hline(at.x, at.y + row, glyph.advance(), ink);
    }

    /// Draws one line in the middle of `area`.
    pub fn centered_text(&mut self, area: Rect, text: &str, font: Font, ink: impl Into<Ink>) {
        self.text(area.centered(font.size(text)).origin(), text, font, ink);
    }
}

fn dither(span: &mut [Color], start: Point, ink: Ink) {
    let tile: [_; 8] = std::array::from_fn(|x| ink.color_at(start.offset(x as i32, 0)));
    if tile.contains(&None) {
        for (pixel, color) in span.iter_mut().zip(tile.iter().cycle()) {
            *pixel = color.unwrap_or(*pixel);
        }
    } else {
        // Whole backgrounds are dithered in monochrome, so opaque tiles are copied in bulk.
        let tile = tile.map(|color| color.unwrap_or(Color::Black));
        let (whole, rest) = span.as_chunks_mut();
        whole.fill(tile);
        rest.copy_from_slice(&tile[..rest.len()]);
    }
}
