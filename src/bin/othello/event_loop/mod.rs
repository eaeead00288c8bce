//! The event loop: it sleeps until an event, an answer or the deadline, feeds the program, does
//! what it asks and shows what it paints.

use std::collections::VecDeque;
use std::ffi::CStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::app::{App, Event, Launch, Request, Window as WindowId, WindowState};
use pm_othello::cli::{Failure, WindowFlags};
use pm_othello::game::Placement;
use pm_othello::gfx::{Framebuffer, Point, Rect, Size};
use pm_othello::io::Io;
use pm_othello::pm::input::Input;
use sdl2::event::{Event as SdlEvent, EventSender, WindowEvent};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use crate::display::{self, Display};
use crate::input::Translator;
use crate::pictures::Pointer;
use crate::speaker::Speaker;
use crate::window::Window;

/// # Errors
/// If there is no display, or a window cannot be opened or drawn.
pub fn run(flags: WindowFlags) -> Result<(), Failure> {
    let data = flags.data.folder()?;
    let launch = Launch::from(flags);
    let (sdl, video) = display::start()?;
    let events = sdl.event_pump().map_err(Failure::new)?;
    let is_woken = Arc::new(AtomicBool::new(false));
    let sender = sdl.event().map_err(Failure::new)?.event_sender();
    let (io, stored) = Io::start(data, waker(sender, Arc::clone(&is_woken)));
    let placement = stored.settings.window;
    let mut event_loop = EventLoop {
        display: Display::at(&video, placement.map(|it| Point::new(it.x, it.y))),
        placement,
        forced_scale: launch.overrides.scale,
        app: App::new(io.now(), stored, launch),
        windows: [None, None],
        closed: None,
        pointer: Pointer::default(),
        pointed_at: WindowId::Game,
        translator: Translator::default(),
        inbox: VecDeque::from([Event::Tick]),
        speaker: Speaker::start(),
        has_quit: false,
        is_woken,
        io,
        events,
        video,
        sdl,
    };
    let outcome = event_loop.run();
    if !event_loop.has_quit {
        event_loop.send(Event::Terminate);
    }
    event_loop.windows.iter_mut().flatten().for_each(|window| window.sdl.hide());
    event_loop.io.finish();
    event_loop.speaker.finish();
    // SDL is left to end with the process: a wake-up or a stuck sound device may still be using it.
    std::mem::forget((event_loop.windows, event_loop.closed, event_loop.sdl));
    outcome.map_err(|cause| Failure::new(format!("cannot show the window: {cause}")))
}

/// One empty event stands for any number of answers.
fn waker(sender: EventSender, is_woken: Arc<AtomicBool>) -> impl Fn() + Send + Sync {
    move || {
        if !is_woken.swap(true, Ordering::SeqCst) {
            let (type_, nothing) =
                (sdl2_sys::SDL_EventType::SDL_USEREVENT as u32, std::ptr::null_mut());
            let event = SdlEvent::User {
                timestamp: 0,
                window_id: 0,
                type_,
                code: 0,
                data1: nothing,
                data2: nothing,
            };
            // This fails only if the queue is full, and then the loop is awake anyway.
            let _ = sender.push_event(event);
        }
    }
}

struct EventLoop {
    app: App,
    io: Io,
    speaker: Speaker,
    /// By [`WindowId`].
    windows: [Option<Window>; 2],
    /// The window last closed, which is only hidden. Under X11 another thread wakes the loop by
    /// writing to a window, and it would end the program if that window had just been destroyed.
    closed: Option<Window>,
    pointer: Pointer,
    pointed_at: WindowId,
    translator: Translator,
    inbox: VecDeque<Event>,
    display: Display,
    /// The game window when it was last not maximized.
    placement: Option<Placement>,
    /// A scale given as a flag holds even if the display is too small for it.
    forced_scale: Option<u8>,
    is_woken: Arc<AtomicBool>,
    has_quit: bool,
    events: EventPump,
    video: VideoSubsystem,
    sdl: Sdl,
}

