//! The `othello` program. SDL and `unsafe` live here, in the shell, and nowhere in the library.

#![windows_subsystem = "windows"]

mod console;
mod display;
mod event_loop;
mod input;
mod memory;
mod pictures;
mod screen_reader;
#[cfg(all(unix, not(target_os = "macos")))]
mod slow_bus;
mod speaker;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use pm_othello::cli::{self, Arguments};
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Arguments::read(std::env::args_os()) {
        Ok(Arguments { command: Some(command), .. }) => {
            console::attach();
            cli::run(command, &mut io::stdout())
        }
        Ok(Arguments { window, .. }) => {
            // A command runs faster by using its blocks again, and soon ends.
            memory::return_large_blocks();
            cli::follow_system_language();
            event_loop::run(window)
        }
        Err(mistake) if mistake.use_stderr() => {
            complain(cli::one_line(&mistake));
            return ExitCode::from(USAGE_ERROR);
        }
        Err(help) => {
            console::attach();
            help.print().map_err(Into::into)
        }
    };
    match outcome {
        Err(failure) if !failure.is_closed_pipe() => {
            complain(failure);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// After a double click on Windows there is no standard error, and a message box stands in. If that
/// fails, or standard error is closed, the exit status alone tells of the failure.
fn complain(cause: impl std::fmt::Display) {
    if console::attach() {
        let _ = writeln!(io::stderr(), "othello: {cause}");
    } else {
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Othello", &cause.to_string(), None);
    }
}
