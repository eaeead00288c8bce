//! One real window: its size and place, and its pixels. Areas are in the desktop's points.

mod hit_test;
mod surface;
mod title_drag;
#[cfg(all(unix, not(target_os = "macos")))]
mod wayland;
#[cfg(all(unix, not(target_os = "macos")))]
pub mod wayland_move;

use pm_othello::app::WindowState;
use pm_othello::full_screen::fit::{self, Displacement};
use pm_othello::gfx::{Framebuffer, Palette, Point, Rect, Size, bitmaps};
use pm_othello::pm::chrome::WindowRequest;
use sdl2::video::FullscreenType;
use sdl2::video::WindowPos::Positioned;
use sdl2::{EventPump, VideoSubsystem};

use self::hit_test::HitTest;
use self::title_drag::Grip;
use crate::display::{self, Zoom};
use crate::event_loop::Waker;
use crate::pictures;
use crate::screen_reader::ScreenReader;

/// The widths of a native frame: top, left, bottom and right.
#[derive(Clone, Copy, PartialEq)]
pub struct FrameWidths([i32; 4]);

impl FrameWidths {
    /// For a window that is not yet open, or a desktop that does not tell.
    pub const fn usual(has_native_frame: bool) -> FrameWidths {
        FrameWidths(if has_native_frame { [40, 4, 4, 4] } else { [0; 4] })
    }

    /// The part of a display's usable area that a window may cover, and still show its frame.
    pub const fn room_in(self, display: Rect) -> Rect {
        let [top, left, bottom, right] = self.0;
        display.trim(left, top, right, bottom)
    }
}

/// What a window was last fitted to the screen for.
#[derive(Clone, Copy, PartialEq)]
struct Limits {
    zoom: Zoom,
    /// In the program's pixels.
    smallest: Size,
    frame: FrameWidths,
}

/// The first four fields are in the order in which they must be dropped.
pub struct Window {
    #[cfg(all(unix, not(target_os = "macos")))]
    shared_memory: Option<wayland::SharedMemory>,
    pub screen_reader: Option<ScreenReader>,
    pub sdl: sdl2::video::Window,
    hit_test: Box<HitTest>,
    grip: Grip,
    zoom: Zoom,
    limits: Limits,
    has_native_frame: bool,
    /// The window grows while it holds something large, and shrinks again afterwards.
    growth: Displacement,
    /// While the window is full screen, where it was and whether maximized. SDL forgets that.
    before_full_screen: Option<(Rect, bool)>,
    /// While the program itself has maximized it, where it was.
    before_maximizing: Option<Rect>,
    /// What is on the screen, unless the desktop has lost it.
    shown: Option<Framebuffer>,
    /// The size and whether it is maximized, as the program last heard.
    pub reported: Option<(Size, bool)>,
}

impl Window {
    /// The window is hidden at first.
    ///
    /// # Errors
    /// SDL's words.
    pub fn open(
        video: &VideoSubsystem,
        title: &str,
        area: Rect,
        zoom: Zoom,
        has_native_frame: bool,
        wake: &Waker,
    ) -> Result<Window, String> {
        let mut builder =
            video.window(&title.replace('\0', ""), area.width as u32, area.height as u32);
        builder.position(area.x, area.y).resizable().hidden();
        if !has_native_frame {
            builder.borderless();
        }
        // An older SDL has a surface of the size in points, whatever the density.
        if display::is_wayland(video) || sdl2::version::version().minor >= 32 {
            builder.allow_highdpi();
        }
        let mut sdl = builder.build().map_err(|error| error.to_string())?;
        sdl.set_icon(pictures::surface(&bitmaps::ICON, 2, Palette::VGA)?);
        #[cfg(all(unix, not(target_os = "macos")))]
        if display::is_wayland(video) {
            // SAFETY: the event loop never ends SDL.
            unsafe { wayland_move::listen(&sdl) };
        }
        Ok(Window {
            // SAFETY: the fields are dropped in the order that these three need, and the window
            // is still hidden.
            #[cfg(all(unix, not(target_os = "macos")))]
            shared_memory: display::is_wayland(video)
                .then(|| unsafe { wayland::SharedMemory::new(&sdl) })
                .transpose()?,
            screen_reader: unsafe { ScreenReader::attach(&sdl, wake) },
            hit_test: unsafe { HitTest::install(&sdl) },
            sdl,
            grip: Grip::Free,
            zoom,
            limits: Limits {
                zoom,
                smallest: Size::default(),
                frame: FrameWidths::usual(has_native_frame),
            },
            has_native_frame,
            growth: Displacement::default(),
            before_full_screen: None,
            before_maximizing: None,
            shown: None,
            reported: None,
        })
    }

