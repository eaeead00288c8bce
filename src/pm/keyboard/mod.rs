//! Turns the keyboard's events, in SDL's numbers, into a window's inputs. It calls neither SDL nor
//! the system, so every platform's rules can be tested on any platform.
//!
//! The system is asked for text only while an entry field has the focus, since an input method takes
//! the keys for itself whenever it is asked. Elsewhere the text is worked out from the key.

mod keys;
mod layout;
mod place;

use bitflags::bitflags;

use self::keys::KeyMap;
pub use self::layout::KeyboardLayout;
use crate::pm::input::{Input, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Any system with X11 or Wayland.
    Linux,
    Windows,
    MacOs,
}

impl Platform {
    pub const CURRENT: Platform = if cfg!(windows) {
        Platform::Windows
    } else if cfg!(target_os = "macos") {
        Platform::MacOs
    } else {
        Platform::Linux
    };
}

bitflags! {
    /// The modifier and lock keys, with the values of `SDL_Keymod`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Held: u16 {
        const SHIFT = 0x0003;
        const LEFT_CTRL = 0x0040;
        const CTRL = 0x00c0;
        const RIGHT_ALT = 0x0200;
        const ALT = 0x0300;
        const COMMAND = 0x0c00;
        const NUM_LOCK = 0x1000;
        const CAPS_LOCK = 0x2000;
        /// AltGr, where SDL tells it from the right Alt key.
        const MODE = 0x4000;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    /// SDL's scancode: where the key is.
    pub place: u16,
    /// SDL's keycode. It is the character on the key, or for a key without one, its usual scancode
    /// with bit 30 set.
    pub code: u32,
    pub held: Held,
}

impl Keystroke {
    const NAMED: u32 = 1 << 30;

    fn named_key(self) -> Option<u16> {
        (self.code & Keystroke::NAMED != 0).then_some(self.code as u16)
    }

    fn cap(self) -> Option<char> {
        cap_of(self.code)
    }
}

/// The character that one of SDL's keycodes stands for, if it is one that can be typed.
pub fn cap_of(code: u32) -> Option<char> {
    char::from_u32(code).filter(|cap| !cap.is_control())
}

#[derive(Clone, Debug)]
pub struct Keyboard {
    map: KeyMap,
    held: Held,
    /// What an input method has shown and not yet typed.
    is_composing: bool,
}

impl Keyboard {
    pub fn new(platform: Platform) -> Keyboard {
        Keyboard {
            map: KeyMap { platform, layout: KeyboardLayout::default(), is_in_field: false },
            held: Held::empty(),
            is_composing: false,
        }
    }

    pub fn set_layout(&mut self, layout: KeyboardLayout) {
        self.map.layout = layout;
    }

    /// Says whether an entry field has the focus. Call it whenever the system's text input is
    /// turned on or off. It ends any composition of an input method.
    pub fn set_in_field(&mut self, is_in_field: bool) {
        self.map.is_in_field = is_in_field;
        self.is_composing = false;
    }

    /// The modifiers that were held at the last key event. Clicks use them, as they bring none of
    /// their own.
    pub fn modifiers(&self) -> Modifiers {
        self.map.modifiers(self.held)
    }

    pub fn key_down(&mut self, stroke: Keystroke, repeat: bool) -> Vec<Input> {
        self.held = stroke.held;
        // A Mac passes on the keys that work the input method, such as the Enter that ends it.
        if self.map.platform == Platform::MacOs && self.is_composing {
            return Vec::new();
        }
        let (modifiers, key) = self.map.chord(stroke);
        let typed = self.map.character(stroke).filter(|_| !self.map.is_in_field);
        let text = typed.map(|character| Input::Text(character.into()));
        [Input::KeyDown { key, modifiers, repeat }].into_iter().chain(text).collect()
    }

    pub fn key_up(&mut self, stroke: Keystroke) -> Input {
        self.held = stroke.held;
        Input::KeyUp { key: self.map.chord(stroke).1 }
    }

    /// Text from the system. It takes the place of any composition.
    pub fn text(&mut self, text: String) -> Option<Input> {
        let was_composed = std::mem::take(&mut self.is_composing);
        let is_meant = was_composed || self.map.lets_text_through(self.held);
        (self.map.is_in_field && is_meant).then_some(Input::Text(text))
    }

    /// All of an input method's unfinished text.
    pub fn composing(&mut self, text: String) -> Option<Input> {
        self.is_composing = !text.is_empty();
        self.map.is_in_field.then_some(Input::Composing(text))
    }
}
