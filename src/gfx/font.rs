//! Fonts, and the measuring, wrapping and shortening of text.

use std::borrow::Cow;

use unicode_normalization::char::{compose, is_combining_mark};

use super::glyph::Glyph;
use super::{Size, fallback, typefaces};

const ELLIPSIS: &str = "...";
/// Glyphs wider than this are ideographs, whose strokes are too close to be thickened.
const WIDEST_LETTER: i32 = 10;

/// A face and a style. Every character can be drawn: what no font has shows as a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    face: Face,
    bold: bool,
    italic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    System,
    Small,
}

impl Font {
    /// Drawn to the metrics of System Proportional, 10 point.
    pub const SYSTEM: Self = Self { face: Face::System, bold: false, italic: false };
    /// Stands in for Helv, 8 point.
    pub const SMALL: Self = Self { face: Face::Small, ..Self::SYSTEM };

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// The height of a cell, which is also the distance from line to line.
    pub const fn height(self) -> i32 {
        match self.face {
            Face::System => typefaces::SYSTEM.height,
            Face::Small => 13,
        }
    }

    /// The rows of a cell that are above the baseline.
    pub const fn ascent(self) -> i32 {
        match self.face {
            Face::System => typefaces::SYSTEM.ascent,
            Face::Small => 11,
        }
    }

    /// The row of a cell on which it is underlined.
    pub const fn underline(self) -> i32 {
        match self.face {
            Face::System => typefaces::SYSTEM.underline,
            Face::Small => 12,
        }
    }

    pub fn advance(self, character: char) -> i32 {
        self.glyph(character).advance()
    }

    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text).fold(0, |width, (_, glyph)| width.saturating_add(glyph.advance()))
    }

    /// The size of `text` as one line.
    pub fn size(self, text: &str) -> Size {
        Size::new(self.width(text), self.height())
    }

    /// The longest start of `text` that is no wider than `width`.
    pub fn fit(self, text: &str, width: i32) -> &str {
        let mut used = 0;
        let overflow = self.glyphs(text).find(|(_, glyph)| {
            used += glyph.advance();
            used > width
        });
        overflow.map_or(text, |(index, _)| &text[..index])
    }

    /// `text` if it fits in `width`, or else as much as does, ending in three dots.
    pub fn shorten(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.fit(text, width).len() == text.len() {
            return text.into();
        }
        let start = self.fit(text, width - self.width(ELLIPSIS)).trim_end();
        format!("{start}{}", self.fit(ELLIPSIS, width)).into()
    }

    /// Breaks `text` into lines no wider than `width`: at line feeds, at spaces, and inside a word
    /// only if it is longer than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let (line, after) = rest.split_at(self.line_break(rest, width));
                lines.push(line.trim_end_matches(' '));
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Where the first line of `text` ends. It holds at least one character, however narrow.
    fn line_break(self, text: &str, width: i32) -> usize {
        let fitting = self.fit(text, width);
        if fitting.is_empty() {
            return self.glyphs(text).nth(1).map_or(text.len(), |(index, _)| index);
        }
        let rest = &text[fitting.len()..];
        if rest.is_empty() || rest.starts_with(' ') {
            return fitting.len();
        }
        let after_a_word = |&space: &usize| !fitting[..space].trim_start().is_empty();
        fitting.rfind(' ').filter(after_a_word).unwrap_or(fitting.len())
    }

    /// Each glyph, with the index of its first byte. Accents written apart join their letter.
    pub(super) fn glyphs(self, text: &str) -> impl Iterator<Item = (usize, Glyph)> {
        let mut characters = text.char_indices().peekable();
        std::iter::from_fn(move || {
            let (index, mut letter) = characters.next()?;
            while let Some((_, mark)) = characters.next_if(|&(_, next)| is_accent(next)) {
                letter = compose(letter, mark).unwrap_or(letter);
            }
            Some((index, self.glyph(letter)))
        })
    }

    /// The glyph of an underlined letter, and the row of its underline. A line on the usual row
    /// would be lost in the tail of a g, so it goes below the tail, with a blank row between. The
    /// system font's long tails lose a row, which keeps that line inside the cell.
    pub(super) fn underlined_glyph(self, letter: char) -> (Glyph, i32) {
        let mut glyph = self.glyph(letter);
        if self.face == Face::System && glyph.bottom() >= self.underline() {
            glyph = glyph.with_shorter_tail();
        }
        (glyph, self.underline().max(glyph.bottom() + 2))
    }

    fn glyph(self, character: char) -> Glyph {
        if is_accent(character) {
            return Glyph::default();
        }
        let mut glyph =
            self.plain_glyph(character).unwrap_or_else(|| Glyph::missing(self.ascent()));
        if self.bold {
            glyph = glyph.emboldened();
        }
        if self.italic { glyph.slanted() } else { glyph }
    }

    fn plain_glyph(self, character: char) -> Option<Glyph> {
        let character = if character.is_whitespace() { ' ' } else { character };
        if character.is_control() {
            return None;
        }
        let borrowed = || fallback::other_script(character, self.ascent());
        match self.face {
            Face::Small => fallback::small(character, self.ascent()).or_else(borrowed),
            Face::System => typefaces::SYSTEM.glyph(character).or_else(|| {
                let thin = borrowed()?;
                Some(if thin.advance() > WIDEST_LETTER { thin } else { thin.emboldened() })
            }),
        }
    }
}

fn is_accent(character: char) -> bool {
    !character.is_ascii() && is_combining_mark(character)
}
