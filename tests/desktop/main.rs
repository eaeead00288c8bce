//! The real binary, in a real window under Xvfb and openbox, worked with xdotool.
#![cfg(target_os = "linux")]

#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/menus.rs"]
mod menu_keys;
#[path = "../support/sight.rs"]
mod sight;

mod clipboard;
mod command_line;
mod frame;
mod full_screen;
mod keyboard;
mod kills;
mod network;
mod play;
mod screen_reader;
mod screen_size;
mod signals;
mod wayland;

use pm_othello::gfx::{Color, Point, Rect};
use pm_othello::rules::{Line, Position, Square};

use self::desktop::until;

const PROGRAM: &str = env!("CARGO_BIN_EXE_othello");
/// For the environment of a test with a double click, however far apart a busy machine puts it.
const SLOW_DOUBLE_CLICK: (&str, &str) = ("SDL_MOUSE_DOUBLE_CLICK_TIME", "30000");

fn replay(transcript: &str) -> Line {
    Line::from_squares(Position::start(), Square::parse_joined(transcript).unwrap()).unwrap()
}

/// The keys for xdotool that choose an item of the default face's menus.
fn keys_for(item: &str) -> String {
    menu_keys::keys_for(item, false).replace("Alt+", "alt+")
}

impl desktop::Desktop {
    /// The transcript of the last game that is stored.
    fn transcript(&self) -> String {
        self.games().pop().map(|mut fields| fields.remove(4)).unwrap_or_default()
    }

    /// Waits until the program knows the window's size, which it shows by the buttons of its title.
    #[track_caller]
    fn expect_drawn_to_corner(&self) {
        until("the title's buttons in the corner", || {
            let window = self.window();
            // The maximize button is the only black there, with or without a border.
            let corner = Rect::new(window.right() - 22, window.y, 22, 22);
            let has_border = self.rgb(window.origin().offset(0, 100)) == Color::White.rgb();
            let mark = if has_border { Point::new(5, 9) } else { Point::new(13, 7) };
            let is_drawn = self.picture(corner).pixel(mark) == Some(Color::Black);
            (is_drawn && has_border != (window == self.size.into())).then_some(())
        });
    }

    /// Chooses a menu item by its label, and then presses any further keys.
    fn menu(&self, item: &str, then: &str) {
        self.xdotool(format!("key {} {then}", keys_for(item)).trim_end());
    }

    fn type_square(&self, square: &str) {
        self.xdotool(&format!("key {} {} Return", &square[..1], &square[1..]));
    }
}
