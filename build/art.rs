//! Compiles text art into the statics of `gfx::bitmaps` and `gfx::typefaces`.

use crate::resource::art::{BitmapArt, FontArt};
use crate::source::{Source, emit};

pub fn generate() {
    let bitmaps: String = Source::all("resources/bitmaps", "txt").iter().map(bitmap).collect();
    emit("bitmaps.rs", &format!("use super::{{Bitmap, Color, Point, Size}};\n{bitmaps}"));
    let typefaces: String = Source::all("resources/fonts", "txt").iter().map(typeface).collect();
    emit("typefaces.rs", &format!("use super::glyph::{{Glyph, Typeface}};\n{typefaces}"));
}

/// The font in which all interface text is checked.
pub fn system_font() -> FontArt {
    Source::read("resources/fonts/system.txt").parse(FontArt::parse)
}

fn bitmap(source: &Source) -> String {
    let art = source.parse(BitmapArt::parse);
    let name = source.name().to_uppercase();
    let (width, height, (x, y)) = (art.width(), art.rows.len(), art.hot_spot);
    let pixel = |pixel: &Option<usize>| match pixel {
        Some(place) => format!("Some(Color::ALL[{place}]),"),
        None => "None,".into(),
    };
    let pixels: String = art.rows.iter().flatten().map(pixel).collect();
    format!(
        "pub static {name}: Bitmap = Bitmap {{ size: Size::new({width}, {height}), \
         hot_spot: Point::new({x}, {y}), pixels: &[{pixels}] }};\n"
    )
}

fn typeface(source: &Source) -> String {
    let FontArt { height, ascent, underline, glyphs } = source.parse(FontArt::parse);
    let name = source.name().to_uppercase();
    let glyphs: String = glyphs
        .into_iter()
        .map(|(character, mut glyph)| {
            glyph.rows.resize(FontArt::TALLEST, 0);
            format!(
                "({character:?}, Glyph {{ advance: {}, rows: {:?} }}),\n",
                glyph.advance, glyph.rows
            )
        })
        .collect();
    format!(
        "pub static {name}: Typeface = Typeface {{ height: {height}, ascent: {ascent}, \
         underline: {underline}, glyphs: &[\n{glyphs}] }};\n"
    )
}
