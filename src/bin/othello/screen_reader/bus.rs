//! The two things that are asked of D-Bus beside AccessKit: whether the session bus answers at all,
//! and whether the screen reader hears announcements.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, mpsc};
use std::time::Duration;
use std::{env, thread};

use futures_lite::StreamExt;
use futures_lite::future::block_on;
use zbus::connection::Builder;
use zbus::{Connection, Proxy};

const SESSION_BUS: &str = "DBUS_SESSION_BUS_ADDRESS";
/// A working bus answers in a millisecond or two.
const PATIENCE: Duration = Duration::from_millis(100);

static HEARS_ANNOUNCEMENTS: AtomicBool = AtomicBool::new(false);

/// Runs `start_sdl`, and hides from it a session bus that does not answer. SDL connects on the
/// calling thread, and would wait for ever. AccessKit is still shown the bus, which may only be slow.
///
/// # Safety
/// The program must have started no other thread, since the environment may be changed.
pub unsafe fn guard<T>(start_sdl: impl FnOnce() -> T) -> T {
    if !hangs() {
        return start_sdl();
    }
    let address = env::var_os(SESSION_BUS);
    // SAFETY: the one other thread waits on a socket, and SDL's video starts none.
    unsafe {
        env::set_var(SESSION_BUS, "disabled:");
        let started = start_sdl();
        match address {
            Some(address) => env::set_var(SESSION_BUS, address),
            None => env::remove_var(SESSION_BUS),
        }
        started
    }
}

/// A bus that is missing or refuses does so at once, which does no harm.
fn hangs() -> bool {
    let Ok(bus) = Builder::session() else { return false };
    let (sender, ended) = mpsc::channel();
    let _ = thread::Builder::new()
        .spawn(move || sender.send(block_on(bus.internal_executor(false).build()).is_ok()));
    ended.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout)
}

/// False until [`watch_listeners`] has learnt otherwise.
pub fn hears_announcements() -> bool {
    HEARS_ANNOUNCEMENTS.load(Ordering::Relaxed)
}

/// From the first call on, follows which events the screen readers have asked for.
pub fn watch_listeners() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| _ = thread::Builder::new().spawn(|| block_on(follow_registry())));
}

async fn follow_registry() -> zbus::Result<()> {
    let address = match env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => {
            let (session, name) = (Connection::session().await?, "org.a11y.Bus");
            Proxy::new(&session, name, "/org/a11y/bus", name).await?.call("GetAddress", &()).await?
        }
    };
    let (bus, name) =
        (Builder::address(address.as_str())?.build().await?, "org.a11y.atspi.Registry");
    let registry = Proxy::new(&bus, name, "/org/a11y/atspi/registry", name).await?;
    let mut changes = registry.receive_all_signals().await?;
    loop {
        let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &()).await?;
        HEARS_ANNOUNCEMENTS.store(all_hear_announcements(&listeners), Ordering::Relaxed);
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

/// Someone listens for announcements, and so does everyone who would read a new description.
/// A listener is a client of the bus, and an event.
fn all_hear_announcements(listeners: &[(String, String)]) -> bool {
    let clients_of = |event: &str| -> Vec<&String> {
        listeners.iter().filter(|(_, it)| it.contains(event)).map(|(client, _)| client).collect()
    };
    let hearing = clients_of("Announcement");
    !hearing.is_empty() && clients_of("Description").iter().all(|it| hearing.contains(it))
}
