//! The event loop: it sleeps until an event, an answer or the deadline, hands that to the program,
//! does what the program asks and shows what it paints.

mod clipboard;
mod queue;
#[cfg(unix)]
mod signals;
mod windows;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pm_othello::app::{Event, Launch, Request, Window as WindowId};
use pm_othello::cli::{Failure, WindowFlags};
use pm_othello::full_screen::Program;
use pm_othello::gfx::{Framebuffer, Point};
use pm_othello::io::Io;
use sdl2::event::{Event as SdlEvent, EventSender, WindowEvent};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use self::clipboard::Clipboard;
use self::windows::{Wanted, Windows};
use crate::display;
use crate::input::Translator;
use crate::pictures::Pointer;
use crate::speaker::Speaker;

/// Wakes the event loop, from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Shows the program's windows until the user ends it.
///
/// # Errors
/// If there is no display, or a window cannot be opened or drawn.
pub fn run(flags: WindowFlags) -> Result<(), Failure> {
    let data = flags.data.folder()?;
    let launch = Launch::from(flags);
    #[cfg(unix)]
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    // SAFETY: no thread has been started yet.
    #[cfg(all(unix, not(target_os = "macos")))]
    let (sdl, video) = unsafe { crate::slow_bus::hide_from(display::start) }?;
    #[cfg(any(windows, target_os = "macos"))]
    let (sdl, video) = display::start()?;
    let events = sdl.event_pump().map_err(Failure::new)?;
    let (is_woken, is_signalled) = (Arc::default(), Arc::default());
    let event_system = sdl.event().map_err(Failure::new)?;
    let new_waker = || waker(event_system.event_sender(), Arc::clone(&is_woken));
    #[cfg(unix)]
    signals::watch(Arc::clone(&is_signalled), new_waker()).map_err(Failure::new)?;
    queue::watch_for_long_texts();
    let (io, stored) = Io::start(data, new_waker());
    let mut event_loop = EventLoop {
        windows: Windows::new(video.clone(), stored.settings.placement(), Arc::new(new_waker())),
        app: Program::new(io.now(), stored, launch),
        clipboard: Clipboard::new(video.clone(), Arc::new(new_waker())),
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
    std::mem::forget((event_loop.windows, event_loop.sdl, event_system));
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
    clipboard: Clipboard,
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
                if let Some(event) = self.clipboard.hold(event) {
                    self.send(event);
                }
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

    /// Sleeps until there is something to do, and puts all of that into the inbox.
    fn wait(&mut self) {
        let until_deadline = self.app.deadline().map(|it| it.saturating_sub(self.io.now().elapsed));
        let mut timeout = until_deadline.into_iter().chain(self.clipboard.time_left()).min();
        while let Some(event) = queue::next(&mut self.events, timeout) {
            #[cfg(all(unix, not(target_os = "macos")))]
            if let Some(press) = crate::window::wayland_move::catch_up(&event) {
                self.on_sdl_event(press);
            }
            self.on_sdl_event(event);
            timeout = Some(Duration::ZERO);
        }
        self.windows.follow_pointer();
        self.is_woken.store(false, Ordering::SeqCst);
        for event in self.clipboard.take_events().into_iter().rev() {
            self.inbox.push_front(event);
        }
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

    fn on_window_event(&mut self, id: WindowId, event: SdlEvent) {
        let Some(window) = self.windows.get_mut(id) else { return };
        if window.drag_title(&event) {
            return;
        }
        match event {
            SdlEvent::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                ..
            } => window.invalidate(),
            SdlEvent::MouseMotion { .. } => self.pointed_at = id,
            _ => {}
        }
        let inputs = self.translator.translate(event, window);
        self.inbox.extend(inputs.into_iter().map(|input| Event::Input(id, input)));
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
            if reader.publish(&window.sdl, zoom, || self.app.describe(id)).is_err() {
                // Closing a broken link might fail in the same way.
                std::mem::forget(window.screen_reader.take());
            }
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
                Request::Copy(text) => self.clipboard.write(&text),
                Request::Paste(id) => {
                    // SDL may not yet have told the desktop of a text that was just copied.
                    self.events.pump_events();
                    self.clipboard.ask(id);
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
