//! Showing a picture under Wayland, in shared memory. SDL's own way is through OpenGL, which takes
//! six times the memory, and in SDL 2.26 blurs the picture on a dense display.

use std::ffi::c_void;
use std::num::NonZeroU32;
use std::ptr::NonNull;

use pm_othello::gfx::{Framebuffer, Screen, Size};
use raw_window_handle::{DisplayHandle, WaylandDisplayHandle, WaylandWindowHandle, WindowHandle};
use softbuffer::{Context, SoftBufferError, Surface};

/// `SDL_SysWMinfo` as Wayland fills it in. The bindings leave it opaque.
#[repr(C)]
struct WindowInfo {
    version: sdl2_sys::SDL_version,
    subsystem: u32,
    display: Option<NonNull<c_void>>,
    surface: Option<NonNull<c_void>>,
    rest: [u64; 8],
}

pub struct SharedMemory(Surface<DisplayHandle<'static>, WindowHandle<'static>>);

impl SharedMemory {
    /// # Errors
    /// If the compositor offers no shared memory.
    ///
    /// # Safety
    /// The window must be Wayland's, and must outlive the result.
    pub unsafe fn new(window: &sdl2::video::Window) -> Result<SharedMemory, String> {
        // SAFETY: zero is a value of each field, and SDL writes no more than the struct holds.
        let info = unsafe {
            let mut info: WindowInfo = std::mem::zeroed();
            sdl2_sys::SDL_GetVersion(&raw mut info.version);
            sdl2_sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast());
            info
        };
        let (display, surface) = info.display.zip(info.surface).ok_or_else(sdl2::get_error)?;
        // SAFETY: SDL keeps both for as long as the window.
        let (display, surface) = unsafe {
            (
                DisplayHandle::borrow_raw(WaylandDisplayHandle::new(display).into()),
                WindowHandle::borrow_raw(WaylandWindowHandle::new(surface).into()),
            )
        };
        let surface = Context::new(display).and_then(|context| Surface::new(&context, surface));
        surface.map(SharedMemory).map_err(|error| error.to_string())
    }

    /// `size` is the window's, in the display's pixels. Two buffers take turns, so all is drawn.
    pub fn present(
        &mut self,
        picture: &Framebuffer,
        size: Size,
        scale: usize,
    ) -> Result<(), SoftBufferError> {
        let side = |length: i32| NonZeroU32::new(length as u32).unwrap_or(NonZeroU32::MIN);
        self.0.resize(side(size.width), side(size.height))?;
        let mut buffer = self.0.buffer_mut()?;
        let palette = picture.palette().values().map(|[red, green, blue]| [blue, green, red, 0]);
        // SAFETY: any bytes are valid as a `u32`, and the reverse.
        let (_, bytes, _) = unsafe { buffer.align_to_mut::<u8>() };
        let rows = 0..picture.size().height as usize;
        Screen { bytes, pitch: 4 * size.width as usize, size, palette }.show(picture, rows, scale);
        buffer.present()
    }
}
