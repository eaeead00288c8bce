//! The program's bitmaps as the desktop's pointers and icon.

use pm_othello::gfx::{Bitmap, Rect};
use sdl2::mouse::Cursor;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::surface::Surface;

/// # Errors
/// If SDL is out of memory.
pub fn surface(bitmap: &Bitmap, scale: i32) -> Result<Surface<'static>, String> {
    let Rect { width, height, .. } = bitmap.size.into();
    let mut surface =
        Surface::new((width * scale) as u32, (height * scale) as u32, PixelFormatEnum::ARGB8888)?;
    for (at, color) in bitmap.opaque_pixels() {
        let [red, green, blue] = color.rgb();
        let block = sdl2::rect::Rect::new(at.x * scale, at.y * scale, scale as u32, scale as u32);
        surface.fill_rect(block, Color::RGB(red, green, blue))?;
    }
    Ok(surface)
}

/// The pointer's shape. SDL shows a cursor only while it is kept.
#[derive(Default)]
pub struct Pointer {
    shown: Option<(&'static Bitmap, i32)>,
    _cursor: Option<Cursor>,
}

impl Pointer {
    /// A desktop that refuses keeps its own pointer.
    pub fn show(&mut self, bitmap: &'static Bitmap, scale: i32) {
        let is_shown =
            |(shown, at_scale): (&Bitmap, i32)| std::ptr::eq(shown, bitmap) && at_scale == scale;
        if self.shown.replace((bitmap, scale)).is_some_and(is_shown) {
            return;
        }
        let (x, y) = (bitmap.hot_spot.x * scale, bitmap.hot_spot.y * scale);
        let cursor = surface(bitmap, scale).and_then(|it| Cursor::from_surface(it, x, y));
        self._cursor = cursor.ok().inspect(Cursor::set);
    }
}
