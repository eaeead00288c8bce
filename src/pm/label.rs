//! Measuring and drawing labels, whose mnemonic is always underlined.

use crate::gfx::{Font, Ink, Painter, Point};
pub use crate::resource::label::{mnemonic, plain};

pub fn width(label: &str) -> i32 {
    Font::SYSTEM.width(&plain(label))
}

/// Draws `label` with the top left of its first cell at `at`.
pub fn paint(painter: &mut Painter, at: Point, label: &str, ink: Ink) {
    let font = Font::SYSTEM;
    let (before, marked) = label.split_once('~').unwrap_or((label, ""));
    painter.text(at, before, font, ink);
    let mut rest = marked.chars();
    if let Some(letter) = rest.next() {
        let cell = at.offset(font.width(before), 0);
        painter.underlined_letter(cell, letter, font, ink);
        painter.text(cell.offset(font.advance(letter), 0), rest.as_str(), font, ink);
    }
}
