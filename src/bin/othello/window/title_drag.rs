//! Moving a borderless window by its title bar.
//!
//! SDL's hit test could leave this to the desktop, but the desktop would then keep every press on
//! the title for itself, and no double click would arrive. So the presses come to the program like
//! any others, and the window follows the pointer once that moves with the button held.

use pm_othello::gfx::{Point, Rect};
use pm_othello::pm::chrome::Zone;
use sdl2::event::Event;
use sdl2::mouse::MouseButton;

use super::Window;

/// The pointer may slip by this many points during a click.
const SLIP: i32 = 3;

/// How the title bar is held. `at` is where it was pressed, in points within the window.
#[derive(Clone, Copy, Default)]
pub enum Grip {
    #[default]
    Free,
    Pressed {
        at: Point,
    },
    Dragged {
        at: Point,
    },
}

impl Window {
    /// Returns whether the event is part of moving the window, and so is not for the app.
    pub fn drag_title(&mut self, event: &Event) -> bool {
        match (event, self.grip) {
            (&Event::MouseButtonDown { mouse_btn: MouseButton::Left, clicks, x, y, .. }, _) => {
                // A double click goes to the app, which maximizes or restores the window.
                let is_grip = self.hit_test.zone_at(x, y) == Some(Zone::Title) && clicks != 2;
                self.grip =
                    if is_grip { Grip::Pressed { at: Point::new(x, y) } } else { Grip::Free };
                is_grip
            }
            (_, Grip::Free) => false,
            (&Event::MouseMotion { x, y, .. }, Grip::Pressed { at }) => {
                if (x - at.x).abs().max((y - at.y).abs()) > SLIP {
                    self.begin_drag(at);
                }
                true
            }
            (Event::MouseMotion { .. }, Grip::Dragged { .. }) => true,
            (Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. }, _) => {
                self.follow_pointer();
                self.grip = Grip::Free;
                true
            }
            _ => false,
        }
    }

    fn begin_drag(&mut self, at: Point) {
        self.grip = Grip::Dragged { at };
        // Wayland lets no program place a window, so the compositor takes over from here.
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.shared_memory.is_some() {
            self.grip = Grip::Free;
            super::wayland_move::begin(&self.sdl);
        }
    }

    /// Brings a window that is being dragged to the pointer. A move can take the desktop some
    /// milliseconds, so this is called once for all the events that were waiting.
    pub fn follow_pointer(&mut self) {
        let Grip::Dragged { at } = self.grip else { return };
        let (mut x, mut y) = (0, 0);
        // An event's own position would not do: it is within the window, which may have moved since.
        // SAFETY: SDL writes one number to each place.
        unsafe { sdl2_sys::SDL_GetGlobalMouseState(&raw mut x, &raw mut y) };
        let area = Rect::at(Point::new(x, y) - at, self.area().size());
        if area != self.area() && !self.is_maximized() {
            self.set_area(area);
        }
    }
}
