//! Publishing a window through AccessKit. Nothing is described until a screen reader has asked.
//!
//! AccessKit reports a failure by a panic. Those are caught here, so that the window loses its link
//! to screen readers and the game goes on.

#[cfg(all(unix, not(target_os = "macos")))]
mod listeners;
#[cfg(all(unix, not(target_os = "macos")))]
#[path = "unix.rs"]
mod platform;
#[cfg(any(windows, target_os = "macos"))]
#[path = "native.rs"]
mod platform;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use pm_othello::pm::description::{Audience, Element, Publisher};

use crate::display::Zoom;
use crate::event_loop::Waker;

/// One window's connection to whatever screen reader there is.
pub struct ScreenReader {
    adapter: platform::Adapter,
    publisher: Publisher,
    requests: Receiver<ActionRequest>,
}

impl ScreenReader {
    /// `None` if the link cannot be made.
    ///
    /// # Safety
    /// The window must not have been shown yet, and must outlive the result.
    pub unsafe fn attach(window: &sdl2::video::Window, wake: &Waker) -> Option<ScreenReader> {
        let (sender, requests) = mpsc::channel();
        let handler = Handler { requests: sender, wake: Arc::clone(wake) };
        // SAFETY: the caller promises the same.
        let connect = || unsafe { platform::Adapter::new(window, handler) };
        let adapter = catch_unwind(AssertUnwindSafe(connect)).ok()??;
        Some(ScreenReader { adapter, publisher: Publisher::default(), requests })
    }

    pub fn next_request(&self) -> Option<ActionRequest> {
        self.requests.try_recv().ok()
    }

    pub fn announce(&mut self, text: String) {
        self.publisher.announce(text);
    }

    /// `describe` is called only if someone listens.
    ///
    /// # Errors
    /// If the link has broken. It must not be used again.
    pub fn publish(
        &mut self,
        window: &sdl2::video::Window,
        zoom: Zoom,
        describe: impl Fn() -> Element,
    ) -> std::thread::Result<()> {
        catch_unwind(AssertUnwindSafe(|| self.update(window, zoom, describe)))
    }

    fn update(&mut self, window: &sdl2::video::Window, zoom: Zoom, describe: impl Fn() -> Element) {
        let Some(dialect) = self.adapter.dialect() else { return };
        let audience = Audience {
            dialect,
            scale: platform::scale(zoom),
            has_keyboard: window.has_input_focus(),
        };
        self.adapter.update(window, || self.publisher.update(&describe(), audience));
        if self.publisher.is_behind() {
            self.adapter.update(window, || self.publisher.update(&describe(), audience));
        }
    }
}

/// AccessKit calls it on other threads, or from inside the system's own event handling. So it only
/// wakes the loop, which publishes after every event.
#[derive(Clone)]
struct Handler {
    requests: Sender<ActionRequest>,
    wake: Waker,
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        #[cfg(all(unix, not(target_os = "macos")))]
        listeners::watch(&self.wake);
        (self.wake)();
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        // This fails only if the window has closed.
        let _ = self.requests.send(request);
        (self.wake)();
    }
}
