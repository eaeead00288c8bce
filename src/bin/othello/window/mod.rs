//! One window on the desktop: its size and place, its pixels, and the parts by which it is dragged.

use std::cell::Cell;
use std::ffi::c_void;
use std::ops::Range;

use pm_othello::app::WindowState;
use pm_othello::game::Placement;
use pm_othello::gfx::{Framebuffer, Point, Rect, Screen, Size, bitmaps};
use pm_othello::pm::chrome::{WindowRequest, Zone, Zones};
use sdl2::surface::SurfaceRef;
use sdl2::video::WindowPos::Positioned;
use sdl2::{EventPump, VideoSubsystem};
use sdl2_sys::SDL_HitTestResult as Hit;
use sdl2_sys::{SDL_Point, SDL_SetWindowHitTest, SDL_SetWindowInputFocus, SDL_Window};

use crate::display::Display;
use crate::pictures;

/// All that the hit test may read. The desktop can call it in the middle of any SDL function.
#[derive(Clone, Copy)]
struct HitTestData {
    zones: Zones,
    scale: i32,
}

pub struct Window {
    /// Dropped first, so that the hit test never outlives `handles`.
    pub sdl: sdl2::video::Window,
    handles: Box<Cell<HitTestData>>,
    smallest: Size,
    has_native_frame: bool,
    /// What is on the screen, unless the desktop has lost it.
    shown: Option<Framebuffer>,
    /// The size and whether it is maximized, as the program last heard.
    pub reported: Option<(Size, bool)>,
}

impl Window {
    /// `area` is in the desktop's pixels.
    ///
    /// # Errors
    /// SDL's words.
    pub fn open(
        video: &VideoSubsystem,
        state: &WindowState,
        area: Rect,
        scale: i32,
        has_native_frame: bool,
    ) -> Result<Window, String> {
        let mut builder = video.window(state.title, area.width as u32, area.height as u32);
        builder.position(area.x, area.y).resizable();
        if !has_native_frame {
            builder.borderless();
        }
        let mut sdl = builder.build().map_err(|error| error.to_string())?;
        sdl.set_icon(pictures::surface(&bitmaps::ICON, 2)?);
        let handles = Box::new(Cell::new(HitTestData { zones: state.zones, scale }));
        let data = std::ptr::from_ref(&*handles).cast_mut().cast();
        // SAFETY: the window is valid, and `handles` stays at its address for the window's life.
        // A desktop without hit tests returns an error, and is served by the native frame.
        unsafe { SDL_SetWindowHitTest(sdl.raw(), Some(hit_test), data) };
        Ok(Window {
            sdl,
            handles,
            smallest: Size::default(),
            has_native_frame,
            shown: None,
            reported: None,
        })
    }

    pub fn scale(&self) -> i32 {
        self.handles.get().scale
    }

    pub fn zone_at(&self, at: Point) -> Option<Zone> {
        self.handles.get().zones.at(at)
    }

    /// In the desktop's pixels.
    pub fn area(&self) -> Rect {
        let ((x, y), (width, height)) = (self.sdl.position(), self.sdl.size());
        Rect::new(x, y, width as i32, height as i32)
    }

    /// In the program's pixels.
    pub fn size(&self) -> Size {
        Size::new(self.area().width / self.scale(), self.area().height / self.scale())
            .max(Size::new(1, 1))
    }

    pub fn placement(&self) -> Placement {
        let (Rect { x, y, .. }, Size { width, height }) = (self.area(), self.size());
        Placement { x, y, width, height, maximized: self.sdl.is_maximized() }
    }

    /// From the desktop's pixels within the window to the program's.
    pub fn point(&self, x: i32, y: i32) -> Point {
        Point::new(x.div_euclid(self.scale()), y.div_euclid(self.scale()))
    }

