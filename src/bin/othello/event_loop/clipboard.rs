//! The clipboard's text.

use std::ffi::CStr;

use pm_othello::formats::encoding;
use sdl2::{EventPump, VideoSubsystem};

pub fn write(video: &VideoSubsystem, text: &str) {
    // A desktop without a clipboard leaves nothing more to try.
    let _ = video.clipboard().set_clipboard_text(&text.replace('\0', ""));
}

/// Empty if the clipboard holds no text. `None` if the program that holds it does not answer.
#[cfg_attr(any(windows, target_os = "macos"), allow(unused_variables))]
pub fn read(video: &VideoSubsystem, events: &mut EventPump) -> Option<String> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if video.current_video_driver() == "x11" {
        // If the text is our own, it is SDL that must answer.
        let bytes = super::x11_clipboard::read(|| events.pump_events());
        return bytes.ok().map(|bytes| encoding::decode(&bytes));
    }
    // The safe crate panics on text that is not UTF-8, which other programs may well offer.
    // SAFETY: SDL returns null or a C string of its own, which is freed once it has been copied.
    unsafe {
        let text = sdl2_sys::SDL_GetClipboardText();
        let copy = (!text.is_null()).then(|| encoding::decode(CStr::from_ptr(text).to_bytes()));
        sdl2_sys::SDL_free(text.cast());
        Some(copy.unwrap_or_default())
    }
}
