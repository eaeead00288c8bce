//! What both windows have around and over their client: a frame with menus, and a stack of dialogs.

use super::Window;
use super::action::Action;
use super::board_style::BoardStyle;
use super::commands::command::{self, Command};
use super::dialogs::{Dialog, Reply, Tag};
use super::routing::InputState;
use crate::gfx::{Bitmap, Size, bitmaps};
use crate::pm::chrome::{Chrome, Zone};
use crate::pm::frame::{BORDER, Style, TITLE_HEIGHT, TitleButton};
use crate::session::Session;

pub struct WindowUi {
    pub chrome: Chrome<Command>,
    /// The last is on top, and takes the input.
    pub dialogs: Vec<Dialog>,
    pub input: InputState,
}

impl WindowUi {
    pub fn game(size: Size) -> WindowUi {
        let icon = Some([&bitmaps::SMALL_ICON, &bitmaps::SMALL_ICON_MONO]);
        let style = Style { icon, buttons: &[TitleButton::Minimize, TitleButton::Maximize] };
        WindowUi::new(Chrome::new(&command::MODERN, style, size))
    }

    pub fn help() -> WindowUi {
        let style = Style { icon: None, buttons: &[TitleButton::Maximize] };
        WindowUi::new(Chrome::new(&command::VIEWER, style, super::help_window::FIRST_SIZE))
    }

    fn new(chrome: Chrome<Command>) -> WindowUi {
        WindowUi { chrome, dialogs: Vec::new(), input: InputState::default() }
    }

    /// Takes on the theme, the frame and the menus that the settings ask for.
    pub fn apply_settings(&mut self, window: Window, session: &Session) {
        self.chrome.theme = BoardStyle::of(session).theme;
        let view = &session.settings().view;
        self.chrome.is_full_screen = view.full_screen;
        self.chrome.has_native_frame = view.native_frame && !view.full_screen;
        self.chrome.menu.set_menus(match window {
            Window::Game if session.is_1994() => &command::FACE_1994,
            Window::Game => &command::MODERN,
            Window::Help => &command::VIEWER,
        });
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.chrome.menu.close();
        self.input.ignore_next_text();
        self.dialogs.retain(|open| !dialog.replaces(open));
        self.dialogs.push(dialog);
    }

    pub fn close(&mut self, tag: &Tag) {
        self.dialogs.retain(|dialog| dialog.tag != *tag);
    }

    /// Closes the dialog at `index` if its reply says so, and returns what else the reply asks.
    pub fn apply_reply(&mut self, index: usize, reply: Reply) -> Option<Action> {
        if let Reply::Close | Reply::Finish(_) = reply {
            self.dialogs.remove(index);
            self.input.ignore_next_text();
        }
        match reply {
            Reply::Run(action) | Reply::Finish(action) => Some(action),
            Reply::Stay | Reply::Close => None,
        }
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
        let at = self.input.pointer?;
        let over_text =
            self.dialogs.last().filter(|it| it.form.is_over_text(at, self.chrome.body()));
        self.chrome.zones().at(at).map(Zone::pointer).or(over_text.map(|_| &bitmaps::POINTER_TEXT))
    }
}