impl EventLoop {
    fn run(&mut self) -> Result<(), String> {
        self.inbox.push_back(Event::LargestScale(self.display.largest_scale()));
        loop {
            while let Some(event) = self.inbox.pop_front().filter(|_| !self.has_quit) {
                self.send(event);
            }
            if self.has_quit {
                return Ok(());
            }
            WindowId::BOTH.into_iter().try_for_each(|which| self.sync_window(which))?;
            if self.inbox.is_empty() {
                self.show()?;
                self.wait();
            }
        }
    }

    fn wait(&mut self) {
        let mut next = match self.app.deadline() {
            Some(deadline) => {
                let wait =
                    deadline.saturating_sub(self.io.now().elapsed).as_micros().div_ceil(1000);
                self.events.wait_event_timeout(wait.try_into().unwrap_or(u32::MAX))
            }
            None => Some(self.events.wait_event()),
        };
        while let Some(event) = next {
            self.on_sdl_event(event);
            next = self.events.poll_event();
        }
        self.is_woken.store(false, Ordering::SeqCst);
        self.inbox.extend(std::iter::from_fn(|| self.io.next_answer()).map(Event::Answer));
        self.inbox.push_back(Event::Tick);
    }

    fn on_sdl_event(&mut self, event: SdlEvent) {
        let id = event.get_window_id();
        let has_id =
            |&which: &WindowId| self.window(which).is_some_and(|it| Some(it.sdl.id()) == id);
        let which = WindowId::BOTH.into_iter().find(has_id);
        match (event, which) {
            (SdlEvent::Quit { .. }, _) => self.inbox.push_back(Event::Terminate),
            (SdlEvent::DropFile { filename, .. }, _) => {
                self.inbox
                    .push_back(Event::Dropped(which.unwrap_or(WindowId::Game), filename.into()));
            }
            (SdlEvent::Window { win_event: WindowEvent::Close, .. }, Some(which)) => {
                self.inbox.push_back(Event::Close(which));
            }
            (event, Some(which)) => {
                let takes_text = self.app.window(which).is_some_and(|state| state.takes_text);
                let Some(window) = &mut self.windows[which as usize] else { return };
                match event {
                    SdlEvent::Window {
                        win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                        ..
                    } => {
                        window.invalidate();
                    }
                    SdlEvent::MouseMotion { .. } => self.pointed_at = which,
                    _ => {}
                }
                let inputs = self.translator.translate(event, window, takes_text);
                self.inbox.extend(inputs.into_iter().map(|input| Event::Input(which, input)));
            }
            (_, None) => {}
        }
    }

    fn window(&self, which: WindowId) -> Option<&Window> {
        self.windows[which as usize].as_ref()
    }

    fn send(&mut self, event: Event) {
        for request in self.app.handle(self.io.now(), event) {
            match request {
                Request::Io(effect) => self.io.order(effect),
                Request::Window(which, request) => {
                    self.windows[which as usize]
                        .iter_mut()
                        .for_each(|it| it.apply_request(request, self.display));
                }
                Request::Raise(which) => {
                    self.windows[which as usize].iter_mut().for_each(Window::raise)
                }
                Request::WarpPointer(at) => self.warp(at),
                Request::Play { notes, volume } => self.speaker.play(notes, volume),
                // A desktop without a clipboard leaves nothing more to try.
                Request::Copy(text) => {
                    _ = self.video.clipboard().set_clipboard_text(&text.replace('\0', ""))
                }
                Request::Paste(which) => {
                    self.inbox.push_front(Event::Input(which, Input::Paste(clipboard_text())))
                }
                Request::Quit => self.has_quit = true,
            }
        }
    }

    fn warp(&self, at: Point) {
        if let Some(window) = self.window(WindowId::Game) {
            let scale = window.scale();
            self.sdl.mouse().warp_mouse_in_window(&window.sdl, at.x * scale, at.y * scale);
        }
    }

