//! The program's bitmaps as the desktop's pointers and icon.

use pm_othello::gfx::{Bitmap, Palette, Rect};
use sdl2::mouse::Cursor;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::surface::Surface;

/// # Errors
/// If SDL is out of memory.
pub fn surface(bitmap: &Bitmap, scale: i32, palette: Palette) -> Result<Surface<'static>, String> {
    let Rect { width, height, .. } = bitmap.size.into();
    let mut surface =
        Surface::new((width * scale) as u32, (height * scale) as u32, PixelFormatEnum::ARGB8888)?;
    for (at, color) in bitmap.opaque_pixels() {
        let [red, green, blue] = palette.rgb(color);
        let block = sdl2::rect::Rect::new(at.x * scale, at.y * scale, scale as u32, scale as u32);
        surface.fill_rect(block, Color::RGB(red, green, blue))?;
    }
    Ok(surface)
}

/// The pointer's shape. SDL shows a cursor only while it is kept.
#[derive(Default)]
pub struct Pointer {
    shown: Option<(*const Bitmap, i32, Palette)>,
    _cursor: Option<Cursor>,
}

impl Pointer {
    /// A desktop that refuses keeps its own pointer.
    pub fn show(&mut self, bitmap: &'static Bitmap, scale: i32, palette: Palette) {
        let wanted = (std::ptr::from_ref(bitmap), scale, palette);
        if self.shown.replace(wanted) == Some(wanted) {
            return;
        }
        let (x, y) = (bitmap.hot_spot.x * scale, bitmap.hot_spot.y * scale);
        let cursor = surface(bitmap, scale, palette).and_then(|it| Cursor::from_surface(it, x, y));
        self._cursor = cursor.ok().inspect(Cursor::set);
    }
}
