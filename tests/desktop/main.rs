//! The real binary, in a real window under Xvfb and openbox, worked with xdotool.
#![cfg(target_os = "linux")]

#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/sight.rs"]
mod sight;

mod command_line;
mod frame;
mod kills;
mod network;
mod play;

use pm_othello::rules::{Line, Position};

const PROGRAM: &str = env!("CARGO_BIN_EXE_othello");

fn replay(transcript: &str) -> Line {
    let squares =
        transcript.as_bytes().chunks(2).map(|it| str::from_utf8(it).unwrap().parse().unwrap());
    Line::from_squares(Position::start(), squares).unwrap()
}

impl desktop::Desktop {
    /// The transcript of the last game that is stored.
    fn transcript(&self) -> String {
        self.games().pop().map(|mut fields| fields.remove(4)).unwrap_or_default()
    }

    fn type_square(&self, square: &str) {
        self.xdotool(&format!("key {} {} Return", &square[..1], &square[1..]));
    }
}
