//! The event loop: it sleeps until an event, an answer or the deadline, hands that to the program,
//! does what the program asks and shows what it paints.

mod clipboard;
#[cfg(unix)]
mod signals;
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_clipboard;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pm_othello::app::{Event, Launch, Request, Window as WindowId};
use pm_othello::cli::{Failure, WindowFlags};
use pm_othello::full_screen::Program;
use pm_othello::gfx::{Framebuffer, Point};
use pm_othello::io::Io;
use pm_othello::pm::input::Input;
use sdl2::event::{Event as SdlEvent, EventSender, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem};

use self::windows::{Wanted, Windows};
use crate::display;
use crate::input::Translator;
use crate::pictures::Pointer;
use crate::speaker::Speaker;

/// # Errors
/// If there is no display, or a window cannot be opened or drawn.
pub fn run(flags: WindowFlags) -> Result<(), Failure> {
    let data = flags.data.folder()?;
    let launch = Launch::from(flags);
    #[cfg(unix)]
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    // SAFETY: no thread has been started yet.
    #[cfg(all(unix, not(target_os = "macos")))]
    let (sdl, video) = unsafe { crate::screen_reader::session_bus::guard(display::start) }?;
    #[cfg(any(windows, target_os = "macos"))]
    let (sdl, video) = display::start()?;
    let events = sdl.event_pump().map_err(Failure::new)?;
    let (is_woken, is_signalled) = (Arc::default(), Arc::default());
    let queue = sdl.event().map_err(Failure::new)?;
    let new_waker = || waker(queue.event_sender(), Arc::clone(&is_woken));
    #[cfg(unix)]
    signals::watch(Arc::clone(&is_signalled), new_waker()).map_err(Failure::new)?;
    #[cfg(windows)]
    crate::window::hit_test::windows_messages::watch();
    let (io, stored) = Io::start(data, new_waker());
    let mut event_loop = EventLoop {
        windows: Windows::new(video.clone(), stored.settings.window, Arc::new(new_waker())),
        app: Program::new(io.now(), stored, launch),
        pointer: Pointer::default(),
        pointed_at: WindowId::Game,
        translator: Translator::default(),
        inbox: VecDeque::from([Event::Tick]),
        speaker: Speaker::start(),
        announcements: Vec::new(),
        has_quit: false,
        is_woken,
        is_signalled,
        io,
        events,
        video,
        sdl,
    };
    let outcome = event_loop.run();
    if !event_loop.has_quit {
        event_loop.send(Event::Terminate);
    }
    event_loop.windows.hide();
    event_loop.io.finish().iter().for_each(pm_othello::cli::warn);
    event_loop.speaker.finish();
    // SDL is left to end with the process: a wake-up or a stuck sound device may still be using it.
    std::mem::forget((event_loop.windows, event_loop.sdl, queue));
    outcome.map_err(|cause| Failure::new(format!("cannot show the window: {cause}")))
}

/// Wakes the loop from another thread. One empty event stands for any number of calls.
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
    app: Program,
    io: Io,
    speaker: Speaker,
    windows: Windows,
    pointer: Pointer,
    pointed_at: WindowId,
    translator: Translator,
    /// What the program has yet to hear.
    inbox: VecDeque<Event>,
    /// What a screen reader has yet to be told.
    announcements: Vec<String>,
    is_woken: Arc<AtomicBool>,
    is_signalled: Arc<AtomicBool>,
    has_quit: bool,
    events: EventPump,
    video: VideoSubsystem,
    sdl: Sdl,
}

impl EventLoop {
    fn run(&mut self) -> Result<(), String> {
        loop {
            while let Some(event) = self.inbox.pop_front().filter(|_| !self.has_quit) {
                self.send(event);
            }
            self.serve_screen_reader();
            if self.has_quit {
                return Ok(());
            }
            let view = &self.app.session().settings().view;
            let wanted = Wanted {
                states: WindowId::BOTH.map(|id| self.app.window(id)),
                scale: view.scale,
                has_native_frame: view.native_frame,
                is_full_screen: self.app.is_full_screen(),
            };
            self.inbox.extend(self.windows.sync(&wanted)?);
            if self.inbox.is_empty() {
                self.follow_focus(&wanted);
                self.show(&wanted)?;
                self.publish();
                self.wait();
            }
        }
    }

