//! What passes between the program and the desktop that shows it.

use std::path::PathBuf;

use crate::effect::{Answer, Effect};
use crate::formats::wire::Code;
use crate::game::{IconPlaces, Placement};
use crate::gfx::{Bitmap, Point, Rect, Size};
use crate::pm::chrome::{WindowRequest, Zones};
use crate::pm::input::Input;
use crate::pm::theme::Theme;
use crate::session::{Overrides, Seeds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Game,
    Help,
}

impl Window {
    pub const BOTH: [Window; 2] = [Window::Game, Window::Help];
}

/// What the command line asks of this run.
#[derive(Clone, Debug)]
pub struct Launch {
    pub overrides: Overrides,
    pub seeds: Seeds,
    pub file: Option<PathBuf>,
    pub help_file: Option<PathBuf>,
    /// `ADDRESS:PORT`.
    pub host: Option<String>,
    pub join: Option<String>,
    pub code: Option<Code>,
}

/// Sizes and points are in the program's own pixels, before scaling.
#[derive(Debug)]
pub enum Event {
    Input(Window, Input),
    /// Also sent when a window has opened.
    Resized {
        window: Window,
        size: Size,
        maximized: bool,
    },
    /// The game window has come to rest here. Stored when the program ends.
    Placed(Placement),
    /// The largest scale at which the smallest game window fits the display.
    LargestScale(u8),
    /// The window has opened on a desktop that lets only the mouse move it, as Wayland does.
    Immovable(Window),
    /// The desktop asks a window to close.
    Close(Window),
    /// The program must end without a question, as on a signal.
    Terminate,
    Dropped(Window, PathBuf),
    /// In place of the answer to [`Request::Paste`].
    ClipboardTimedOut(Window),
    /// Alt+Enter, or the way out that the desktop of full screen offers.
    ToggleFullScreen,
    /// That desktop asks for this panel.
    ShowHelp(u16),
    ShowHelpIndex,
    /// The user has opened the Shredder on that desktop.
    ShowDeletedGames,
    /// The user has moved that desktop's icons. Their places are stored in the settings.
    IconsMoved(IconPlaces),
    Answer(Answer),
    /// The deadline has come, or the program has just started.
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Io(Effect),
    Window(Window, WindowRequest),
    /// Brings the window to the front and gives it the keyboard.
    Raise(Window),
    /// Within the game window. A desktop may refuse.
    WarpPointer(Point),
    /// Sounds a tune, as `tunes::Sequencer` says. The volume runs from 0 to 100.
    Play {
        notes: &'static [Note],
        volume: u8,
    },
    /// For a screen reader to say, after whatever it is saying.
    Announce(String),
    Copy(String),
    /// Answered with [`Input::Paste`], which is empty if the clipboard holds no text.
    Paste(Window),
    /// End, once everything is stored and the last tune has sounded.
    Quit,
}

/// A square wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub hertz: u16,
    pub milliseconds: u16,
}

/// How an open window should be. The desktop compares this with the last, after each event.
#[derive(Clone, Debug)]
pub struct WindowState {
    pub title: String,
    /// The size to open with, if none is remembered.
    pub first_size: Size,
    pub smallest_size: Size,
    pub zones: Zones,
    /// The empty end of the action bar, where full screen may put its way out.
    pub spare_bar: Rect,
    pub pointer: &'static Bitmap,
    /// The entry field that has the focus. The desktop is asked for text only while there is one.
    pub text_field: Option<Rect>,
    pub theme: &'static Theme,
}
