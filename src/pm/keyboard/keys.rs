//! Which key and modifiers a keystroke means, on each platform.

use super::layout::{KeyboardLayout, Level};
use super::{Held, Keystroke, Platform, place};
use crate::pm::input::{Key, Modifiers};

/// With Command, these belong to the application's menu on a Mac: hide, minimize, quit and close.
const MAC_MENU_LETTERS: &str = "hmqw";

/// The platform, the layout and the state that decide what a keystroke means.
#[derive(Clone, Debug)]
pub(super) struct KeyMap {
    pub platform: Platform,
    pub layout: KeyboardLayout,
    /// An entry field has the focus.
    pub is_in_field: bool,
}

impl KeyMap {
    pub fn chord(&self, stroke: Keystroke) -> (Modifiers, Key) {
        let (modifiers, key) = (self.modifiers(stroke.held), self.key(stroke));
        let (modifiers, key) = match self.platform {
            Platform::MacOs => self.mac_chord(stroke.held, modifiers, key),
            Platform::Linux | Platform::Windows => (modifiers, key),
        };
        let has_ctrl = modifiers.contains(Modifiers::CTRL);
        match (self.level(stroke.held), self.layout.sign(stroke.place, self.level(stroke.held))) {
            // The top row names the board's rows, whatever else a layout has put there.
            (Level::Plain, Some(sign)) if has_ctrl => (modifiers, Key::Char(sign)),
            (Level::Shift, Some(sign)) => (modifiers - Modifiers::SHIFT, Key::Char(sign)),
            (Level::AltGr, Some(sign)) => (modifiers - Modifiers::ALT, Key::Char(sign)),
            _ => (modifiers, key),
        }
    }

    /// The character that a keystroke types, worked out without the system's help.
    pub fn character(&self, stroke: Keystroke) -> Option<char> {
        let (modifiers, key) = self.chord(stroke);
        if modifiers.intersects(Modifiers::CTRL | Modifiers::ALT) {
            return None;
        }
        let is_on_keypad =
            (place::KEYPAD_DIVIDE..=*place::KEYPAD_DIGITS.end()).contains(&stroke.place);
        let level = self.level(stroke.held);
        let typed = match key {
            Key::Space => ' ',
            Key::Char(character) if is_on_keypad => character,
            Key::Char(_) | Key::Other => {
                self.layout.character(stroke.place, stroke.cap(), level)?
            }
            _ => return None,
        };
        let is_capital = (level == Level::Shift) != stroke.held.contains(Held::CAPS_LOCK);
        let mut capital = typed.to_uppercase();
        if is_capital && capital.len() == 1 { capital.next() } else { Some(typed) }
    }

    /// Whether text that the system sends while these keys are held was meant as text. Some versions
    /// of SDL send text for Alt+G too.
    pub fn lets_text_through(&self, held: Held) -> bool {
        let modifiers = self.modifiers(held) - Modifiers::SHIFT;
        match self.platform {
            Platform::Linux => modifiers.is_empty(),
            // Ctrl with Alt is another way to press AltGr.
            Platform::Windows => {
                modifiers.is_empty() || modifiers == Modifiers::CTRL | Modifiers::ALT
            }
            Platform::MacOs => !modifiers.contains(Modifiers::CTRL),
        }
    }

