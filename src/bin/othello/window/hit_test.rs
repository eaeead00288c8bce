//! Tells the desktop where the sizing border of a borderless window is. The desktop then does the
//! sizing itself, and the program sees nothing of a press there.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

use pm_othello::gfx::Point;
use pm_othello::pm::chrome::{Zone, Zones};
use sdl2_sys::SDL_HitTestResult as Hit;
use sdl2_sys::{SDL_Point, SDL_Window};

use crate::display::Zoom;

/// The desktop can call the hit test in the middle of any SDL function, so this is in a cell.
pub struct HitTest(Cell<(Zones, Zoom)>);

impl HitTest {
    /// # Safety
    /// The result must outlive the window.
    pub unsafe fn install(window: &sdl2::video::Window) -> Box<HitTest> {
        let hit_test = Box::new(HitTest(Cell::new((Zones::default(), Zoom::ONE))));
        let data = std::ptr::from_ref(&*hit_test).cast_mut().cast();
        // SAFETY: the window is valid, and the box keeps its address for the window's life.
        // A desktop without hit tests returns an error, and is served by the native frame.
        unsafe { sdl2_sys::SDL_SetWindowHitTest(window.raw(), Some(callback), data) };
        hit_test
    }

    pub fn set(&self, zones: Zones, zoom: Zoom) {
        self.0.set((zones, zoom));
    }

    /// The part of the frame at a place in the window, which is given in points.
    pub fn zone_at(&self, x: i32, y: i32) -> Option<Zone> {
        let (zones, zoom) = self.0.get();
        zones.at(Point::new(zoom.to_program(x), zoom.to_program(y)))
    }
}

unsafe extern "C" fn callback(_: *mut SDL_Window, at: *const SDL_Point, data: *mut c_void) -> Hit {
    // SAFETY: SDL passes a valid point, and the data that `install` gave it, on our thread.
    let (SDL_Point { x, y }, hit_test) = unsafe { (*at, &*data.cast::<HitTest>()) };
    // Under Wayland SDL asks about a release too, and a drag that ended on the border would lose it.
    // SAFETY: the position is not wanted, for which SDL accepts null.
    let is_held = unsafe { sdl2_sys::SDL_GetMouseState(null_mut(), null_mut()) } & 1 != 0;
    #[cfg(all(unix, not(target_os = "macos")))]
    let is_held = is_held && !super::wayland_move::has_lost_release();
    match hit_test.zone_at(x, y) {
        Some(Zone::Edge { across, down }) if !is_held => match (across, down) {
            (-1, -1) => Hit::SDL_HITTEST_RESIZE_TOPLEFT,
            (0, -1) => Hit::SDL_HITTEST_RESIZE_TOP,
            (1, -1) => Hit::SDL_HITTEST_RESIZE_TOPRIGHT,
            (-1, 0) => Hit::SDL_HITTEST_RESIZE_LEFT,
            (1, 0) => Hit::SDL_HITTEST_RESIZE_RIGHT,
            (-1, 1) => Hit::SDL_HITTEST_RESIZE_BOTTOMLEFT,
            (0, 1) => Hit::SDL_HITTEST_RESIZE_BOTTOM,
            _ => Hit::SDL_HITTEST_RESIZE_BOTTOMRIGHT,
        },
        _ => Hit::SDL_HITTEST_NORMAL,
    }
}
