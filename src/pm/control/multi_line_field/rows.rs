//! Breaks a field's text into rows, and converts between positions in the text and pixels.

use std::ops::Range;

use crate::pm::control::FONT;
use crate::pm::control::entry_field::line::Line;

/// There is always at least one row. A row includes the spaces or the line end after its last word.
#[derive(Clone, Debug)]
pub struct Rows {
    pub width: i32,
    starts: Vec<usize>,
}

impl Rows {
    pub fn new(text: &str, width: i32) -> Rows {
        let start_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let mut starts = Vec::new();
        for paragraph in text.split('\n') {
            starts.push(start_of(paragraph));
            starts.extend(FONT.wrap(paragraph, width).into_iter().skip(1).map(start_of));
        }
        Rows { width, starts }
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The row that holds a position. One that lies between two rows belongs to the lower.
    pub fn row_of(&self, position: usize) -> usize {
        self.starts.partition_point(|&start| start <= position) - 1
    }

    pub fn span(&self, row: usize, line: &Line) -> Range<usize> {
        self.starts[row]..self.starts.get(row + 1).copied().unwrap_or(line.text().len())
    }

    /// The last place for the caret in a row.
    pub fn end_of(&self, row: usize, line: &Line) -> usize {
        match self.starts.get(row + 1) {
            Some(&next) => line.letter_before(next).max(self.starts[row]),
            None => line.text().len(),
        }
    }

    /// How many pixels from the left of `row` a position lies. Spaces beyond the field's edge take
    /// no room.
    pub fn x_of(&self, position: usize, row: usize, line: &Line) -> i32 {
        FONT.width(&line.text()[self.starts[row]..position]).min(self.width)
    }

    /// The gap between the row's letters that is nearest to `x`.
    pub fn position_at(&self, x: i32, row: usize, line: &Line) -> usize {
        let (start, end) = (self.starts[row], self.end_of(row, line));
        let before = start + FONT.fit(&line.text()[start..end], x).len();
        let after = line.letter_after(before).min(end);
        let [left, right] = [before, after].map(|position| self.x_of(position, row, line));
        if x - left < right - x { before } else { after }
    }
}
