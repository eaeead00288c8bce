//! Glyphs from the `u8g2-fonts` crate: the small font, and the scripts that the system font lacks.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::glyph::{Glyph, ROWS};

static SMALL: FontRenderer = FontRenderer::new::<fonts::u8g2_font_helvR08_te>();

/// In order of preference. The 9 x 15 faces have the system font's capital height and x-height.
static OTHER_SCRIPTS: [FontRenderer; 9] = [
    FontRenderer::new::<fonts::u8g2_font_9x15_te>(),
    FontRenderer::new::<fonts::u8g2_font_9x15_t_cyrillic>(),
    FontRenderer::new::<fonts::u8g2_font_9x15_t_symbols>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_greek>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_hebrew>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_vietnamese2>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_japanese3>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_gb2312>(),
    FontRenderer::new::<fonts::u8g2_font_unifont_t_korean2>(),
];

/// Leaves room in a row for bold and italic.
const WIDEST: i32 = 24;

/// A glyph of the small font, standing on the row above `ascent`.
pub fn small(character: char, ascent: i32) -> Option<Glyph> {
    render(&SMALL, character, ascent)
}

/// A glyph with thin strokes from the first face that has one.
pub fn other_script(character: char, ascent: i32) -> Option<Glyph> {
    OTHER_SCRIPTS.iter().find_map(|face| render(face, character, ascent)).map(Glyph::proportional)
}

fn render(face: &FontRenderer, character: char, ascent: i32) -> Option<Glyph> {
    // The faces are indexed by sixteen bits.
    u16::try_from(character).ok()?;
    let baseline = Point::new(0, ascent);
    let extent =
        face.get_rendered_dimensions(character, baseline, VerticalPosition::Baseline).ok()?;
    // What would stick out above or to the left, as ideographs do, is pushed into the cell.
    let overhang = extent.bounding_box.map_or(Point::zero(), |ink| ink.top_left);
    let start = baseline - overhang.component_min(Point::zero());
    let mut glyph = Glyph { advance: extent.advance.x.clamp(0, WIDEST) as u8, ..Glyph::default() };
    let color = FontColor::Transparent(BinaryColor::On);
    face.render(character, start, VerticalPosition::Baseline, color, &mut glyph).ok()?;
    Some(glyph)
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(WIDEST as u32, ROWS as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, _) in pixels {
            if (0..WIDEST).contains(&x) && (0..ROWS as i32).contains(&y) {
                self.rows[y as usize] |= 1 << x;
            }
        }
        Ok(())
    }
}
