//! The controls of a dialog, each of which also works alone.
//!
//! A control does not know where it is: its owner passes the same area to `handle` and to `paint`.
//! It may be given every pointer event, and ignores those that begin outside that area. Keys
//! should reach it only while it has the focus.

mod area;
mod check_box;
pub(super) mod draw;
mod drop_down;
mod entry_field;
mod label;
mod list_box;
mod multi_line_field;
mod notebook;
pub(super) mod press;
mod progress_bar;
mod push_button;
mod radio_group;
mod scroll_bar;
mod slider;
mod spin_button;
mod value_set;

pub use area::Area;
pub use check_box::CheckBox;
pub use drop_down::DropDown;
pub use entry_field::EntryField;
pub use label::{Align, GroupBox, Label};
pub use list_box::{Column, ListBox, Row, RowText};
pub use multi_line_field::MultiLineField;
pub use notebook::Notebook;
pub use progress_bar::ProgressBar;
pub use push_button::PushButton;
pub use radio_group::RadioGroup;
pub use scroll_bar::{Extent, ScrollBar};
pub use slider::Slider;
pub use spin_button::SpinButton;
pub use value_set::ValueSet;

use crate::gfx::{Font, Point};

const FONT: Font = Font::SYSTEM;

/// Whether a control is disabled or has the focus. Its owner keeps track of that, and passes it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Normal,
    Focused,
    Disabled,
}

impl State {
    pub const fn focused_if(has_focus: bool) -> State {
        if has_focus { State::Focused } else { State::Normal }
    }
}

/// What a control made of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The input is free for the owner to use.
    Ignored,
    /// The control has used the input, but its value is the same.
    Handled,
    Pressed,
    /// The text, value or selection is different.
    Changed,
    /// A row was double-clicked, or Enter was pressed on it.
    Chosen,
    /// The heading of this column was clicked.
    Heading(usize),
    /// The pointer was pressed or dragged here, counting from an [`Area`]'s top left.
    Clicked(Point),
    /// The owner should put this text on the clipboard. After a cut, the control's text has changed
    /// too.
    Copy(String),
    /// The control wants the clipboard's text, as an `Input::Paste`.
    Paste,
}

impl Response {
    fn changed_if(is_changed: bool) -> Self {
        if is_changed { Self::Changed } else { Self::Handled }
    }
}
