//! Sixteen-colour drawing, with no window system behind it.
//!
//! A [`Painter`] lays [`Ink`] on a [`Framebuffer`]. Coordinates count from the top left.

mod bitmap;
mod color;
mod enlarge;
mod fallback;
mod font;
mod framebuffer;
mod geometry;
mod glyph;
mod painter;
mod palette;
mod shapes;

pub use bitmap::Bitmap;
pub use color::{Color, Ink};
pub use enlarge::Screen;
pub use font::Font;
pub use framebuffer::Framebuffer;
pub use geometry::{Point, Rect, Size};
pub use painter::Painter;
pub use palette::Palette;

/// Every picture below `resources/bitmaps/`, named after its file.
pub mod bitmaps {
    include!(concat!(env!("OUT_DIR"), "/bitmaps.rs"));
}

/// Every font in `resources/fonts/`, named after its file.
mod typefaces {
    include!(concat!(env!("OUT_DIR"), "/typefaces.rs"));
}
