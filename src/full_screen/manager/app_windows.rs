//! Keeps the state that the app wants for each of its windows, and sends the app an event when a
//! window's size or activity changes.

use crate::app::{Event, Window, WindowState};
use crate::full_screen::stack::{WindowId, WindowStack};
use crate::gfx::Size;
use crate::pm::input::Input;

/// Each array has an entry for each [`Window`]. The `told_` ones hold what the app last heard.
#[derive(Default)]
pub struct AppWindows {
    pub states: [Option<WindowState>; 2],
    told_size: [Option<(Size, bool)>; 2],
    told_active: [Option<bool>; 2],
    pub outbox: Vec<Event>,
}

impl AppWindows {
    pub fn state(&self, window: Window) -> Option<&WindowState> {
        self.states[window as usize].as_ref()
    }

    /// Each open window with its title.
    pub fn titles(&self) -> Vec<(Window, String)> {
        let title = |window| Some((window, self.state(window)?.title.clone()));
        Window::BOTH.into_iter().filter_map(title).collect()
    }

    /// Tells the app of each window whose size has changed, or that has gained or lost the
    /// keyboard.
    pub fn report(&mut self, stack: &WindowStack, has_keyboard: bool) {
        for window in Window::BOTH {
            let (id, index) = (WindowId::App(window), window as usize);
            let Some(area) = stack.area(id) else {
                (self.told_size[index], self.told_active[index]) = (None, None);
                continue;
            };
            let (size, maximized) = (area.size(), stack.is_maximized(id));
            if self.told_size[index].replace((size, maximized)) != Some((size, maximized)) {
                self.outbox.push(Event::Resized { window, size, maximized });
            }
            let is_active = has_keyboard && stack.active() == Some(id);
            if self.told_active[index].replace(is_active) != Some(is_active) {
                let input = if is_active { Input::Activate } else { Input::Deactivate };
                self.outbox.push(Event::Input(window, input));
            }
        }
    }
}
