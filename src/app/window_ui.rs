//! What both windows have: a frame with menus, and a stack of dialogs.

use std::time::Duration;

use super::Window;
use super::board_style::BoardStyle;
use super::command::{self, Command};
use super::dialogs::Dialog;
use crate::gfx::{Bitmap, Point, Size, bitmaps};
use crate::pm::chrome::{Chrome, Zone};
use crate::pm::frame::{BORDER, Style, TITLE_HEIGHT, TitleButton};
use crate::session::Session;

pub struct WindowUi {
    pub chrome: Chrome<Command>,
    /// The last is on top, and takes the input.
    pub dialogs: Vec<Dialog>,
    pub pointer: Option<Point>,
    /// When a held mouse button next counts again.
    pub next_repeat: Option<Duration>,
    /// The last key was spent on a menu or a button, so the text that it types is not wanted.
    pub is_key_spent: bool,
}

impl WindowUi {
    pub fn game(size: Size) -> WindowUi {
        let icon = Some([&bitmaps::SMALL_ICON, &bitmaps::SMALL_ICON_MONO]);
        let style = Style { icon, buttons: &[TitleButton::Minimize, TitleButton::Maximize] };
        WindowUi::new(Chrome::new(&command::MODERN, style, size))
    }

    pub fn help() -> WindowUi {
        let style = Style { icon: None, buttons: &[TitleButton::Maximize] };
        WindowUi::new(Chrome::new(&command::VIEWER, style, super::help::FIRST_SIZE))
    }

    const fn new(chrome: Chrome<Command>) -> WindowUi {
        WindowUi {
            chrome,
            dialogs: Vec::new(),
            pointer: None,
            next_repeat: None,
            is_key_spent: false,
        }
    }

    /// Takes on the theme, the frame and the menus that the settings ask for.
    pub fn dress(&mut self, window: Window, session: &Session) {
        self.chrome.theme = BoardStyle::of(session).theme;
        self.chrome.has_native_frame = session.settings().view.native_frame;
        self.chrome.menu.set_menus(match window {
            Window::Game if session.is_classic() => &command::CLASSIC,
            Window::Game => &command::MODERN,
            Window::Help => &command::VIEWER,
        });
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.chrome.menu.close();
        self.is_key_spent = true;
        self.dialogs.retain(|open| !dialog.replaces(open));
        self.dialogs.push(dialog);
    }

    /// The smallest window in which a dialog fits below the title bar.
    pub fn size_to_hold(dialog: &Dialog) -> Size {
        let Size { width, height } = dialog.form.size();
        Size::new(width + 2 * BORDER, height + 2 * BORDER + TITLE_HEIGHT)
    }

    pub fn is_client_on_top(&self) -> bool {
        self.dialogs.is_empty() && !self.chrome.menu.is_in_use()
    }

    /// The pointer's shape over the frame or a dialog, where it is not the arrow.
    pub fn own_pointer(&self) -> Option<&'static Bitmap> {
        let at = self.pointer?;
        let over_text =
            self.dialogs.last().filter(|it| it.form.is_over_text(at, self.chrome.body()));
        self.chrome.zones().at(at).map(Zone::pointer).or(over_text.map(|_| &bitmaps::POINTER_TEXT))
    }
}
