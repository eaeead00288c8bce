//! Takes events from SDL's queue, with their text whole.
//!
//! An event of SDL 2 has room for 31 bytes of text, and an input method often sends more. SDL 2
//! then sends several events. sdl2-compat instead cuts the text off, even within a character, and
//! the sdl2 crate would panic at that. So the events that hold text are read here.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use sdl2::EventPump;
use sdl2::event::Event;
use sdl2_sys::{self as sys, SDL_EventType};

use crate::display;

const TYPED: u32 = SDL_EventType::SDL_TEXTINPUT as u32;
const COMPOSED: u32 = SDL_EventType::SDL_TEXTEDITING as u32;
const COMPOSED_AT_LENGTH: u32 = SDL_EventType::SDL_TEXTEDITING_EXT as u32;
/// The most text that an event holds.
const ROOM: usize = 31;

/// Typed texts that fill an event, as SDL 3 had them before sdl2-compat cut them off.
static LONG_TEXTS: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// The next event, unless none comes in time. The pump shows that this is SDL's own thread.
pub fn next(_: &mut EventPump, timeout: Option<Duration>) -> Option<Event> {
    let milliseconds =
        timeout.map_or(-1, |it| it.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX));
    // SAFETY: zero is a value of every event, and its type says which member SDL has filled in.
    // Each text ends in a zero byte, and that of a long composition is ours to free.
    unsafe {
        let mut raw: sys::SDL_Event = std::mem::zeroed();
        if sys::SDL_WaitEventTimeout(&raw mut raw, milliseconds) != 1 {
            return None;
        }
        let (timestamp, window_id) = (raw.text.timestamp, raw.text.windowID);
        let composed = |text: *const c_char| {
            let text = CStr::from_ptr(text).to_string_lossy().into_owned();
            Event::TextEditing { timestamp, window_id, text, start: 0, length: 0 }
        };
        Some(match raw.type_ {
            TYPED => {
                let text = whole_text(CStr::from_ptr(raw.text.text.as_ptr()).to_bytes());
                Event::TextInput { timestamp, window_id, text }
            }
            COMPOSED => composed(raw.edit.text.as_ptr()),
            COMPOSED_AT_LENGTH if !raw.editExt.text.is_null() => {
                let event = composed(raw.editExt.text);
                sys::SDL_free(raw.editExt.text.cast());
                event
            }
            _ => Event::from_ll(raw),
        })
    }
}

fn whole_text(start: &[u8]) -> String {
    let mut texts = LONG_TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    let place = texts.iter().position(|it| start.len() == ROOM && it.starts_with(start));
    // Any texts before it belong to events that SDL has dropped.
    let whole = place.and_then(|place| texts.drain(..=place).next_back());
    String::from_utf8_lossy(whole.as_deref().unwrap_or(start)).into_owned()
}

/// SDL 3's `SDL_TextInputEvent`. Every event of SDL 3 is larger, and begins with its type.
#[repr(C)]
struct Sdl3Text {
    type_: u32,
    reserved: u32,
    timestamp: u64,
    window_id: u32,
    text: *const c_char,
}

type Watch = unsafe extern "C" fn(*mut c_void, *const Sdl3Text) -> bool;

/// Under sdl2-compat, asks the SDL 3 that lies behind it to show us each event first.
pub fn watch_for_long_texts() {
    let name = match std::env::consts::OS {
        "macos" => c"@loader_path/libSDL3.0.dylib",
        "windows" => c"SDL3.dll",
        _ => c"libSDL3.so.0",
    };
    // SAFETY: sdl2-compat has loaded the library already, and this is the function's signature.
    unsafe {
        let sdl3 = if display::is_compat() { sys::SDL_LoadObject(name.as_ptr()) } else { return };
        if sdl3.is_null() {
            return;
        }
        let found = sys::SDL_LoadFunction(sdl3, c"SDL_AddEventWatch".as_ptr());
        let add_watch: Option<extern "C" fn(Watch, *mut c_void) -> bool> =
            std::mem::transmute(found);
        if let Some(add_watch) = add_watch {
            add_watch(keep_long_text, null_mut());
        }
    }
}

unsafe extern "C" fn keep_long_text(_: *mut c_void, event: *const Sdl3Text) -> bool {
    // SAFETY: SDL 3 passes a valid event. Typed text has the same type there, and is a C string.
    unsafe {
        if (*event).type_ == TYPED && CStr::from_ptr((*event).text).count_bytes() >= ROOM {
            let text = CStr::from_ptr((*event).text).to_bytes().to_vec();
            LONG_TEXTS.lock().unwrap_or_else(PoisonError::into_inner).push(text);
        }
    }
    true
}
