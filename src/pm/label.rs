//! Measuring and drawing labels, whose mnemonic is always underlined.

use crate::gfx::{Font, Ink, Painter, Point};
pub use crate::resource::label::{mnemonic, plain};

pub fn width(label: &str) -> i32 {
    Font::SYSTEM.width(&plain(label))
}

/// Draws `label` with the top left of its first cell at `at`.
pub fn paint(painter: &mut Painter, at: Point, label: &str, ink: Ink) {
    let font = Font::SYSTEM;
    painter.text(at, &plain(label), font, ink);
    if let Some((before, after)) = label.split_once('~')
        && let Some(letter) = after.chars().next()
    {
        painter.hline(
            at.x + font.width(before),
            at.y + font.underline(),
            font.advance(letter),
            ink,
        );
    }
}
