//! Tells the desktop which parts of a borderless window move and size it.
//!
//! The desktop keeps a press on the title for itself, so the program would never see a double
//! click there. The first press is therefore noted, and the second is not handed to the desktop.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use pm_othello::gfx::Point;
use pm_othello::pm::chrome::{Zone, Zones};
use sdl2_sys::SDL_HitTestResult as Hit;
use sdl2_sys::{SDL_Point, SDL_Window};

use crate::display::Zoom;

/// SDL's default, in milliseconds. `SDL_MOUSE_DOUBLE_CLICK_TIME` changes it for all of the window.
const DOUBLE_CLICK_TIME: u64 = 500;
/// In the program's pixels.
const DOUBLE_CLICK_REACH: i32 = 4;

/// The desktop can call the hit test in the middle of any SDL function, so all here is in cells.
pub struct HitTest {
    zones: Cell<Zones>,
    zoom: Cell<Zoom>,
    /// SDL 2 asks only about presses under X11 and Wayland. Elsewhere, as in SDL 3 behind SDL 2's
    /// interface, it asks about every move of the pointer too.
    asks_only_on_press: bool,
    double_click_time: Duration,
    last_point: Cell<Point>,
    first_click: Cell<Option<(Instant, Point)>>,
}

impl HitTest {
    /// # Safety
    /// The result must outlive the window.
    pub unsafe fn install(window: &sdl2::video::Window) -> Box<HitTest> {
        let driver = window.subsystem().current_video_driver();
        let is_sdl3 = sdl2::version::version().patch >= 50;
        let time = sdl2::hint::get("SDL_MOUSE_DOUBLE_CLICK_TIME").and_then(|it| it.parse().ok());
        let hit_test = Box::new(HitTest {
            zones: Cell::default(),
            zoom: Cell::new(Zoom::ONE),
            asks_only_on_press: matches!(driver, "x11" | "wayland") && !is_sdl3,
            double_click_time: Duration::from_millis(time.unwrap_or(DOUBLE_CLICK_TIME)),
            last_point: Cell::default(),
            first_click: Cell::default(),
        });
        let data = std::ptr::from_ref(&*hit_test).cast_mut().cast();
        // SAFETY: the window is valid, and the box keeps its address for the window's life.
        // A desktop without hit tests returns an error, and is served by the native frame.
        unsafe { sdl2_sys::SDL_SetWindowHitTest(window.raw(), Some(callback), data) };
        hit_test
    }

    pub fn set(&self, zones: Zones, zoom: Zoom) {
        self.zones.set(zones);
        self.zoom.set(zoom);
    }

    /// SDL has reported that the desktop took a press. Windows reports each move in the same way.
    pub fn note_taken_press(&self) {
        if !self.asks_only_on_press && !cfg!(windows) {
            self.note_press(self.last_point.get());
        }
    }

    /// Whether a press that has reached the program is the second of a double click on the title.
    pub fn completes_double_click(&self, at: Point) -> bool {
        self.first_click.take().is_some() && self.zones.get().at(at) == Some(Zone::Title)
    }

    /// Where on the title the pointer was last found, if it was there.
    #[cfg(windows)]
    pub fn point_on_title(&self) -> Option<Point> {
        Some(self.last_point.get()).filter(|&at| self.zones.get().at(at) == Some(Zone::Title))
    }

    fn note_press(&self, at: Point) {
        let is_on_title = self.zones.get().at(at) == Some(Zone::Title);
        self.first_click.set(is_on_title.then(|| (Instant::now(), at)));
    }

    /// The zone that the desktop is to act on.
    fn zone_at(&self, x: i32, y: i32) -> Option<Zone> {
        let zoom = self.zoom.get();
        let at = Point::new(zoom.to_program(x), zoom.to_program(y));
        self.last_point.set(at);
        let is_second_click = self.first_click.get().is_some_and(|(time, first)| {
            let Point { x, y } = at - first;
            time.elapsed() <= self.double_click_time && x.abs().max(y.abs()) <= DOUBLE_CLICK_REACH
        });
        // Under Wayland SDL asks about a release too, and would lose one that the desktop took.
        // SAFETY: the position is not wanted, for which SDL accepts null.
        let is_held = unsafe { sdl2_sys::SDL_GetMouseState(null_mut(), null_mut()) } & 1 != 0;
        if is_second_click || is_held {
            return None;
        }
        if self.asks_only_on_press {
            self.note_press(at);
        }
        self.zones.get().at(at)
    }
}

unsafe extern "C" fn callback(_: *mut SDL_Window, at: *const SDL_Point, data: *mut c_void) -> Hit {
    // SAFETY: SDL passes a valid point, and the data that `install` gave it, on our thread.
    let (SDL_Point { x, y }, hit_test) = unsafe { (*at, &*data.cast::<HitTest>()) };
    match hit_test.zone_at(x, y) {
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

/// Windows finds a double click on the title itself, in a message that SDL does not pass on.
#[cfg(windows)]
pub mod windows_messages {
    use std::ffi::c_void;
    use std::sync::atomic::{AtomicBool, Ordering};

    const WM_NCLBUTTONDBLCLK: u32 = 0xA3;
    static WAS_DOUBLE_CLICKED: AtomicBool = AtomicBool::new(false);

    type Hook = extern "C" fn(*mut c_void, *mut c_void, u32, u64, i64);

    unsafe extern "C" {
        fn SDL_SetWindowsMessageHook(hook: Hook, data: *mut c_void);
    }

    extern "C" fn hook(_: *mut c_void, _: *mut c_void, message: u32, _: u64, _: i64) {
        if message == WM_NCLBUTTONDBLCLK {
            WAS_DOUBLE_CLICKED.store(true, Ordering::Relaxed);
        }
    }

    pub fn watch() {
        // SAFETY: the hook has the signature that SDL documents, and reads none of the pointers.
        unsafe { SDL_SetWindowsMessageHook(hook, std::ptr::null_mut()) }
    }

    /// Whether there has been a double click on a frame since this was last asked.
    pub fn take_double_click() -> bool {
        WAS_DOUBLE_CLICKED.swap(false, Ordering::Relaxed)
    }
}
