//! Fonts, bitmaps and pointers as text art. Blank lines and lines that start with `//` are skipped.

mod bitmap;
mod font;

pub use bitmap::{BitmapArt, PALETTE};
pub use font::{FontArt, GlyphArt};

/// The lines that hold something, each with its number.
fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(source.trim_start_matches('\u{feff}').lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"))
}