    pub const fn zoom(&self) -> Zoom {
        self.zoom
    }

    /// Desktops count density in 120ths, and the quotient of two rounded sizes is a little off.
    pub fn density(&self) -> f64 {
        let quotient = f64::from(self.size_in_pixels().width) / f64::from(self.area().width.max(1));
        (quotient * 120.0).round().max(120.0) / 120.0
    }

    pub fn area(&self) -> Rect {
        let ((x, y), (width, height)) = (self.sdl.position(), self.sdl.size());
        Rect::new(x, y, width as i32, height as i32)
    }

    /// Where the user has put the window, whatever it has grown to for the moment.
    pub fn chosen_area(&self) -> Rect {
        self.growth.undo(self.area())
    }

    /// In the display's pixels.
    pub fn size_in_pixels(&self) -> Size {
        let (width, height) = self.sdl.drawable_size();
        Size::new(width as i32, height as i32)
    }

    /// In the program's pixels.
    pub fn size(&self) -> Size {
        let Size { width, height } = self.size_in_pixels();
        Size::new(width / self.zoom.scale, height / self.zoom.scale).max(Size::new(1, 1))
    }

    /// From points within the window to the program's pixels.
    pub fn point(&self, x: i32, y: i32) -> Point {
        Point::new(self.zoom.to_program(x), self.zoom.to_program(y))
    }

    pub fn is_maximized(&self) -> bool {
        self.sdl.is_maximized() || self.before_maximizing.is_some()
    }

    pub const fn is_full_screen(&self) -> bool {
        self.before_full_screen.is_some()
    }

    pub fn frame(&self) -> FrameWidths {
        match self.sdl.border_size() {
            Ok(widths) if self.has_native_frame && widths != (0, 0, 0, 0) => {
                FrameWidths(<[u16; 4]>::from(widths).map(i32::from))
            }
            _ => FrameWidths::usual(self.has_native_frame),
        }
    }

    pub fn set_native_frame(&mut self, has_native_frame: bool) {
        if std::mem::replace(&mut self.has_native_frame, has_native_frame) != has_native_frame {
            self.sdl.set_bordered(has_native_frame);
        }
    }

    /// # Errors
    /// SDL's words.
    pub fn set_full_screen(&mut self, is_full_screen: bool) -> Result<(), String> {
        if is_full_screen && !self.is_full_screen() {
            self.before_full_screen = Some((self.area(), self.sdl.is_maximized()));
            // Under X11 SDL only asks the window manager, and there may be none.
            let video = self.sdl.subsystem();
            if display::lacks_window_manager(video) {
                self.set_area(display::usable_area(video, Some(self.area().center())));
            }
            self.sdl.set_fullscreen(FullscreenType::Desktop)?;
        } else if !is_full_screen && let Some((area, maximized)) = self.before_full_screen.take() {
            self.sdl.set_fullscreen(FullscreenType::Off)?;
            if maximized { self.sdl.maximize() } else { self.set_area(area) }
        }
        Ok(())
    }

