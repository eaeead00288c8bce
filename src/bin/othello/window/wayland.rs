//! Showing a picture under Wayland, in shared memory. SDL's own way is through OpenGL, which in
//! SDL 2.26 blurs the picture on a dense display.

use std::ffi::c_void;
use std::num::NonZeroU32;
use std::ptr::NonNull;

use pm_othello::gfx::{Framebuffer, Screen, Size};
use raw_window_handle::{DisplayHandle, WaylandDisplayHandle, WaylandWindowHandle, WindowHandle};
use softbuffer::{Context, SoftBufferError, Surface};

/// `SDL_SysWMinfo` as Wayland fills it in. The bindings leave it opaque.
#[repr(C)]
pub struct WindowInfo {
    version: sdl2_sys::SDL_version,
    subsystem: u32,
    pub display: Option<NonNull<c_void>>,
    surface: Option<NonNull<c_void>>,
    unused: [usize; 2],
    xdg_surface: Option<NonNull<c_void>>,
    pub xdg_toplevel: Option<NonNull<c_void>>,
    padding: [u8; 64],
}

impl WindowInfo {
    /// Every pointer is `None` if SDL does not tell.
    pub fn of(window: &sdl2::video::Window) -> WindowInfo {
        // SAFETY: zero is a value of each field, and SDL writes no more than the struct holds.
        unsafe {
            let mut info: WindowInfo = std::mem::zeroed();
            sdl2_sys::SDL_GetVersion(&raw mut info.version);
            sdl2_sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast());
            info
        }
    }
}

pub struct SharedMemory(Surface<DisplayHandle<'static>, WindowHandle<'static>>);

impl SharedMemory {
    /// # Errors
    /// If the compositor offers no shared memory.
    ///
    /// # Safety
    /// The window must be Wayland's, and must outlive the result.
    pub unsafe fn new(window: &sdl2::video::Window) -> Result<SharedMemory, String> {
        let info = WindowInfo::of(window);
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

/// Hides a window that is about to be destroyed, in the one order in which Weston 10 gives the
/// keyboard to the next: first the picture goes, then the window's role, and then its surface.
/// SDL 3 begins with the role, and SDL 2.26 with libdecor never ends it.
///
/// # Safety
/// The window must be Wayland's, and must not be shown again.
pub unsafe fn hide_for_good(window: &mut sdl2::video::Window) {
    // The numbers of requests: one that every object has, and two of `wl_surface`.
    const DESTROY: u32 = 0;
    const ATTACH: u32 = 1;
    const COMMIT: u32 = 6;
    let library = wayland_sys::client::wayland_client_handle();
    if let Some(surface) = WindowInfo::of(window).surface {
        // SAFETY: the surface is alive, and each request has the arguments that the protocol gives it.
        unsafe {
            let no_buffer = std::ptr::null_mut::<c_void>();
            (library.wl_proxy_marshal)(surface.as_ptr().cast(), ATTACH, no_buffer, 0, 0);
            (library.wl_proxy_marshal)(surface.as_ptr().cast(), COMMIT);
        }
    }
    window.hide();
    if sdl2::version::version().minor == 26 {
        let WindowInfo { xdg_toplevel, xdg_surface, .. } = WindowInfo::of(window);
        for role in [xdg_toplevel, xdg_surface].into_iter().flatten() {
            // SAFETY: SDL still reports it, so it is alive, and this version will not use it again.
            unsafe {
                (library.wl_proxy_marshal)(role.as_ptr().cast(), DESTROY);
                (library.wl_proxy_destroy)(role.as_ptr().cast());
            }
        }
    }
}
