//! Keys and pointer events, as a window receives them. Points are in that window's own pixels.

use bitflags::bitflags;

use crate::gfx::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// `repeat` is set when the key has been held since its last press.
    KeyDown {
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    },
    KeyUp {
        key: Key,
    },
    /// What a key typed, after that key's `KeyDown`. None is sent while Ctrl or Alt is held.
    Text(String),
    /// The unfinished text of an input method, such as that for Japanese. A later `Text` replaces
    /// it, and an empty `Composing` withdraws it.
    Composing(String),
    /// The clipboard's text, in answer to a request for it.
    Paste(String),
    /// While a button is held the point may lie outside the window.
    PointerMove {
        at: Point,
    },
    PointerLeave,
    /// `clicks` is 2 for the second press of a double click.
    ButtonDown {
        button: Button,
        at: Point,
        clicks: u8,
        modifiers: Modifiers,
    },
    ButtonUp {
        button: Button,
        at: Point,
    },
    /// Positive `notches` scroll towards the end of a list.
    Wheel {
        at: Point,
        notches: i32,
    },
    /// Sent at intervals while the left button is held, for scroll arrows.
    Repeat,
    /// The window has gained the keyboard.
    Activate,
    Deactivate,
    Assist(Assist),
}

/// A screen reader's request that no key or click can express. All but `Focus` go to the control
/// that has the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assist {
    /// Gives the keyboard to what lies at this point, without working it.
    Focus(Point),
    /// Goes to this row of a list, or to this link.
    Row(usize),
    /// Opens the current branch of a tree, or closes it.
    Unfold(bool),
    Number(i32),
    /// Replaces all the text of a field.
    Text(String),
    /// Selects text. The positions are byte indices.
    Select {
        anchor: usize,
        caret: usize,
    },
}

impl From<Assist> for Input {
    fn from(assist: Assist) -> Input {
        Input::Assist(assist)
    }
}

impl Input {
    /// A fresh press of `key` with no modifier.
    pub const fn key(key: Key) -> Self {
        Self::chord(Modifiers::empty(), key)
    }

    /// A fresh press of `key` while `modifiers` are held.
    pub const fn chord(modifiers: Modifiers, key: Key) -> Self {
        Self::KeyDown { key, modifiers, repeat: false }
    }

    /// A single press of the left button.
    pub const fn press(at: Point) -> Self {
        Self::ButtonDown { button: Button::Left, at, clicks: 1, modifiers: Modifiers::empty() }
    }

    /// The release of the left button.
    pub const fn release(at: Point) -> Self {
        Self::ButtonUp { button: Button::Left, at }
    }

    /// Where the pointer is, if this event says.
    pub const fn position(&self) -> Option<Point> {
        match *self {
            Self::PointerMove { at }
            | Self::ButtonDown { at, .. }
            | Self::ButtonUp { at, .. }
            | Self::Wheel { at, .. } => Some(at),
            _ => None,
        }
    }
}

/// A key by its meaning. The keypad's keys arrive as their twins on the main block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A letter in lower case, a digit or a sign. On a layout without Latin letters, it is the
    /// letter that a US keyboard has in that place.
    Char(char),
    /// F1 is `F(1)`.
    F(u8),
    Enter,
    Escape,
    Tab,
    Space,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Left,
    Right,
    Up,
    Down,
    Pause,
    /// The Alt key itself, but not AltGr. Pressed and released alone, it enters the action bar.
    Alt,
    /// Any other key, Shift and Ctrl among them.
    Other,
}

bitflags! {
    /// The keys held with another. Lock keys and AltGr are not among them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u8 {
        const SHIFT = 1;
        const CTRL = 2;
        const ALT = 4;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Left,
    Middle,
    Right,
}
