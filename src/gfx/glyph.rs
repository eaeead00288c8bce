//! The picture of one character.

use super::Point;

/// The most rows that a glyph can have.
pub const ROWS: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glyph {
    pub advance: u8,
    /// From the top of the cell. The lowest bit of a row is its leftmost pixel.
    pub rows: [u32; ROWS],
}

/// Glyphs that were drawn for this program.
#[derive(Debug)]
pub struct Typeface {
    pub height: i32,
    pub ascent: i32,
    pub underline: i32,
    /// In order of character.
    pub glyphs: &'static [(char, Glyph)],
}

impl Typeface {
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let index = self.glyphs.binary_search_by_key(&character, |&(key, _)| key).ok()?;
        Some(self.glyphs[index].1)
    }
}

impl Glyph {
    /// The hollow box that stands for a character that no font has.
    pub fn missing(ascent: i32) -> Self {
        let (top, bottom) = (2, ascent as usize - 1);
        let mut rows = [0; ROWS];
        rows[top..bottom].fill(0b100_0010);
        rows[top] = 0b111_1110;
        rows[bottom] = 0b111_1110;
        Self { advance: 8, rows }
    }

    pub fn advance(self) -> i32 {
        self.advance.into()
    }

    /// Drawn twice, a pixel apart, which is how Presentation Manager makes bold.
    pub fn emboldened(self) -> Self {
        Self { advance: self.advance + 1, rows: self.rows.map(|row| row | row << 1) }
    }

    /// Sheared to the right, by one pixel for every three rows.
    pub fn slanted(self) -> Self {
        Self {
            rows: std::array::from_fn(|y| self.rows[y] << ((ROWS - 2).saturating_sub(y) / 3)),
            ..self
        }
    }

    /// As wide as its ink, with one blank column on the left like the system font's letters.
    pub fn proportional(self) -> Self {
        let columns = self.rows.iter().fold(0, |columns, row| columns | row);
        if columns == 0 {
            return self;
        }
        let blank = columns.trailing_zeros();
        let advance = (columns.ilog2() - blank + 2) as u8;
        Self { advance, rows: self.rows.map(|row| row >> blank << 1) }
    }

    /// The lowest row that has ink, or 0 for a blank glyph.
    pub fn bottom(self) -> i32 {
        self.rows.iter().rposition(|&row| row != 0).unwrap_or(0) as i32
    }

    /// The same letter with its tail ending a row sooner, which makes room for an underline.
    pub fn with_shorter_tail(mut self) -> Self {
        let bottom = self.bottom() as usize;
        self.rows[bottom.saturating_sub(1)] = std::mem::take(&mut self.rows[bottom]);
        self
    }

    pub fn for_each_pixel(self, mut visit: impl FnMut(Point)) {
        for (y, mut row) in (0..).zip(self.rows) {
            while row != 0 {
                visit(Point::new(row.trailing_zeros() as i32, y));
                row &= row - 1;
            }
        }
    }
}