    fn scale(&self) -> i32 {
        let chosen = self.app.session().settings().view.scale;
        let possible = |scale: u8| {
            if chosen == self.forced_scale {
                scale
            } else {
                scale.min(self.display.largest_scale())
            }
        };
        chosen.map_or(self.display.automatic_scale(), possible).into()
    }

    /// Opens, closes or adjusts a window to suit the program, and tells the program of its size.
    fn sync_window(&mut self, which: WindowId) -> Result<(), String> {
        let Some(state) = self.app.window(which) else {
            if let Some(mut window) = self.windows[which as usize].take() {
                window.sdl.hide();
                self.closed = Some(window);
            }
            return Ok(());
        };
        let (scale, is_native) = (self.scale(), self.app.session().settings().view.native_frame);
        let mut window = match self.windows[which as usize].take() {
            Some(window) => window,
            None => self.open(which, &state, scale, is_native)?,
        };
        window.apply_state(&state, scale, is_native, self.display);
        let (size, maximized) = (window.size(), window.sdl.is_maximized());
        if window.reported.replace((size, maximized)) != Some((size, maximized)) {
            self.inbox.push_back(Event::Resized { window: which, size, maximized });
        }
        if which == WindowId::Game {
            self.note_placement(&window);
        }
        if which == self.pointed_at {
            self.pointer.show(state.pointer, scale);
        }
        self.windows[which as usize] = Some(window);
        Ok(())
    }

    fn open(
        &mut self,
        which: WindowId,
        state: &WindowState,
        scale: i32,
        is_native: bool,
    ) -> Result<Window, String> {
        let display = self.display;
        let fit = |size| display.fit(size, state.smallest_size, scale);
        let remembered = self.placement.filter(|_| which == WindowId::Game);
        let area = match (remembered, self.window(WindowId::Game)) {
            (Some(Placement { x, y, width, height, .. }), _) => {
                Rect::at(Point::new(x, y), fit(Size::new(width, height)))
            }
            (None, Some(game)) => display.beside(game.area(), fit(state.first_size)),
            (None, None) => display.0.centered(fit(state.first_size)),
        };
        let mut window =
            Window::open(&self.video, state, area.kept_within(display.0), scale, is_native)?;
        let maximized = remembered.is_some_and(|placement| placement.maximized);
        if which == WindowId::Game {
            // Only changes from here are reported, so a size that a flag brought about is not kept.
            self.placement = Some(Placement { maximized, ..window.placement() });
        }
        if maximized {
            window.sdl.maximize();
        }
        Ok(window)
    }

    fn note_placement(&mut self, window: &Window) {
        let here = window.placement();
        let restored = self.placement.filter(|_| here.maximized);
        let placement = restored.map_or(here, |it| Placement { maximized: true, ..it });
        if self.placement.replace(placement) != Some(placement) {
            self.display = Display::at(&self.video, Some(window.area().center()));
            self.inbox.extend([
                Event::Placed(placement),
                Event::LargestScale(self.display.largest_scale()),
            ]);
        }
    }

    fn show(&mut self) -> Result<(), String> {
        match (self.app.keeps_awake(), self.video.is_screen_saver_enabled()) {
            (true, true) => self.video.disable_screen_saver(),
            (false, false) => self.video.enable_screen_saver(),
            _ => {}
        }
        for (which, window) in WindowId::BOTH.into_iter().zip(&mut self.windows) {
            if let Some(window) = window {
                let mut picture = Framebuffer::new(window.size());
                self.app.paint(which, &mut picture);
                window.present(picture, &self.events)?;
            }
        }
        Ok(())
    }
}

/// The safe crate panics on text that is not UTF-8, which other programs may well offer.
fn clipboard_text() -> String {
    // SAFETY: SDL returns null or a C string of its own, which is freed once it has been copied.
    unsafe {
        let text = sdl2_sys::SDL_GetClipboardText();
        let copy = (!text.is_null())
            .then(|| pm_othello::formats::encoding::decode(CStr::from_ptr(text).to_bytes()));
        sdl2_sys::SDL_free(text.cast());
        copy.unwrap_or_default()
    }
}
