//! What subcommands say on standard error while they work.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::effect::Unread;
use crate::io::database::Watcher;

const BAR_WIDTH: usize = 40;

/// One line, in one write. The command goes on even if that fails.
pub fn warn(text: impl Display) {
    _ = io::stderr().write_all(format!("othello: {text}\n").as_bytes());
}

/// Standard error, with a progress bar if a person is watching it. A failure to write there must not
/// stop the change.
pub struct Terminal {
    has_bar: bool,
    /// What the bar shows, unless it has been erased.
    percent: Option<usize>,
    /// Held back, since the last line is the command's failure.
    last_unread: Option<Unread>,
}

impl Terminal {
    pub fn new() -> Terminal {
        Terminal { has_bar: io::stderr().is_terminal(), percent: None, last_unread: None }
    }

    fn erase_bar(&mut self) {
        if self.percent.take().is_some() {
            _ = write!(io::stderr(), "\r{:1$}\r", "", BAR_WIDTH + "[] 100%".len());
        }
    }

    /// Returns the line that has been held back.
    pub fn finish(mut self) -> Option<Unread> {
        self.erase_bar();
        self.last_unread
    }
}

impl Watcher for Terminal {
    fn goes_on(&mut self, done: f64) -> bool {
        let percent = (100.0 * done) as usize;
        if self.has_bar && self.percent.replace(percent) != Some(percent) {
            let bar = "#".repeat(BAR_WIDTH * percent / 100);
            _ = io::stderr().write_all(format!("\r[{bar:.<BAR_WIDTH$}] {percent:3}%").as_bytes());
        }
        true
    }

    fn report(&mut self, unread: Unread) {
        if let Some(earlier) = self.last_unread.replace(unread) {
            self.erase_bar();
            warn(earlier);
        }
    }
}