    pub fn modifiers(&self, held: Held) -> Modifiers {
        let (mut ctrl, mut alt) = (Held::CTRL, Held::ALT);
        if self.platform == Platform::MacOs {
            ctrl |= Held::COMMAND;
        } else if self.is_in_field && held.contains(Held::RIGHT_ALT) {
            alt = Held::empty();
        }
        // Windows may report AltGr as the left Ctrl with the right Alt.
        if self.platform == Platform::Windows && self.is_alt_gr_held(held) {
            ctrl -= Held::LEFT_CTRL;
        }
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::SHIFT, held.intersects(Held::SHIFT));
        modifiers.set(Modifiers::CTRL, held.intersects(ctrl));
        modifiers.set(Modifiers::ALT, held.intersects(alt));
        modifiers
    }

    /// In an entry field the right Alt key is for typing on any layout.
    fn is_right_alt_for_typing(&self) -> bool {
        self.is_in_field || (self.platform != Platform::MacOs && self.layout.has_alt_gr())
    }

    fn is_alt_gr_held(&self, held: Held) -> bool {
        held.contains(Held::MODE)
            || (held.contains(Held::RIGHT_ALT) && self.is_right_alt_for_typing())
    }

    fn level(&self, held: Held) -> Level {
        if self.is_alt_gr_held(held) {
            Level::AltGr
        } else if held.intersects(Held::SHIFT) {
            Level::Shift
        } else {
            Level::Plain
        }
    }

    fn mac_chord(&self, held: Held, modifiers: Modifiers, key: Key) -> (Modifiers, Key) {
        let (has_command, has_control) =
            (held.intersects(Held::COMMAND), held.intersects(Held::CTRL));
        let has_option = held.intersects(Held::ALT);
        let shift = modifiers & Modifiers::SHIFT;
        match key {
            // The system acts on these, and SDL passes the key on as well. Control stands in for
            // Command here, and so does Command with Shift, which the system leaves alone.
            Key::Char(letter) if has_command && MAC_MENU_LETTERS.contains(letter) => {
                if shift.is_empty() { (modifiers, Key::Other) } else { (modifiers - shift, key) }
            }
            _ if !self.is_in_field => (modifiers, key),
            Key::Left if has_command => (shift, Key::Home),
            Key::Right if has_command => (shift, Key::End),
            Key::Left | Key::Right | Key::Backspace | Key::Delete if has_option => {
                (shift | Modifiers::CTRL, key)
            }
            // Option types characters, so a mnemonic needs Control with it.
            Key::Char(_) if has_option && has_control => (shift | Modifiers::ALT, key),
            Key::Char(_) | Key::Space | Key::Other => (modifiers - Modifiers::ALT, key),
            Key::Alt => (modifiers - Modifiers::ALT, Key::Other),
            _ => (modifiers, key),
        }
    }

    fn key(&self, stroke: Keystroke) -> Key {
        if let Some(index) = place::index_in(place::KEYPAD_DIGITS, stroke.place) {
            // A Mac has no Num Lock.
            let gives_digits =
                self.platform == Platform::MacOs || stroke.held.contains(Held::NUM_LOCK);
            return keypad_key(index, gives_digits);
        }
        // French keyboards have signs here, and the digits only with Shift.
        if let Some(digit) = place::digit_at(stroke.place) {
            return Key::Char(digit);
        }
        let by_code = match (char::from_u32(stroke.code), stroke.named_key()) {
            (_, Some(place::RIGHT_ALT)) if self.is_right_alt_for_typing() => None,
            (_, Some(named)) => named_key(named),
            (character, None) => character.and_then(ascii_key),
        };
        let us_letter = place::index_in(place::LETTERS, stroke.place).map(|it| b'a' + it as u8);
        let function = place::index_in(place::FUNCTION_KEYS, stroke.place).map(|it| it as u8 + 1);
        by_code
            .or(us_letter.map(|it| Key::Char(it.into())))
            .or(function.map(Key::F))
            .unwrap_or(Key::Other)
    }
}

fn ascii_key(character: char) -> Option<Key> {
    Some(match character {
        '\r' => Key::Enter,
        '\x1b' => Key::Escape,
        '\t' => Key::Tab,
        ' ' => Key::Space,
        '\x08' => Key::Backspace,
        '\x7f' => Key::Delete,
        '!'..='~' => Key::Char(character.to_ascii_lowercase()),
        _ => return None,
    })
}

fn named_key(usual_place: u16) -> Option<Key> {
    Some(match usual_place {
        place::KEYPAD_ENTER => Key::Enter,
        place::INSERT => Key::Insert,
        place::HOME => Key::Home,
        place::END => Key::End,
        place::PAGE_UP => Key::PageUp,
        place::PAGE_DOWN => Key::PageDown,
        place::LEFT => Key::Left,
        place::RIGHT => Key::Right,
        place::UP => Key::Up,
        place::DOWN => Key::Down,
        place::PAUSE => Key::Pause,
        place::KEYPAD_DIVIDE => Key::Char('/'),
        place::KEYPAD_MULTIPLY => Key::Char('*'),
        place::KEYPAD_MINUS => Key::Char('-'),
        place::KEYPAD_PLUS => Key::Char('+'),
        place::LEFT_ALT | place::RIGHT_ALT => Key::Alt,
        _ => return None,
    })
}

/// SDL names the keypad's keys by their digits, whatever Num Lock says.
fn keypad_key(index: usize, gives_digits: bool) -> Key {
    use Key::{Delete, Down, End, Home, Insert, Left, Other, PageDown, PageUp, Right, Up};
    match gives_digits {
        true => Key::Char(b"1234567890."[index].into()),
        false => [End, Down, PageDown, Left, Other, Right, Home, Up, PageUp, Insert, Delete][index],
    }
}
