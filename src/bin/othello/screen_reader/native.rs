//! UI Automation on Windows, and NSAccessibility on macOS. AccessKit subclasses SDL's window or its
//! view, and does nothing until the system asks that for its accessible objects.

use std::ffi::c_void;
use std::ptr::NonNull;

use accesskit::TreeUpdate;
#[cfg(target_os = "macos")]
use accesskit_macos::SubclassingAdapter;
#[cfg(windows)]
use accesskit_windows::{HWND, SubclassingAdapter};
use pm_othello::pm::description::Dialect;

use super::Handler;
use crate::display::Zoom;

/// `SDL_SysWMinfo`, which the bindings leave opaque. On both systems its union begins with the
/// window: an `HWND` or an `NSWindow`.
#[repr(C)]
struct WindowInfo {
    version: sdl2_sys::SDL_version,
    subsystem: u32,
    window: Option<NonNull<c_void>>,
    padding: [u8; 64],
}

/// `None` under a video driver that has no real windows.
fn native_window(window: &sdl2::video::Window) -> Option<NonNull<c_void>> {
    if !matches!(window.subsystem().current_video_driver(), "windows" | "cocoa") {
        return None;
    }
    // SAFETY: zero is a value of each field, and SDL writes no more than the struct holds.
    unsafe {
        let mut info: WindowInfo = std::mem::zeroed();
        sdl2_sys::SDL_GetVersion(&raw mut info.version);
        sdl2_sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast());
        info.window
    }
}

pub struct Adapter(SubclassingAdapter);

impl Adapter {
    /// # Safety
    /// The window must not have been shown yet, and must outlive the result.
    #[cfg(windows)]
    pub unsafe fn new(window: &sdl2::video::Window, handler: Handler) -> Option<Adapter> {
        let window = HWND(native_window(window)?.as_ptr());
        Some(Adapter(SubclassingAdapter::new(window, handler.clone(), handler)))
    }

    /// # Safety
    /// The window must not have been shown yet, and must outlive the result.
    #[cfg(target_os = "macos")]
    pub unsafe fn new(window: &sdl2::video::Window, handler: Handler) -> Option<Adapter> {
        let window = native_window(window)?.as_ptr();
        // SAFETY: SDL has just made this `NSWindow`, with a content view.
        unsafe {
            forward_focus(window);
            Some(Adapter(SubclassingAdapter::for_window(window, handler.clone(), handler)))
        }
    }

    pub const fn dialect(&self) -> Option<Dialect> {
        Some(Dialect::Native)
    }

    #[cfg_attr(windows, expect(unused_variables, reason = "there AccessKit sees the focus itself"))]
    pub fn update(&mut self, window: &sdl2::video::Window, tree: impl FnOnce() -> TreeUpdate) {
        if let Some(events) = self.0.update_if_active(tree) {
            events.raise();
        }
        #[cfg(target_os = "macos")]
        if let Some(events) = self.0.update_view_focus_state(window.has_input_focus()) {
            events.raise();
        }
    }
}

/// SDL gives the keyboard to the window, and not to the view that AccessKit answers for. This adds
/// a method to the window's class that passes the question on. The window is asked for that class,
/// since SDL 2 and sdl2-compat name it differently.
///
/// # Safety
/// `window` must be an `NSWindow`.
#[cfg(target_os = "macos")]
unsafe fn forward_focus(window: *mut c_void) {
    use std::cell::RefCell;
    use std::collections::BTreeSet;
    use std::ffi::{CStr, c_char};

    #[link(name = "objc")]
    unsafe extern "C" {
        fn object_getClassName(object: *mut c_void) -> *const c_char;
    }
    thread_local! {
        /// AccessKit panics if a class has the method already.
        static DONE: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
    }
    // SAFETY: every object has a class with a name. The method is in this program, which is never
    // unloaded.
    unsafe {
        let class = CStr::from_ptr(object_getClassName(window)).to_string_lossy();
        if DONE.with_borrow_mut(|done| done.insert(class.to_string())) {
            accesskit_macos::add_focus_forwarder_to_window_class(&class);
        }
    }
}

/// On both systems AccessKit counts in the display's pixels.
pub fn scale(zoom: Zoom) -> f64 {
    zoom.scale.into()
}
