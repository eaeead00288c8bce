//! Keeps SDL away from a D-Bus session bus that hangs. SDL connects to the bus as it starts, on the
//! calling thread, and would wait for ever.

use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

const ADDRESS: &str = "DBUS_SESSION_BUS_ADDRESS";
/// A working bus answers within a few milliseconds, unless the computer is very busy.
const TIMEOUT: Duration = Duration::from_secs(1);

/// Runs `start_sdl`, and meanwhile hides the bus unless it is found to work. The link to screen readers
/// still finds it afterwards, since it may only be slow.
///
/// # Safety
/// The environment may be changed, so the program must have started no other thread.
pub unsafe fn hide_from<T>(start_sdl: impl FnOnce() -> T) -> T {
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || sender.send(zbus::blocking::Connection::session()));
    if outcome.recv_timeout(TIMEOUT).is_ok_and(|connection| connection.is_ok()) {
        return start_sdl();
    }
    let address = env::var_os(ADDRESS);
    // SAFETY: the only other threads are those of zbus. They read the environment through Rust's
    // standard library, which locks it.
    unsafe {
        env::set_var(ADDRESS, "disabled:");
        let started = start_sdl();
        match address {
            Some(address) => env::set_var(ADDRESS, address),
            None => env::remove_var(ADDRESS),
        }
        started
    }
}
