//! The shortcut key of a menu choice: which input it answers to, and its name.

use crate::pm::input::{Input, Key, Modifiers};
use crate::text::key_name;

pub struct Accelerator {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Accelerator {
    /// Whether the input is this shortcut. A plain sign such as `+` is matched by the text that is
    /// typed, since layouts differ in whether it needs Shift.
    pub(super) fn matches(&self, input: &Input) -> bool {
        match (input, self.key) {
            (_, Key::Char(sign)) if self.modifiers.is_empty() => {
                matches!(input, Input::Text(text) if text.chars().eq([sign]))
            }
            (&Input::KeyDown { key, modifiers, .. }, _) => {
                key == self.key && modifiers == self.modifiers
            }
            _ => false,
        }
    }

    /// Such as `Ctrl+Shift+Z`, in the chosen language.
    pub fn name(&self) -> String {
        let mut name = name_of(self.key);
        if self.modifiers.contains(Modifiers::SHIFT) {
            name = key_name::with_shift(name);
        }
        if self.modifiers.contains(Modifiers::ALT) {
            name = key_name::with_alt(name);
        }
        if self.modifiers.contains(Modifiers::CTRL) {
            name = key_name::with_ctrl(name);
        }
        name
    }
}

fn name_of(key: Key) -> String {
    let name = match key {
        Key::Char(character) => return character.to_uppercase().collect(),
        Key::F(number) => return key_name::function(number),
        Key::Enter => key_name::enter(),
        Key::Escape => key_name::escape(),
        Key::Tab => key_name::tab(),
        Key::Space => key_name::space(),
        Key::Backspace => key_name::backspace(),
        Key::Insert => key_name::insert(),
        Key::Delete => key_name::delete(),
        Key::Home => key_name::home(),
        Key::End => key_name::end(),
        Key::PageUp => key_name::page_up(),
        Key::PageDown => key_name::page_down(),
        Key::Left => key_name::left(),
        Key::Right => key_name::right(),
        Key::Up => key_name::up(),
        Key::Down => key_name::down(),
        Key::Pause => key_name::pause(),
        // The build accepts no other key in a menu table.
        _ => "",
    };
    name.to_owned()
}
