//! How fast the windows answer, from the event to a frame at twice the size.

use std::io::Write;
use std::time::Duration;

use super::headless::HeadlessApp;
use super::{scratch_folder, time};
use crate::app::{Event, Window};
use crate::cli::Failure;
use crate::gfx::Size;
use crate::pm::input::{Input, Key, Modifiers};

const PLAIN: Modifiers = Modifiers::empty();

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let data = scratch_folder()?;
    let mut program = HeadlessApp::start(data.path(), None);
    time(out, "a key to a frame at 2x, median", key_to_frame(&mut program))?;

    let opening =
        program.time(Window::Help, |program| program.press(Window::Game, PLAIN, Key::F(1)));
    time(out, "opening help for the first time", opening)?;
    program.press(Window::Help, Modifiers::CTRL, Key::Char('s'));
    program.send(Event::Input(Window::Help, Input::Paste("corner*".to_owned())));
    program.press(Window::Help, Modifiers::ALT, Key::Char('a'));
    let search =
        program.time(Window::Help, |program| program.press(Window::Help, PLAIN, Key::Enter));
    time(out, "searching all of help", search)?;

    program.enter_full_screen(Size::new(1920, 1080));
    program.press(Window::Game, Modifiers::ALT, Key::F(6));
    time(out, "a key to a frame of 1920 x 1080, median", key_to_frame(&mut program))?;
    program.finish();
    Ok(())
}

fn key_to_frame(program: &mut HeadlessApp) -> Duration {
    let press = |_| program.time(Window::Game, |it| it.press(Window::Game, PLAIN, Key::Right));
    let mut times: Vec<_> = (0..201).map(press).collect();
    times.sort();
    times[times.len() / 2]
}
