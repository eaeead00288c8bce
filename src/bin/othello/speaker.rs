//! Sounds tunes on a thread of its own, since opening and closing a sound device can be slow.
//!
//! An open device wakes the program some ninety times a second, so it is closed after a quiet spell.

use std::ffi::c_void;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use pm_othello::app::Note;
use pm_othello::app::tunes::Sequencer;
use sdl2_sys as sys;

const RATE: u32 = 44_100;
/// HDMI and Bluetooth take a moment to wake, and swallow a short beep meanwhile. So the device stays
/// open for about as long as a player thinks.
const CLOSE_AFTER: Duration = Duration::from_secs(30);
/// How long the program's end waits for the last tune, should the device be stuck.
const LONGEST_FAREWELL: Duration = Duration::from_millis(2400);
/// What the device may still hold once its queue is empty.
const TAIL: Duration = Duration::from_millis(60);

type Tune = (&'static [Note], u8);

pub struct Speaker {
    tunes: Sender<Tune>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl Speaker {
    pub fn start() -> Speaker {
        let ((tunes, queue), (alive, ended)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let _alive: Sender<()> = alive;
            play_tunes(&queue);
        });
        Speaker { tunes, ended }
    }

    /// Without a sound device the thread has ended, and this does nothing.
    pub fn play(&self, notes: &'static [Note], volume: u8) {
        let _ = self.tunes.send((notes, volume));
    }

    /// Lets the last tune sound.
    pub fn finish(self) {
        drop(self.tunes);
        let _ = self.ended.recv_timeout(LONGEST_FAREWELL);
    }
}

fn play_tunes(queue: &Receiver<Tune>) {
    let mut has_sounded = false;
    while let Ok(first) = queue.recv() {
        let Some(device) = Device::open(has_sounded) else {
            // A device that has worked may only be busy.
            if has_sounded { continue } else { return }
        };
        has_sounded = true;
        let (mut next, mut sequencer) = (Ok(first), Sequencer::new(RATE));
        while let Ok((notes, volume)) = next {
            let cue = sequencer.add(notes, volume, device.backlog());
            if cue.cuts_short {
                device.clear();
            }
            device.queue(&cue.samples);
            next = queue.recv_timeout(device.backlog() + CLOSE_AFTER);
        }
        if next == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(device.backlog() + TAIL);
        }
    }
}

/// The safe crate ties audio to the main thread, so this calls SDL directly.
struct Device(sys::SDL_AudioDeviceID);

impl Device {
    fn open(is_audio_started: bool) -> Option<Device> {
        let wanted = sys::SDL_AudioSpec {
            freq: RATE as i32,
            format: sys::AUDIO_S16SYS as u16,
            channels: 1,
            silence: 0,
            samples: 512,
            padding: 0,
            size: 0,
            callback: None,
            userdata: std::ptr::null_mut(),
        };
        // SAFETY: SDL outlives the tunes, only this thread touches its audio, and it copies `wanted`.
        unsafe {
            if !is_audio_started {
                silence_alsa_errors();
                (sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) == 0).then_some(())?;
            }
            let id =
                sys::SDL_OpenAudioDevice(std::ptr::null(), 0, &wanted, std::ptr::null_mut(), 0);
            (id != 0).then(|| Device(id)).inspect(|_| sys::SDL_PauseAudioDevice(id, 0))
        }
    }

    fn queue(&self, samples: &[i16]) {
        // SAFETY: the device is open, and SDL copies exactly these bytes.
        unsafe {
            sys::SDL_QueueAudio(self.0, samples.as_ptr().cast(), size_of_val(samples) as u32)
        };
    }

    fn clear(&self) {
        // SAFETY: the device is open.
        unsafe { sys::SDL_ClearQueuedAudio(self.0) }
    }

    /// How much is still waiting to be sounded.
    fn backlog(&self) -> Duration {
        // SAFETY: the device is open.
        let bytes = unsafe { sys::SDL_GetQueuedAudioSize(self.0) };
        Duration::from_secs(u64::from(bytes) / size_of::<i16>() as u64) / RATE
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { sys::SDL_CloseAudioDevice(self.0) }
    }
}

/// On a computer with no sound card, ALSA would print its failed search to standard error.
fn silence_alsa_errors() {
    extern "C" fn ignore() {}
    // SAFETY: the function takes one pointer to a C handler, which may leave its arguments unread.
    // The library stays loaded, so that it keeps the handler.
    unsafe {
        let alsa = sys::SDL_LoadObject(c"libasound.so.2".as_ptr());
        let name = c"snd_lib_error_set_handler";
        let found = if alsa.is_null() { alsa } else { sys::SDL_LoadFunction(alsa, name.as_ptr()) };
        if !found.is_null() {
            std::mem::transmute::<*mut c_void, extern "C" fn(extern "C" fn()) -> i32>(found)(
                ignore,
            );
        }
    }
}
