//! The clipboard's text. Reading it means asking the program that holds it, which may be slow or
//! stuck, so that is done on another thread.

use std::ffi::CStr;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use pm_othello::app::{Event, Window as WindowId};
use pm_othello::formats::encoding;
use pm_othello::pm::input::Input;
use sdl2::VideoSubsystem;

use super::Waker;

/// Keys and clicks that follow Paste wait this long for its text, so that a quick Ctrl+V and Enter
/// come in that order. Clocks and painting go on meanwhile.
const LONGEST_HOLD: Duration = Duration::from_millis(500);

pub struct Clipboard {
    video: VideoSubsystem,
    wake: Waker,
    sender: Sender<Event>,
    answers: Receiver<Event>,
    /// Until when input waits for the text that was last asked for.
    hold_until: Option<Instant>,
    held: Vec<Event>,
}

impl Clipboard {
    pub fn new(video: VideoSubsystem, wake: Waker) -> Clipboard {
        let (sender, answers) = mpsc::channel();
        Clipboard { video, wake, sender, answers, hold_until: None, held: Vec::new() }
    }

    pub fn write(&self, text: &str) {
        // A desktop without a clipboard leaves nothing more to try.
        let _ = self.video.clipboard().set_clipboard_text(&text.replace('\0', ""));
    }

    /// The answer comes from [`Clipboard::take_events`].
    pub fn ask(&mut self, window: WindowId) {
        self.hold_until = Some(Instant::now() + LONGEST_HOLD);
        let (sender, wake) = (self.sender.clone(), Arc::clone(&self.wake));
        let answer = move |text: Option<String>| {
            let paste = text.map(|text| Event::Input(window, Input::Paste(text)));
            let _ = sender.send(paste.unwrap_or(Event::ClipboardTimedOut(window)));
            wake();
        };
        match self.video.current_video_driver() {
            "x11" | "windows" | "cocoa" => _ = thread::spawn(move || answer(read_from_system())),
            // Wayland shows the clipboard only to the connection that has the keyboard: SDL's.
            _ => answer(Some(read_from_sdl())),
        }
    }

    /// Keeps an input back while a text is expected, and returns any other event.
    pub fn hold(&mut self, event: Event) -> Option<Event> {
        if self.hold_until.is_some() && matches!(event, Event::Input(..)) {
            self.held.push(event);
            return None;
        }
        Some(event)
    }

    /// How long input may still be kept back.
    pub fn time_left(&self) -> Option<Duration> {
        self.hold_until.map(|end| end.saturating_duration_since(Instant::now()))
    }

    /// The answers that have come, and then the input that need wait no longer.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events: Vec<Event> = self.answers.try_iter().collect();
        if !events.is_empty() || self.time_left() == Some(Duration::ZERO) {
            self.hold_until = None;
            events.append(&mut self.held);
        }
        events
    }
}

/// Empty if the clipboard holds no text. `None` if the program that holds it does not answer.
#[cfg(all(unix, not(target_os = "macos")))]
fn read_from_system() -> Option<String> {
    const TIMEOUT: Duration = Duration::from_secs(5);
    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let atoms = &clipboard.getter.atoms;
    match clipboard.load(atoms.clipboard, atoms.utf8_string, atoms.property, TIMEOUT) {
        Ok(bytes) => Some(encoding::decode(&bytes)),
        Err(x11_clipboard::error::Error::UnexpectedType(_)) => Some(String::new()),
        Err(_) => None,
    }
}

/// Empty if the clipboard holds no text. `None` if another program keeps it locked.
#[cfg(any(windows, target_os = "macos"))]
fn read_from_system() -> Option<String> {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Err(arboard::Error::ClipboardOccupied) => None,
        outcome => Some(outcome.unwrap_or_default()),
    }
}

fn read_from_sdl() -> String {
    // The safe crate panics on text that is not UTF-8, which other programs may well offer.
    // SAFETY: SDL returns null or a C string of its own, which is freed once it has been copied.
    unsafe {
        let text = sdl2_sys::SDL_GetClipboardText();
        let copy = (!text.is_null()).then(|| encoding::decode(CStr::from_ptr(text).to_bytes()));
        sdl2_sys::SDL_free(text.cast());
        copy.unwrap_or_default()
    }
}
