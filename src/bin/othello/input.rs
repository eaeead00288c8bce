//! SDL's keyboard and pointer events, as the program's own.

use pm_othello::gfx::Point;
use pm_othello::pm::input::{Button, Input, Key, Modifiers};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::window::Window;

/// An Alt that goes down this soon after a window gains the keyboard was held to switch to it.
const SWITCHING_MS: u32 = 100;

/// Times are SDL's, in milliseconds.
#[derive(Default)]
pub struct Translator {
    held: Modifiers,
    pointer: Point,
    activated_at: u32,
    alt_down_at: u32,
}

impl Translator {
    /// While the window `takes_text`, the right Alt key is AltGr and no modifier.
    pub fn translate(&mut self, event: Event, window: &Window, takes_text: bool) -> Vec<Input> {
        let input = match event {
            Event::KeyDown { timestamp, keycode, scancode, keymod, repeat, .. } => {
                self.held = modifiers(keymod, takes_text);
                let key = key(keycode, scancode, keymod, takes_text);
                if key == Key::Alt && !repeat {
                    self.alt_down_at = timestamp;
                }
                Some(Input::KeyDown { key, modifiers: self.held, repeat })
            }
            Event::KeyUp { keycode, scancode, keymod, .. } => {
                self.held = modifiers(keymod, takes_text);
                let key = key(keycode, scancode, keymod, takes_text);
                let is_from_switching =
                    self.alt_down_at <= self.activated_at.saturating_add(SWITCHING_MS);
                (key != Key::Alt || !is_from_switching).then_some(Input::KeyUp { key })
            }
            // Some versions of SDL send text for Alt+G too.
            Event::TextInput { text, .. } => {
                (self.held - Modifiers::SHIFT).is_empty().then_some(Input::Text(text))
            }
            Event::MouseMotion { x, y, .. } => {
                self.pointer = window.point(x, y);
                Some(Input::PointerMove { at: self.pointer })
            }
            Event::MouseButtonDown { mouse_btn, clicks, x, y, .. } => {
                button(mouse_btn).map(|button| Input::ButtonDown {
                    button,
                    at: window.point(x, y),
                    clicks,
                    modifiers: self.held,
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
                return Some(Input::Activate);
            }
            WindowEvent::FocusLost => return Some(Input::Deactivate),
            WindowEvent::Leave => return Some(Input::PointerLeave),
            _ => {}
        }
        None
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

fn modifiers(held: Mod, takes_text: bool) -> Modifiers {
    let command = if cfg!(target_os = "macos") { Mod::LGUIMOD | Mod::RGUIMOD } else { Mod::NOMOD };
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD));
    // Windows reports AltGr as Ctrl with the right Alt.
    if !(takes_text && held.contains(Mod::RALTMOD)) {
        modifiers.set(Modifiers::CTRL, held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | command));
        modifiers.set(Modifiers::ALT, held.intersects(Mod::LALTMOD | Mod::RALTMOD));
    }
    modifiers
}

fn key(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod, takes_text: bool) -> Key {
    let place = scancode.map_or(0, |scancode| scancode as i32);
    // The place of a key within a run of scancodes.
    let within = |first: Scancode, count: i32| {
        Some(place - first as i32).filter(|it| (0..count).contains(it))
    };
    if let Some(index) = within(Scancode::Kp1, 11) {
        return keypad(index as usize, held.contains(Mod::NUMMOD));
    } else if let Some(index) = within(Scancode::Num1, 10) {
        // French keyboards have signs here, and the digits only with Shift.
        return Key::Char(char::from(b"1234567890"[index as usize]));
    }
    let code = keycode.map_or(0, |keycode| keycode.into_i32());
    match keycode {
        Some(Keycode::Return | Keycode::KpEnter) => Key::Enter,
        Some(Keycode::Escape) => Key::Escape,
        Some(Keycode::Tab) => Key::Tab,
        Some(Keycode::Space) => Key::Space,
        Some(Keycode::Backspace) => Key::Backspace,
        Some(Keycode::Insert) => Key::Insert,
        Some(Keycode::Delete) => Key::Delete,
        Some(Keycode::Home) => Key::Home,
        Some(Keycode::End) => Key::End,
        Some(Keycode::PageUp) => Key::PageUp,
        Some(Keycode::PageDown) => Key::PageDown,
        Some(Keycode::Left) => Key::Left,
        Some(Keycode::Right) => Key::Right,
        Some(Keycode::Up) => Key::Up,
        Some(Keycode::Down) => Key::Down,
        Some(Keycode::Pause) => Key::Pause,
        Some(Keycode::KpMultiply) => Key::Char('*'),
        Some(Keycode::KpMinus) => Key::Char('-'),
        Some(Keycode::KpPlus) => Key::Char('+'),
        Some(Keycode::LAlt) => Key::Alt,
        Some(Keycode::RAlt) if !takes_text => Key::Alt,
        _ => match (u8::try_from(code), within(Scancode::A, 26), within(Scancode::F1, 12)) {
            (Ok(ascii), ..) if ascii.is_ascii_graphic() => {
                Key::Char(ascii.to_ascii_lowercase().into())
            }
            (_, Some(letter), _) => Key::Char((b'a' + letter as u8).into()),
            (_, _, Some(function)) => Key::F(function as u8 + 1),
            _ => Key::Other,
        },
    }
}

/// SDL names the keypad's keys by their digits, whatever Num Lock says.
fn keypad(index: usize, is_num_lock_on: bool) -> Key {
    use Key::{Delete, Down, End, Home, Insert, Left, Other, PageDown, PageUp, Right, Up};
    match is_num_lock_on {
        true => Key::Char(b"1234567890."[index].into()),
        false => [End, Down, PageDown, Left, Other, Right, Home, Up, PageUp, Insert, Delete][index],
    }
}
