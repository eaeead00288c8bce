//! Showing a picture through SDL's window surface, in whatever pixel format that has.

use std::ops::Range;

use pm_othello::gfx::{Framebuffer, Screen, Size};
use sdl2::EventPump;
use sdl2::surface::SurfaceRef;

use crate::display;

const UNUSUAL_PIXELS: &str =
    "the display must have 15, 16 or 24 bits a pixel, even for --mono, or 30 and OpenGL";

/// # Errors
/// SDL's words.
pub fn present(
    window: &sdl2::video::Window,
    events: &EventPump,
    picture: &Framebuffer,
    rows: Range<usize>,
    scale: usize,
) -> Result<(), String> {
    let mut surface = window.surface(events).map_err(|cause| {
        let is_usual = display::has_usual_pixels(window.subsystem());
        if is_usual { cause } else { UNUSUAL_PIXELS.to_owned() }
    })?;
    let covered = match surface.pixel_format_enum().byte_size_per_pixel() {
        4 => enlarge::<4>(picture, rows, scale, &mut surface),
        3 => enlarge::<3>(picture, rows, scale, &mut surface),
        2 => enlarge::<2>(picture, rows, scale, &mut surface),
        _ => enlarge::<1>(picture, rows, scale, &mut surface),
    };
    let changed =
        sdl2::rect::Rect::new(0, covered.start as i32, surface.width(), covered.len() as u32);
    surface.update_window_rects(&[changed])
}

fn enlarge<const BYTES: usize>(
    picture: &Framebuffer,
    rows: Range<usize>,
    scale: usize,
    surface: &mut SurfaceRef,
) -> Range<usize> {
    let palette = picture.palette().values().map(|[red, green, blue]| {
        let value = sdl2::pixels::Color::RGB(red, green, blue).to_u32(&surface.pixel_format());
        let first = if cfg!(target_endian = "big") { 4 - BYTES } else { 0 };
        std::array::from_fn(|index| value.to_ne_bytes()[first + index])
    });
    let (size, pitch) =
        (Size::new(surface.width() as i32, surface.height() as i32), surface.pitch() as usize);
    surface.with_lock_mut(|bytes| {
        Screen::<BYTES> { bytes, pitch, size, palette }.show(picture, rows, scale)
    })
}
