//! SDL's keyboard and pointer events, as the program's own. What a key means is decided in the
//! library, by `keyboard`.

use pm_othello::gfx::{Point, Rect};
use pm_othello::pm::input::{Button, Input, Key};
use pm_othello::pm::keyboard::{Held, Keyboard, KeyboardLayout, Keystroke, Platform, cap_of};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode, TextInputUtil};
use sdl2::mouse::MouseButton;
use sdl2::rect::Rect as SdlRect;

use crate::window::Window;

/// An Alt that goes down this soon after a window gains the keyboard was held to switch to it.
const SWITCHING_MS: u32 = 100;

/// Turns SDL's events into inputs. Its times are SDL's, in milliseconds.
pub struct Translator {
    keyboard: Keyboard,
    /// SDL's number for the window that last had the keyboard, and its focused field in points.
    focus: Option<(u32, Option<SdlRect>)>,
    pointer: Point,
    activated_at: u32,
    alt_down_at: u32,
}

impl Default for Translator {
    fn default() -> Translator {
        Translator {
            keyboard: Keyboard::new(Platform::CURRENT),
            focus: None,
            pointer: Point::ZERO,
            activated_at: 0,
            alt_down_at: 0,
        }
    }
}

impl Translator {
    /// Asks for text while `field` has the focus and not otherwise, since an input method that is
    /// asked takes the keys for itself. It shows its candidates beside the field.
    pub fn set_focus(&mut self, text_input: &TextInputUtil, window: &Window, field: Option<Rect>) {
        let field = field.map(|Rect { x, y, width, height }| {
            let [x, y, width, height] = [x, y, width, height].map(|it| window.zoom().to_points(it));
            SdlRect::new(x, y, width.cast_unsigned(), height.cast_unsigned())
        });
        // Windows keeps an input method for each window, so another window is a change too.
        let focus = Some((window.sdl.id(), field));
        if std::mem::replace(&mut self.focus, focus) == focus {
            return;
        }
        // Stopping also drops what was being composed for the last field.
        text_input.stop();
        if let Some(field) = field {
            text_input.set_rect(field);
            text_input.start();
        }
        self.keyboard.set_in_field(field.is_some());
    }

    pub fn translate(&mut self, event: Event, window: &Window) -> Vec<Input> {
        let input = match event {
            Event::KeyDown { timestamp, keycode, scancode, keymod, repeat, .. } => {
                // The user may have changed layouts since the last key.
                self.keyboard.set_layout(layout());
                let inputs = self.keyboard.key_down(keystroke(keycode, scancode, keymod), repeat);
                if let [Input::KeyDown { key: Key::Alt, repeat: false, .. }] = inputs[..] {
                    self.alt_down_at = timestamp;
                }
                return inputs;
            }
            Event::KeyUp { keycode, scancode, keymod, .. } => {
                let input = self.keyboard.key_up(keystroke(keycode, scancode, keymod));
                let is_from_switching =
                    self.alt_down_at <= self.activated_at.saturating_add(SWITCHING_MS);
                (input != Input::KeyUp { key: Key::Alt } || !is_from_switching).then_some(input)
            }
            Event::TextInput { text, .. } => self.keyboard.text(text),
            Event::TextEditing { text, .. } => self.keyboard.composing(text),
            Event::MouseMotion { x, y, .. } => {
                self.pointer = window.point(x, y);
                Some(Input::PointerMove { at: self.pointer })
            }
            Event::MouseButtonDown { mouse_btn, clicks, x, y, .. } => {
                button(mouse_btn).map(|button| Input::ButtonDown {
                    button,
                    at: window.point(x, y),
                    clicks,
                    modifiers: self.keyboard.modifiers(),
                })
            }
            Event::MouseButtonUp { mouse_btn, x, y, .. } => {
                button(mouse_btn).map(|button| Input::ButtonUp { button, at: window.point(x, y) })
            }
            Event::MouseWheel { y, .. } => {
                Some(Input::Wheel { at: self.pointer, notches: y.saturating_neg() })
            }
            Event::Window { win_event, timestamp, .. } => self.window_event(win_event, timestamp),
            _ => None,
        };
        input.into_iter().collect()
    }

    fn window_event(&mut self, event: WindowEvent, timestamp: u32) -> Option<Input> {
        match event {
            WindowEvent::FocusGained => {
                self.activated_at = timestamp;
                Some(Input::Activate)
            }
            WindowEvent::FocusLost => Some(Input::Deactivate),
            WindowEvent::Leave => Some(Input::PointerLeave),
            _ => None,
        }
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

fn keystroke(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod) -> Keystroke {
    Keystroke {
        place: scancode.map_or(0, |scancode| scancode as u16),
        code: keycode.map_or(0, |keycode| keycode.into_i32().cast_unsigned()),
        held: Held::from_bits_truncate(held.bits()),
    }
}

fn layout() -> KeyboardLayout {
    KeyboardLayout::new(|place| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(place.into())?)?;
        cap_of(keycode.into_i32().cast_unsigned())
    })
}