    fn follow_focus(&mut self, wanted: &Wanted) {
        let focused = WindowId::BOTH.into_iter().zip(&wanted.states).find_map(|(id, state)| {
            let window = self.windows.get(id).filter(|it| it.sdl.has_input_focus())?;
            Some((window, state.as_ref()?.text_field))
        });
        if let Some((window, field)) = focused {
            self.translator.set_focus(&self.video.text_input(), window, field);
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
        #[cfg(windows)]
        self.pass_on_double_click();
        self.is_woken.store(false, Ordering::SeqCst);
        self.inbox.extend(std::iter::from_fn(|| self.io.next_answer()).map(Event::Answer));
        let is_signalled = self.is_signalled.load(Ordering::SeqCst);
        self.inbox.push_back(if is_signalled { Event::Terminate } else { Event::Tick });
    }

    fn on_sdl_event(&mut self, event: SdlEvent) {
        let id = event.get_window_id().and_then(|number| self.windows.find(number));
        match (event, id) {
            // Cmd+Q, or Quit in the Dock.
            (SdlEvent::Quit { .. }, _) if cfg!(target_os = "macos") => {
                self.inbox.push_back(Event::Close(WindowId::Game));
            }
            // The session is ending, or the display has gone: nobody could answer a question.
            (SdlEvent::Quit { .. }, _) => self.inbox.push_back(Event::Terminate),
            (SdlEvent::DropFile { filename, .. }, _) => {
                self.inbox.push_back(Event::Dropped(id.unwrap_or(WindowId::Game), filename.into()));
            }
            (SdlEvent::Window { win_event: WindowEvent::Close, .. }, Some(id)) => {
                self.inbox.push_back(Event::Close(id));
            }
            (event, Some(id)) => self.on_window_event(id, event),
            (_, None) => {}
        }
    }

    fn on_window_event(&mut self, id: WindowId, mut event: SdlEvent) {
        let Some(window) = self.windows.get_mut(id) else { return };
        match &mut event {
            SdlEvent::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                ..
            } => window.invalidate(),
            SdlEvent::Window { win_event: WindowEvent::HitTest, .. } => {
                return window.hit_test.note_taken_press();
            }
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Left, clicks, x, y, .. }
                if window.hit_test.completes_double_click(window.point(*x, *y)) =>
            {
                *clicks = 2;
            }
            SdlEvent::MouseMotion { .. } => self.pointed_at = id,
            _ => {}
        }
        let inputs = self.translator.translate(event, window);
        self.inbox.extend(inputs.into_iter().map(|input| Event::Input(id, input)));
    }

    #[cfg(windows)]
    fn pass_on_double_click(&mut self) {
        use pm_othello::pm::input::{Button, Modifiers};
        if !crate::window::hit_test::windows_messages::take_double_click() {
            return;
        }
        for id in WindowId::BOTH {
            let window = self.windows.get(id).filter(|it| it.sdl.has_input_focus());
            if let Some(at) = window.and_then(|it| it.hit_test.point_on_title()) {
                let (button, modifiers) = (Button::Left, Modifiers::empty());
                let inputs =
                    [Input::ButtonDown { button, at, clicks: 2, modifiers }, Input::release(at)];
                self.inbox.extend(inputs.map(|input| Event::Input(id, input)));
            }
        }
    }

    fn send(&mut self, event: Event) {
        let requests = self.app.handle(self.io.now(), event);
        self.carry_out(requests);
    }

    fn serve_screen_reader(&mut self) {
        for id in WindowId::BOTH {
            while !self.has_quit
                && let Some(request) =
                    self.windows.get(id).and_then(|it| it.screen_reader.as_ref()?.next_request())
            {
                if request.action == accesskit::Action::Focus {
                    self.windows.to_raise = Some(id);
                }
                let requests = self.app.operate(self.io.now(), id, &request);
                self.carry_out(requests);
            }
        }
    }

    /// News of the game is told in the window that has the keyboard, where it will be heard.
    fn publish(&mut self) {
        let is_in_help =
            self.windows.get(WindowId::Help).is_some_and(|it| it.sdl.has_input_focus());
        for id in WindowId::BOTH {
            let Some(window) = self.windows.get_mut(id) else { continue };
            let zoom = window.zoom();
            let Some(reader) = &mut window.screen_reader else { continue };
            if is_in_help == (id == WindowId::Help) && !self.announcements.is_empty() {
                reader.announce(self.announcements.join(" "));
            }
            reader.publish(&window.sdl, zoom, || self.app.describe(id));
        }
        self.announcements.clear();
    }

    fn carry_out(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Io(effect) => self.io.order(effect),
                Request::Window(id, request) => self.windows.apply_request(id, request),
                Request::Raise(id) => self.windows.to_raise = Some(id),
                Request::WarpPointer(at) => self.warp_pointer(at),
                Request::Play { notes, volume } => self.speaker.play(notes, volume),
                Request::Announce(text) => self.announcements.push(text),
                Request::Copy(text) => clipboard::write(&self.video, &text),
                Request::Paste(id) => {
                    let text = clipboard::read(&self.video, &mut self.events);
                    let paste = text.map(|text| Event::Input(id, Input::Paste(text)));
                    self.inbox.push_front(paste.unwrap_or(Event::ClipboardTimedOut(id)));
                }
                Request::Quit => self.has_quit = true,
            }
        }
    }

    fn warp_pointer(&self, at: Point) {
        if let Some(window) = self.windows.get(WindowId::Game) {
            let [x, y] = [at.x, at.y].map(|length| window.zoom().to_points(length));
            self.sdl.mouse().warp_mouse_in_window(&window.sdl, x, y);
        }
    }

    fn show(&mut self, wanted: &Wanted) -> Result<(), String> {
        match (self.app.keeps_awake(), self.video.is_screen_saver_enabled()) {
            (true, true) => self.video.disable_screen_saver(),
            (false, false) => self.video.enable_screen_saver(),
            _ => {}
        }
        for (id, state) in WindowId::BOTH.into_iter().zip(&wanted.states) {
            let (Some(window), Some(state)) = (self.windows.get_mut(id), state) else { continue };
            let mut picture = Framebuffer::new(window.size());
            self.app.paint(id, &mut picture);
            let palette = picture.palette();
            window.present(picture, &self.events)?;
            if id == self.pointed_at {
                self.pointer.show(state.pointer, window.zoom().to_points(1), palette);
            }
        }
        Ok(())
    }
}