    /// Takes on the title, the zoom and the smallest size, and stays within `display`.
    pub fn apply_state(&mut self, state: &WindowState, zoom: Zoom, display: Rect) {
        self.hit_test.set(state.zones, zoom);
        if self.sdl.title() != state.title {
            let _ = self.sdl.set_title(&state.title.replace('\0', ""));
        }
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            self.invalidate();
        }
        let limits = Limits { zoom, smallest: state.smallest_size, frame: self.frame() };
        if limits != self.limits && !self.is_full_screen() {
            self.fit(limits, self.frame().room_in(display));
        }
    }

    fn fit(&mut self, limits: Limits, room: Rect) {
        let (before, current) = (std::mem::replace(&mut self.limits, limits), self.area());
        let mut chosen = self.chosen_area();
        let is_reshaped = (limits.zoom, limits.frame) != (before.zoom, before.frame);
        if is_reshaped {
            let size = limits.zoom.size_to_points(before.zoom.size_to_program(chosen.size()));
            chosen = fit::on_screen(Rect::at(chosen.origin(), size), Size::default(), room);
        }
        let smallest = limits.zoom.size_to_points(limits.smallest).min(room.size());
        // A window that the user has pushed over the screen's edge stays there while it can.
        let is_too_small = chosen.size().max(smallest) != chosen.size();
        let area = if is_too_small { fit::on_screen(chosen, smallest, room) } else { chosen };
        // Sizes are never zero, which is all that SDL refuses.
        let _ = self.sdl.set_minimum_size(smallest.width as u32, smallest.height as u32);
        if !self.is_maximized() {
            self.growth = Displacement { from: chosen, to: area };
            if area != current {
                self.set_area(area);
            }
        }
    }

    pub fn set_area(&mut self, area: Rect) {
        if area.size() != self.area().size() {
            let _ = self.sdl.set_size(area.width as u32, area.height as u32);
        }
        self.sdl.set_position(Positioned(area.x), Positioned(area.y));
    }

    pub fn apply_request(&mut self, request: WindowRequest, display: Rect) {
        let (zoom, area, room) = (self.zoom, self.area(), self.frame().room_in(display));
        match request {
            WindowRequest::Minimize => self.sdl.minimize(),
            // Windows would lay a window without a frame over the taskbar.
            WindowRequest::Maximize if cfg!(windows) && !self.has_native_frame => {
                self.before_maximizing = Some(area);
                self.set_area(room);
            }
            WindowRequest::Maximize => self.sdl.maximize(),
            WindowRequest::Restore => match self.before_maximizing.take() {
                Some(area) => self.set_area(area),
                None => self.sdl.restore(),
            },
            WindowRequest::MoveBy(Point { x, y }) => {
                let step = |length: i32| length.signum() * zoom.to_points(length.abs());
                self.set_area(area.offset(step(x), step(y)));
            }
            WindowRequest::Resize(size) => {
                let wanted = Rect::at(area.origin(), zoom.size_to_points(size));
                let smallest = zoom.size_to_points(self.limits.smallest);
                self.set_area(fit::on_screen(wanted, smallest, room));
            }
            // These are asked only in full screen, where the program does them itself.
            WindowRequest::TrackMove | WindowRequest::TrackSize | WindowRequest::WindowList => {}
        }
    }

    /// Returns the window, hidden, if it must be kept for a while yet. Under X11 another thread
    /// wakes the loop by writing to a window, and it would end the program if that window had just
    /// been destroyed.
    pub fn close(mut self) -> Option<Window> {
        self.screen_reader = None;
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.shared_memory.is_some() {
            // SAFETY: only Wayland's windows have shared memory, and this one is dropped here.
            unsafe { wayland::hide_for_good(&mut self.sdl) };
            return None;
        }
        self.sdl.hide();
        Some(self)
    }

    pub fn raise(&mut self) {
        self.sdl.raise();
        if !self.sdl.is_minimized() {
            // SAFETY: the window is valid. Raising only asks the window manager, and there may be none.
            unsafe { sdl2_sys::SDL_SetWindowInputFocus(self.sdl.raw()) };
        }
    }

    /// The next picture will be sent whole.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Does nothing if the picture has not changed.
    ///
    /// # Errors
    /// The words of SDL or of the compositor.
    pub fn present(&mut self, picture: Framebuffer, events: &EventPump) -> Result<(), String> {
        let all = 0..picture.size().height as usize;
        let rows = self.shown.as_ref().map_or(all, |shown| picture.rows_unlike(shown));
        if rows.is_empty() {
            return Ok(());
        }
        let scale = self.zoom.scale as usize;
        #[cfg(all(unix, not(target_os = "macos")))]
        if let (size, Some(memory)) = (self.size_in_pixels(), &mut self.shared_memory) {
            let picture = self.shown.insert(picture);
            return memory.present(picture, size, scale).map_err(|error| error.to_string());
        }
        surface::present(&self.sdl, events, self.shown.insert(picture), rows, scale)
    }
}
