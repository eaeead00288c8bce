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
/// The program is forked, and its environment may be changed, so it must have started no other thread.
pub unsafe fn hide_from<T>(start_sdl: impl FnOnce() -> T) -> T {
    // SAFETY: the caller promises that this is the only thread.
    unsafe {
        if works_in_child() {
            return start_sdl();
        }
        let address = env::var_os(ADDRESS);
        env::set_var(ADDRESS, "disabled:");
        let started = start_sdl();
        match address {
            Some(address) => env::set_var(ADDRESS, address),
            None => env::remove_var(ADDRESS),
        }
        started
    }
}

/// Asking takes threads, so a child process does it. Once a process has had a second thread, the C
/// library locks a file for each character read, and SDL takes 5 ms longer over X11's compose table.
///
/// # Safety
/// The program must have started no other thread.
unsafe fn works_in_child() -> bool {
    let mut status = 0;
    // SAFETY: with one thread, the child inherits no lock that is held, and it never returns.
    unsafe {
        match libc::fork() {
            -1 => false,
            0 => libc::_exit(i32::from(!works())),
            child => libc::waitpid(child, &raw mut status, 0) == child && status == 0,
        }
    }
}

fn works() -> bool {
    let (sender, outcome) = mpsc::channel();
    let asker =
        thread::Builder::new().spawn(move || sender.send(zbus::blocking::Connection::session()));
    asker.is_ok() && outcome.recv_timeout(TIMEOUT).is_ok_and(|connection| connection.is_ok())
}
