//! The real app and its threads without a window: each frame is enlarged into memory instead.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::app::{Event, Launch, Request, Window};
use crate::effect::Answer;
use crate::full_screen::Program;
use crate::gfx::{Framebuffer, Screen, Size};
use crate::io::Io;
use crate::pm::input::{Input, Key, Modifiers};
use crate::session::{Overrides, Seeds};

const SCALE: usize = 2;

pub struct HeadlessApp {
    pub app: Program,
    io: Io,
    woken: Receiver<()>,
    screen: Vec<u8>,
    /// In place of a window's first size.
    size: Option<Size>,
}

impl HeadlessApp {
    /// Returns once the first frame is drawn.
    pub fn start(data: &Path, file: Option<PathBuf>) -> HeadlessApp {
        let (wake, woken) = mpsc::channel();
        let (io, stored) = Io::start(data.to_owned(), move || _ = wake.send(()));
        let (overrides, seeds) =
            (Overrides::default(), Seeds { play: 1, entropy: crate::io::entropy() });
        let launch =
            Launch { overrides, seeds, file, help_file: None, host: None, join: None, code: None };
        let app = Program::new(io.now(), stored, launch);
        let mut program = HeadlessApp { app, io, woken, screen: Vec::new(), size: None };
        program.send(Event::Tick);
        program.draw(Window::Game);
        program
    }

    pub fn send(&mut self, event: Event) {
        for request in self.app.handle(self.io.now(), event) {
            if let Request::Io(effect) = request {
                self.io.order(effect);
            }
        }
    }

    /// `display` is in the display's pixels.
    pub fn enter_full_screen(&mut self, display: Size) {
        let size = Size::new(display.width / SCALE as i32, display.height / SCALE as i32);
        self.size = Some(size);
        self.send(Event::ToggleFullScreen);
        self.send(Event::Resized { window: Window::Game, size, maximized: false });
    }

    pub fn press(&mut self, window: Window, modifiers: Modifiers, key: Key) {
        self.send(Event::Input(window, Input::chord(modifiers, key)));
    }

    /// Delivers the answers of the threads, up to the first that passes the test.
    pub fn await_answer(&mut self, test: impl Fn(&Answer) -> bool) {
        while let Some(answer) = self.woken.recv().ok().and_then(|()| self.io.next_answer()) {
            let is_awaited = test(&answer);
            self.send(Event::Answer(answer));
            if is_awaited {
                return;
            }
        }
    }

    /// A whole frame, though a real window sends only the rows that have changed.
    pub fn draw(&mut self, window: Window) {
        let Some(state) = self.app.window(window) else { return };
        let mut picture = Framebuffer::new(self.size.unwrap_or(state.first_size));
        self.app.paint(window, &mut picture);
        let [width, height] =
            [picture.size().width, picture.size().height].map(|it| it as usize * SCALE);
        self.screen.resize(4 * width * height, 0);
        let palette = picture.palette().values().map(|[red, green, blue]| [blue, green, red, 0]);
        let size = Size::new(width as i32, height as i32);
        Screen { bytes: &mut self.screen, pitch: 4 * width, size, palette }.show(
            &picture,
            0..height / SCALE,
            SCALE,
        );
    }

    /// How long it takes to do something and draw the result.
    pub fn time(&mut self, window: Window, act: impl FnOnce(&mut HeadlessApp)) -> Duration {
        let began = Instant::now();
        act(self);
        self.draw(window);
        began.elapsed()
    }

    pub fn finish(mut self) {
        self.send(Event::Terminate);
        self.io.finish();
    }
}
