//! Hearing the signals that end the program. SDL would ignore a hang-up, and would report the
//! others just as it reports Cmd+Q, which must ask its questions first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// Sets `is_signalled` at each signal, and then wakes the loop.
///
/// # Errors
/// If the system refuses a handler.
pub fn watch(is_signalled: Arc<AtomicBool>, wake: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&it| !is_ignored(it)))?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            is_signalled.store(true, Ordering::SeqCst);
            wake();
        }
    });
    Ok(())
}

/// As under `nohup`, whose wish is respected.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: with no new action this only reads the present one, into a struct of plain numbers.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