    pub fn apply_state(
        &mut self,
        state: &WindowState,
        scale: i32,
        has_native_frame: bool,
        display: Display,
    ) {
        let (size, is_rescaled) = (self.size(), scale != self.scale());
        self.handles.set(HitTestData { zones: state.zones, scale });
        if std::mem::replace(&mut self.has_native_frame, has_native_frame) != has_native_frame {
            self.sdl.set_bordered(has_native_frame);
        }
        if std::mem::replace(&mut self.smallest, state.smallest_size) == self.smallest
            && !is_rescaled
        {
            return;
        }
        let least = display.fit(self.smallest, self.smallest, scale);
        // Sizes are never zero, which is all that SDL refuses.
        let _ = self.sdl.set_minimum_size(least.width as u32, least.height as u32);
        if (is_rescaled || size.max(self.smallest) != size) && !self.sdl.is_maximized() {
            let area = Rect::at(self.area().origin(), display.fit(size, self.smallest, scale));
            self.resize(area.size());
            self.move_to(area.kept_within(display.0).origin());
        }
        self.invalidate();
    }

    fn resize(&mut self, size: Size) {
        let _ = self.sdl.set_size(size.width as u32, size.height as u32);
    }

    fn move_to(&mut self, corner: Point) {
        self.sdl.set_position(Positioned(corner.x), Positioned(corner.y));
    }

    pub fn apply_request(&mut self, request: WindowRequest, display: Display) {
        let scale = self.scale();
        match request {
            WindowRequest::Minimize => self.sdl.minimize(),
            WindowRequest::Maximize => self.sdl.maximize(),
            WindowRequest::Restore => self.sdl.restore(),
            WindowRequest::MoveBy(by) => {
                self.move_to(self.area().origin().offset(by.x * scale, by.y * scale))
            }
            WindowRequest::Resize(size) => self.resize(display.fit(size, self.smallest, scale)),
        }
    }

    pub fn raise(&mut self) {
        self.sdl.raise();
        if !self.sdl.is_minimized() {
            // SAFETY: the window is valid. Raising only asks the window manager, and there may be none.
            unsafe { SDL_SetWindowInputFocus(self.sdl.raw()) };
        }
    }

    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Sends the desktop only the rows that have changed.
    ///
    /// # Errors
    /// SDL's words.
    pub fn present(&mut self, picture: Framebuffer, events: &EventPump) -> Result<(), String> {
        let all = 0..picture.size().height as usize;
        let rows = self.shown.as_ref().map_or(all, |shown| picture.rows_unlike(shown));
        if rows.is_empty() {
            return Ok(());
        }
        let (mut surface, scale) = (self.sdl.surface(events)?, self.scale() as usize);
        let covered = match surface.pixel_format_enum().byte_size_per_pixel() {
            4 => enlarge::<4>(&picture, rows, scale, &mut surface),
            3 => enlarge::<3>(&picture, rows, scale, &mut surface),
            2 => enlarge::<2>(&picture, rows, scale, &mut surface),
            _ => enlarge::<1>(&picture, rows, scale, &mut surface),
        };
        let changed =
            sdl2::rect::Rect::new(0, covered.start as i32, surface.width(), covered.len() as u32);
        surface.update_window_rects(&[changed])?;
        self.shown = Some(picture);
        Ok(())
    }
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

unsafe extern "C" fn hit_test(
    _: *mut SDL_Window,
    point: *const SDL_Point,
    data: *mut c_void,
) -> Hit {
    // SAFETY: SDL passes a valid point, and the data that `Window::open` gave it, on our thread.
    let (SDL_Point { x, y }, HitTestData { zones, scale }) =
        unsafe { (*point, (*data.cast::<Cell<HitTestData>>()).get()) };
    match zones.at(Point::new(x / scale, y / scale)) {
        None => Hit::SDL_HITTEST_NORMAL,
        Some(Zone::Title) => Hit::SDL_HITTEST_DRAGGABLE,
        Some(Zone::Edge { across, down }) => match (across, down) {
            (-1, -1) => Hit::SDL_HITTEST_RESIZE_TOPLEFT,
            (0, -1) => Hit::SDL_HITTEST_RESIZE_TOP,
            (1, -1) => Hit::SDL_HITTEST_RESIZE_TOPRIGHT,
            (-1, 0) => Hit::SDL_HITTEST_RESIZE_LEFT,
            (1, 0) => Hit::SDL_HITTEST_RESIZE_RIGHT,
            (-1, 1) => Hit::SDL_HITTEST_RESIZE_BOTTOMLEFT,
            (0, 1) => Hit::SDL_HITTEST_RESIZE_BOTTOM,
            _ => Hit::SDL_HITTEST_RESIZE_BOTTOMRIGHT,
        },
    }
}
