//! AT-SPI. AccessKit talks to the bus on a thread of its own, so the loop never waits for it.

use accesskit::{DeactivationHandler, Rect, TreeUpdate};
use pm_othello::pm::description::Dialect;

use super::{Handler, listeners};
use crate::display::Zoom;

pub struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    /// # Safety
    /// Nothing is needed here; the other systems' adapters keep the window's handle.
    pub unsafe fn new(_: &sdl2::video::Window, handler: Handler) -> Option<Adapter> {
        Some(Adapter(accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler)))
    }

    /// `None` until someone listens.
    pub fn dialect(&self) -> Option<Dialect> {
        listeners::dialect()
    }

    pub fn update(&mut self, window: &sdl2::video::Window, tree: impl FnOnce() -> TreeUpdate) {
        let mut is_heard = false;
        self.0.update_if_active(|| {
            is_heard = true;
            tree()
        });
        if is_heard {
            let ((x, y), (width, height)) = (window.position(), window.size());
            let size = (f64::from(width), f64::from(height));
            let area = Rect::from_origin_size((f64::from(x), f64::from(y)), size);
            self.0.set_root_window_bounds(area, area);
        }
        // Only a window that is already published is reported to have become active.
        self.0.update_window_focus_state(is_heard && window.has_input_focus());
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {}
}

/// AT-SPI counts in points.
pub fn scale(zoom: Zoom) -> f64 {
    f64::from(zoom.scale) / zoom.density
}
