//! A font: the lines `height N`, `ascent N` and `underline N`, and then blocks of glyphs.
//!
//! A block opens with `glyphs` and its characters, each written as itself or as `U+0020`. A cell's
//! height of rows follows, with the glyphs side by side in `#` and `.`, each as wide as its advance.

use std::collections::BTreeMap;

use super::super::Fault;

const WIDEST: usize = 24;

#[derive(Debug, PartialEq, Eq)]
pub struct FontArt {
    pub height: usize,
    pub ascent: usize,
    pub underline: usize,
    pub glyphs: BTreeMap<char, GlyphArt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GlyphArt {
    pub advance: usize,
    /// The lowest bit of a row is its leftmost pixel.
    pub rows: Vec<u32>,
}

type Line<'a> = (usize, &'a str);

impl FontArt {
    /// The most rows that a cell can have.
    pub const TALLEST: usize = 16;

    pub fn parse(source: &str) -> Result<Self, Fault> {
        let lines: Vec<Line> = super::lines(source).collect();
        let height = metric(lines.first(), "height", Self::TALLEST)?;
        let ascent = metric(lines.get(1), "ascent", height)?;
        let underline = metric(lines.get(2), "underline", height - 1)?;
        let mut font = Self { height, ascent, underline, glyphs: BTreeMap::new() };
        for block in lines[3..].chunk_by(|_, (_, next)| !next.starts_with("glyphs")) {
            font.add_block(block[0], &block[1..])?;
        }
        Ok(font)
    }

    /// The first character of `text` that this font cannot draw. Line feeds need no glyph.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        text.chars().find(|character| *character != '\n' && !self.glyphs.contains_key(character))
    }

    fn add_block(&mut self, (number, heading): Line, rows: &[Line]) -> Result<(), Fault> {
        let fault = |message: String| Fault::new(number, message);
        let names =
            heading.strip_prefix("glyphs").ok_or_else(|| fault("expected `glyphs`".into()))?;
        let names: Vec<&str> = names.split_whitespace().collect();
        if rows.len() != self.height {
            return Err(fault(format!("this block has {} rows, not {}", rows.len(), self.height)));
        }
        let mut glyphs = vec![GlyphArt::default(); names.len()];
        for &(number, row) in rows {
            add_row(&mut glyphs, row).map_err(|message| Fault::new(number, message))?;
        }
        for (name, glyph) in names.into_iter().zip(glyphs) {
            let character =
                character(name).ok_or_else(|| fault(format!("{name} is not a character")))?;
            if self.glyphs.insert(character, glyph).is_some() {
                return Err(fault(format!("{name} is drawn twice")));
            }
        }
        Ok(())
    }
}

fn metric(line: Option<&Line>, name: &str, most: usize) -> Result<usize, Fault> {
    let (number, line) = line.copied().unwrap_or((1, ""));
    line.strip_prefix(name)
        .and_then(|value| value.trim().parse().ok())
        .filter(|value| (1..=most).contains(value))
        .ok_or_else(|| Fault::new(number, format!("expected `{name}` and a number up to {most}")))
}

fn character(name: &str) -> Option<char> {
    match name.strip_prefix("U+") {
        Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).ok()?),
        None => name.parse().ok(),
    }
}

fn add_row(glyphs: &mut [GlyphArt], row: &str) -> Result<(), String> {
    let runs: Vec<&str> = row.split_whitespace().collect();
    if runs.len() != glyphs.len() {
        return Err(format!("this row has {} glyphs, not {}", runs.len(), glyphs.len()));
    }
    glyphs.iter_mut().zip(runs).try_for_each(|(glyph, run)| glyph.add_run(run))
}

impl GlyphArt {
    fn add_run(&mut self, run: &str) -> Result<(), String> {
        if let Some(stray) = run.chars().find(|pixel| !matches!(pixel, '#' | '.')) {
            return Err(format!("{stray:?} is neither # nor ."));
        }
        if run.len() > WIDEST {
            return Err(format!("{run} is wider than {WIDEST} pixels"));
        }
        if !self.rows.is_empty() && run.len() != self.advance {
            return Err(format!("{run} has {} pixels, the row above {}", run.len(), self.advance));
        }
        self.advance = run.len();
        self.rows.push(run.chars().rev().fold(0, |row, pixel| row << 1 | u32::from(pixel == '#')));
        Ok(())
    }
}
