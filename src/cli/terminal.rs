//! What subcommands say on standard error while they work.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::effect::Unread;
use crate::io::database::Watcher;

const BAR_STEPS: u64 = 100;

/// One line, in one write. The command goes on even if that fails.
pub fn warn(text: impl Display) {
    _ = io::stderr().write_all(format!("othello: {text}\n").as_bytes());
}

/// Standard error, with a progress bar if a person is watching it.
pub struct Terminal {
    bar: ProgressBar,
    /// The latest file that could not be read. It is held back, since the command fails with the
    /// last of them, and so prints that one itself.
    last_unread: Option<Unread>,
}

impl Terminal {
    pub fn new() -> Terminal {
        let style = ProgressStyle::with_template("[{bar:40}] {percent:>3}%");
        let style = style.expect("the template is valid").progress_chars("#.");
        Terminal { bar: ProgressBar::new(BAR_STEPS).with_style(style), last_unread: None }
    }

    /// Erases the bar, and returns the line that has been held back.
    pub fn finish(self) -> Option<Unread> {
        self.bar.finish_and_clear();
        self.last_unread
    }
}

impl Watcher for Terminal {
    fn goes_on(&mut self, done: f64) -> bool {
        self.bar.set_position((done * BAR_STEPS as f64) as u64);
        true
    }

    fn report(&mut self, unread: Unread) {
        if let Some(earlier) = self.last_unread.replace(unread) {
            self.bar.suspend(|| warn(earlier));
        }
    }
}
